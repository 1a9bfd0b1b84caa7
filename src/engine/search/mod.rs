//! Ultimate's opponent: a tree search that estimates positions, and proves results where it can.
//!
//! It reads no clock. The caller runs it in short steps and decides when to stop.

mod board;
mod effort;
pub mod features;
mod grid;
mod lines;
pub mod network;
mod node;
mod odds;
mod parameters;
mod tree;

pub use board::{Board, Place};
pub use effort::Effort;
pub use network::Network;
use node::Node;
pub use node::Proof;
pub use odds::Odds;
use tree::Tree;

use super::tactics::winning_moves;
use super::{Level, RatedLine, Rating};
use crate::rules::games::Ultimate;
use crate::rules::{Move, Position, Rules, Square};

/// How many simulations a neglected move gets at a time.
const GLANCE: u32 = 16;

/// The search for one move.
pub struct Search<'a> {
    position: Ultimate,
    tree: Tree<'a>,
    simulations: u32,
    budget: u32,
    /// Whether every move is to be rated, and not only the best found.
    rates_all: bool,
}

impl<'a> Search<'a> {
    /// A search for the side to move, unless the round is over. It has a move from the start.
    pub fn new(position: &Ultimate, level: Level, seed: u64) -> Option<Search<'a>> {
        Search::custom(position, Network::trained(), Effort::of(level), seed)
    }

    /// A search for a [`Search::rating`] of the position, unless the round is over.
    pub fn for_rating(position: &Ultimate, effort: Effort, seed: u64) -> Option<Search<'a>> {
        let search = Search::custom(position, Network::trained(), effort, seed)?;
        Some(Search { rates_all: true, ..search })
    }

    /// As [`Search::new`], for trying out other weights and limits.
    pub fn custom(
        position: &Ultimate,
        network: &'a Network,
        effort: Effort,
        seed: u64,
    ) -> Option<Search<'a>> {
        position.outcome().is_none().then(|| Search {
            position: *position,
            tree: Tree::new(Board::from(position), network, effort, seed),
            simulations: 1,
            budget: effort.simulations,
            rates_all: false,
        })
    }

    /// Runs up to this many more simulations.
    pub fn run(&mut self, simulations: u32) {
        let end = self.simulations.saturating_add(simulations).min(self.budget);
        while self.simulations < end && !self.is_finished() {
            let quota = end - self.simulations;
            self.simulations += match self.neglected() {
                Some(choice) => self.tree.look_at(choice, quota.min(GLANCE)),
                None => self.tree.simulate(quota),
            };
            if self.rates_all && self.tree.is_full() {
                self.tree.prune();
            }
        }
    }

    /// A move that a rating must look at further. The moves share a third of the work evenly, and
    /// once the best is proved, all that is left.
    fn neglected(&self) -> Option<usize> {
        let planned = if self.budget == u32::MAX { self.simulations } else { self.budget };
        let share = planned / 3 / self.tree.choices().len() as u32;
        let enough = if self.proof().is_some() { u32::MAX } else { share };
        self.tree.least_known(enough).filter(|_| self.rates_all)
    }

    /// Whether the work allowed is done, or no more work could change the answer.
    pub fn is_finished(&self) -> bool {
        let is_known = match self.rates_all {
            true => self.tree.least_known(u32::MAX).is_none(),
            false => self.proof().is_some() || self.tree.choices().len() == 1,
        };
        self.simulations >= self.budget || self.tree.is_full() || is_known
    }

    /// The best move so far.
    pub fn best(&self) -> Square {
        self.tree.best().place().square()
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
        let rate = |node: &Node| {
            let line = self.tree.line_from(node).into_iter();
            let mut moves: Vec<_> = line.map(|place| Move::place(place.square())).collect();
            let Some(proof) = node.proof else {
                // A move that looks better than the chosen one has only been looked at less.
                return RatedLine::estimated(
                    moves,
                    Odds::FITTED.chance(node.value.min(best.value)),
                );
            };
            // The tree stops where a win is one move away.
            let end = moves.iter().fold(Position::Ultimate(self.position), |at, &mv| at.after(mv));
            moves.extend(winning_moves(end).first());
            RatedLine::proved(moves, proof)
        };
        let others = self.tree.choices().iter().filter(|node| node.place() != best.place());
        Rating::new([best].into_iter().chain(others).map(rate).collect(), false)
    }

    pub fn simulations(&self) -> u32 {
        self.simulations
    }

    /// The bytes set aside for the tree.
    pub fn memory(&self) -> usize {
        self.tree.memory()
    }
}
