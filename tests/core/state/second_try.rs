//! Trying another move in a mistake's place.

use tic_tac_toe::state::{Intent, TableKind};

use super::page::{Driver, Page};

/// O's b1 loses, and only b2 draws.
const ONE_MISTAKE: &str = "#moves=a1,b1,b2,c3,a3,a2,c1";
const OPEN_THREE: &str = "#game=gomoku&vs=easy&first=o&moves=h8,h9,i8,a1,j8,a3,k8,g8,l8";

#[test]
fn each_try_gets_a_verdict() {
    let mut page = Page::at(ONE_MISTAKE);
    page.press(&["retry"]);
    assert!(page.steps().is_empty());
    page.tap_moves("c3");
    assert_eq!(page.notes(), "That move loses to best play. Undo lets you try again.");
    page.press(&["undo"]);
    page.tap_moves("b2");
    assert_eq!(page.notes(), "That works: it holds the draw.");
    page.tap_moves("c3");
    assert_eq!(page.notes(), "");
}

#[test]
fn the_verdict_outlasts_the_computers_reply_even_one_that_wins() {
    let mut page = Page::default();
    page.play(&[0, 4, 1, 2, 3, 6]);
    page.press(&["retry"]);
    page.play(&[5, 6]);
    assert_eq!(page.says(), "Computer wins.");
    assert!(page.notes().ends_with("That move loses to best play. Undo lets you try again."));
    page.press(&["undo"]);
    page.play(&[6, 3]);
    assert_eq!(page.notes(), "That works: it holds the draw.");
}

#[test]
fn on_a_large_board_it_comes_from_the_worker() {
    let mut page = Page::at(OPEN_THREE);
    page.think();
    page.send(Intent::GoTo(6));
    page.press(&["retry"]);
    page.tap_moves("o15");
    page.think();
    assert_eq!(page.history.round.len(), 7);
    assert!(page.notes().starts_with("That move loses to best play."), "{}", page.notes());
}

#[test]
fn a_tap_on_the_better_square_tries_it() {
    let mut page = Page::at(ONE_MISTAKE);
    page.press(&["review"]);
    assert_eq!(page.cells_that(|cell| cell.enabled), [4]);
    page.tap(&[4]);
    assert_eq!(
        (page.moves().as_str(), page.notes().as_str()),
        ("a1,b2", "That works: it holds the draw.")
    );
}

#[test]
fn the_computers_better_move_is_tried_on_the_analysis_board() {
    let mut page = Page::default();
    page.play(&[0, 1, 4, 8, 6, 3, 2]);
    page.press(&["review"]);
    page.tap(&[4]);
    assert_eq!((page.table(), page.moves().as_str()), (TableKind::Analysis, "a1,b2"));
    assert_eq!(page.own_game().history.round.len(), 7);
}
