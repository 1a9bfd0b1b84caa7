//! What the row of buttons leads to: today's puzzle, friends, the next opponent and installing.

use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::rules::{Mark, Square};
use tic_tac_toe::state::Action::{
    Harder, Hint, Install, Invite, LeaveShared, NewGame, Puzzle, Redo, ResumeLive, Undo,
};
use tic_tac_toe::state::live::{Order, Report};
use tic_tac_toe::state::{Action, BestOf, Command, Intent, News, Setting, Sound};
use tic_tac_toe::strings;

use super::browser::Browser;
use super::friends::Pair;
use super::page::{DRAWN, Driver, Page, X_WINS, answer};
use super::puzzles::{MONDAY, at_puzzle, on_monday, solve};
use super::tab::Tab;
use crate::support::place;

fn label(page: &Page, action: Action) -> String {
    strings::label(page.buttons(&page.mistakes()).look(action).label)
}

#[test]
fn the_places_of_undo_and_redo_lead_on_until_there_is_something_to_undo() {
    let mut page = Page::default();
    assert_eq!(page.near(), [Puzzle, Invite, Hint]);
    page.play(&[4, 0]);
    assert_eq!(page.near(), [Undo, Redo, Hint]);
    page.press(&[Undo]);
    assert_eq!(page.near(), [Undo, Redo, Hint]);
}

#[test]
fn a_player_who_comes_back_to_a_finished_round_is_one_tap_from_the_puzzle_a_friend_and_a_live_game()
{
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    solve(&mut tab);
    tab.press(&[LeaveShared]);
    tab.play_round(&DRAWN);
    assert!(!tab.near().contains(&Puzzle));

    // The tab was left open overnight.
    browser.today.set(Day(MONDAY.0 + 1));
    tab.send(News::Started { page: String::new(), has_relays: true });
    tab.send(News::Live(Report::List(vec![Pair::after(&[]).host.table()])));
    assert_eq!(tab.near(), [Puzzle, Invite, ResumeLive]);
    assert_eq!(
        [Puzzle, ResumeLive].map(|action| label(&tab, action)),
        ["Puzzle · 1", "Your move (1)"]
    );
    assert!(
        tab.send(Intent::Press(ResumeLive)).contains(&Command::Order(Order::Open("abc234".into())))
    );
}

#[test]
fn a_win_leads_to_the_next_opponent_until_that_one_is_beaten() {
    let mut page = Page::with(&[Setting::Level(Level::Easy)]);
    for _ in 0..2 {
        page.press(&[NewGame]);
        page.play(&X_WINS);
        assert_eq!((page.filled(), label(&page, Harder).as_str()), (Some(Harder), "Play the Cat"));
    }
    page.press(&[Harder]);
    assert_eq!((page.seating().level(), page.moves().as_str()), (Some(Level::Medium), ""));
    page.play(&X_WINS);
    page.change(Setting::Level(Level::Easy));
    page.play(&X_WINS);
    assert_eq!((page.filled(), page.offers(Harder)), (Some(NewGame), true));
    page.change(Setting::BestOf(BestOf::Three));
    page.play(&X_WINS);
    assert!(!page.offers(Harder), "it would end the match");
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
    assert!(!tab.offers(Install));
    tab.play(&X_WINS[..4]);
    assert!(tab.send(Intent::Activate(Square(X_WINS[4]))).contains(&Command::Persist));
    assert!(!tab.send(Intent::Press(NewGame)).contains(&Command::Persist));
    assert_eq!(tab.near(), [Puzzle, Invite, Install]);
    tab.play(&X_WINS);
    tab.reload();
    tab.send(News::Installable);
    tab.press(&[NewGame]);
    assert_eq!(tab.near(), [Puzzle, Invite, Hint]);
}

#[test]
fn a_tap_that_came_before_the_app_ends_the_arrival_like_any_other() {
    let mut page = Page { today: MONDAY, ..Page::default() };
    page.send(News::TappedEarly(Square(0)));
    assert_eq!(page.near(), [Undo, Redo, Hint]);
}
