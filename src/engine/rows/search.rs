//! Principal variation search, which spends its time on the moves that the network finds promising.
//!
//! It prunes boldly, so even a win that it finds is not a proof.

use super::accumulator::Accumulator;
use super::board::Board;
use super::candidates::Candidates;
use super::cells::Cell;
use super::memory::Memory;
use super::network::Network;
use super::parameters::*;
use super::shape::{Shape, Threat};
use super::transpositions::Entry;

/// A win scores this, less the plies from the root.
pub const WIN: i32 = 30_000;
pub const DECIDED: i32 = WIN - 300;

/// The nodes that were allowed have been used.
pub struct Paused;

pub struct Search<'a> {
    pub board: Board,
    accumulator: Accumulator<'a>,
    memory: Memory,
    /// The history heuristic: for each side, how well each cell has done lately.
    history: [[i32; 256]; 2],
    pub nodes: u32,
    pub pause_at: u32,
}

impl<'a> Search<'a> {
    pub fn new(network: &'a Network, board: Board, memory: Memory) -> Search<'a> {
        let accumulator = Accumulator::new(network, &board);
        Search { board, accumulator, memory, history: [[0; 256]; 2], nodes: 0, pause_at: 0 }
    }

    pub fn trained(board: Board, memory: Memory) -> Search<'a> {
        Search::new(Network::trained(board.layout().line_length()), board, memory)
    }

    /// What the network makes of each empty cell.
    pub fn promises(&mut self) -> [i32; 256] {
        let mut promises = [0; 256];
        self.accumulator.follow(&self.board);
        self.accumulator.promises(self.board.empty(), |cell, it| promises[usize::from(cell)] = it);
        promises
    }

