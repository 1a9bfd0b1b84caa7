//! The end of a round: counting it, and what there is to say of the count.

use super::Update;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Outcome;
use crate::state::profile::Offer;
use crate::state::stars::is_unbeatable;
use crate::state::{
    Command, Counted, Ending, Event, Kept, Opening, Pairing, Record, Remark, RoundId,
    RoundSettings, Sound, State, Tally, earns_star, has_star, view,
};

/// Each run of this many losses, or this many draws with Expert, prompts an offer of something else.
const ENOUGH_LOSSES: u8 = 2;
const ENOUGH_DRAWS: u32 = 3;

impl Update<'_> {
    /// Ends the round without a move.
    pub(crate) fn declare(&mut self, ending: Ending) {
        self.state.history.ending = Some(ending);
        self.stamp_round();
        self.show(self.state.current_move);
        self.end_if_over();
    }

    /// Gives the round its identity, and notes that it has gone on.
    pub(crate) fn stamp_round(&mut self) {
        self.state.history.id.get_or_insert(RoundId(self.world.chance));
        self.state.history.at = self.world.now;
    }

    pub(crate) fn end_if_over(&mut self) {
        let Some(outcome) = self.state.history.outcome() else {
            return;
        };
        self.events.push(Event::RoundEnded(outcome));
        // At a high zoom the result may be off the screen.
        self.commands.push(Command::ShowBoard);
        self.end_at_table(outcome);
        let State { history, home, settings, .. } = &*self.state;
        let (standing, of_match) =
            (self.state.standing(), view::match_outcome(history, &home.series, settings.round));
        let status = view::status(
            outcome.winner(),
            outcome == Outcome::Draw,
            standing.next,
            of_match,
            standing,
        );
        if matches!(self.state.messages.remark, Some(Remark::Star { .. })) {
            self.sound(Sound::Star);
        } else if let Some(finale) = status.finale(standing.seating) {
            self.sound(Sound::End(finale));
        }
    }

    pub(crate) fn score(&mut self, outcome: Outcome) {
        let (game, level) = (self.state.game(), self.state.seating().level());
        let had_star = level.is_some_and(|level| has_star(&self.state.scores, game, level));
        self.count(outcome);
        let remark = level.and_then(|level| self.remark(outcome, level, had_star));
        let RoundSettings { opening, best_of, .. } = self.state.settings.round;
        let offers_fair = self.state.has_lost_going_second()
            && opening == Opening::Free
            && !self.state.home.series.is_unfinished(best_of);
        self.state.messages.remark = remark.or(offers_fair.then_some(Remark::Fair));
    }

    /// The only place where a result is counted.
    fn count(&mut self, outcome: Outcome) {
        let State { history, settings, home, .. } = &mut *self.state;
        history.counted = Some(Counted { stands: true });
        if home.series.record(outcome, settings.round.best_of) {
            (home.series.id, home.series.at) = (home.series.id.or(history.id), history.at);
        }
        let is_loss = settings.round.computer().map(Outcome::Win) == Some(outcome);
        home.losses_running = if is_loss { home.losses_running.saturating_add(1) } else { 0 };
        // Undo must not bring back a match that knows nothing of this result.
        home.replaced = None;

        let game = self.state.own_game();
        game.records().into_iter().for_each(|of_match| self.keep(of_match));
        let round = Record::Round(Box::new(Kept { game, seat: None, counts: true }));
        // The journal's own totals follow in a moment.
        self.state.scores.change(&round, u32::wrapping_add);
        self.keep(round);
    }

    fn remark(&mut self, outcome: Outcome, level: Level, had_star: bool) -> Option<Remark> {
        let State { history, scores, settings, home, profile, .. } = &mut *self.state;
        let game = settings.round.game;
        if !had_star && has_star(scores, game, level) {
            return Some(Remark::Star { level, by_draw: outcome == Outcome::Draw });
        }
        let pairing = Pairing::against(game, level);
        let would_earn = earns_star(&pairing, Tally::of(outcome, settings.round.person));
        if !had_star && would_earn && history.had_stand_in {
            return Some(Remark::NoStar);
        }
        let has_drawn_enough = scores.of(&pairing).draws >= ENOUGH_DRAWS;
        if home.series.is_unfinished(settings.round.best_of) {
            // Taking an offer would end the match.
            None
        } else if home.losses_running > 0 && home.losses_running.is_multiple_of(ENOUGH_LOSSES) {
            Level::all().take_while(|&lower| lower != level).last().map(Remark::Easier)
        } else {
            let is_stuck =
                outcome == Outcome::Draw && has_drawn_enough && is_unbeatable(game, level);
            (is_stuck && profile.offer_once(game, Offer::Unbeatable)).then_some(Remark::Unbeatable)
        }
    }
}
