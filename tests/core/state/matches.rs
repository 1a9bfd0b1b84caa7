use tic_tac_toe::state::{BestOf, Setting};

use super::page::{DRAWN, Driver, O_WINS, Page, TWO_PLAYERS, X_WINS};

fn after(best_of: BestOf, rounds: &[&[u8]]) -> Page {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::BestOf(best_of)]);
    for round in rounds {
        page.press(&["new-game"]);
        page.play(round);
    }
    page
}

#[test]
fn a_match_ends_as_soon_as_a_lead_cannot_be_caught() {
    assert_eq!(after(BestOf::Three, &[&X_WINS, &DRAWN]).says(), "It's a draw.");
    assert_eq!(after(BestOf::Three, &[&X_WINS, &X_WINS]).says(), "X wins the match!");
    assert_eq!(after(BestOf::Three, &[&O_WINS, &DRAWN, &DRAWN]).says(), "O wins the match!");
    assert_eq!(after(BestOf::Three, &[&X_WINS, &DRAWN, &O_WINS]).says(), "The match is drawn.");
    assert_eq!(after(BestOf::Five, &[&X_WINS, &X_WINS, &DRAWN]).says(), "It's a draw.");
    assert_eq!(
        after(BestOf::Five, &[&X_WINS, &X_WINS, &DRAWN, &DRAWN]).says(),
        "X wins the match!"
    );
}

#[test]
fn the_computer_can_win_a_match() {
    let mut page = Page::with(&[Setting::BestOf(BestOf::Three)]);
    page.play(&O_WINS);
    page.press(&["new-game"]);
    page.play(&O_WINS);
    assert_eq!(page.says(), "Computer wins the match.");
}

#[test]
fn another_ending_of_the_deciding_round_is_only_a_rounds_result() {
    let mut page = after(BestOf::Three, &[&X_WINS, &X_WINS]);
    page.press(&["undo"]);
    page.play(&[8, 5]);
    assert_eq!((page.says().as_str(), page.home.series.results().len()), ("O wins!", 2));
}

#[test]
fn new_game_after_the_end_starts_the_next_match() {
    let page = after(BestOf::Three, &[&X_WINS, &X_WINS, &O_WINS]);
    assert_eq!((page.home.series.results().len(), page.tally()), (1, [2, 0, 1, 3]));
}

#[test]
fn reset_match_leaves_the_tally_and_can_be_undone() {
    let mut page = after(BestOf::Three, &[&X_WINS]);
    let before = page.saved();
    page.press(&["reset-match"]);
    assert_eq!((page.home.series.results().len(), page.tally()), (0, [1, 0, 0, 2]));
    page.press(&["undo"]);
    assert_eq!(page.saved(), before);
}
