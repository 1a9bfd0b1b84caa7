//! What the bar and the card lead to: today's puzzle, friends, the next opponent and installing.

use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::rules::{Mark, Square};
use tic_tac_toe::state::live::{Order, Report};
use tic_tac_toe::state::{BestOf, Command, Intent, News, Setting, Sound};

use super::browser::Browser;
use super::friends::Pair;
use super::page::{DRAWN, Driver, Page, X_WINS, answer};
use super::puzzles::{MONDAY, at_puzzle, on_monday, solve};
use super::tab::Tab;
use crate::support::place;

#[test]
fn a_player_who_comes_back_to_a_finished_round_is_one_tap_from_the_puzzle_and_a_live_game() {
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    solve(&mut tab);
    tab.press(&["leave-shared"]);
    tab.play_round(&DRAWN);

    // The tab was left open overnight.
    browser.today.set(Day(MONDAY.0 + 1));
    tab.send(News::Started { page: String::new(), has_relays: true });
    tab.send(News::Live(Report::List(vec![Pair::after(&[]).host.table()])));
    let [puzzle, friends, ..] = tab.screen().bar.icons.map(|button| (button.label, button.count));
    assert_eq!(puzzle, ("Today's puzzle · 1 day in a row".into(), Some(1)));
    assert_eq!(friends, ("News from friends (1)".into(), Some(1)));
    assert!(tab.press(&["resume-live"]).contains(&Command::Order(Order::Open("abc234".into()))));
}

#[test]
fn a_win_leads_to_the_next_opponent_until_that_one_is_beaten() {
    let mut page = Page::with(&[Setting::Level(Level::Easy)]);
    for _ in 0..2 {
        page.press(&["new-game"]);
        page.play(&X_WINS);
        assert_eq!(
            (page.filled(), page.button("harder").unwrap().label.as_str()),
            (Some("harder"), "Play the Cat")
        );
    }
    page.press(&["harder"]);
    assert_eq!((page.seating().level(), page.moves().as_str()), (Some(Level::Medium), ""));
    page.play(&X_WINS);
    page.change(Setting::Level(Level::Easy));
    page.play(&X_WINS);
    assert_eq!((page.filled(), page.offers("harder")), (Some("new-game"), true));
    page.change(Setting::BestOf(BestOf::Three));
    page.play(&X_WINS);
    assert!(!page.offers("harder"), "it would end the match");
}

#[test]
fn a_star_has_a_sound_of_its_own_even_for_a_draw() {
    let mut page = Page::with(&[Setting::Level(Level::Expert), Setting::Person(Mark::O)]);
    page.play(&DRAWN[..8]);
    let commands = page.send(answer(page.awaited().unwrap(), place(DRAWN[8])));
    let endings: Vec<_> = commands
        .iter()
        .filter(|it| matches!(it, Command::Play(Sound::Star | Sound::End(_))))
        .collect();
    assert_eq!(endings, [&Command::Play(Sound::Star)]);
}

#[test]
fn once_there_is_something_to_lose_storage_is_asked_for_and_installing_is_offered_once() {
    let mut tab = Tab::open(&Browser::new());
    tab.send(News::Installable);
    assert!(!tab.offers("install"));
    tab.play(&X_WINS[..4]);
    assert!(tab.send(Intent::Activate(Square(X_WINS[4]))).contains(&Command::Persist));
    assert!(!tab.press(&["new-game"]).contains(&Command::Persist));
    assert_eq!(tab.answers(), ["install"]);
    tab.play(&X_WINS);
    tab.reload();
    tab.send(News::Installable);
    tab.press(&["new-game"]);
    assert!(!tab.offers("install"));
}
