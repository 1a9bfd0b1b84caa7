use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::{BestOf, Dialog, Scores, Setting, Starter};

use super::page::{DRAWN, Driver, HARD, Page, TWO_PLAYERS, X_WINS};

#[test]
fn alternate_swaps_only_after_a_round_that_had_a_move() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Starter(Starter::Alternate)]);
    let mut starts = Vec::new();
    for cells in [&[][..], &[4], &[], &[4], &[4]] {
        page.play(cells);
        page.press(&["new-game"]);
        starts.push(page.position().turn());
    }
    assert_eq!(starts, [Mark::X, Mark::O, Mark::O, Mark::X, Mark::O]);
    page.change(Setting::Game(Game::Misere));
    assert_eq!(page.position().turn(), Mark::X);
}

#[test]
fn undo_brings_back_a_round_with_its_settings_after_any_number_of_slips() {
    let mut page = Page::default();
    page.play(&[4, 0]);
    let before = page.saved();
    page.press(&["new-game"]);
    page.change(Setting::Person(Mark::O));
    page.play(&[8]);
    page.change(Setting::Game(Game::Ultimate));
    page.press(&["undo"]);
    assert_eq!(page.saved(), before);
}

#[test]
fn the_persons_next_move_lets_the_replaced_round_go() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&[4, 0]);
    page.press(&["new-game"]);
    page.play(&[8]);
    page.press(&["undo", "undo"]);
    assert_eq!((page.moves().as_str(), page.offers("undo")), ("c3", false));
}

#[test]
fn a_finished_round_is_not_brought_back() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&DRAWN);
    assert_eq!(page.says(), "It's a draw.");
    page.press(&["new-game"]);
    assert_eq!((page.offers("undo"), page.tally()), (false, [0, 1, 0, 2]));
}

#[test]
fn each_pairing_has_its_own_tally_and_yours_follows_your_mark() {
    let mut page = Page::default();
    page.play(&X_WINS);
    for other in [HARD, TWO_PLAYERS, Setting::Game(Game::Vanishing)] {
        let mut switched = page.clone();
        switched.change(other);
        assert_eq!(switched.tally(), [0, 0, 0, 1]);
    }
    page.change(HARD);
    page.change(Setting::Level(Level::Medium));
    page.change(Setting::Person(Mark::O));
    assert_eq!(page.tally(), [0, 0, 1, 2]);
}

#[test]
fn resigning_asks_first_and_belongs_to_the_last_entry() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.play(&[4]);
    page.press(&["resign", "cancel"]);
    assert_eq!(page.says(), "O to move");
    page.press(&["resign", "confirm", "undo"]);
    assert_eq!((page.says().as_str(), page.offers("resign")), ("X to move", false));
    page.press(&["redo"]);
    assert_eq!((page.says().as_str(), page.notes().as_str()), ("X wins!", "O resigned."));
    assert_eq!(page.tally(), [1, 0, 0, 1]);
}

#[test]
fn against_the_computer_it_is_the_person_who_resigns_and_there_are_no_draw_offers() {
    let mut page = Page::default();
    page.play(&[4]);
    assert!(!page.offers("offer-draw"));
    page.press(&["resign", "confirm"]);
    assert_eq!((page.says().as_str(), page.awaited()), ("Computer wins.", None));
}

#[test]
fn two_players_can_agree_a_draw_once_there_is_a_move() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    assert!(!page.offers("offer-draw"));
    page.play(&[4]);
    page.press(&["offer-draw", "confirm"]);
    assert_eq!((page.notes().as_str(), page.tally()), ("You agreed a draw.", [0, 1, 0, 1]));
}

#[test]
fn reset_everything_keeps_only_the_settings() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::BestOf(BestOf::Three)]);
    let fresh = page.saved();
    page.play(&X_WINS);
    page.press(&["new-game"]);
    page.play(&[4]);
    page.press(&["reset-everything", "cancel"]);
    assert_ne!(page.scores, Scores::default());
    assert_eq!(page.dialog, Some(Dialog::Settings));
    page.press(&["reset-everything", "confirm"]);
    assert_eq!((page.saved(), page.dialog), (fresh, None));
}
