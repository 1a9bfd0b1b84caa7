//! Putting a round of the player's own on the board: a new one, a saved one or another tab's copy.

use std::mem;

use super::Update;
use crate::state::saving::Saved;
use crate::state::{
    Event, History, Notice, PuzzleRecord, Ratings, Remark, Replaced, Scores, Table,
};

impl Update<'_> {
    pub(super) fn new_game(&mut self) {
        self.start(self.state.own_table().next());
        self.state.session.clock.arm();
        self.put_cursor(self.state.layout().centre());
    }

    pub(super) fn reset_match(&mut self) {
        self.start(Table::new(self.state.settings.round));
    }

    pub(super) fn reset_everything(&mut self) {
        self.reset_match();
        self.state.scores = Scores::default();
        self.state.session.replaced = None;
        self.state.session.profile.forget_offers();
        self.state.session.study.record = PuzzleRecord::default();
        self.events.push(Event::Wiped);
        self.tell(Notice::Wiped);
    }

    /// Starts a round, keeping for undo whatever unfinished round or match it replaces.
    pub(super) fn start(&mut self, new: Table) -> Option<Replaced> {
        let old = self.state.own_table();
        let was_away = self.state.session.visit.is_some();
        let drops_match = old.has_open_match() && old.series != new.series;
        let session = &mut self.state.session;
        let replaced = (drops_match || old.has_open_round()).then(|| {
            // After several slips in a row, it is the first that cost something.
            let kept = session.replaced.get_or_insert(old);
            let is_match = kept.has_open_match() && kept.series != new.series;
            if is_match { Replaced::Match } else { Replaced::Round }
        });
        let game = new.settings.game;
        self.seat(new);
        self.events.push(Event::RoundStarted);
        if was_away {
            self.tell(Notice::LeftForNew(game, replaced));
        } else if let Some(replaced) = replaced {
            self.tell(Notice::Replaced(replaced));
        }
        replaced
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(table) = self.state.session.replaced.take() {
            // A game that was chosen by a slip has yet to be chosen.
            if self.state.session.remark == Some(Remark::Lesson) {
                self.state.session.profile.withdraw(self.state.settings.round.game, Remark::Lesson);
            }
            self.seat(table);
            self.tell(Notice::BroughtBack);
        }
    }

    pub(super) fn restore(&mut self, saved: Saved) {
        self.state.scores = saved.scores;
        self.state.settings.preferences = saved.preferences;
        self.state.session.replaced = saved.replaced;
        self.state.session.profile = saved.profile;
        self.seat(saved.table);
    }

    pub(super) fn catch_up(&mut self, table: Table) {
        let is_own = self.state.own_table().id() == table.id();
        let session = &mut self.state.session;
        let was_replaced = session.replaced.take_if(|old| old.id() == table.id()).is_some();
        if !is_own {
            // A round that was finished elsewhere leaves nothing to bring back.
            if was_replaced && (table.has_open_round() || table.has_open_match()) {
                session.replaced = Some(table);
            } else if was_replaced {
                session.notice.take_if(|notice| notice.promises_undo());
            }
        } else if session.visit.is_some() {
            (session.series, session.losses_running) = (table.series, table.losses_running);
            session.parked = Some((table.history, table.current_move));
        } else {
            // What it was about to resign or agree may be another position by now.
            session.dialog.take_if(|dialog| dialog.is_about_round());
            self.seat(table);
            self.state.session.is_following = true;
        }
    }

    /// Makes `table` the player's own round and puts it on the board, with the clock waiting.
    pub(super) fn seat(&mut self, table: Table) {
        let session = &mut self.state.session;
        session.parked = None;
        if session.visit.take().is_some() {
            self.events.push(Event::LeftLink);
        }
        (session.series, session.losses_running) = (table.series, table.losses_running);
        self.state.settings.round = table.settings;
        self.hold_clock();
        self.put_on_board(table.history, table.current_move);
    }

    pub(super) fn put_on_board(&mut self, history: History, played: usize) {
        let old = mem::replace(&mut self.state.history, history);
        let session = &mut self.state.session;
        (session.study.attempt, session.study.lesson_step) = (None, None);
        session.ratings = Ratings::default();
        (session.lobby.table, session.lobby.is_inviting) = (None, false);
        if !self.state.is_live() {
            self.state.session.lobby.code = None;
        }
        if old.round.layout() != self.state.layout() {
            self.state.session.cursor = self.state.layout().centre();
        }
        self.show(played);
    }
}
