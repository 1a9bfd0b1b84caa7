//! Ultimate's opponent: a tree search that estimates positions, and proves results where it can.
//!
//! It reads no clock. The caller runs it in short steps and decides when to stop.

mod board;
mod effort;
mod evaluator;
mod grid;
mod node;
mod tree;
mod weights;

pub use board::{Board, Place};
pub use effort::Effort;
pub use evaluator::Evaluator;
pub use node::Proof;
pub use weights::Weights;

use super::Level;
use crate::rules::games::Ultimate;
use crate::rules::{Rules, Square};
use tree::Tree;

/// The search for one move.
pub struct Search<'a> {
    tree: Tree<'a>,
    simulations: u32,
    budget: u32,
}

impl<'a> Search<'a> {
    /// A search for the side to move, unless the round is over. It has a move from the start.
    pub fn new(position: &Ultimate, level: Level, seed: u64) -> Option<Search<'a>> {
        Search::custom(position, Evaluator::fitted(), Effort::of(level), seed)
    }

    /// As [`Search::new`], for trying out other weights and limits.
    pub fn custom(
        position: &Ultimate,
        evaluator: &'a Evaluator,
        effort: Effort,
        seed: u64,
    ) -> Option<Search<'a>> {
        position.outcome().is_none().then(|| Search {
            tree: Tree::new(Board::from(position), evaluator, effort, seed),
            simulations: 1,
            budget: effort.simulations,
        })
    }

    /// Runs up to this many more simulations.
    pub fn run(&mut self, simulations: u32) {
        if simulations > 0 && !self.is_finished() {
            self.simulations += self.tree.simulate(simulations.min(self.budget - self.simulations));
        }
    }

    /// Whether the work allowed is done, or no more work could change the move.
    pub fn is_finished(&self) -> bool {
        self.simulations >= self.budget || self.tree.is_full() || self.tree.is_settled()
    }

    /// The best move so far.
    pub fn best(&self) -> Square {
        self.tree.best().place.square()
    }

    /// How good the best move looks for the side that makes it, from -1 to 1.
    pub fn value(&self) -> f32 {
        self.tree.best().value
    }

    /// The result for the side to move, if it is proved.
    pub fn proof(&self) -> Option<Proof> {
        self.tree.proof()
    }

    pub fn simulations(&self) -> u32 {
        self.simulations
    }

    /// The bytes set aside for the tree.
    pub fn memory(&self) -> usize {
        self.tree.memory()
    }
}
