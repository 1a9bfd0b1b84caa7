//! Proofs of a win by force. Unlike the search, it passes over no defence that could work.
//!
//! "Moves" are the winner's own, up to and including the one that completes the line.

use rustc_hash::FxHashMap;

use super::board::Board;
use super::cells::Cell;
use super::shape::Threat;

/// Which moves the attacker may use.
#[derive(Clone, Copy, PartialEq)]
pub enum Means {
    /// Only threats and forced blocks. That finds most wins, and quickly.
    Threats,
    /// Any, so that finding no win proves that there is none.
    All,
}

pub struct Prover {
    pub board: Board,
    means: Means,
    /// With the attacker to move: the most moves that were too few, and the fewest that were enough.
    known: FxHashMap<u64, (u8, u8)>,
    nodes: u32,
    /// Past this many nodes every attack fails, so a win is still proved but its absence is not.
    budget: u32,
}

impl Prover {
    pub fn new(board: Board, means: Means) -> Prover {
        Prover { board, means, known: FxHashMap::default(), nodes: 0, budget: u32::MAX }
    }

    /// Lets it use this many nodes from now on.
    pub fn allow(&mut self, nodes: u32) -> &mut Self {
        self.budget = self.nodes.saturating_add(nodes);
        self
    }

    pub fn is_spent(&self) -> bool {
        self.nodes >= self.budget
    }

    /// The fewest moves in which the mover wins, up to `limit`.
    pub fn fewest(&mut self, limit: u8) -> Option<u8> {
        (1..=limit).find(|&moves| self.wins(moves))
    }

    /// A move that wins in the fewest, and how many that is.
    pub fn quickest(&mut self, limit: u8) -> Option<(Cell, u8)> {
        let moves = self.fewest(limit)?;
        // The proof is remembered, so its move is found again even if the budget is spent.
        let cell = self.first_moves(moves).into_iter().find(|&cell| self.wins_by(cell, moves));
        Some((cell?, moves))
    }

    /// A win in so many that begins with `cell`, played out against the longest defence.
    pub fn winning_line(&mut self, cell: Cell, moves: u8) -> Vec<Cell> {
        if self.board.mover().worth(cell).threat == Threat::Five {
            return vec![cell];
        }
        let rest = self.after(cell, |it| {
            let mut replies = it.by_weight(it.board.defences().unwrap_or(it.board.near()));
            // Of two that last as long, the later is taken: the block rather than the idle four.
            replies.sort_by_key(|&reply| it.board.mover().worth(reply).threat >= Threat::Four);
            let lasts = |&reply: &Cell| it.after(reply, |it| it.fewest(moves - 1));
            let longest = replies.into_iter().rev().max_by_key(lasts)?;
            it.losing_line(longest, moves - 1)
        });
        [vec![cell], rest.unwrap_or_default()].concat()
    }

    /// `cell` and the win that follows it, if the opponent then has one within so many moves.
    pub fn losing_line(&mut self, cell: Cell, limit: u8) -> Option<Vec<Cell>> {
        self.after(cell, |it| {
            let (answer, moves) = it.quickest(limit)?;
            Some([vec![cell], it.winning_line(answer, moves)].concat())
        })
    }

    /// The moves that could begin a win in so many, if none is quicker.
    pub fn first_moves(&self, moves: u8) -> Vec<Cell> {
        match self.board.waiter().find(Threat::Five) {
            _ if moves == 1 => self.by_weight(self.board.mover().fours()),
            Some(block) => vec![block],
            None => self.attacks(moves),
        }
    }

    /// Whether the mover wins within so many moves, of which this is the first.
    pub fn wins_by(&mut self, cell: Cell, moves: u8) -> bool {
        let is_five = self.board.mover().worth(cell).threat == Threat::Five;
        moves > 0 && (is_five || self.after(cell, |it| it.loses(moves - 1)))
    }

    pub fn after<T>(&mut self, cell: Cell, ask: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        self.board.play(cell);
        let answer = ask(self);
        self.board.undo();
        answer
    }

    /// Whether the mover wins within so many moves.
    pub fn wins(&mut self, moves: u8) -> bool {
        let moves = moves.min(self.board.empty().len().div_ceil(2) as u8);
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        if mover.has(Threat::Five) || moves < 2 {
            return mover.has(Threat::Five) && moves > 0;
        } else if let Some(block) = waiter.find(Threat::Five) {
            return self.wins_by(block, moves);
        } else if mover.has(Threat::Winning) || moves == 2 {
            return mover.has(Threat::Winning);
        }
        let hash = self.board.hash();
        let (too_few, enough) = self.known.get(&hash).copied().unwrap_or((0, u8::MAX));
        if moves <= too_few || moves >= enough || self.is_spent() {
            return moves >= enough;
        }
        let wins = self.attacks(moves).into_iter().any(|cell| self.wins_by(cell, moves));
        if wins || !self.is_spent() {
            self.known.insert(hash, if wins { (too_few, moves) } else { (moves, enough) });
        }
        wins
    }

    /// A mark that neither side could use in time is no better than any other, as no mark does harm.
    fn attacks(&self, moves: u8) -> Vec<Cell> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        let defences = self.board.defences();
        let matters = |&cell: &Cell| match self.means {
            _ if moves == 3 => mover.worth(cell).missing <= 2,
            Means::Threats => defences.is_some() || mover.worth(cell).threat >= Threat::OpenThree,
            Means::All => {
                mover.worth(cell).missing < moves || waiter.worth(cell).missing < moves - 1
            }
        };
        self.by_weight(defences.unwrap_or(self.board.empty()).filter(matters))
    }

    /// Whether the waiter wins within so many moves, whatever the mover does.
    pub fn loses(&mut self, moves: u8) -> bool {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        if moves == 0 || mover.has(Threat::Five) {
            return false;
        } else if waiter.count(Threat::Five) > 1 || moves == 1 {
            return waiter.count(Threat::Five) > 1;
        }
        let replies = match self.board.defences() {
            Some(defences) => defences,
            None if moves == 2 || self.means == Means::Threats => return false,
            None if !self.wins_after_pass(moves) => return false,
            None => self.board.empty(),
        };
        self.by_weight(replies).into_iter().all(|cell| self.after(cell, |it| it.wins(moves)))
    }

    /// If doing nothing holds out, so does any move.
    fn wins_after_pass(&mut self, moves: u8) -> bool {
        self.board.pass();
        let wins = self.wins(moves);
        self.board.pass();
        wins
    }

    pub fn by_weight(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        let mut cells: Vec<_> = cells.collect();
        cells.sort_by_cached_key(|&cell| -self.board.weight(cell));
        cells
    }
}
