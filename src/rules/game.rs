use super::games::{Classic, Misere, Morris, Ultimate, Vanishing};
use super::{Layout, Mark, Position};
use crate::named::{Named, serde_by_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Classic,
    Misere,
    Vanishing,
    Morris,
    Ultimate,
}

impl Game {
    /// The empty board, with `first` to move.
    pub fn start(self, first: Mark) -> Position {
        match self {
            Game::Classic => Position::Classic(Classic::new(first)),
            Game::Misere => Position::Misere(Misere::new(first)),
            Game::Vanishing => Position::Vanishing(Vanishing::new(first)),
            Game::Morris => Position::Morris(Morris::new(first)),
            Game::Ultimate => Position::Ultimate(Ultimate::new(first)),
        }
    }

    pub fn layout(self) -> Layout {
        self.start(Mark::X).layout()
    }
}

impl Named for Game {
    const NAMES: &[(Self, &str)] = &[
        (Game::Classic, "classic"),
        (Game::Misere, "misere"),
        (Game::Vanishing, "vanishing"),
        (Game::Morris, "morris"),
        (Game::Ultimate, "ultimate"),
    ];
}

serde_by_name!(Game);
