//! A button's place keeps its meaning while it may be pressed again.

use tic_tac_toe::state::Action::{LeaveShared, Redo, Rematch, Share, Undo};
use tic_tac_toe::state::Intent;

use super::page::{Driver, O_WINS, Page, TWO_PLAYERS};

#[test]
fn whoever_ends_a_shared_round_is_first_asked_to_send_it() {
    let mut page = Page::at("#game=classic&first=x&moves=a1,a2,b1,b2");
    let before = page.near();
    page.tap(&[2]);
    assert_eq!((page.near(), page.filled()), (before, Some(Share)));
    assert_eq!(page.notes(), "X made three in a row. Press Share to send your move.");
    page.press(&[Share]);
    assert_eq!((page.near(), page.filled()), (vec![LeaveShared, Rematch, Share], Some(Rematch)));
}

#[test]
fn undo_and_redo_stay_where_they_are_however_often_they_are_pressed() {
    let (mut own, mut duel) = (Page::default(), Page::with(&[TWO_PLAYERS]));
    own.play(&O_WINS);
    duel.play(&O_WINS);
    let mut puzzle = Page::at("#puzzle=2027-02-01");
    puzzle.think();
    let links = ["#moves=a1,a2,b1", "#moves=a1,a2,b1,b2,c1", "#moves=a1,a2,b1,b2,c1&vs=hard"];
    for page in links.map(Page::at).into_iter().chain([own, duel, puzzle]) {
        for (action, from) in [(Redo, 0), (Undo, page.current_move)] {
            let mut page = page.clone();
            page.send(Intent::GoTo(from));
            let place = |page: &Page| page.near().iter().position(|&it| it == action);
            let Some(first) = place(&page) else { continue };
            for _ in 0..10 {
                page.press(&[action]);
                assert_eq!(place(&page), Some(first), "{action:?} in {}", page.moves());
            }
        }
    }
}
