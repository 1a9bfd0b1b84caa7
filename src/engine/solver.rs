//! One solver for every small game. It works backwards from the final positions, so cycles do no
//! harm: whatever is never reached from a win or a loss is a draw.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::Value;
use crate::named::Named;
use crate::rules::{Game, Mark, Move, Outcome, Position, Round};

/// How many of the opponent's moves ahead traps are looked for.
const TRAP_DEPTH: usize = 4;
/// A chance of 100%, as a whole number so that equal chances compare equal.
const CERTAIN: u32 = 1 << 20;

/// The value of every position of one game. Positions alike but for symmetry share a node.
pub struct Solution {
    node_of_key: FxHashMap<u32, usize>,
    nodes: Vec<Node>,
    /// Every node's successors, one node after another.
    successors: Vec<usize>,
}

struct Node {
    /// For the side to move.
    value: Value,
    successors: std::ops::Range<usize>,
    /// In a drawn position, the chance that the side to move goes on to lose if it plays at random.
    trap_chance: u32,
}

/// Each legal move at the end of `round` with its value; none if the game is too big to solve.
///
/// A draw by repetition or by the move limit is seen one move ahead only.
pub fn move_values(round: &Round) -> Vec<(Move, Value)> {
    let mut values = Vec::new();
    let Some(solution) = Solution::of(round.game()) else {
        return values;
    };
    for mv in round.legal_moves() {
        let value = match round.with(mv) {
            Ok(next) if next.draw_cause().is_none() => solution.value(&next.last()),
            _ => Value::Draw,
        };
        values.push((mv, value.one_move_earlier()));
    }
    values
}

impl Solution {
    /// The game's solution, worked out the first time that it is asked for.
    pub fn of(game: Game) -> Option<&'static Solution> {
        static SOLVED: [OnceLock<Solution>; Game::ALL.len()] = [const { OnceLock::new() }; _];
        game.is_solved().then(|| SOLVED[game as usize].get_or_init(|| Solution::solve(game)))
    }

    /// The value for the side to move.
    pub fn value(&self, position: &Position) -> Value {
        self.node(position).map_or(Value::Draw, |node| node.value)
    }

    /// How likely the side to move is to throw away a draw, to compare with other positions.
    pub(super) fn trap_chance(&self, position: &Position) -> u32 {
        self.node(position).map_or(0, |node| node.trap_chance)
    }

    fn node(&self, position: &Position) -> Option<&Node> {
        self.nodes.get(*self.node_of_key.get(&canonical(position.key()?))?)
    }

    fn solve(game: Game) -> Solution {
        let mut solution = Solution::explore(game.start(Mark::X));
        solution.work_backwards();
        solution.weigh_traps();
        solution
    }

    /// Finds every position, breadth first. Only the final ones have their true value yet.
    fn explore(start: Position) -> Solution {
        let mut node_of_key = FxHashMap::default();
        node_of_key.entry(symmetry_key(&start)).or_insert(0);
        let (mut found, mut nodes, mut successors) = (vec![start], Vec::new(), Vec::new());
        while let Some(&position) = found.get(nodes.len()) {
            let first = successors.len();
            for mv in position.legal_moves() {
                let next = position.after(mv);
                let node = *node_of_key.entry(symmetry_key(&next)).or_insert(found.len());
                if node == found.len() {
                    found.push(next);
                }
                successors.push(node);
            }
            let value = match position.outcome() {
                Some(Outcome::Win(winner)) if winner == position.turn() => Value::Win(0),
                Some(Outcome::Win(_)) => Value::Loss(0),
                _ => Value::Draw,
            };
            nodes.push(Node { value, successors: first..successors.len(), trap_chance: 0 });
        }
        Solution { node_of_key, nodes, successors }
    }

    fn successors_of(&self, node: usize) -> impl Iterator<Item = &Node> {
        let successors = &self.successors[self.nodes[node].successors.clone()];
        successors.iter().map(|&next| &self.nodes[next])
    }

    /// Settles the positions that end in one ply, then in two, and so on until none is left.
    fn work_backwards(&mut self) {
        let mut predecessors = vec![Vec::new(); self.nodes.len()];
        let mut settled = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            for &next in &self.successors[node.successors.clone()] {
                predecessors[next].push(index);
            }
            if node.value != Value::Draw {
                settled.push(index);
            }
        }
        // A queue, so a win is first reached by its shortest way and a loss last by its longest.
        let mut done = 0;
        let mut unrefuted: Vec<usize> =
            self.nodes.iter().map(|node| node.successors.len()).collect();
        while let Some(&next) = settled.get(done) {
            let value = self.nodes[next].value.one_move_earlier();
            for &node in &predecessors[next] {
                unrefuted[node] -= 1;
                let decides = matches!(value, Value::Win(_)) || unrefuted[node] == 0;
                if decides && self.nodes[node].value == Value::Draw {
                    self.nodes[node].value = value;
                    settled.push(node);
                }
            }
            done += 1;
        }
    }

    /// Pits a random mover against an opponent who keeps the draw and always sets the best trap.
    fn weigh_traps(&mut self) {
        // For each position, the best chance of winning from it against the random mover.
        let mut prospects = vec![0; self.nodes.len()];
        for _ in 0..TRAP_DEPTH {
            for (node, prospect) in prospects.iter_mut().enumerate() {
                let traps = self.successors_of(node).map(|next| next.trap_chance);
                *prospect = match self.nodes[node].value {
                    Value::Win(_) => CERTAIN,
                    Value::Draw => traps.max().unwrap_or(0),
                    Value::Loss(_) => 0,
                };
            }
            for node in self.nodes.iter_mut().filter(|node| node.value == Value::Draw) {
                let successors = &self.successors[node.successors.clone()];
                let total: u32 = successors.iter().map(|&next| prospects[next]).sum();
                node.trap_chance = total / successors.len().max(1) as u32;
            }
        }
    }
}

/// One number for a small game's position and for all its turned and mirrored forms.
pub fn symmetry_key(position: &Position) -> u32 {
    canonical(position.key().unwrap_or_default())
}

/// The least of a key's eight turned and mirrored forms.
fn canonical(mut key: u32) -> u32 {
    // An octal digit is a square, so three digits are a row.
    let mut least = key;
    for _ in 0..4 {
        let flipped = (key & 0o000_000_777) << 18 | key & 0o000_777_000 | key >> 18;
        key = flipped & 0o700_070_007
            | (flipped & 0o000_700_070) << 6
            | (flipped & 0o070_007_000) >> 6
            | (flipped & 0o000_000_700) << 12
            | (flipped & 0o007_000_000) >> 12;
        least = least.min(flipped).min(key);
    }
    least
}
