//! Values that hold in the round as it was played, with its repetitions and its move limit.
//!
//! The solver knows positions, not rounds. A win by the shortest way never passes through a
//! position twice, so only the positions that the round has already seen twice can spoil one.

use rustc_hash::FxHashMap;

use super::{Solution, Value};
use crate::rules::{Move, Position, Round};

/// As [`move_values`](super::move_values), but seeing every draw by repetition or by the limit.
pub fn exact_values(round: &Round) -> Vec<(Move, Value)> {
    let mut values = Vec::new();
    if let Some(solution) = Solution::of(round.game()) {
        let mut lookahead = Lookahead::new(round, solution);
        for mv in round.legal_moves() {
            let value = lookahead
                .value(round.last().after(mv), round.game().move_limit() - round.len() - 1);
            values.push((mv, value.one_move_earlier()));
        }
    }
    values
}

/// Checks the solver's wins against one round's past.
struct Lookahead {
    solution: &'static Solution,
    /// The positions that would draw the round if it came to them again.
    seen_twice: Vec<Position>,
    /// A win in fewer plies than this passes through none of them.
    safe_below: usize,
    /// By position, the most plies found to be too few for its win, and the fewest found enough.
    too_few: FxHashMap<u32, usize>,
    enough: FxHashMap<u32, usize>,
}

impl Lookahead {
    fn new(round: &Round, solution: &'static Solution) -> Lookahead {
        let mut seen_twice = Vec::new();
        for played in 0..=round.len() {
            let position = round.position(played);
            if (0..played).any(|earlier| round.position(earlier) == position) {
                seen_twice.push(position);
            }
        }
        let nearest = seen_twice.iter().filter_map(|seen| solution.value(seen).plies()).min();
        Lookahead {
            solution,
            seen_twice,
            safe_below: nearest.map_or(usize::MAX, usize::from),
            too_few: FxHashMap::default(),
            enough: FxHashMap::default(),
        }
    }

    /// The value for the side to move. A round's past can delay or spoil a win, but never make one.
    fn value(&mut self, position: Position, plies_left: usize) -> Value {
        let solved = self.solution.value(&position);
        let needed = solved.plies().and_then(|least| {
            (least..=plies_left as u8).find(|&plies| self.is_won_within(position, plies.into()))
        });
        match (solved, needed) {
            (Value::Win(_), Some(plies)) => Value::Win(plies),
            (Value::Loss(_), Some(plies)) => Value::Loss(plies),
            _ => Value::Draw,
        }
    }

    /// Whether the side that the solver favours can force its win in this many plies.
    fn is_won_within(&mut self, position: Position, plies: usize) -> bool {
        let solved = self.solution.value(&position);
        match solved.plies().map(usize::from) {
            Some(least) if least > plies || self.seen_twice.contains(&position) => return false,
            Some(least) if least < self.safe_below => return true,
            Some(_) => {}
            None => return false,
        }
        let key = position.key().unwrap_or_default() << 1 | position.turn() as u32;
        if self.too_few.get(&key).is_some_and(|&known| plies <= known) {
            return false;
        }
        if self.enough.get(&key).is_some_and(|&known| plies >= known) {
            return true;
        }
        let mut onward = position.legal_moves().into_iter().map(|mv| position.after(mv));
        let is_won = match solved {
            Value::Win(_) => onward.any(|next| {
                self.solution.value(&next).result() < 0 && self.is_won_within(next, plies - 1)
            }),
            _ => onward.all(|next| self.is_won_within(next, plies - 1)),
        };
        let known = if is_won { &mut self.enough } else { &mut self.too_few };
        *known.entry(key).or_insert(plies) = plies;
        is_won
    }
}
