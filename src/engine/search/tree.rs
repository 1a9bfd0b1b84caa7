use fastrand::Rng;

use super::board::{Board, Place};
use super::node::{Node, Proof};
use super::playout::playout;

const MAX_NODES: usize = 3_000_000;
const EXPLORATION: f32 = 0.8;

pub struct Tree {
    board: Board,
    nodes: Vec<Node>,
    rng: Rng,
}

impl Tree {
    pub fn new(board: Board, seed: u64) -> Tree {
        let mut nodes = Vec::with_capacity(MAX_NODES);
        nodes.push(Node::default());
        let mut tree = Tree { board, nodes, rng: Rng::with_seed(seed) };
        tree.expand(0, &board);
        tree.rng.shuffle(&mut tree.nodes[1..]);
        tree
    }

    pub fn simulate(&mut self) {
        self.visit(0, &mut { self.board });
    }

    pub fn proof(&self) -> Option<Proof> {
        self.nodes[0].proof.map(|proof| -proof)
    }

    pub fn is_settled(&self) -> bool {
        self.nodes[0].proof.is_some() || self.nodes[0].child_count == 1
    }

    pub fn best(&self) -> Place {
        let rank = |node: &&Node| {
            let sure = node.proof.map_or(0, |proof| proof as i8);
            (sure, node.visits as u32, (node.mean * 1e6) as i32)
        };
        self.nodes[self.nodes[0].children()].iter().max_by_key(rank).unwrap().place
    }

    fn visit(&mut self, index: usize, board: &mut Board) -> f32 {
        let node = self.nodes[index];
        if node.proof.is_none()
            && node.child_count == 0
            && node.visits >= 2.0
            && self.nodes.len() + 81 <= MAX_NODES
        {
            self.expand(index, board);
        }
        let node = self.nodes[index];
        let score = if let Some(proof) = node.proof {
            f32::from(proof as i8)
        } else if node.child_count == 0 {
            -playout(*board, &mut self.rng)
        } else {
            let child = self.select(&node);
            board.play(self.nodes[child].place);
            let score = -self.visit(child, board);
            if self.nodes[child].proof.is_some() {
                self.prove(index);
            }
            score
        };
        let node = &mut self.nodes[index];
        node.visits += 1.0;
        node.mean += (score - node.mean) / node.visits;
        if let Some(proof) = node.proof {
            node.mean = f32::from(proof as i8);
        }
        score
    }

    fn select(&self, parent: &Node) -> usize {
        let reach = EXPLORATION * (parent.visits + 2.0).ln().sqrt();
        let mut best = (f32::MIN, 0);
        for (child, index) in self.nodes[parent.children()].iter().zip(parent.children()) {
            let urge = match child.proof {
                None => child.mean + reach / (child.visits + 0.01).sqrt(),
                Some(proof) => 2.0 * f32::from(proof as i8),
            };
            if urge > best.0 {
                best = (urge, index);
            }
        }
        best.1
    }

    fn expand(&mut self, index: usize, board: &Board) {
        let first = self.nodes.len();
        for place in board.places() {
            let mut after = *board;
            after.play(place);
            let proof = if board.winning_boards() >> place.board
                & board.captures(place.board) >> place.cell
                & 1
                == 1
            {
                Some(Proof::Win)
            } else if after.winning_boards() != 0 {
                Some(Proof::Loss)
            } else {
                (after.open == 0).then_some(Proof::Draw)
            };
            self.nodes.push(Node { place, proof, ..Node::default() });
        }
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = (self.nodes.len() - first) as u8;
        self.prove(index);
    }

    fn prove(&mut self, index: usize) {
        let replies = &self.nodes[self.nodes[index].children()];
        let best = replies.iter().map(|reply| reply.proof).max().flatten();
        if best == Some(Proof::Win) || replies.iter().all(|reply| reply.proof.is_some()) {
            self.nodes[index].proof = best.map(|proof| -proof);
        }
    }
}
