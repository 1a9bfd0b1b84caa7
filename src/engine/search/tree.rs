//! The tree of moves, and the simulation that grows it.

use fastrand::Rng;

use super::network::{Estimate, Verdict};
use super::node::{Findings, Node};
use super::parameters::*;
use super::{Board, Effort, Network, Proof};

const MOST_REPLIES: usize = 81;

/// The move that led to the position. Its replies are the moves to choose from.
const ROOT: usize = 0;

pub struct Tree<'a> {
    board: Board,
    /// Allocated once: to grow would take the old space and the new at the same time.
    nodes: Vec<Node>,
    network: &'a Network,
    blur: f32,
    rng: Rng,
}

impl<'a> Tree<'a> {
    /// The tree of an unfinished position, after one simulation.
    pub fn new(board: Board, network: &'a Network, effort: Effort, seed: u64) -> Tree<'a> {
        let most_needed = (effort.simulations as usize).saturating_mul(MOST_REPLIES);
        let room = most_needed.saturating_add(1).min(effort.memory / size_of::<Node>());
        let mut nodes = Vec::with_capacity(room);
        nodes.push(Node::default());
        let mut tree = Tree { board, nodes, network, blur: effort.blur, rng: Rng::with_seed(seed) };
        tree.simulate(1);
        tree
    }

    /// Runs up to `quota` simulations, and says how many. Each follows the most promising moves to
    /// a leaf, adds its replies, and passes back what they show.
    pub fn simulate(&mut self, quota: u32) -> u32 {
        let board = self.board;
        self.visit(ROOT, &board, quota).count
    }

    /// The unproved choice that has had the fewest visits, if they are fewer than `enough`.
    pub fn least_known(&self, enough: u32) -> Option<usize> {
        let open = self.nodes[ROOT].replies().filter(|&index| self.nodes[index].proof.is_none());
        let visits = |&index: &usize| self.nodes[index].visits as u32;
        open.min_by_key(visits).filter(|index| visits(index) < enough)
    }

    /// Runs up to `quota` simulations through one choice, however poor it looks.
    pub fn look_at(&mut self, choice: usize, quota: u32) -> u32 {
        let mut after = self.board;
        after.play(self.nodes[choice].place());
        let count = self.visit(choice, &after, quota).count;
        self.prove(ROOT);
        count
    }

    pub fn best(&self) -> &Node {
        self.best_reply(&self.nodes[ROOT]).expect("an unfinished position has a move")
    }

    pub fn best_reply(&self, node: &Node) -> Option<&Node> {
        // Among proved losses, the one that took longest to refute is the hardest to punish.
        let merit = |node: &Node| (node.bound(-CAUTION), node.visits);
        let better = |best, node| if merit(node) > merit(best) { node } else { best };
        self.replies_to(node).iter().reduce(better)
    }

    pub fn replies_to(&self, node: &Node) -> &[Node] {
        &self.nodes[node.replies()]
    }

    pub fn proof(&self) -> Option<Proof> {
        self.nodes[ROOT].proof.map(|proof| -proof)
    }

    /// The moves to choose from.
    pub fn choices(&self) -> &[Node] {
        self.replies(ROOT)
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() + MOST_REPLIES > self.nodes.capacity()
    }

    /// Makes room, by forgetting the replies to moves that were seldom visited. Proofs stay whole.
    /// If that would free little, it does nothing.
    pub fn prune(&mut self) {
        let (mut kept, mut open) = (Vec::new(), vec![ROOT]);
        let least_visits = self.nodes[ROOT].visits * RARE_SHARE;
        while let Some(index) = open.pop() {
            let node = &self.nodes[index];
            if !node.replies().is_empty() && (node.proof.is_some() || node.visits >= least_visits) {
                kept.push(node.replies());
                open.extend(node.replies());
            }
        }
        if kept.iter().map(|replies| replies.len()).sum::<usize>() > self.nodes.len() * 3 / 4 {
            return;
        }
        // Each list moves towards the front, so they must go in order.
        kept.sort_unstable_by_key(|replies| replies.start);
        let (mut starts, mut end) = (Vec::new(), ROOT + 1);
        for replies in &kept {
            self.nodes.copy_within(replies.clone(), end);
            starts.push(end);
            end += replies.len();
        }
        self.nodes.truncate(end);
        for node in &mut self.nodes {
            let old = node.replies();
            let new = kept.binary_search_by_key(&old.start, |replies| replies.start);
            node.set_replies(new.map_or(0..0, |place| starts[place]..starts[place] + old.len()));
        }
    }

    pub fn memory(&self) -> usize {
        self.nodes.capacity() * size_of::<Node>()
    }

    fn replies(&self, index: usize) -> &[Node] {
        &self.nodes[self.nodes[index].replies()]
    }

    /// Runs up to `quota` simulations through a move. `board` is the position after it.
    fn visit(&mut self, index: usize, board: &Board, quota: u32) -> Findings {
        let mut all = Findings::default();
        loop {
            let node = self.nodes[index];
            let found = if node.proof.is_some() {
                Findings::one(node.value)
            } else if node.replies().is_empty() {
                self.expand(index, board);
                self.prove(index);
                Findings::one(-self.best_reply_value(index))
            } else {
                self.visit_a_reply(index, board, quota - all.count)
            };
            all += self.nodes[index].record(found);
            if all.count == quota || self.nodes[index].proof.is_some() || self.is_full() {
                return all;
            }
        }
    }

    fn visit_a_reply(&mut self, index: usize, board: &Board, quota: u32) -> Findings {
        let reply = self.most_promising(&self.nodes[index]);
        let (visits, mut after) = (self.nodes[reply].visits, *board);
        after.play(self.nodes[reply].place());
        let batch = (1 + (visits * BATCH_SHARE) as u32).min(quota);
        let Findings { count, total } = self.visit(reply, &after, batch);
        if self.nodes[reply].proof.is_some() {
            self.prove(index);
        }
        let at_best = self.best_reply_value(index) * count as f32;
        Findings { count, total: -(total + MINIMAX_SHARE * (at_best - total)) }
    }

    /// The reply with the highest upper confidence bound.
    fn most_promising(&self, node: &Node) -> usize {
        let doubts = exploration(node.visits);
        let bounds = self.nodes[node.replies()].iter().map(|reply| reply.bound(doubts));
        let higher =
            |best: (f32, usize), next: (f32, usize)| if next.0 > best.0 { next } else { best };
        bounds.zip(node.replies()).fold((f32::MIN, 0), higher).1
    }

    /// Compares by hand, since `f32::max` pays to handle NaN.
    fn best_reply_value(&self, index: usize) -> f32 {
        let higher = |best: f32, reply: &Node| if reply.value > best { reply.value } else { best };
        self.replies(index).iter().fold(-1.0, higher)
    }

    /// Gives a leaf its replies, each with a proof or an estimate.
    fn expand(&mut self, index: usize, board: &Board) {
        let first = self.nodes.len();
        self.network.rate_moves(board, |place, verdict| {
            self.nodes.push(match verdict {
                Verdict::Proved(proof) => Node::proved(place, proof),
                Verdict::Estimated(Estimate { value, error }) => {
                    let blur = self.blur * (2.0 * self.rng.f32() - 1.0);
                    Node::estimated(place, value + blur, LEAST_DOUBT + DOUBT_PER_ERROR * error)
                }
            });
        });
        let replies = first..self.nodes.len();
        self.nodes[index].set_replies(replies);
    }

    /// A move is proved once one reply is a proved win, or every reply is proved.
    fn prove(&mut self, index: usize) {
        let proofs = || self.replies(index).iter().map(|reply| reply.proof);
        let best = proofs().max().flatten();
        if best == Some(Proof::Win) || proofs().all(|proof| proof.is_some()) {
            self.nodes[index].proof = best.map(|proof| -proof);
        }
    }
}
