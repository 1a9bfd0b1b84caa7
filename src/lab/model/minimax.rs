//! Minimax, one step at a time. It keeps a stack where a textbook would recurse, so that it can pause.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::engine::symmetry_key;
use crate::rules::{ByMark, Mark, Move, Outcome, Position, Square};

const LOSS: i8 = -1;
const WIN: i8 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Shortcuts {
    /// Alpha-beta pruning.
    pub skips: bool,
    /// A transposition table, in which a board stands for its turned and mirrored forms too.
    pub mirrors: bool,
}

/// What each side can be sure of: −1, 0 or 1. Unless a move was skipped, one's is minus the other's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worth(ByMark<i8>);

/// A [`Worth`], as people say it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Exactly(Outcome),
    CannotLose(Mark),
}

/// What the search has made of one board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Unseen,
    /// Its moves are being tried.
    Open,
    Settled(Worth),
    Mirrored(Worth),
    Skipped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Tries(Mark, Square, Finding),
    /// The mover has found a win, or else a draw where the other side has one already.
    Skips {
        mover: Mark,
        has_won: bool,
    },
    Picks(Mark, Verdict),
    /// The same on the first board, with a best move if it has any.
    Finishes(Mark, Verdict, Option<Square>),
}

struct Node {
    square: Square,
    finding: Finding,
    children: Range<u32>,
}

/// A board whose moves are being tried.
struct Frame {
    node: usize,
    position: Position,
    untried: Range<u32>,
    worth: Worth,
    /// Alpha and beta: what each side is sure of, here or on the way here.
    assured: Worth,
}

pub struct Search {
    shortcuts: Shortcuts,
    /// The whole tree so far, with each board's children side by side.
    nodes: Vec<Node>,
    stack: Vec<Frame>,
    seen: FxHashMap<u32, Worth>,
    /// The node that the last step was about.
    current: usize,
    pub last_step: Option<Step>,
    pub boards: u32,
}

impl Worth {
    fn new(mover: Mark, own: i8, others: i8) -> Worth {
        let mut sure = ByMark::default();
        (sure[mover], sure[mover.other()]) = (own, others);
        Worth(sure)
    }

    fn of(outcome: Outcome) -> Worth {
        outcome.winner().map_or(Worth(ByMark::default()), |winner| Worth::new(winner, WIN, LOSS))
    }

    pub fn verdict(self) -> Verdict {
        let sure_of = |result| Mark::BOTH.into_iter().find(|&mark| self.0[mark] == result);
        match (sure_of(WIN), sure_of(LOSS)) {
            (Some(winner), _) => Verdict::Exactly(Outcome::Win(winner)),
            (None, Some(unsure)) => Verdict::CannotLose(unsure.other()),
            (None, None) => Verdict::Exactly(Outcome::Draw),
        }
    }

    /// Whether one side's gain leaves the other nothing to hope for, beyond what is `assured`.
    fn settles(self, assured: Worth) -> bool {
        let is_exact = self.0[Mark::X] + self.0[Mark::O] == 0;
        is_exact || Mark::BOTH.into_iter().any(|mark| self.0[mark] + assured.0[mark.other()] >= 0)
    }
}

impl Frame {
    /// The heart of minimax: the mover gets its best move, and the other side the worst of them.
    fn weigh(&mut self, after_move: Worth) {
        let (mover, other) = (self.position.turn(), self.position.turn().other());
        self.worth.0[mover] = self.worth.0[mover].max(after_move.0[mover]);
        self.worth.0[other] = self.worth.0[other].min(after_move.0[other]);
        self.assured.0[mover] = self.assured.0[mover].max(after_move.0[mover]);
    }
}

impl Search {
    pub fn new(start: Position, shortcuts: Shortcuts) -> Search {
        let root = Node { square: Square(0), finding: Finding::Unseen, children: 0..0 };
        let (stack, seen, current, last_step, boards) = Default::default();
        let mut search =
            Search { shortcuts, nodes: vec![root], stack, seen, current, last_step, boards };
        if let Finding::Settled(worth) = search.visit(0, start, Worth::new(Mark::X, LOSS, LOSS)) {
            search.last_step = Some(Step::Finishes(start.turn(), worth.verdict(), None));
        }
        search
    }

