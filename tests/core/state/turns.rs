use tic_tac_toe::rules::{Game, Mark, Square};
use tic_tac_toe::state::{Dialog, Intent, OwnIntent, RoundIntent, Setting, Starter, Switch, view};

use super::page::{Driver, HARD, Page, TWO_PLAYERS, X_WINS, answer};
use crate::support::place;

#[test]
fn a_win_on_the_ninth_move_asks_for_no_reply() {
    let mut page = Page::default();
    page.play(&[0, 1, 2, 4, 3, 5, 7, 8, 6]);
    assert_eq!(
        (page.says().as_str(), page.awaited(), page.tally()),
        ("You win!", None, [1, 0, 0, 1])
    );
}

#[test]
fn two_lines_are_five_cells_and_one_point() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&[1, 4, 3, 7, 2, 5, 6, 8, 0]);
    page.press(&["undo", "redo"]);
    let lines = page.position().lines();
    let squares = lines.iter().flat_map(|line| &line.squares).map(|square| square.0);
    assert_eq!(std::collections::BTreeSet::from_iter(squares), [0, 1, 2, 3, 6].into());
    assert_eq!(page.tally(), [1, 0, 0, 1]);
}

#[test]
fn each_refusal_gives_its_reason_and_places_nothing() {
    let mut page = Page::default();
    page.tap(&[4, 0]);
    assert_eq!(
        (page.moves().as_str(), page.notes().as_str()),
        ("b2", "Wait: it's the computer's turn.")
    );
    assert!(page.cells_that(|cell| cell.enabled).is_empty());
    page.play(&[0]);
    assert_eq!(page.notes(), "");
    page.tap(&[0]);
    assert_eq!(
        (page.moves().as_str(), page.notes().as_str()),
        ("b2,a1", "That square is already taken.")
    );
    assert_eq!(page.cells_that(|cell| cell.shake.is_some()), [0]);
}

#[test]
fn a_reply_that_was_overtaken_is_dropped() {
    let interruptions = [
        OwnIntent::NewGame.into(),
        Intent::Round(RoundIntent::Undo),
        Intent::GoTo(0),
        Intent::Change(HARD),
    ];
    for interruption in interruptions {
        let mut page = Page::default();
        page.tap(&[4]);
        let job = page.awaited().unwrap();
        page.send(interruption);
        page.tap(&[4]);
        page.send(answer(job, place(0)));
        assert_eq!(page.moves(), "b2");
    }
}

#[test]
fn the_computer_waits_while_a_dialog_is_open() {
    let mut page = Page::default();
    page.tap(&[4, 4]);
    page.press(&["help"]);
    assert_eq!((page.awaited(), page.notes().as_str()), (None, ""));
    page.press(&["close"]);
    assert!(page.awaited().is_some());
}

#[test]
fn undo_and_redo_step_between_the_persons_turns() {
    let mut page = Page::with(&[Setting::Starter(Starter::O)]);
    page.play(&[4, 0, 8, 2]);
    let mut seen = Vec::new();
    for action in ["undo", "undo", "undo", "redo", "redo", "redo"] {
        page.press(&[action]);
        seen.push((page.current_move, page.awaited().is_some()));
    }
    assert_eq!(seen, [(3, false), (1, false), (1, false), (3, false), (4, true), (4, true)]);
}

#[test]
fn on_an_earlier_move_the_computer_waits_for_resume() {
    let mut page = Page::default();
    page.play(&[4, 0, 8, 2]);
    page.send(Intent::GoTo(1));
    assert_eq!((page.says().as_str(), page.awaited()), ("O to move", None));
    page.press(&["resume"]);
    assert_eq!((page.says().as_str(), page.moves().as_str()), ("Computer is thinking…", "b2"));
}

#[test]
fn going_back_from_a_win_makes_the_board_playable_but_scores_nothing_more() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&X_WINS);
    page.tap(&[8]);
    assert_eq!(page.notes(), "X made three in a row. The round is already over.");
    page.press(&["undo"]);
    page.play(&[8, 5]);
    assert_eq!((page.says().as_str(), page.tally()), ("O wins!", [1, 0, 0, 1]));
    assert_eq!(page.notes(), "O made three in a row. This round was already counted.");
}

#[test]
fn in_misere_the_point_goes_to_the_other_side() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Misere)]);
    assert_eq!(page.notes(), "Three in a row loses.");
    page.play(&X_WINS);
    assert_eq!((page.says().as_str(), page.tally()), ("O wins!", [0, 0, 1, 1]));
    assert!(view::are_losing(&page.position().lines(), Some(Mark::O)));
}

#[test]
fn a_morris_move_is_a_pick_and_then_a_target() {
    // X X O
    // . O .
    // X O .
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Morris)]);
    page.play(&[0, 4, 1, 2, 6, 7]);
    assert_eq!(page.cells_that(|cell| cell.enabled), [0, 6]);
    page.tap(&[1]);
    assert_eq!(page.notes(), "That piece has nowhere to slide.");
    page.tap(&[0, 6]);
    assert_eq!(page.cells_that(|cell| cell.selected), [6]);
    assert_eq!(page.cells_that(|cell| cell.enabled), [0, 3, 6]);
    page.send(Intent::DropPick);
    page.tap(&[3]);
    assert_eq!(page.notes(), "All pieces are placed: pick one of your own to slide.");
    page.tap(&[6, 3]);
    assert!(page.moves().ends_with("a3-a2"));
}

#[test]
fn number_keys_play_in_the_board_that_is_in_play() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Ultimate)]);
    page.send(Intent::Focus(Square(80)));
    page.send(Intent::ActivateKey(0));
    page.send(Intent::ActivateKey(4));
    assert_eq!(page.moves(), "g7,b2");
}

#[test]
fn shortcuts_rest_in_a_dialog_and_when_switched_off() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&[4]);
    page.send(Intent::Shortcut('?'));
    page.send(Intent::Shortcut('U'));
    assert_eq!((page.dialog, page.current_move), (Some(Dialog::Keys), 1));
    page.send(Intent::Shortcut('?'));
    page.send(Intent::Shortcut('U'));
    page.change(Setting::Switch(Switch::Shortcuts, false));
    page.send(Intent::Shortcut('r'));
    assert_eq!((page.dialog, page.current_move), (None, 0));
}
