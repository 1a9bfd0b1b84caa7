//! The end of a round: counting it, and what there is to say of the count.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Update;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Outcome;
use crate::state::stars::is_unbeatable;
use crate::state::{Counted, Ending, Event, Pairing, Remark, RoundId, State, has_star};

/// This many losses in a row, or draws with Expert, prompt an offer of something else.
const ENOUGH: u8 = 3;

impl Update<'_> {
    /// Ends the round without a move.
    pub(super) fn declare(&mut self, ending: Ending) {
        self.state.history.ending = Some(ending);
        self.identify_round();
        self.show(self.state.current_move);
        self.score_if_over();
    }

    pub(super) fn identify_round(&mut self) {
        let State { history, session, .. } = &mut *self.state;
        let origin = (session.salt, session.turn, self.now, history.round.moves());
        history.id.get_or_insert(RoundId(FxBuildHasher.hash_one(origin)));
    }

    pub(super) fn score_if_over(&mut self) {
        let Some(outcome) = self.state.history.outcome() else {
            return;
        };
        self.events.push(Event::RoundEnded(outcome));
        self.judge_puzzle(outcome);
        if !self.state.seating().allows().scoring || self.state.history.counted.is_some() {
            return;
        }
        let Pairing { game, level } = Pairing::of(self.state.settings.round);
        let had_star = level.is_some_and(|level| has_star(&self.state.scores, game, level));
        self.count(outcome);
        self.events.push(Event::Counted(Box::new(self.state.own_table())));
        self.state.session.remark = level.and_then(|level| self.remark(outcome, level, had_star));
    }

    /// The only place where a result is counted.
    fn count(&mut self, outcome: Outcome) {
        let State { history, scores, settings, session, .. } = &mut *self.state;
        let tally = &mut scores[Pairing::of(settings.round)];
        tally.count(outcome, settings.round);
        history.counted = Some(Counted { number: tally.rounds(), stands: true });
        if session.series.record(outcome, settings.round.best_of) {
            session.series.id = session.series.id.or(history.id);
        }
        let is_loss = settings.round.computer().map(Outcome::Win) == Some(outcome);
        session.losses_running = if is_loss { session.losses_running.saturating_add(1) } else { 0 };
        // Undo must not bring back a match that knows nothing of this result.
        session.replaced = None;
    }

    fn remark(&mut self, outcome: Outcome, level: Level, had_star: bool) -> Option<Remark> {
        let State { scores, settings, session, .. } = &mut *self.state;
        let game = settings.round.game;
        if !had_star && has_star(scores, game, level) {
            return Some(Remark::Star { level, by_draw: outcome == Outcome::Draw });
        }
        let has_drawn_enough = scores[Pairing::of(settings.round)].draws >= ENOUGH.into();
        let offer = if session.series.is_unfinished(settings.round.best_of) {
            // Taking an offer would end the match.
            return None;
        } else if session.losses_running >= ENOUGH {
            Remark::Easier(Level::all().take_while(|&lower| lower != level).last()?)
        } else if outcome == Outcome::Draw && has_drawn_enough && is_unbeatable(game, level) {
            Remark::Unbeatable
        } else {
            return None;
        };
        session.profile.offer_once(game, offer).then_some(offer)
    }
}
