//! What every game must do.

use fastrand::Rng;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Illegal, Move, Round, Square};

use crate::support::random_round;

/// Fewer rounds of the larger games.
fn sample(rounds_per_game: usize) -> Vec<Round> {
    let mut rng = Rng::with_seed(1);
    let games = Game::all().flat_map(|game| {
        vec![game; rounds_per_game / game.layout().side().div_ceil(5).pow(2) as usize + 1]
    });
    games.map(|game| random_round(game, &mut rng)).collect()
}

#[test]
fn random_rounds_end_with_an_outcome_and_then_take_no_move() {
    for round in sample(200) {
        assert!(round.outcome().is_some(), "{}", round.notation());
        assert!(round.len() <= round.game().move_limit());
        assert_eq!(round.with(Move::place(Square(0))), Err(Illegal::RoundOver));
    }
}

#[test]
fn the_legal_moves_are_exactly_those_accepted() {
    for round in sample(20) {
        let squares: Vec<Square> = round
            .layout()
            .squares()
            .chain([Square(round.layout().last().0 + 1), Square(255)])
            .collect();
        let froms = [0, 1, 2, 3, 4, 5, 6, 7, 8, 255].map(|from| Some(Square(from)));
        for played in 0..=round.len() {
            let position = round.position(played);
            let legal = position.legal_moves();
            let mut accepted = 0;
            for &to in &squares {
                for from in froms.into_iter().chain([None]) {
                    let mv = Move { from, to };
                    assert_eq!(
                        position.play(mv).is_ok(),
                        legal.contains(&mv),
                        "{position:?} {mv:?}"
                    );
                    accepted += usize::from(legal.contains(&mv));
                }
            }
            assert_eq!(accepted, legal.len());
        }
    }
}

#[test]
fn turns_alternate_and_a_move_leaves_the_movers_mark() {
    for round in sample(50) {
        for (played, mv) in round.moves().iter().enumerate() {
            let (mover, next) = (round.position(played).turn(), round.position(played + 1));
            assert_eq!(next.turn(), mover.other());
            assert_eq!(next.mark_at(mv.to), Some(mover));
        }
    }
}

#[test]
fn a_round_has_a_winner_exactly_when_it_has_a_line() {
    for round in sample(200) {
        let last = round.last();
        let won = round.outcome().unwrap().winner().is_some();
        assert_eq!((!last.lines().is_empty(), !last.strikes().is_empty()), (won, won));
        for line in last.lines() {
            assert!(line.squares.iter().all(|&square| last.mark_at(square) == Some(line.mark)));
        }
    }
}

#[test]
fn notation_reads_back_with_any_separator() {
    for round in sample(100) {
        for separator in [",", " ", "+", "", ", "] {
            let text = round.notation().replace(',', separator);
            assert_eq!(
                Round::read(round.game(), round.first(), text.as_bytes()),
                Ok(round.clone())
            );
        }
    }
}
