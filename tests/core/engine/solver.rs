use tic_tac_toe::engine::{Solution, Value, move_values};
use tic_tac_toe::rules::{Game, Mark, Outcome, Round};

use crate::support::{SMALL_GAMES, every_position, written};

fn openings(game: Game) -> Vec<Value> {
    move_values(&Round::new(game, Mark::O)).into_iter().map(|(_, value)| value).collect()
}

fn results(game: Game) -> Vec<i32> {
    openings(game).into_iter().map(Value::result).collect()
}

#[test]
fn every_value_agrees_with_the_values_one_move_on() {
    for game in SMALL_GAMES {
        let solution = Solution::of(game).unwrap();
        for position in every_position(game).iter().map(Round::last) {
            let moves = position.legal_moves().into_iter();
            let values =
                moves.map(|mv| solution.value(&position.play(mv).unwrap()).one_move_earlier());
            let expected = match position.outcome() {
                None => values.max().unwrap(),
                Some(Outcome::Draw) => Value::Draw,
                Some(Outcome::Win(mark)) if mark == position.turn() => Value::Win(0),
                Some(Outcome::Win(_)) => Value::Loss(0),
            };
            assert_eq!(solution.value(&position), expected, "{position:?}");
        }
    }
}

#[test]
fn every_classic_opening_draws() {
    assert_eq!(results(Game::Classic), [0; 9]);
}

#[test]
fn only_the_centre_draws_misere() {
    assert_eq!(results(Game::Misere), [-1, -1, -1, -1, 0, -1, -1, -1, -1]);
}

#[test]
fn only_an_edge_wins_vanishing_in_13_plies() {
    for (cell, value) in openings(Game::Vanishing).into_iter().enumerate() {
        assert_eq!(value.result() == 1, cell % 2 == 1);
        assert_eq!(value == Value::Win(13), cell % 2 == 1);
    }
}

#[test]
fn a_corner_draws_morris_and_an_edge_loses() {
    assert_eq!(results(Game::Morris), [0, -1, 0, -1, -1, 0, -1, 0]);
}

#[test]
fn a_third_repetition_is_seen_one_move_ahead() {
    let placed = "a1 b2 b1 a2 c2 c3 b1-c1 a2-a3 c1-b1";
    let value_of_return = |round: Round| {
        let values = move_values(&round);
        values.iter().find(|(mv, _)| mv.notation(round.layout()) == "a3-a2").unwrap().1
    };
    assert_eq!(value_of_return(written(Game::Morris, placed)), Value::Loss(2));
    let twice = written(Game::Morris, &format!("{placed} a3-a2 b1-c1 a2-a3 c1-b1"));
    assert_eq!(value_of_return(twice), Value::Draw);
}

#[test]
fn ultimate_is_not_solved() {
    assert!(Solution::of(Game::Ultimate).is_none());
    assert_eq!(openings(Game::Ultimate), []);
}
