//! Four in a row's solver, against two searches that share nothing with it.

use std::collections::HashMap;

use fastrand::Rng;
use tic_tac_toe::engine::rows::Four;
use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::{Level, RatedLine, Value};
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position};

use super::row_proofs::counter;
use super::rows::{choice, played, rows};

/// The unfinished positions of some rounds between two levels.
fn positions(levels: [Level; 2], rounds: u64) -> impl Iterator<Item = Position> {
    (0..rounds).flat_map(move |seed| {
        let round = played(Game::Four, levels, &mut Rng::with_seed(seed));
        (0..round.len()).map(move |played| round.position(played))
    })
}

/// What a move is worth, by trying everything with nothing but the rules.
fn minimax(position: Position, mv: Move, known: &mut HashMap<Position, Value>) -> Value {
    let after = position.play(mv).unwrap();
    if let Some(outcome) = after.outcome() {
        return if outcome == Outcome::Draw { Value::Draw } else { Value::Win(1) };
    }
    if !known.contains_key(&after) {
        let best = after.legal_moves().into_iter().map(|reply| minimax(after, reply, known)).max();
        known.insert(after, best.unwrap());
    }
    known[&after].one_move_earlier()
}

/// Also checks that the line is legal, and ends as it claims.
fn value(position: Position, line: &RatedLine) -> Value {
    let end = line.moves.iter().fold(position, |at, &mv| at.play(mv).unwrap());
    let (plies, mover) = (line.moves.len() as u8, position.turn());
    let (value, winner) = match line.first.proof.unwrap() {
        Proof::Win => (Value::Win(plies), Some(mover)),
        Proof::Draw => (Value::Draw, None),
        Proof::Loss => (Value::Loss(plies), Some(mover.other())),
    };
    assert_eq!(end.outcome().and_then(Outcome::winner), winner);
    value
}

#[test]
fn every_first_move_draws() {
    let rating = Four::rating(&rows(Game::Four.start(Mark::X)));
    assert_eq!(Vec::from_iter(rating.moves().map(|it| it.proof)), [Some(Proof::Draw); 25]);
}

#[test]
fn late_in_a_round_every_value_is_that_of_plain_minimax() {
    let (mut known, mut results) = (HashMap::new(), [0; 3]);
    let late =
        positions([Level::Easy, Level::Medium], 120).filter(|it| it.legal_moves().len() <= 9);
    for position in late {
        for line in Four::rating(&rows(position)).lines() {
            let truth = minimax(position, line.first.mv, &mut known);
            assert_eq!(value(position, line), truth, "{position:?}");
            results[(truth.result() + 1) as usize] += 1;
        }
    }
    assert!(results.iter().all(|&count| count > 10), "too dull: {results:?}");
}

#[test]
fn earlier_its_wins_and_losses_are_those_of_the_line_counter_and_expert_plays_a_best_move() {
    let mut long_wins = 0;
    for (seed, position) in (0..).zip(positions([Level::Medium, Level::Easy], 8)) {
        let rating = Four::rating(&rows(position));
        let best = value(position, rating.best_line());
        let mut counter = counter(position);
        let fewest = (1..=5).find(|&moves| counter.wins(moves));
        assert_eq!(best.own_moves().filter(|&moves| moves <= 5 && best.result() > 0), fewest);
        long_wins += usize::from(fewest > Some(3));

        let chosen = choice(position, Level::Expert, seed);
        let line = rating.lines().iter().find(|line| line.first.mv == chosen).unwrap();
        assert_eq!(value(position, line), best, "{position:?}");
    }
    assert!(long_wins > 1, "too dull: {long_wins}");
}
