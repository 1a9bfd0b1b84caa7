use serde::{Deserialize, Serialize};

use crate::rules::{Game, Layout, Mark, Move, Round, Square};

/// A square board can be turned four ways, and each of those mirrored.
pub const VIEWS: u8 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub first: Mark,
    /// The moves that lead to the position, as in a link.
    pub moves: String,
    /// How many of the player's own moves the win takes.
    pub goal: u8,
}

impl Puzzle {
    pub fn new(round: &Round, goal: u8) -> Puzzle {
        Puzzle { game: round.game(), first: round.first(), moves: round.notation(), goal }
    }

    /// The round so far, with the player to move, if its moves are legal.
    pub fn round(&self) -> Option<Round> {
        Round::read(self.game, self.first, self.moves.as_bytes()).ok()
    }

    /// The same puzzle in another of the board's [`VIEWS`]. View 0 changes nothing.
    pub fn turned(&self, view: u8) -> Option<Puzzle> {
        let mut round = Round::new(self.game, self.first);
        let turn = |square| turn(self.game.layout(), square, view);
        for mv in self.round()?.moves() {
            round.play(Move { from: mv.from.map(turn), to: turn(mv.to) }).ok()?;
        }
        Some(Puzzle::new(&round, self.goal))
    }
}

fn turn(layout: Layout, square: Square, view: u8) -> Square {
    let edge = layout.side() - 1;
    let (mut row, mut column) = (layout.row(square), layout.column(square));
    for _ in 0..view % 4 {
        (row, column) = (column, edge - row);
    }
    if view >= 4 {
        column = edge - column;
    }
    Square(row * layout.side() + column)
}