    pub fn is_done(&self) -> bool {
        self.stack.is_empty()
    }

    pub fn step(&mut self) {
        let Some(frame) = self.stack.last_mut() else { return };
        let (mover, Worth(assured)) = (frame.position.turn(), frame.assured);
        self.last_step = if frame.untried.is_empty() {
            self.go_back()
        } else if self.shortcuts.skips && assured[Mark::X] + assured[Mark::O] >= 0 {
            for skipped in &mut frame.untried {
                self.nodes[skipped as usize].finding = Finding::Skipped;
            }
            frame.weigh(Worth::new(mover, LOSS, LOSS));
            self.current = frame.node;
            Some(Step::Skips { mover, has_won: assured[mover] == WIN })
        } else {
            let node = frame.untried.start as usize;
            frame.untried.start += 1;
            let square = self.nodes[node].square;
            let next = frame.position.after(Move::place(square));
            Some(Step::Tries(mover, square, self.visit(node, next, Worth(assured))))
        };
    }

    /// The finding for the board that these moves lead to, and whether the last step was about it.
    pub fn look_up(&self, path: &[Square]) -> (Finding, bool) {
        let mut node = 0;
        for &square in path {
            let child = self.children(node).find(|&child| self.nodes[child].square == square);
            match (child, self.nodes[node].finding) {
                (Some(child), _) => node = child,
                (None, Finding::Unseen) => return (Finding::Unseen, false),
                (None, _) => return (Finding::Skipped, false),
            }
        }
        (self.nodes[node].finding, node == self.current)
    }

    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.nodes[node].children.clone().map(|child| child as usize)
    }

    fn visit(&mut self, node: usize, position: Position, assured: Worth) -> Finding {
        self.current = node;
        let known = self.seen.get(&symmetry_key(&position)).filter(|worth| worth.settles(assured));
        if let Some(&worth) = known {
            return self.settle(position, worth, Finding::Mirrored(worth));
        }
        self.boards += 1;
        if let Some(worth) = position.outcome().map(Worth::of) {
            return self.settle(position, worth, Finding::Settled(worth));
        }
        let first = self.nodes.len() as u32;
        let unseen = |mv: Move| Node { square: mv.to, finding: Finding::Unseen, children: 0..0 };
        self.nodes.extend(position.legal_moves().into_iter().map(unseen));
        let untried = first..self.nodes.len() as u32;
        (self.nodes[node].children, self.nodes[node].finding) = (untried.clone(), Finding::Open);
        let worth = Worth::new(position.turn(), LOSS, WIN);
        self.stack.push(Frame { node, position, untried, worth, assured });
        Finding::Open
    }

    /// Notes what the current board is worth, and tells the board before it.
    fn settle(&mut self, position: Position, worth: Worth, finding: Finding) -> Finding {
        self.nodes[self.current].finding = finding;
        if self.shortcuts.mirrors {
            self.seen.insert(symmetry_key(&position), worth);
        }
        if let Some(before) = self.stack.last_mut() {
            before.weigh(worth);
        }
        finding
    }

    fn go_back(&mut self) -> Option<Step> {
        let Frame { node, position, worth, .. } = self.stack.pop()?;
        self.current = node;
        self.settle(position, worth, Finding::Settled(worth));
        let mover = position.turn();
        if !self.is_done() {
            return Some(Step::Picks(mover, worth.verdict()));
        }
        let is_best = |child: &&Node| matches!(child.finding, Finding::Settled(its) if its.0[mover] == worth.0[mover]);
        let best = self.children(node).map(|child| &self.nodes[child]).find(is_best);
        Some(Step::Finishes(mover, worth.verdict(), best.map(|child| child.square)))
    }
}
