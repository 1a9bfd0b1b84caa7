//! "Show me how": for each game, one scripted round in which the player makes a few of X's moves.

use crate::rules::{Game, Mark, Move, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub steps: Vec<LessonStep>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The round as the step begins. It may have run on since the last step's reply.
    pub round: Round,
    /// The one move that the player must make.
    pub mv: Move,
    /// O's answer, unless the move ends the round.
    pub reply: Option<Move>,
}

impl Lesson {
    pub fn of(game: Game) -> Lesson {
        let (moves, stops) = script(game);
        let whole = Round::read(game, Mark::X, moves.as_bytes());
        let step = |&played: &usize| {
            let whole = whole.as_ref().ok()?;
            let (mv, reply) = (whole.move_to(played + 1)?, whole.move_to(played + 2));
            Some(LessonStep { round: whole.up_to(played), mv, reply })
        };
        Lesson { steps: stops.iter().filter_map(step).collect() }
    }

    /// Whether the script leads to this round.
    pub(super) fn passes_through(&self, round: &Round) -> bool {
        let LessonStep { round: start, mv, reply } = &self.steps[self.step_at(round.len())];
        [start.moves(), &[*mv], reply.as_slice()].concat().starts_with(round.moves())
    }

    /// Which step a round of so many moves has reached, counted from zero.
    pub fn step_at(&self, played: usize) -> usize {
        self.steps.iter().rposition(|step| step.round.len() <= played).unwrap_or(0)
    }
}

/// The whole round, and how many of its moves have been played as each step begins.
fn script(game: Game) -> (&'static str, &'static [usize]) {
    match game {
        Game::Classic => ("b2 b1 a3 c1 a1 c3 a2", &[0, 2, 4, 6]),
        Game::Misere => ("b2 a1 c3 b1 b3 a2 c2 c1", &[0, 2, 4, 6]),
        Game::Vanishing => ("b1 a1 b2 b3 a2 c2 a3 c1 a1", &[0, 2, 4, 6, 8]),
        Game::Morris => ("a1 a2 b2 c3 a3 b3 a1-b1 c3-c2 b1-c1", &[0, 2, 4, 6, 8]),
        Game::Ultimate => ("f4 h2 d4 b2 e4 e2 c8 g6 a8 a6 b8 i7 g1 c1 g2 c4 g3", &[0, 2, 4, 6, 16]),
        Game::Four => ("c3 c2 b3 d2 d3 e3 a3", &[0, 2, 4, 6]),
        Game::Five => ("e5 d5 f5 f3 g5 g3 h4 e3 h3 d4 h5 i5 h6 h7 h2", &[0, 8, 10, 12, 14]),
        Game::Gomoku => ("h8 g8 i8 i6 j8 j6 k7 h6 k6 g7 k8 l8 k9 k10 k5", &[0, 8, 10, 12, 14]),
    }
}
