//! Ultimate's opponent: a Monte Carlo tree search that proves wins, draws and losses.
//!
//! It reads no clock. The caller runs it in short steps and decides when to stop.

mod board;
mod node;
mod playout;
mod tables;
mod tree;

use super::Level;
use crate::rules::games::Ultimate;
use crate::rules::{Rules, Square};
use board::Board;
pub use node::Proof;
use tree::Tree;

/// The search for one move.
pub struct Search {
    tree: Tree,
    simulations: u32,
    budget: u32,
}

impl Search {
    /// A search for the side to move, unless the round is over.
    pub fn new(position: &Ultimate, level: Level, seed: u64) -> Option<Search> {
        position.outcome().is_none().then(|| Search {
            tree: Tree::new(Board::from(position), seed),
            simulations: 0,
            budget: budget(level),
        })
    }

    /// Runs up to this many more simulations.
    pub fn run(&mut self, simulations: u32) {
        for _ in 0..simulations {
            if self.is_finished() {
                break;
            }
            self.tree.simulate();
            self.simulations += 1;
        }
    }

    /// Whether the level has done all its work, or no more work could change the move.
    pub fn is_finished(&self) -> bool {
        self.simulations >= self.budget || self.tree.is_settled()
    }

    /// The best move so far.
    pub fn best(&self) -> Square {
        self.tree.best().square()
    }

    /// The result for the side to move, if it is proved.
    pub fn proof(&self) -> Option<Proof> {
        self.tree.proof()
    }

    pub fn simulations(&self) -> u32 {
        self.simulations
    }
}

/// The lower levels count simulations, not time, so that they play alike on every device.
fn budget(level: Level) -> u32 {
    match level {
        Level::Easy => 5,
        Level::Medium => 200,
        Level::Hard => 5_000,
        Level::Expert => u32::MAX,
    }
}
