//! Ultimate's opponent: a tree search that estimates positions, and proves results where it can.
//!
//! It reads no clock. The caller runs it in short steps and decides when to stop.

mod board;
mod effort;
mod evaluator;
mod grid;
mod node;
mod odds;
mod tree;
mod weights;

pub use board::{Board, Place};
pub use effort::Effort;
pub use evaluator::Evaluator;
use node::Node;
pub use node::Proof;
pub use odds::Odds;
use tree::Tree;
pub use weights::Weights;

use super::{Level, RatedMove, Rating};
use crate::rules::games::Ultimate;
use crate::rules::{Move, Rules, Square};

/// The search for one move.
pub struct Search<'a> {
    tree: Tree<'a>,
    simulations: u32,
    budget: u32,
    /// An only move needs no thought to be played, but it does to be rated.
    stops_at_only_move: bool,
}

impl<'a> Search<'a> {
    /// A search for the side to move, unless the round is over. It has a move from the start.
    pub fn new(position: &Ultimate, level: Level, seed: u64) -> Option<Search<'a>> {
        Search::custom(position, Evaluator::fitted(), Effort::of(level), seed)
    }

    /// A search for a [`Search::rating`] of the position, unless the round is over.
    pub fn for_rating(position: &Ultimate, seed: u64) -> Option<Search<'a>> {
        let search = Search::custom(position, Evaluator::fitted(), Effort::RATING, seed)?;
        Some(Search { stops_at_only_move: false, ..search })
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
            stops_at_only_move: true,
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
        let is_forced = self.stops_at_only_move && self.tree.choices().len() == 1;
        self.simulations >= self.budget
            || self.tree.is_full()
            || self.proof().is_some()
            || is_forced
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

    /// What is known so far of every move.
    pub fn rating(&self) -> Rating {
        let best = self.tree.best();
        // A move that looks better than the chosen one has only been looked at less.
        let rate = |node: &Node| {
            let mv = Move::place(node.place.square());
            let chance = Odds::FITTED.chance(node.value.min(best.value));
            let estimate = RatedMove { mv, chance, proof: None };
            node.proof.map_or(estimate, |proof| RatedMove::proved(mv, proof))
        };
        let others = self.tree.choices().iter().filter(|node| node.place != best.place);
        Rating::new(rate(best), others.map(rate))
    }

    pub fn simulations(&self) -> u32 {
        self.simulations
    }

    /// The bytes set aside for the tree.
    pub fn memory(&self) -> usize {
        self.tree.memory()
    }
}
