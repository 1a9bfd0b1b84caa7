//! Dragging a piece, and the words for what a board doesn't show by itself.

use tic_tac_toe::rules::{Game, Square};
use tic_tac_toe::state::{Intent, Setting};

use super::page::{Driver, Page, TWO_PLAYERS};

const VANISHING: Setting = Setting::Game(Game::Vanishing);

/// X is carrying the piece from a3.
/// ```text
/// X X O
/// . O .
/// X O .
/// ```
fn carrying() -> Page {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Morris)]);
    page.play(&[0, 4, 1, 2, 6, 7]);
    page.send(Intent::Lift(Square(6)));
    page
}

#[test]
fn a_dragged_piece_lands_without_sliding_again_as_a_tapped_one_does() {
    let (mut dragged, mut tapped) = (carrying(), carrying());
    assert_eq!(dragged.cells_that(|cell| cell.target), [3]);
    dragged.send(Intent::Drop(Square(3)));
    tapped.tap(&[3]);
    assert!(dragged.moves().ends_with("a3-a2") && dragged.moves() == tapped.moves());
    assert_eq!(dragged.cells_that(|cell| cell.slid_from.is_some()), [0; 0]);
    assert_eq!(tapped.cells_that(|cell| cell.slid_from == Some("below")), [3]);
}

#[test]
fn lifting_the_picked_piece_keeps_it_picked() {
    let mut page = carrying();
    page.send(Intent::Lift(Square(6)));
    assert_eq!(page.cells_that(|cell| cell.selected), [6]);
}

#[test]
fn a_drop_on_a_piece_puts_it_back_and_one_too_far_is_refused() {
    let (mut on_piece, mut too_far) = (carrying(), carrying());
    on_piece.send(Intent::Drop(Square(0)));
    too_far.send(Intent::Drop(Square(5)));
    assert_eq!((on_piece.turn.picked, on_piece.current_move), (None, 6));
    assert_eq!(
        (too_far.cells_that(|cell| cell.shake.is_some()), too_far.current_move),
        (vec![5], 6)
    );
}

#[test]
fn a_drop_plays_nothing_if_the_board_has_changed_under_it() {
    let mut page = carrying();
    page.press(&["new-game"]);
    page.send(Intent::Drop(Square(3)));
    assert_eq!(page.moves(), "");
}

#[test]
fn both_sides_oldest_marks_show() {
    let mut page = Page::with(&[TWO_PLAYERS, VANISHING]);
    page.play(&[0, 3, 1, 4, 8, 7]);
    assert_eq!(page.cells_that(|cell| cell.fading), [0]);
    assert_eq!(page.cells_that(|cell| cell.aging), [3]);
}

#[test]
fn a_row_that_fails_for_a_vanished_mark_is_explained_past_the_computers_reply() {
    const WHY: &str = "That row doesn't count: the mark at a1 vanished first.";
    let mut page = Page::with(&[VANISHING]);
    page.play(&[0, 3, 1, 4, 8, 7]);
    let mut elsewhere = page.clone();
    elsewhere.play(&[6]);
    page.play(&[2]);
    assert_eq!((page.notes().as_str(), elsewhere.notes().as_str()), (WHY, ""));
    page.play(&[6]);
    assert_eq!(page.notes(), WHY);
    page.play(&[3]);
    assert_eq!(page.notes(), "");
}

#[test]
fn a_free_choice_is_said_in_words() {
    const FREE: &str = "A free choice: that board is closed, so play in any open one.";
    let mut page = Page::at("#game=ultimate&moves=f4,h2,d4,b2,e4,e2");
    page.press(&["undo"]);
    assert_eq!(page.notes(), "");
    page.press(&["redo"]);
    assert_eq!(page.notes(), FREE);
    page.send(Intent::GoTo(0));
    assert_eq!(page.notes(), "");
}
