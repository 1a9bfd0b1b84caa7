//! The openings of a fair start, which `examples/make_openings.rs` has found level.

use crate::rules::{Game, Mark, Round, Start};

/// A game's openings, as in a link.
pub fn all(game: Game) -> impl Iterator<Item = &'static str> {
    let list = match game {
        Game::Five => include_str!("openings/five.txt"),
        Game::Gomoku => include_str!("openings/gomoku.txt"),
        _ => "",
    };
    list.split_terminator('\n')
}

/// Any number picks one. A game that has none starts on an empty board.
pub fn fair_start(game: Game, number: u64) -> Start {
    let picked = || {
        let moves = all(game).nth(number.checked_rem(all(game).count() as u64)? as usize)?;
        Start::like(&Round::read(game, Mark::X, moves.as_bytes()).ok()?)
    };
    picked().unwrap_or(game.into())
}
