//! Going over a finished round with the coach, and going back to mend a mistake.

use super::Update;
use crate::engine::search::Proof;
use crate::engine::{Mistake, SecondTry, exact_values};
use crate::rules::Square;
use crate::state::{Command, Event, Notice, Review, State, view};

impl Update<'_> {
    pub(crate) fn open_review(&mut self) {
        self.state.history.review = Review::Opening;
        self.show(self.state.current_move);
        self.events.push(Event::Noticed);
        self.commands.push(Command::FocusReview);
    }

    /// Goes to the key move, as soon as the round has been rated.
    pub(crate) fn settle_review(&mut self) {
        let (state, seating) = (&*self.state, self.state.seating());
        if state.history.review == Review::Opening
            && view::is_judged(&state.history, &state.ratings, seating)
        {
            self.go_to(view::key_move(&state.history, seating, &state.ratings, &state.mistakes()));
            self.state.history.review = Review::Open;
        }
    }

    pub(crate) fn step_to(&mut self, mistake: Option<&Mistake>) {
        mistake.inspect(|mistake| self.go_to(mistake.number));
    }

    pub(crate) fn end_review(&mut self) {
        self.leave_review();
        self.go_to(self.state.history.round.len());
        self.focus_board();
    }

    pub(crate) fn leave_review(&mut self) {
        if self.state.standing().is_reviewing {
            self.state.history.review = Review::Off;
        }
    }

    pub(crate) fn retry(&mut self, mistakes: &[Mistake]) {
        let found = view::mistake_to_retry(&self.state.history, self.state.standing(), mistakes);
        if let Some(&Mistake { number, played, .. }) = found {
            self.state.history.review = Review::Retrying(number);
            self.show(number - 1);
            self.events.extend([Event::Travelled, Event::Noticed]);
            self.put_cursor(played.from.unwrap_or(played.to));
        }
    }

    /// Plays the better move, if it is marked on this square. Another's mistake, or one in a round
    /// that can't be changed, is mended on the analysis board.
    pub(crate) fn try_better_move(&mut self, square: Square) -> Option<()> {
        let (history, standing) = (&self.state.history, self.state.standing());
        let mistakes = history.outcome().map(|_| self.state.mistakes())?;
        let lapse = view::lapse(history, standing, &mistakes);
        let better =
            view::better_to_try(standing, lapse.as_ref()).filter(|mv| mv.touches(square))?;
        let retried = view::mistake_to_retry(history, standing, &mistakes);
        if standing.seating.allows.travel && retried.is_some_and(|it| it.number == standing.played)
        {
            self.retry(&mistakes);
        } else {
            self.analyse(standing.played - 1);
        }
        self.put_cursor(better.to);
        self.move_at_table(better).ok()
    }

    /// Whether the next move is in place of a mistake, at the first try or a later one.
    pub(super) fn is_mending(&mut self) -> bool {
        let (position, number) = (self.state.position(), self.state.current_move + 1);
        if self.state.history.review == Review::Retrying(number) {
            let mistake = self.state.mistakes().into_iter().find(|it| it.number == number);
            self.state.ratings.mended = mistake.map(|mistake| (position, mistake));
        }
        self.state.ratings.mended.as_ref().is_some_and(|(before, _)| *before == position)
    }

    /// Says what such a move is worth, as soon as that is known.
    pub(super) fn settle_second_try(&mut self) {
        if self.state.turn.awaits_verdict {
            let verdict = self.state.second_try();
            self.state.turn.awaits_verdict = verdict.is_none() && !self.state.ratings.has_failed;
            verdict.into_iter().for_each(|verdict| self.tell(Notice::Tried(verdict)));
        }
    }
}

impl State {
    fn second_try(&self) -> Option<SecondTry> {
        let ((_, mistake), round) = (self.ratings.mended.as_ref()?, &self.history.round);
        let values = exact_values(&round.up_to(round.len() - 1));
        let solved = values.into_iter().find(|&(mv, _)| Some(mv) == round.move_to(round.len()));
        Some(match (solved, round.outcome()) {
            (Some((_, value)), _) => mistake.second_try(
                0,
                Some(value.into()),
                usize::from(value.plies().unwrap_or(1) - 1),
            ),
            (_, Some(outcome)) => {
                mistake.second_try(0, Some(outcome.winner().map_or(Proof::Draw, |_| Proof::Win)), 0)
            }
            _ => {
                let next = self.ratings.of(round.last())?;
                let proof = next.proof().map(|proof| -proof);
                mistake.second_try(100 - next.chance(), proof, next.best_line().moves.len())
            }
        })
    }
}