    /// The score of the mover's playing `cell`, if it lies between `alpha` and `beta`.
    pub fn try_move(
        &mut self,
        cell: Cell,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Paused> {
        self.board.play(cell);
        let score = self.score(depth, ply + 1, -beta, -alpha);
        self.board.undo();
        Ok(-score?)
    }

    /// `cell` and the play that the search expects after it, up to so many moves in all.
    pub fn principal_variation(&self, cell: Cell, most: usize) -> Vec<Cell> {
        let (mut board, mut line) = (self.board.clone(), vec![cell]);
        while let Some(&last) = line.last()
            && line.len() < most
            && board.mover().worth(last).threat < Threat::Five
        {
            board.play(last);
            let forced = board.mover().find(Threat::Five).or(board.waiter().find(Threat::Five));
            let remembered = || {
                self.memory
                    .transpositions
                    .get(board.hash(), 0)?
                    .best
                    .filter(|&best| board.empty().has(best))
            };
            let Some(next) = forced.or_else(remembered) else { break };
            line.push(next);
        }
        line
    }

    fn score(&mut self, depth: i32, ply: i32, alpha: i32, beta: i32) -> Result<i32, Paused> {
        self.nodes += 1;
        if let Some(score) = self.plain_result(ply) {
            return Ok(score);
        } else if let Some(block) = self.board.waiter().find(Threat::Five) {
            return self.try_move(block, depth, ply, alpha, beta);
        } else if self.nodes >= self.pause_at {
            return Err(Paused);
        }
        let known = self.memory.transpositions.get(self.board.hash(), ply);
        if let Some(Entry { low, high, depth: searched, .. }) = known {
            let is_deep = searched >= depth;
            if (is_deep || low > DECIDED) && (low >= beta || low == high) {
                return Ok(low);
            } else if (is_deep || high < -DECIDED) && high <= alpha {
                return Ok(high);
            }
        }
        if let Some(score) = self.shortcut(depth, ply, alpha, beta)? {
            return Ok(score);
        }
        let first = known.and_then(|known| known.best);
        // With no move in the table, a shallower search soon finds one.
        let is_blind = first.is_none() && depth >= ITERATIVE_DEPTH;
        let depth = depth - if is_blind { ITERATIVE_REDUCTION } else { 0 };
        let (score, best) = self.best_move(first, depth, ply, alpha, beta)?;
        let low = if score > alpha { score } else { -WIN };
        let high = if score < beta { score } else { WIN };
        self.memory.transpositions.set(
            self.board.hash(),
            ply,
            Entry { low, high, depth, best: best.or(first) },
        );
        Ok(score)
    }

    /// A score without trying the moves: at a leaf, by reverse futility or razoring, or by a null move.
    fn shortcut(
        &mut self,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<i32>, Paused> {
        let estimate = self.memory.estimates.get_or(self.board.hash(), || {
            self.accumulator.estimate(&self.board).clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE)
        });
        let may_prune =
            beta - alpha == 1 && beta.abs() < DECIDED && !self.board.waiter().has(Threat::Winning);
        let is_far_above = may_prune && estimate - REVERSE_FUTILITY_MARGIN * depth / PLY >= beta;
        let is_far_below = may_prune
            && depth < RAZORING_DEPTH
            && estimate + RAZORING_MARGIN * (depth + PLY) / PLY < alpha;
        if is_far_above || (depth <= 0 && estimate >= beta) {
            return Ok(Some(estimate));
        } else if is_far_below || depth <= 0 {
            return Ok(Some(self.vcf(ply, None, LONGEST_VCF).unwrap_or(estimate)));
        } else if !may_prune || depth < NULL_MOVE_DEPTH || estimate <= beta {
            return Ok(None);
        }
        // The null move. No mark does harm, so if even passing is good enough, some move is.
        self.board.pass();
        let score = self.score(depth * 3 / 4 - NULL_MOVE_REDUCTION, ply + 1, -beta, -alpha);
        self.board.pass();
        Ok((-score? >= beta).then_some(beta))
    }

    /// The best score, and its move if that is above `alpha`.
    fn best_move(
        &mut self,
        first: Option<Cell>,
        depth: i32,
        ply: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Option<Cell>), Paused> {
        let (is_pv, is_threatened) = (beta - alpha > 1, self.board.waiter().has(Threat::Winning));
        let enough =
            (depth * depth / (PLY * PLY)) as usize + if is_pv { LATE_PV_MOVES } else { LATE_MOVES };
        let widest_gap = POLICY_GAP + POLICY_GAP_PER_PLY * depth / PLY;
        let (mut moves, count, top_promise) = self.moves(first, ply);
        let (mut best, mut best_cell) = (-WIN + ply + 4, None);
        for rank in 0..count {
            // Most nodes end at their first move or two, so the list is never sorted whole.
            let top = moves[rank..count].iter().copied().max();
            let next = moves[rank..count].iter().position(|&it| Some(it) == top).unwrap_or(0);
            moves.swap(rank, rank + next);
            let cell = moves[rank] as Cell;
            let is_late = rank >= enough || top_promise - (moves[rank] >> 8) > widest_gap;
            if is_late && best > -DECIDED {
                break;
            }

            let is_block = is_threatened && self.board.mover().worth(cell).threat < Threat::Four;
            let left = depth - PLY + i32::from(is_block) * BLOCK_EXTENSION;
            let reduction = late_move_reduction(rank, depth) - i32::from(is_pv) * PV_EXTENSION
                + i32::from(best_cell.is_some()) * RAISED_ALPHA_REDUCTION;
            let score = self.scout(cell, rank, left, reduction.max(0), ply, (alpha, beta))?;
            best = best.max(score);
            if score >= beta {
                self.remember_cut(&moves[..=rank], depth, ply);
                return Ok((score, Some(cell)));
            } else if score > alpha {
                (alpha, best_cell) = (score, Some(cell));
            }
        }
        Ok((best, best_cell))
    }

    /// The last of the moves that were tried has done well, and the others badly.
    fn remember_cut(&mut self, tried: &[i32], depth: i32, ply: i32) {
        let bonus = (depth * depth / 32).min(HISTORY_BONUS);
        for (rank, &cell) in tried.iter().enumerate() {
            let done = &mut self.history[ply as usize % 2][usize::from(cell as Cell)];
            *done += if rank + 1 == tried.len() { bonus } else { -bonus }
                - *done * bonus / HISTORY_LIMIT;
        }
    }

    /// As [`Search::try_move`], but any move after the first must earn a full look by a quick one.
    pub fn scout(
        &mut self,
        cell: Cell,
        rank: usize,
        depth: i32,
        reduction: i32,
        ply: i32,
        (alpha, beta): (i32, i32),
    ) -> Result<i32, Paused> {
        if rank > 0 {
            let mut score = self.try_move(cell, depth - reduction, ply, alpha, alpha + 1)?;
            if score > alpha && reduction > 0 {
                score = self.try_move(cell, depth, ply, alpha, alpha + 1)?;
            }
            if score <= alpha || score >= beta {
                return Ok(score);
            }
        }
        self.try_move(cell, depth, ply, alpha, beta)
    }

    /// The moves worth trying, each as its promise above its cell's eight bits; how many there are;
    /// and the highest promise. The table's move goes `first`, whatever its own.
    fn moves(&mut self, first: Option<Cell>, ply: i32) -> ([i32; MOST_MOVES], usize, i32) {
        let (mut moves, mut count, mut top) = ([0; MOST_MOVES], 0, i32::MIN / 2);
        let (board, history) = (&self.board, &self.history[ply as usize % 2]);
        let rank = || Candidates::of(board, &mut self.accumulator);
        for (cell, promise) in self.memory.candidates.get_or(board.hash(), rank).iter() {
            let promise = promise + history[usize::from(cell)] / HISTORY_DIVISOR;
            top = top.max(promise);
            let promise = if first == Some(cell) { 1 << 20 } else { promise };
            moves[count] = promise << 8 | i32::from(cell);
            count += 1;
        }
        (moves, count, top)
    }

    /// The score where the shapes alone decide the round.
    fn plain_result(&self, ply: i32) -> Option<i32> {
        let (mover, waiter) = (self.board.mover(), self.board.waiter());
        let has_two_threats =
            || mover.has(Threat::FourAndThree) || mover.has(Threat::TwoOpenThrees);
        match waiter.count(Threat::Five) {
            _ if mover.has(Threat::Five) => Some(WIN - ply - 1),
            2.. => Some(-WIN + ply + 2),
            1 => None,
            _ if mover.has(Threat::Winning) => Some(WIN - ply - 3),
            _ if has_two_threats() && !waiter.can_make_four() => Some(WIN - ply - 5),
            _ => (!self.board.empty().has_any()).then_some(0),
        }
    }

    /// Victory by continuous fours: the score of a win in which every move is a four, and so has only one answer.
    fn vcf(&mut self, ply: i32, last: Option<Cell>, left: u8) -> Option<i32> {
        if let Some(score) = self.plain_result(ply) {
            return (score > 0).then_some(score);
        }
        let forced = self.board.waiter().find(Threat::Five);
        for cell in self.board.mover().fours().filter(|_| left > 0) {
            let mover = self.board.mover();
            let leads_on = mover.worth(cell).threat > Threat::Four
                && last.is_none_or(|last| mover.shape_towards(cell, last) >= Shape::OpenTwo);
            if !forced.map_or(leads_on, |forced| forced == cell) {
                continue;
            }
            self.nodes += 2;
            self.board.play(cell);
            let score = self.board.waiter().find(Threat::Five).and_then(|block| {
                self.board.play(block);
                let score = self.vcf(ply + 2, Some(cell), left - 1);
                self.board.undo();
                score
            });
            self.board.undo();
            if score.is_some() {
                return score;
            }
        }
        None
    }
}

/// How much less deeply a move is looked at first, for coming late in the list.
pub fn late_move_reduction(rank: usize, depth: i32) -> i32 {
    let plies = depth as f32 / PLY as f32;
    if plies < 2.0 {
        0
    } else {
        (LATE_MOVE_REDUCTION * (rank as f32 + 1.0).ln() * plies.ln()) as i32
    }
}
