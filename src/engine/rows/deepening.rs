//! Iterative deepening. It reads no clock: the caller runs it in short steps.

use super::board::Board;
use super::cells::Cell;
use super::memory::Memory;
use super::parameters::*;
use super::search::{DECIDED, Paused, Search, WIN, late_move_reduction};
use super::shape::Threat;

#[derive(Clone, Copy)]
pub struct Choice {
    pub cell: Cell,
    /// Exact for the wanted choices, and for the rest only an upper bound.
    pub score: i32,
    whim: i32,
}

impl Choice {
    /// What choices are compared by. A whim lets play vary, but not at the cost of a result.
    fn liking(self) -> i32 {
        self.score + if self.score.abs() < DECIDED { self.whim } else { 0 }
    }
}

pub struct Deepening<'a> {
    search: Search<'a>,
    /// The best first.
    choices: Vec<Choice>,
    wanted: usize,
    budget: u32,
    depth: i32,
    /// The choice that is being searched at this depth.
    next: usize,
}

impl<'a> Deepening<'a> {
    /// Looks for the `wanted` best of `cells`, of which there must be one, in `budget` nodes.
    pub fn new(board: Board, cells: Vec<Cell>, wanted: usize, budget: u32) -> Deepening<'a> {
        Deepening::of(Search::trained(board, Memory::for_nodes(budget)), cells, wanted, budget)
    }

    /// The same by a search that has a memory or a network of the caller's.
    pub fn of(
        mut search: Search<'a>,
        mut cells: Vec<Cell>,
        wanted: usize,
        budget: u32,
    ) -> Deepening<'a> {
        let promises = search.promises();
        cells.sort_by_key(|&cell| -promises[usize::from(cell)]);
        let choice = |&cell: &Cell| Choice { cell, score: 0, whim: 0 };
        let choices = cells.iter().take(MOST_CHOICES).map(choice).collect();
        Deepening { search, choices, wanted, budget, depth: 1, next: 0 }
    }

    /// Adds something to its liking for each choice.
    pub fn add_whims(&mut self, mut whim: impl FnMut() -> i32) {
        self.choices.iter_mut().for_each(|choice| choice.whim = whim());
    }

    /// The moves that are not plainly worse than another.
    pub fn sensible(board: &Board) -> Vec<Cell> {
        let mover = board.mover();
        let win = mover
            .find(Threat::Five)
            .or(mover.find(Threat::Winning).filter(|_| !board.waiter().has(Threat::Five)));
        win.map_or_else(|| board.defences().unwrap_or(board.empty()).collect(), |cell| vec![cell])
    }

    /// Searches about this many more nodes, and says whether it has finished. A search that was
    /// paused finds its place again by the transposition table.
    pub fn run(&mut self, nodes: u32) -> bool {
        self.search.pause_at = self.search.nodes.saturating_add(nodes).min(self.budget);
        while !self.is_finished() && self.step().is_ok() {}
        self.is_finished()
    }

    fn step(&mut self) -> Result<(), Paused> {
        let (rank, depth) = (self.next, (self.depth - 1) * PLY);
        let Choice { cell, mut score, whim } = self.choices[rank];
        if self.search.board.mover().worth(cell).threat == Threat::Five {
            score = WIN - 1;
        } else if rank < self.wanted {
            // An aspiration window around the last score is quicker, and mostly right.
            let mut margin = if self.depth > ASPIRATION_DEPTH { ASPIRATION_MARGIN } else { WIN };
            loop {
                let (alpha, beta) = ((score - margin).max(-WIN), (score + margin).min(WIN));
                score = self.search.try_move(cell, depth, 0, alpha, beta)?;
                if alpha < score && score < beta {
                    break;
                }
                margin *= 3;
            }
        } else if score > -DECIDED || self.choices[0].score < -DECIDED {
            let rival = self.choices[self.wanted - 1];
            let alpha =
                if rival.score.abs() < DECIDED { rival.liking() - whim } else { rival.score };
            score = self.search.scout(
                cell,
                rank,
                depth,
                late_move_reduction(rank, depth) / ROOT_REDUCTION_DIVISOR,
                0,
                (alpha, WIN),
            )?;
        }
        self.choices[rank].score = score;
        let liking = self.choices[rank].liking();
        let place =
            self.choices[..rank.min(self.wanted)].partition_point(|it| it.liking() >= liking);
        if place < self.wanted {
            self.choices[place..=rank].rotate_right(1);
        }
        self.next = (rank + 1) % self.choices.len();
        self.depth += i32::from(self.next == 0);
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        let plies_to_end = WIN - self.choices[0].score.abs();
        let is_settled = self.next == 0 && self.depth > (plies_to_end + 4).min(DEEPEST);
        is_settled || self.search.nodes >= self.budget
    }

    /// The wanted choices, the best first.
    pub fn best(&self) -> &[Choice] {
        &self.choices[..self.wanted.min(self.choices.len())]
    }

    /// Every choice: those that have been the best, and then the rest by promise.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> {
        self.choices.iter().map(|choice| choice.cell)
    }

    pub fn principal_variation(&self, cell: Cell, most: usize) -> Vec<Cell> {
        self.search.principal_variation(cell, most)
    }

    pub fn nodes(&self) -> u32 {
        self.search.nodes
    }
}
