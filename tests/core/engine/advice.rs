//! Rounds in which it is easy to say something untrue.

use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::{Slip, advise, mistakes};
use tic_tac_toe::rules::{Game, Mark, Round};
use tic_tac_toe::strings;

use crate::support::{words_for, written};

fn advice(round: &Round) -> (String, Option<Proof>) {
    let advice = advise(round).unwrap();
    (strings::advice(&advice, round.layout()), advice.outlook)
}

/// The last mistake's words in the history, on view and when it is tried again.
fn last_mistake(round: &Round) -> [String; 3] {
    words_for(&mistakes(round).pop().unwrap(), round.layout())
}

#[test]
fn a_line_left_open_in_a_round_lost_from_the_start_is_a_mistake() {
    let round = written(Game::Vanishing, "b1,a1,b2,c1,b3");
    let found: Vec<_> = mistakes(&round).iter().map(|found| (found.number, found.slip)).collect();
    assert_eq!(found, [(4, Slip::LeftLineOpen)]);
    assert_eq!(
        last_mistake(&round),
        [
            "Left a line open · try b3",
            "Your move c1 left the middle column open. b3 loses too, but later.",
            "c1 left the middle column open. Try another move to last longer."
        ]
    );
}

#[test]
fn a_fork_one_move_before_the_loss_is_neither_named_nor_drawn() {
    let round = Round::read(Game::Classic, Mark::O, b"b1,a3,a1,c1,b2").unwrap();
    let words = "c3 blocks a line, but the round is lost: every move loses to best play.";
    assert_eq!(advice(&round), (words.into(), Some(Proof::Loss)));
    assert!(advise(&round).unwrap().hint.lines.iter().all(|line| line.mark == Mark::O));
}

#[test]
fn a_block_does_not_hide_that_all_is_lost() {
    let round = Round::read(Game::Classic, Mark::O, b"b1,b2,b3,a3,c1,a1").unwrap();
    let (words, outlook) = advice(&round);
    assert!(words.contains("blocks a line, but the round is lost"), "{words}");
    assert_eq!(outlook, Some(Proof::Loss));
}

#[test]
fn a_line_made_in_misere_is_called_that() {
    let [_, on_view, _] = last_mistake(&written(Game::Misere, "b2,a1,c3,b1,b3,c2,a3"));
    assert!(
        on_view.starts_with("Your move a3 made three in a row on the bottom row, which loses.")
    );
}

#[test]
fn a_win_that_repetition_spoils_is_not_promised() {
    let moves = "a3,b1,c3,a1,c1,a2,c3-c2,a1-b2,c2-c3,b2-a1,c3-c2,a1-b2";
    let round = written(Game::Morris, moves);
    assert_eq!(advice(&round), ("c2-c3 is safe: it holds the draw.".into(), Some(Proof::Draw)));
    // Nor is the last move blamed for a win that isn't there.
    assert!(mistakes(&round).iter().all(|mistake| mistake.number != round.len()));
}

#[test]
fn a_finished_round_and_ultimate_get_no_advice_from_the_solver() {
    assert_eq!(advise(&written(Game::Classic, "a1,a2,b1,b2,c1")), None);
    assert_eq!(advise(&written(Game::Ultimate, "e5")), None);
}
