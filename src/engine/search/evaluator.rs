//! Estimates a position without playing on from it.

use std::sync::LazyLock;

use super::grid::{ALL, LINES, PATTERNS, completing, pattern};
use super::{Board, Weights};
use crate::rules::SquareSet;

pub struct Evaluator {
    weights: Weights,
    /// For each pattern of a small board, the chances of the ones and of the twos to win it.
    by_pattern: Vec<[f32; 2]>,
}

/// Each side's chance to win each small board.
#[derive(Clone, Copy, Default)]
pub(super) struct Chances {
    mover: [f32; 9],
    waiter: [f32; 9],
}

impl Evaluator {
    pub fn fitted() -> &'static Evaluator {
        static FITTED: LazyLock<Evaluator> = LazyLock::new(|| Evaluator::new(Weights::FITTED));
        &FITTED
    }

    pub fn new(weights: Weights) -> Evaluator {
        let mut by_pattern = vec![[0.0; 2]; PATTERNS];
        for own in 0..=ALL {
            for rival in (0..=ALL).filter(|rival| own & rival == 0) {
                let chance = chance(&weights, own, rival);
                by_pattern[pattern(own, rival)][0] = chance;
                by_pattern[pattern(rival, own)][1] = chance;
            }
        }
        Evaluator { weights, by_pattern }
    }

    /// How good an unfinished position looks for the side to move, from -1 to 1.
    pub fn value(&self, board: &Board) -> f32 {
        self.value_given(board, &self.chances(board))
    }

    pub(super) fn chances(&self, board: &Board) -> Chances {
        let mut chances = Chances::default();
        (0..9).for_each(|small| self.look_up(board, small, &mut chances));
        chances
    }

    /// As [`Evaluator::value`], but quicker, after a move in `small` from a position with `before`.
    #[inline(always)]
    pub(super) fn value_after(&self, board: &Board, small: u8, before: &Chances) -> f32 {
        let mut chances = Chances { mover: before.waiter, waiter: before.mover };
        self.look_up(board, small.into(), &mut chances);
        self.value_given(board, &chances)
    }

    fn look_up(&self, board: &Board, small: usize, chances: &mut Chances) {
        let pattern = pattern(board.mover.cells[small], board.waiter.cells[small]);
        [chances.mover[small], chances.waiter[small]] = self.by_pattern[pattern];
    }

    #[inline(always)]
    fn value_given(&self, board: &Board, chances: &Chances) -> f32 {
        let weights = &self.weights;
        let (own, rival) = (prospects(&chances.mover), prospects(&chances.waiter));
        let initiative = if board.in_play.is_power_of_two() {
            self.forced_initiative(board, chances)
        } else {
            weights.free_choice * (own + rival)
        };
        // With few boards left and no line in sight, any advantage comes to a draw.
        let decisiveness = board.open.count_ones() as f32 / 9.0 + weights.sharpness * (own + rival);
        let advantage = (weights.lead * (own - rival) + initiative) * decisiveness;
        advantage / (1.0 + advantage * advantage).sqrt()
    }

    /// What having the move is worth when it must be played in one board.
    #[inline(always)]
    fn forced_initiative(&self, board: &Board, chances: &Chances) -> f32 {
        let weights = &self.weights;
        let small = board.in_play.trailing_zeros() as usize;
        let gain = (1.0 - chances.mover[small]) * support(&chances.mover, small);
        let at_risk = chances.waiter[small] * support(&chances.waiter, small);

        // A cell names a board, so the empty cells are also the boards that the mover can send to.
        let destinations = board.empty(small as u8) & board.open;
        let all_lead_to = |boards: u16| destinations & !boards == 0;
        let deciding = board.waiter.deciding();

        weights.capture * gain * f32::from(board.mover.threats & board.in_play != 0)
            + weights.spoiling * at_risk
            + weights.only_gifts * f32::from(all_lead_to(board.waiter.threats))
            + weights.only_losses * f32::from(deciding != 0 && all_lead_to(deciding))
    }
}

/// The chance that the side with the `own` cells wins a small board.
fn chance(weights: &Weights, own: u16, rival: u16) -> f32 {
    if SquareSet(own).has_line() {
        return 1.0;
    }
    if SquareSet(rival).has_line() || !SquareSet(ALL & !rival).has_line() {
        return 0.0;
    }
    let threats = |cells| (completing(cells) & !(own | rival)).count_ones();
    let lines_holding = |marks| {
        let unblocked = LINES.iter().filter(|&line| line & rival == 0);
        unblocked.filter(|&line| (line & own).count_ones() == marks).count() as f32
    };
    let log_odds = weights.base
        + weights.threat * f32::from(threats(own) > 0)
        + weights.fork * f32::from(threats(own) > 1)
        + weights.started_line * lines_holding(1)
        + weights.empty_line * lines_holding(0)
        + weights.rival_threat * f32::from(threats(rival) > 0);
    1.0 / (1.0 + (-log_odds).exp())
}

/// The number of lines of boards that a side can expect to win, were the boards independent.
fn prospects(&[a, b, c, d, e, f, g, h, i]: &[f32; 9]) -> f32 {
    let rows = a * b * c + d * e * f + g * h * i;
    let columns = a * d * g + b * e * h + c * f * i;
    rows + columns + e * (a * i + c * g)
}

/// The number of lines through one board whose other two boards a side can expect to win.
fn support(chances: &[f32; 9], small: usize) -> f32 {
    let (row, column) = (small / 3 * 3, small % 3);
    let along_row = chances[row + (column + 1) % 3] * chances[row + (column + 2) % 3];
    let along_column = chances[(small + 3) % 9] * chances[(small + 6) % 9];
    let along_diagonals = match small {
        4 => chances[0] * chances[8] + chances[2] * chances[6],
        0 | 2 | 6 | 8 => chances[4] * chances[8 - small],
        _ => 0.0,
    };
    along_row + along_column + along_diagonals
}
