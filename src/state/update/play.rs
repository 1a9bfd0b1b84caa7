//! Moves, hints and the end of a round.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::Update;
use crate::engine::search::Proof;
use crate::engine::{self, Hint};
use crate::rules::{Illegal, Move, Square};
use crate::state::{
    Counted, Ending, Event, Job, Notice, Pairing, Refusal, RoundId, State, Step, Task, Warning,
};

impl Update<'_> {
    pub(super) fn activate(&mut self, square: Square) {
        if !self.state.layout().contains(square) {
            return;
        }
        self.put_cursor(square);
        if let Err(refusal) = self.pick_or_play(square) {
            let session = &mut self.state.session;
            session.refused = Some(square);
            session.refusals = session.refusals.wrapping_add(1);
            self.tell(Notice::Refused(refusal));
        }
    }

    pub(super) fn activate_key(&mut self, n: u8) {
        if n < 9 {
            self.activate(self.state.position().keyed_square(n, self.state.session.cursor));
        }
    }

    pub(super) fn move_cursor(&mut self, step: Step) {
        let (layout, cursor) = (self.state.layout(), self.state.session.cursor);
        self.put_cursor(match step {
            Step::Up => layout.step(cursor, -1, 0),
            Step::Down => layout.step(cursor, 1, 0),
            Step::Left => layout.step(cursor, 0, -1),
            Step::Right => layout.step(cursor, 0, 1),
            Step::First => Square(0),
            Step::Last => layout.last(),
        });
    }

    pub(super) fn put_cursor(&mut self, square: Square) {
        self.state.session.cursor = square;
        self.events.push(Event::FocusBoard);
    }

    pub(super) fn drop_pick(&mut self) {
        if self.state.session.picked.take().is_some() {
            self.state.session.notice = None;
            self.events.push(Event::PutBack);
        }
    }

    fn pick_or_play(&mut self, square: Square) -> Result<(), Refusal> {
        let state = &mut *self.state;
        if state.outcome().is_some() {
            return Err(Refusal::Illegal(Illegal::RoundOver));
        }
        if state.is_computers_turn() {
            let thinking = state.is_at_end();
            return Err(if thinking {
                Refusal::ComputerThinking
            } else {
                Refusal::ComputerWaiting
            });
        }
        let position = state.position();
        let legal = position.legal_moves();
        if state.session.picked == Some(square) {
            self.drop_pick();
        } else if legal.iter().any(|mv| mv.from == Some(square)) {
            state.session.picked = Some(square);
            self.tell(Notice::Picked(square));
        } else if state.is_sliding() && position.mark_at(square) == Some(position.turn()) {
            return Err(Refusal::PieceStuck);
        } else if state.is_sliding() && state.session.picked.is_none() {
            return Err(Refusal::Illegal(Illegal::MustSlide));
        } else {
            let mv = Move { from: state.session.picked, to: square };
            self.play(mv).map_err(Refusal::Illegal)?;
            if !self.state.is_shared() {
                self.state.session.replaced = None;
                self.state.session.clock.arm();
            }
        }
        Ok(())
    }

    /// Plays from the move on view, dropping any later ones.
    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let state = &mut *self.state;
        let before = state.position();
        state.history.branch(state.round_on_view().with(mv)?);
        state.session.clock.refill(state.settings.preferences.clock);
        self.identify_round();
        self.show(self.state.history.round.len());
        self.events.push(Event::Moved { before, mv });
        self.score_if_over();
        Ok(())
    }

    pub(super) fn answer(&mut self, job: Job, mv: Move, proved: Option<Proof>) {
        let position = self.state.position();
        if self.state.job() != Some(job) || position.play(mv).is_err() {
            return;
        }
        if job.task == Task::Hint {
            return self.give_hint(Hint::from_search(position, mv, proved));
        }
        let unread = self.state.session.notice.take().filter(Notice::outlasts_reply);
        let link = self.state.session.link.take();
        if self.play(mv).is_ok() && self.state.outcome().is_none() {
            self.state.session.notice = unread;
            self.state.session.link = link;
        }
    }

    pub(super) fn hint(&mut self) {
        let known = self.state.session.hint.clone();
        match known.or_else(|| engine::hint(&self.state.round_on_view())) {
            Some(hint) => self.give_hint(hint),
            None => {
                self.state.session.wants_hint = true;
                self.tell(Notice::Searching);
            }
        }
    }

    fn give_hint(&mut self, hint: Hint) {
        let session = &mut self.state.session;
        session.wants_hint = false;
        session.hint = Some(hint.clone());
        // A warning that the search failed matters more: the board shows the hint anyway.
        if !matches!(session.notice, Some(Notice::Warning(Warning::SearchFailed))) {
            self.tell(Notice::Hint(hint));
        }
    }

    /// Ends the round without a move.
    pub(super) fn declare(&mut self, ending: Ending) {
        self.state.history.ending = Some(ending);
        self.identify_round();
        self.show(self.state.current_move);
        self.score_if_over();
    }

    fn identify_round(&mut self) {
        let State { history, session, .. } = &mut *self.state;
        let origin = (session.salt, session.turn, self.now, history.round.moves());
        history.id.get_or_insert(RoundId(FxBuildHasher.hash_one(origin)));
    }

    /// The only place where a result is counted.
    fn score_if_over(&mut self) {
        let state = &mut *self.state;
        let Some(outcome) = state.history.outcome() else {
            return;
        };
        self.events.push(Event::RoundEnded(outcome));
        if state.is_shared() || state.history.counted.is_some() {
            return;
        }
        let settings = state.settings.round;
        let tally = &mut state.scores[Pairing::of(settings)];
        tally.count(outcome, settings);
        state.history.counted = Some(Counted { number: tally.rounds(), stands: true });
        let series = &mut state.session.series;
        if series.record(outcome, settings.best_of) {
            series.id = series.id.or(state.history.id);
        }
        // Undo must not bring back a match that knows nothing of this result.
        state.session.replaced = None;
        self.events.push(Event::Counted(Box::new(state.own_table())));
    }
}
