//! The review of a finished round: its graph, and what it says of each move.

use super::mistakes::{is_judged, key_move, lapse, lost_from, player_of};
use crate::engine::{self, Mistake, Variation};
use crate::rules::Move;
use crate::state::{History, Lapse, Player, Ratings, Seating, Standing};

/// The graph of who stood better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// X's chance out of 100 after each number of moves, as far as the worker has got.
    pub chances: Vec<u8>,
    pub moves: usize,
    pub is_busy: bool,
}

pub fn graph(history: &History, ratings: &Ratings, seating: Seating) -> Option<Graph> {
    let round = &history.round;
    let is_rated = seating.allows.review && !round.game().is_solved();
    if !is_rated || round.is_empty() || history.outcome().is_none() {
        return None;
    }
    let mut chances = engine::chances_for_x(round, &ratings.along(round));
    // Nobody could play from the middle of a fair start, so nobody led there.
    chances.iter_mut().take(history.given).for_each(|chance| *chance = 50);
    let is_busy = chances.len() <= round.len();
    // Half a graph that will never be finished is no use.
    (!(is_busy && ratings.has_failed)).then_some(Graph { chances, moves: round.len(), is_busy })
}

impl Graph {
    /// The move that a tap this far across means: a mistake's dot within `reach`, or else the
    /// nearest move. Both are shares of the width.
    pub fn move_at(&self, across: f64, reach: f64, mistakes: &[Mistake]) -> usize {
        let tapped = across.clamp(0.0, 1.0) * self.moves as f64;
        let gap = |number: usize| (number as f64 - tapped).abs();
        let dots = mistakes.iter().map(|mistake| mistake.number);
        let nearest = dots.reduce(|best, dot| if gap(dot) < gap(best) { dot } else { best });
        nearest
            .filter(|&dot| gap(dot) <= reach * self.moves as f64)
            .unwrap_or(tapped.round() as usize)
    }
}

/// What a review says of the move on view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Working,
    /// The worker has failed.
    Unrated,
    KeyMistake(Lapse),
    /// With its place among the round's mistakes, counted from one, and their number.
    Mistake(Lapse, usize, usize),
    /// After this move the round was lost, whatever the person did.
    LostFromStart(Player, Move, Variation),
    /// One of the moves of a fair start.
    Given(Move),
    NoMistakes {
        is_proved: bool,
    },
    Move(usize, Player, Move),
    Start,
}

pub fn verdict(
    history: &History,
    standing: Standing,
    ratings: &Ratings,
    mistakes: &[Mistake],
) -> Option<Verdict> {
    let Standing { seating, played, is_reviewing, .. } = standing;
    if !is_reviewing {
        return None;
    } else if !is_judged(history, ratings, seating) {
        return Some(if ratings.has_failed { Verdict::Unrated } else { Verdict::Working });
    }
    let Some(mv) = history.round.move_to(played) else {
        return Some(Verdict::Start);
    };
    let (by, is_key) = (
        player_of(history, played, seating),
        key_move(history, seating, ratings, mistakes) == played,
    );
    let place = mistakes.partition_point(|mistake| mistake.number <= played);
    if let Some((_, win)) =
        lost_from(history, seating, ratings, mistakes).filter(|it| it.0 == played)
    {
        return Some(Verdict::LostFromStart(by, mv, win));
    }
    Some(match lapse(history, standing, mistakes) {
        Some(lapse) if is_key => Verdict::KeyMistake(lapse),
        Some(lapse) => Verdict::Mistake(lapse, place, mistakes.len()),
        None if is_key => Verdict::NoMistakes { is_proved: seating.game.is_exact() },
        None if played <= history.given => Verdict::Given(mv),
        None => Verdict::Move(played, by, mv),
    })
}
