//! The true values of the four small games, from the rules alone: it shares no code with the engine.

use std::collections::HashMap;

use fastrand::Rng;
use tic_tac_toe::engine::Value;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Round};

/// The score of a round already won. Each ply before that takes one off.
const WON: i16 = 1_000;

/// Scores every position again and again until nothing changes.
pub struct Oracle {
    index: HashMap<Position, usize>,
    positions: Vec<Position>,
    onward: Vec<Vec<usize>>,
    /// Every position's score, for each set of positions that repetition has made draws.
    scores: HashMap<Vec<usize>, Vec<i16>>,
}

impl Oracle {
    pub fn of(game: Game) -> Oracle {
        let mut positions = Mark::BOTH.map(|first| game.start(first)).to_vec();
        let mut index: HashMap<_, _> = positions.iter().copied().zip(0..).collect();
        let mut onward = Vec::new();
        while let Some(&position) = positions.get(onward.len()) {
            let number = |mv| {
                *index.entry(position.play(mv).unwrap()).or_insert_with_key(|&next| {
                    positions.push(next);
                    positions.len() - 1
                })
            };
            onward.push(position.legal_moves().into_iter().map(number).collect());
        }
        let mut oracle = Oracle { index, positions, onward, scores: HashMap::new() };
        oracle.scores.insert(Vec::new(), oracle.score_all(&[]));
        oracle
    }

    /// The value of a move at the end of `round`, for the side that makes it.
    pub fn value(&mut self, round: &Round, mv: Move) -> Value {
        let mut seen: Vec<_> = (0..=round.len()).map(|n| self.index[&round.position(n)]).collect();
        seen.sort_unstable();
        // To make a draw of what is drawn anyway would change nothing, and take time.
        seen.retain(|&at| self.scores[&Vec::new()][at] != 0);
        let twice: Vec<_> =
            seen.windows(2).filter(|two| two[0] == two[1]).map(|two| two[0]).collect();
        if !self.scores.contains_key(&twice) {
            self.scores.insert(twice.clone(), self.score_all(&twice));
        }
        let score = for_the_mover(self.scores[&twice][self.index[&round.last().play(mv).unwrap()]]);
        match (WON - score.abs()) as usize {
            plies if round.len() + plies > round.game().move_limit() => Value::Draw,
            plies if score > 0 => Value::Win(plies as u8),
            plies => Value::Loss(plies as u8),
        }
    }

    pub fn best(&mut self, round: &Round) -> Value {
        round.legal_moves().into_iter().map(|mv| self.value(round, mv)).max().unwrap()
    }

    fn score_all(&self, drawn: &[usize]) -> Vec<i16> {
        let at_the_end = |position: &Position| match position.outcome() {
            Some(Outcome::Win(winner)) if winner == position.turn() => WON,
            Some(Outcome::Win(_)) => -WON,
            _ => 0,
        };
        let mut scores: Vec<_> = self.positions.iter().map(at_the_end).collect();
        let open: Vec<_> = (0..scores.len()).rev().filter(|at| !drawn.contains(at)).collect();
        loop {
            let before = scores.clone();
            for &at in &open {
                let best = self.onward[at].iter().map(|&next| for_the_mover(scores[next])).max();
                scores[at] = best.unwrap_or(scores[at]);
            }
            if scores == before {
                return scores;
            }
        }
    }
}

fn for_the_mover(score: i16) -> i16 {
    score.signum() - score
}

/// Whether `side` can force a win within some plies, by playing out every line in the round itself.
pub fn forces_win(round: &Round, side: Mark, plies: u8) -> bool {
    if round.outcome().is_some() || plies == 0 {
        return round.outcome() == Some(Outcome::Win(side));
    }
    let wins = |mv| forces_win(&round.with(mv).unwrap(), side, plies - 1);
    let mut moves = round.legal_moves().into_iter();
    if round.last().turn() == side { moves.any(wins) } else { moves.all(wins) }
}

/// A finished round whose players put off the end, and mostly go round in circles.
pub fn dawdling_round(game: Game, rng: &mut Rng) -> Round {
    let circle = if game == Game::Morris { 4 } else { 8 };
    let habit = rng.u8(30..100);
    let mut round = Round::new(game, rng.choice(Mark::BOTH).unwrap());
    while let Some(any) = rng.choice(round.legal_moves()) {
        let mut moves = round.legal_moves();
        moves.retain(|&mv| round.with(mv).unwrap().outcome().is_none());
        let again = round.len().checked_sub(circle).map(|earlier| round.moves()[earlier]);
        let again = again.filter(|mv| moves.contains(mv) && rng.u8(..100) < habit);
        round.play(again.or(rng.choice(moves)).unwrap_or(any)).unwrap();
    }
    round
}
