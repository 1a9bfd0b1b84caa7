//! How a round begins.

use super::{Game, Mark, Move, Round, Square};
use crate::named::{Named, serde_by_name};

/// An even number, so that whoever starts is also the first to choose a move.
pub const OPENING_MOVES: usize = 4;

/// A game, and for a fair start the marks that are there before anyone chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Start {
    pub game: Game,
    /// They are legal.
    opening: Option<[u8; OPENING_MOVES]>,
}

impl Start {
    /// On an empty board.
    pub const fn free(game: Game) -> Start {
        Start { game, opening: None }
    }

    /// The start that the first moves of a round make, if its game has fair starts.
    pub fn like(round: &Round) -> Option<Start> {
        let moves = round.moves().first_chunk().filter(|_| round.game().has_fair_start())?;
        Some(Start { game: round.game(), opening: Some(moves.map(|mv| mv.to.0)) })
    }

    pub fn is_fair(self) -> bool {
        self.opening.is_some()
    }

    /// Whether the two differ at most in which fair opening they have.
    pub fn is_like(self, other: Start) -> bool {
        (self.game, self.is_fair()) == (other.game, other.is_fair())
    }

    /// How many moves it gives.
    pub fn given(self) -> usize {
        if self.is_fair() { OPENING_MOVES } else { 0 }
    }

    pub fn round(self, first: Mark) -> Round {
        let mut round = Round::new(self.game, first);
        for square in self.opening.into_iter().flatten() {
            _ = round.play(Move::place(Square(square)));
        }
        round
    }

    /// `gomoku`, or `gomoku+h8,i9,e5,j7`.
    pub fn name(self) -> String {
        let mut name = String::from(self.game.name());
        if self.is_fair() {
            name.push('+');
            name += &self.round(Mark::X).notation();
        }
        name
    }

    pub fn from_name(name: &str) -> Option<Start> {
        let Some((game, moves)) = name.split_once('+') else {
            return Game::from_name(name).map(Start::from);
        };
        let (game, mut rest, mut opening) =
            (Game::from_name(game)?, moves.as_bytes(), [0; OPENING_MOVES]);
        for square in &mut opening {
            let (mv, after) = Move::read(rest, game.layout()).ok()?;
            (*square, rest) = (mv.to.0, after.strip_prefix(b",").unwrap_or(after));
        }
        let start = Start { game, opening: Some(opening) };
        // Its name is the same only if every move is legal.
        (game.has_fair_start() && start.name() == name).then_some(start)
    }
}

impl From<Game> for Start {
    fn from(game: Game) -> Start {
        Start::free(game)
    }
}

serde_by_name!(Start);
