use strum::{IntoStaticStr, VariantArray};

use super::Layout;
use crate::named::serde_by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Classic,
    Misere,
    Vanishing,
    Morris,
    Ultimate,
    Four,
    Five,
    Gomoku,
}

/// What thinks for the computer and the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Knows the value of every position, and runs in the page.
    Solver,
    /// Estimates positions of small boards within a large one, and runs in the worker.
    TreeSearch,
    /// Searches for lines on an open board, and runs in a worker of its own.
    Rows,
}

impl Game {
    fn data(self) -> (Layout, usize, Engine) {
        match self {
            Game::Classic | Game::Misere => (Layout::Cells(3), 9, Engine::Solver),
            Game::Vanishing => (Layout::Cells(3), 100, Engine::Solver),
            Game::Morris => (Layout::Tracks, 100, Engine::Solver),
            Game::Ultimate => (Layout::Nested, 81, Engine::TreeSearch),
            Game::Four => (Layout::Cells(5), 25, Engine::Rows),
            Game::Five => (Layout::Cells(9), 81, Engine::Rows),
            Game::Gomoku => (Layout::Cells(15), 225, Engine::Rows),
        }
    }

    pub fn layout(self) -> Layout {
        self.data().0
    }

    /// A round that nobody has won after this many moves is drawn.
    pub fn move_limit(self) -> usize {
        self.data().1
    }

    pub fn engine(self) -> Engine {
        self.data().2
    }
}

serde_by_name!(Game);
