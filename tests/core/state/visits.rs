//! Lessons and past rounds on the board, while the player's own round waits.

use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::{self, Dialog, Intent, MoveClock, Setting, TableKind};
use tic_tac_toe::strings::{lesson_done, lesson_step};

use super::browser::Browser;
use super::page::{DRAWN, Driver, Page, TWO_PLAYERS};
use super::tab::{Tab, duel};

#[test]
fn every_lesson_takes_only_the_move_that_it_asks_for_and_ends_in_a_win() {
    for game in Game::all() {
        let mut page = Page::with(&[Setting::Game(game), Setting::Clock(MoveClock::Five)]);
        let own = page.saved();
        page.press(&["games", "lesson"]);
        for (index, step) in state::Lesson::of(game).steps.iter().enumerate() {
            page.wait(60_000);
            let squares = || page.layout().squares();
            let (asked, others): (Vec<_>, Vec<_>) = squares().partition(|&it| step.mv.touches(it));
            assert!(
                page.cells_that(|it| it.hinted)
                    .into_iter()
                    .eq(asked.into_iter().map(Square::index))
            );
            assert_eq!(page.notes(), lesson_step(game, index));
            others.into_iter().for_each(|square| page.tap(&[square.0]));
            assert_eq!(page.history.round, step.round);
            assert_eq!(page.notes(), lesson_step(game, index));
            page.make(step.mv);
            page.think();
        }
        assert_eq!([page.says(), page.notes()], ["You win!", lesson_done(game)]);
        assert_eq!(page.filled(), Some("easier"));
        page.press(&["leave-shared"]);
        assert_eq!((page.table(), page.saved()), (TableKind::Own, own));
    }
}

#[test]
fn a_lesson_is_offered_the_first_time_that_its_game_is_chosen_and_never_forced() {
    let mut page = Page::default();
    page.send(Intent::ChooseGame(Game::Ultimate));
    assert!(page.answers().contains(&"lesson"));
    page.tap(&[40]);
    assert_eq!((page.moves().as_str(), page.answers().contains(&"lesson")), ("e5", false));
    page.send(Intent::ChooseGame(Game::Morris));
    assert!(page.answers().contains(&"lesson"));
    page.send(Intent::ChooseGame(Game::Ultimate));
    assert!(!page.answers().contains(&"lesson"));
}

#[test]
fn the_offer_outlasts_the_computers_opening_and_a_slip() {
    let mut page = Page::with(&[Setting::Person(Mark::O)]);
    page.play(&[4, 0]);
    page.change(Setting::Game(Game::Misere));
    page.press(&["undo"]);
    page.change(Setting::Game(Game::Misere));
    page.think();
    assert_eq!((page.current_move, page.answers().contains(&"lesson")), (1, true));
}

#[test]
fn a_past_round_opens_with_its_opponent_and_review_and_scores_nothing_more() {
    let mut tab = Tab::open(&Browser::new());
    tab.play(&super::page::O_WINS);
    tab.change(TWO_PLAYERS);
    tab.play_round(&DRAWN);
    tab.play_round(&[4]);
    let own = tab.page.saved();

    tab.press(&["games", "past"]);
    assert_eq!((tab.page.dialog, tab.page.lists.past.len()), (Some(Dialog::Past), 2));
    tab.send(Intent::OpenPast(1));
    assert_eq!((tab.page.table(), tab.page.dialog), (TableKind::Past, None));
    assert_eq!(tab.page.says(), "Computer wins.");
    tab.press(&["retry"]);
    tab.play(&[2]);
    assert_eq!((tab.page.says().as_str(), tab.listed().past.len()), ("You win!", 2));
    tab.press(&["leave-shared"]);
    assert_eq!((tab.page.says().as_str(), tab.page.saved()), ("O to move", own));
}

#[test]
fn a_reset_leaves_no_past_round_to_open() {
    let (_, mut tab) = duel();
    tab.play_round(&DRAWN);
    tab.press(&["past"]);
    tab.send(Intent::OpenPast(0));
    tab.press(&["reset-everything", "confirm", "past"]);
    tab.send(Intent::OpenPast(0));
    assert_eq!((tab.page.table(), tab.page.lists.past.len()), (TableKind::Own, 0));
}
