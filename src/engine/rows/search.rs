//! Alpha-beta, which spends its time on the promising moves and follows runs of fours at its leaves.
//!
//! It prunes boldly, so even a win that it finds is not a proof.

use super::board::Board;
use super::cells::Cell;
use super::memory::{Entry, Memory};
use super::shape::{Shape, Threat};

/// A win scores this, less the plies from the root.
pub const WIN: i32 = 30_000;
pub const DECIDED: i32 = WIN - 300;
/// Depths count in fractions of a ply.
pub const PLY: i32 = 16;
const MOST_MOVES: usize = 40;
const LONGEST_RUN: u8 = 16;
const SUREST_ESTIMATE: i32 = 4000;
/// How far a score is taken to fall, or rise, with each ply that is left.
const LOSS_PER_PLY: i32 = 70;
const GAIN_PER_PLY: i32 = 100;

/// The nodes that were allowed have been used.
pub struct Paused;

pub struct Search<'a> {
    pub board: Board<'a>,
    memory: Memory,
    /// For each side, how well each cell has done lately.
    history: [[i32; 256]; 2],
    pub nodes: u32,
    pub pause_at: u32,
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, nodes: u32) -> Search<'a> {
        Search { board, memory: Memory::new(nodes), history: [[0; 256]; 2], nodes: 0, pause_at: 0 }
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
                    .get(board.hash())?
                    .best
                    .filter(|&best| board.empty().any(|cell| cell == best))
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
        let known = self.memory.get(self.board.hash());
        if let Some(known) = known {
            let (low, high) = (from_memory(known.low, ply), from_memory(known.high, ply));
            let is_deep = i32::from(known.depth) >= depth;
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
        // With no move remembered, a shallower search soon finds one.
        let depth = depth - if first.is_none() && depth >= 4 * PLY { PLY * 3 / 4 } else { 0 };
        let (score, best) = self.best_move(first, depth, ply, alpha, beta)?;
        let low = if score > alpha { to_memory(score, ply) } else { -WIN as i16 };
        let high = if score < beta { to_memory(score, ply) } else { WIN as i16 };
        self.memory
            .set(self.board.hash(), Entry { low, high, depth: depth as i16, best: best.or(first) });
        Ok(score)
    }

    /// A score without trying the moves: at a leaf, or where the estimate is far outside the window.
    fn shortcut(
        &mut self,
        depth: i32,
        ply: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<Option<i32>, Paused> {
        let estimate = self.board.estimate().clamp(-SUREST_ESTIMATE, SUREST_ESTIMATE);
        let may_prune =
            beta - alpha == 1 && beta.abs() < DECIDED && !self.board.waiter().has(Threat::Winning);
        let is_far_above = may_prune && estimate - LOSS_PER_PLY * depth / PLY >= beta;
        let is_far_below =
            may_prune && depth < 3 * PLY && estimate + GAIN_PER_PLY * (depth + PLY) / PLY < alpha;
        if is_far_above || (depth <= 0 && estimate >= beta) {
            return Ok(Some(estimate));
        } else if is_far_below || depth <= 0 {
            return Ok(Some(self.run_of_fours(ply, None, LONGEST_RUN).unwrap_or(estimate)));
        } else if !may_prune || depth < 3 * PLY || estimate <= beta {
            return Ok(None);
        }
        // No mark does harm, so if even passing is good enough, some move is.
        self.board.pass();
        let score = self.score(depth * 3 / 4 - 3 * PLY, ply + 1, -beta, -alpha);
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
        let (is_narrow, is_threatened) =
            (beta - alpha == 1, self.board.waiter().has(Threat::Winning));
        let enough = (depth * depth / (PLY * PLY)) as usize + if is_narrow { 3 } else { 7 };
        let (mut moves, count) = self.moves(first, ply);
        let (mut best, mut best_cell) = (-WIN + ply + 4, None);
        for rank in 0..count.min(MOST_MOVES) {
            if rank >= enough && best > -DECIDED {
                break;
            }
            // Most nodes end at their first move or two, so the list is never sorted whole.
            let top = moves[rank..count].iter().copied().max();
            let next = moves[rank..count].iter().position(|&it| Some(it) == top).unwrap_or(0);
            moves.swap(rank, rank + next);
            let cell = moves[rank] as Cell;

            let is_block = is_threatened && self.board.mover().worth(cell).threat < Threat::Four;
            let left = depth - if is_block { PLY / 2 } else { PLY };
            let reduction = reduction(rank, depth) - if is_narrow { 0 } else { PLY / 2 };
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
        let bonus = (depth * depth / 32).min(200);
        for (rank, &cell) in tried.iter().enumerate() {
            let done = &mut self.history[ply as usize % 2][usize::from(cell as Cell)];
            *done += if rank + 1 == tried.len() { bonus } else { -bonus } - *done * bonus / 512;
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

    /// The moves worth trying, each as its promise above its cell's eight bits, and how many there are.
    fn moves(&self, first: Option<Cell>, ply: i32) -> ([i32; 225], usize) {
        let (mut moves, mut count) = ([0; 225], 0);
        let history = &self.history[ply as usize % 2];
        let defences = self.board.defences();
        defences.unwrap_or(self.board.near()).visit(|cell| {
            let promise = self.board.promise(cell);
            let promise =
                if first == Some(cell) { 1 << 20 } else { promise + history[usize::from(cell)] };
            moves[count] = promise << 8 | i32::from(cell);
            count += usize::from(promise > 0 || count == 0 || defences.is_some());
        });
        (moves, count)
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

    /// The score of a win in which every move is a four, and so has only one answer.
    fn run_of_fours(&mut self, ply: i32, last: Option<Cell>, left: u8) -> Option<i32> {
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
                let score = self.run_of_fours(ply + 2, Some(cell), left - 1);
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
pub fn reduction(rank: usize, depth: i32) -> i32 {
    let plies = depth as f32 / PLY as f32;
    if plies < 2.0 { 0 } else { (11.0 * (rank as f32 + 1.0).ln() * plies.ln()) as i32 }
}

/// A remembered win counts its plies from its own position, which may come up again at another.
fn to_memory(score: i32, ply: i32) -> i16 {
    (score + if score.abs() > DECIDED { score.signum() * ply } else { 0 }) as i16
}

fn from_memory(score: i16, ply: i32) -> i32 {
    let score = i32::from(score);
    score - if score.abs() > DECIDED { score.signum() * ply } else { 0 }
}
