//! Looking back over a round of a solved game for the moves that made a side's result worse.

use super::coach::best_hint;
use super::tactics::{fork_lines, open_lines};
use super::{Mistake, Reason, Slip, Value, Variation, exact_values, move_values};
use crate::rules::{ByMark, Line, Move, Round};

/// One move of the round, beside the others that its side had.
struct Choice {
    before: Round,
    played: Move,
    values: Vec<(Move, Value)>,
    value: Value,
    best: Value,
}

/// Every mistake of a round, in order; none if its game is too big to solve.
pub fn mistakes(round: &Round) -> Vec<Mistake> {
    let choices: Vec<_> =
        (0..round.len()).map_while(|earlier| Choice::at(round, earlier)).collect();
    // The last move shows who is lost at the end, whether or not the round was played out.
    let loser = choices.last().filter(|last| last.value != Value::Draw).map(|last| {
        let mover = last.before.last().turn();
        if last.value.result() < 0 { mover } else { mover.other() }
    });
    let losers_last = |is_it: fn(&Choice) -> bool| {
        choices.iter().rposition(|it| Some(it.before.last().turn()) == loser && is_it(it))
    };
    let last_chance = losers_last(|it| it.value < it.best);
    let decisive = losers_last(|it| it.value.result() < 0 && it.best.result() >= 0);

    let (mut mistakes, mut had_hope) = (Vec::new(), ByMark::<bool>::default());
    for (index, choice @ Choice { value, best, .. }) in choices.iter().enumerate() {
        let had_hope = &mut had_hope[choice.before.last().turn()];
        *had_hope |= best.result() >= 0;
        let hastens = !*had_hope && *value == Value::Loss(2) && best > value;
        if value.result() < best.result() || hastens || last_chance == Some(index) {
            mistakes.extend(choice.mistake(decisive == Some(index)));
        }
    }
    mistakes
}

impl Choice {
    fn at(round: &Round, earlier: usize) -> Option<Choice> {
        let (before, played) = (round.up_to(earlier), round.move_to(earlier + 1)?);
        let values = exact_values(&before);
        let best = values.iter().map(|&(_, value)| value).max()?;
        let &(_, value) = values.iter().find(|&&(mv, _)| mv == played)?;
        Some(Choice { before, played, values, value, best })
    }

    fn mistake(&self, is_decisive: bool) -> Option<Mistake> {
        let Choice { ref before, played, ref values, value, best } = *self;
        let (better, after) = (best_hint(before, values)?, before.with(played).ok()?);
        let (slip, lines) = match (better.reason, value) {
            (_, Value::Loss(1)) => (Slip::MadeLine, after.last().strikes()),
            (Reason::WinsNow, _) => (Slip::MissedLine, better.lines),
            (_, Value::Loss(2)) => (Slip::LeftLineOpen, open_lines(after.last())),
            (Reason::Forks, _) if best.result() > 0 => (Slip::MissedFork, better.lines),
            (_, Value::Loss(4)) => winning_fork(&after).unwrap_or((Slip::AllowedWin, Vec::new())),
            (_, Value::Loss(_)) => (Slip::AllowedWin, Vec::new()),
            _ => (Slip::MissedWin, Vec::new()),
        };
        let win = match value {
            Value::Loss(1) => None,
            Value::Loss(_) => Some(Variation::best_from(&after)),
            _ => Some(Variation::best_after(before, better.mv)),
        };
        Some(Mistake {
            number: after.len(),
            mark: before.last().turn(),
            played,
            better: better.mv,
            prospect: 50 * (best.result() + 1) as u8,
            cost: 50 * (best.result() - value.result()) as u8,
            could_have: Some(best.into()),
            got: Some(value.into()),
            is_decisive,
            slip,
            lines,
            win,
        })
    }
}

fn winning_fork(round: &Round) -> Option<(Slip, Vec<Line>)> {
    let position = round.last();
    let wins = move_values(round).into_iter().filter(|&(_, value)| value == Value::Win(3));
    wins.map(|(mv, _)| (Slip::AllowedFork(mv), fork_lines(position, mv)))
        .find(|(_, lines)| !lines.is_empty())
}
