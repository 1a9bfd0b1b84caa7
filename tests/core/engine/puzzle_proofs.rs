//! Checks the books and the defence with a search that shares only the rules with the engine.

use std::collections::HashSet;

use tic_tac_toe::engine::puzzles::{Book, Defence, Puzzle, defend};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Round, Square};

use crate::support::written;

/// Whether X can force the round to end in X's favour within so many plies.
fn x_wins(round: &Round, plies: u8) -> bool {
    if round.outcome().is_some() || plies == 0 {
        return round.outcome() == Some(Outcome::Win(Mark::X));
    }
    let wanted = round.last().turn() == Mark::X;
    for mv in round.legal_moves() {
        if x_wins(&round.with(mv).unwrap(), plies - 1) == wanted {
            return wanted;
        }
    }
    !wanted
}

/// X's moves after which the win takes at most `goal` of them in all.
fn answers(round: &Round, goal: u8) -> Vec<Move> {
    let mut moves = round.legal_moves();
    moves.retain(|&mv| goal > 0 && x_wins(&round.with(mv).unwrap(), 2 * goal - 1));
    moves
}

fn every_puzzle() -> impl Iterator<Item = (Puzzle, Round)> {
    let entries = Book::Daily.entries().chain(Book::Practice.entries());
    entries.map(|entry| (entry.puzzle.clone(), entry.puzzle.round().unwrap()))
}

fn can_win_at_once(round: &Round) -> bool {
    let win = Some(Outcome::Win(round.last().turn()));
    round.legal_moves().into_iter().any(|mv| round.with(mv).unwrap().outcome() == win)
}

#[test]
fn each_puzzle_has_one_first_move_that_wins_in_time_and_none_that_wins_sooner() {
    for (puzzle, round) in every_puzzle() {
        assert_eq!(round.last().turn(), Mark::X, "{puzzle:?}");
        assert_eq!(answers(&round, puzzle.goal).len(), 1, "{puzzle:?}");
        assert_eq!(answers(&round, puzzle.goal - 1), [], "{puzzle:?}");
    }
}

#[test]
fn no_answer_is_a_forced_move_or_a_win_at_once() {
    for (puzzle, round) in every_puzzle() {
        let next = round.legal_moves().into_iter().map(|mv| round.with(mv).unwrap());
        let safe = next.filter(|next| next.outcome().is_none() && !can_win_at_once(next));
        assert!(safe.count() >= 2 && !can_win_at_once(&round), "{puzzle:?}");
    }
}

/// The board in each of its eight views, as rows of characters.
fn pictures(round: &Round) -> Vec<Vec<Vec<char>>> {
    let (position, side) = (round.last(), round.layout().side());
    let shown = |square: Square| match position.mark_at(square) {
        _ if position.fading() == Some(square) => 'f',
        Some(mark) if mark == position.turn() => 'm',
        Some(_) => 't',
        None => '.',
    };
    let row = |row| (0..side).map(|column| shown(Square(row * side + column))).collect();
    let mut picture: Vec<Vec<char>> = (0..side).map(row).collect();
    let mut all = Vec::new();
    for _ in 0..4 {
        picture.reverse();
        all.push(picture.clone());
        let column = |column| picture.iter().map(|row| row[column]).collect();
        picture = (0..picture.len()).map(column).collect();
        all.push(picture.clone());
    }
    all
}

#[test]
fn there_are_a_thousand_and_no_two_look_alike() {
    let mut seen = HashSet::new();
    for (puzzle, round) in every_puzzle() {
        assert!(
            seen.insert((puzzle.game.name(), pictures(&round).into_iter().min())),
            "{puzzle:?}"
        );
    }
    assert!(seen.len() >= 1_000);
}

#[test]
fn the_eight_views_of_a_puzzle_are_its_turns_and_mirror_images() {
    for (puzzle, round) in every_puzzle().step_by(10) {
        let views = (0..8).map(|view| puzzle.turned(view).unwrap().round().unwrap());
        let turned: HashSet<_> = views.map(|view| pictures(&view).remove(0)).collect();
        assert_eq!(turned, pictures(&round).into_iter().collect(), "{puzzle:?}");
    }
}

#[test]
fn the_defence_makes_the_right_moves_take_the_whole_goal() {
    for (puzzle, mut round) in every_puzzle().step_by(3) {
        for moves_left in (0..puzzle.goal).rev() {
            assert_eq!(round.outcome(), None, "{puzzle:?}");
            assert_eq!(answers(&round, moves_left), [], "{puzzle:?}");
            round.play(answers(&round, moves_left + 1)[0]).unwrap();
            let Defence { holds, reply } = defend(&round, moves_left);
            assert!(holds, "{puzzle:?}");
            if let Some(reply) = reply {
                round.play(reply).unwrap();
            }
        }
        assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)), "{puzzle:?}");
    }
}

#[test]
fn every_wrong_first_move_is_refuted_and_by_a_win_if_there_is_one() {
    for (puzzle, round) in every_puzzle().step_by(3) {
        let answer = answers(&round, puzzle.goal)[0];
        for wrong in round.legal_moves().into_iter().filter(|&mv| mv != answer) {
            let missed = round.with(wrong).unwrap();
            let Defence { holds, reply } = defend(&missed, puzzle.goal - 1);
            let refuted = reply.map_or(missed.clone(), |reply| missed.with(reply).unwrap());
            assert!(!holds && reply.is_some() == missed.outcome().is_none(), "{puzzle:?}");
            assert!(!x_wins(&refuted, 2 * (puzzle.goal - 1)), "{puzzle:?} {wrong:?}");
            if can_win_at_once(&missed) {
                assert_eq!(refuted.outcome(), Some(Outcome::Win(Mark::O)), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_win_that_comes_too_late_is_still_blocked() {
    for (puzzle, round) in every_puzzle().step_by(7) {
        for missed in round.legal_moves().into_iter().map(|mv| round.with(mv).unwrap()) {
            let blocks = |reply| !can_win_at_once(&missed.with(reply).unwrap());
            if missed.legal_moves().into_iter().any(blocks) {
                assert!(blocks(defend(&missed, 0).reply.unwrap()), "{puzzle:?}");
            }
        }
    }
    let missed = written(Game::Classic, "b2 a1 a3");
    assert_eq!(defend(&missed, 0), Defence { holds: false, reply: Some(Move::place(Square(2))) });
}

#[test]
fn a_draw_by_repetition_is_a_defence() {
    // X will slide b1 to c1, and O can't get there first.
    let first_time = written(Game::Morris, "a1 a2 b2 c3 a3 b3 a1-b1");
    assert!(defend(&first_time, 1).holds);

    // The same position, but one of O's replies has led to the same place twice before.
    let dithered =
        written(Game::Morris, "b1 a2 b2 c2 a3 b3 b1-a1 c2-c1 a1-b1 c1-c2 b1-a1 c2-c3 a1-b1");
    assert_eq!(dithered.last(), first_time.last());
    let reply = Some(Move::slide(Square(8), Square(5)));
    assert_eq!(defend(&dithered, 1), Defence { holds: false, reply });
}
