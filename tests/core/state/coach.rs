use tic_tac_toe::engine::Value;
use tic_tac_toe::rules::Game;
use tic_tac_toe::state::{Intent, News, Setting, Switch, Warning, view};

use super::page::{DRAWN, Driver, O_WINS, Page, TWO_PLAYERS, visit};

const FORKED: [u8; 7] = [0, 4, 8, 2, 6, 3, 7];

#[test]
fn a_hint_names_its_square_and_its_reason() {
    for (cells, words) in [
        (&[0, 3, 1, 4][..], "c1 wins now: it completes the top row."),
        (&[0, 4, 3], "a3 blocks a line: the left column."),
        (&[0, 1, 4, 8], "a2 makes a fork: two lines at once, and only one can be stopped."),
        (&[0, 1], "a2 wins in 3 moves, whatever the reply."),
        (&[0], "b2 is safe: it holds the draw."),
        (&[0, 4, 8, 2], "a3 blocks a line and makes a fork: two lines at once."),
    ] {
        let mut page = Page::with(&[TWO_PLAYERS]);
        page.play(cells);
        page.press(&["hint"]);
        assert_eq!(page.notes(), words);
    }
}

#[test]
fn a_morris_hint_marks_both_squares_and_a_piece_shows_its_best_slide() {
    let values = Setting::Switch(Switch::Values, true);
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Morris), values]);
    page.play(&[0, 4, 1, 3, 5, 8]);
    page.press(&["hint"]);
    assert_eq!(page.cells_that(|cell| cell.hinted), [2, 5]);
    assert_eq!(page.cells_that(|cell| cell.value == Some(Value::Win(1))), [5]);
    page.tap(&[5]);
    assert_eq!(page.cells_that(|cell| cell.value == Some(Value::Win(1))), [2, 5]);
}

#[test]
fn try_again_goes_to_just_before_the_persons_last_mistake() {
    let mut page = Page::default();
    page.play(&O_WINS);
    page.press(&["retry"]);
    assert_eq!((page.current_move, page.says().as_str()), (4, "Your turn — X"));
    assert_eq!((page.offers("retry"), page.offers("hint")), (false, true));
    assert_eq!(page.notes(), "c3 missed a win on the top row. Try another move.");
    page.press(&["help", "close"]);
    assert_eq!(page.notes(), "c3 missed a win on the top row. Try another move.");
}

#[test]
fn mending_the_mistake_scores_nothing_and_is_not_flawless() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&[0, 1, 4, 2, 8]);
    page.press(&["retry"]);
    page.play(&[4, 8, 1, 7, 6, 2, 5, 3]);
    assert!(page.notes().ends_with("This round was already counted."));
}

#[test]
fn whoever_beats_the_computer_is_not_asked_to_try_again() {
    let mut page = Page::default();
    page.play(&FORKED);
    assert!(!page.offers("retry"));
    assert_eq!(
        page.notes(),
        "You made three in a row. Flawless play! The Cat gives you a new star."
    );
}

#[test]
fn a_mistake_on_view_is_explained_with_the_lines_of_the_fork_on_a_link_too() {
    let mut page = Page::default();
    page.send(visit("#moves=a1,b2,c3,c1,a3,a2,b3"));
    assert!(page.offers("retry"));
    page.send(Intent::GoTo(4));
    assert_eq!(page.notes(), "O's move c1 lets X fork at a3: two lines at once. b1 was better.");
    assert_eq!(view::coach_lines(&page.notices(), &page.turn, page.lapse().as_ref()).len(), 2);
    assert_eq!(page.cells_that(|cell| cell.better), [1]);
}

#[test]
fn a_flawless_round_is_told_so_and_an_unfinished_one_is_not_judged() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&DRAWN);
    assert!(page.notes().ends_with("Flawless play!"));
    let mut unfinished = Page::with(&[TWO_PLAYERS]);
    unfinished.play(&FORKED[..6]);
    assert_eq!(unfinished.mistakes(), []);
}

#[test]
fn an_ultimate_hint_waits_for_a_search_and_is_dropped_if_late() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Game(Game::Ultimate)]);
    page.play(&[40]);
    page.press(&["hint"]);
    let answer = super::worker::answer(&page).unwrap();
    let mut overtaken = page.clone();
    overtaken.press(&["undo"]);
    overtaken.send(answer.clone());
    page.send(answer);
    assert_eq!((page.cells_that(|cell| cell.hinted).len(), page.moves().as_str()), (1, "e5"));
    assert!(overtaken.cells_that(|cell| cell.hinted).is_empty());
}

#[test]
fn word_of_a_failed_search_outlasts_the_reply() {
    let mut page = Page::with(&[Setting::Game(Game::Ultimate)]);
    page.play(&[40]);
    page.send(News::Warn(Warning::SearchFailed));
    page.play(&[30]);
    assert!(page.notes().contains("search failed"));
}

#[test]
fn a_look_at_the_move_values_is_help_even_if_they_are_off_again_by_the_next_move() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&DRAWN[..2]);
    page.change(Setting::Switch(Switch::Values, true));
    page.change(Setting::Switch(Switch::Values, false));
    page.play(&DRAWN[2..]);
    assert_eq!(page.notes(), "No moves are left, and no line was made.");
}
