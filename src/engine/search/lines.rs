//! Reading lines of play out of the tree.

use super::node::Node;
use super::tree::Tree;
use super::{Place, Proof};
use crate::engine::LONGEST_GUESS;

/// A reply with fewer visits than this is hardly more than a guess.
const LEAST_VISITS: f32 = 8.0;

impl Tree<'_> {
    /// A move and the play that is expected after it. A proved one goes on to a leaf.
    pub fn line_from(&self, first: &Node) -> Vec<Place> {
        let line = std::iter::successors(Some(first), |&node| match first.proof {
            Some(_) => self.proving_reply(node).map(|(reply, _)| reply),
            None => self.best_reply(node).filter(|reply| reply.visits >= LEAST_VISITS),
        });
        line.take(first.proof.map_or(LONGEST_GUESS, |_| usize::MAX))
            .map(|node| node.place())
            .collect()
    }

    /// The quickest win or the longest defence after a proved move, and how many plies it takes.
    fn proving_reply(&self, node: &Node) -> Option<(&Node, i32)> {
        let result = -node.proof?;
        let replies = self.replies_to(node).iter().filter(|reply| reply.proof == Some(result));
        let at_leaf = i32::from(result == Proof::Loss);
        let plies = |reply| 1 + self.proving_reply(reply).map_or(at_leaf, |(_, plies)| plies);
        replies.map(|reply| (reply, plies(reply))).min_by_key(|&(_, plies)| plies * result as i32)
    }
}
