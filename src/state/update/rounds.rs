//! Putting another round on the board: a new one, a saved one or one from a link.

use std::mem;

use super::Update;
use crate::rules::Round;
use crate::state::saving::Saved;
use crate::state::{Event, History, Notice, Scores, Setting, Starter, State, Table, Warning, link};

impl State {
    /// The player's own round, even while a link's has the board.
    pub(in crate::state) fn own_table(&self) -> Table {
        let on_board = || (self.history.clone(), self.current_move);
        let (history, current_move) = self.session.parked.clone().unwrap_or_else(on_board);
        let (settings, series) = (self.settings.round, self.session.series.clone());
        Table { settings, history, current_move, series, losses_running: 0 }
    }
}

impl Update<'_> {
    pub(super) fn new_game(&mut self) {
        let old = self.state.own_table();
        let mut new = Table::new(old.settings);
        if old.settings.starter == Starter::Alternate {
            let round = &old.history.round;
            let first = if round.is_empty() { round.first() } else { round.first().other() };
            new.history.round = Round::new(old.settings.game, first);
        }
        if old.series.is_unfinished(old.settings.best_of) {
            new.series = old.series;
        }
        self.start(new);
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
        self.events.push(Event::Wiped);
        self.hold_clock();
    }

    pub(super) fn change_round_setting(&mut self, setting: Setting) {
        if self.state.settings.has(setting) {
            return self.leave_link();
        }
        self.start(Table::new(self.state.settings.with(setting).round));
        if let Setting::Game(game) = setting {
            self.tell(Notice::Rule(game));
        }
    }

    /// Starts a round, keeping for undo whatever unfinished round or match it replaces.
    fn start(&mut self, new: Table) {
        let old = self.state.own_table();
        let drops_round = !old.history.round.is_empty() && old.history.outcome().is_none();
        let drops_match =
            old.series.is_unfinished(old.settings.best_of) && old.series != new.series;
        if drops_round || drops_match {
            // After several slips in a row, it is the first that cost something.
            self.state.session.replaced.get_or_insert(old);
        }
        self.seat(new);
        self.events.push(Event::RoundStarted);
    }

    pub(super) fn bring_back(&mut self) {
        if let Some(table) = self.state.session.replaced.take() {
            self.seat(table);
            self.hold_clock();
            self.tell(Notice::BroughtBack);
        }
    }

    pub(super) fn restore(&mut self, saved: Saved) {
        self.state.scores = saved.scores;
        self.state.settings.preferences = saved.preferences;
        self.state.session.replaced = saved.replaced;
        self.state.session.profile = saved.profile;
        self.hold_clock();
        self.seat(saved.table);
    }

    pub(super) fn catch_up(&mut self, table: Table) {
        let is_own = self.state.own_table().id() == table.id();
        let was_replaced =
            self.state.session.replaced.take_if(|old| old.id() == table.id()).is_some();
        if !is_own {
            // A round that was finished elsewhere leaves nothing to bring back.
            let is_open = table.history.outcome().is_none()
                || table.series.is_unfinished(table.settings.best_of);
            if was_replaced && is_open {
                self.state.session.replaced = Some(table);
            }
        } else if self.state.is_shared() {
            self.state.session.series = table.series;
            self.state.session.parked = Some((table.history, table.current_move));
        } else {
            self.seat(table);
            self.hold_clock();
        }
    }

    /// Makes `table` the player's own round and puts it on the board.
    fn seat(&mut self, table: Table) {
        let state = &mut *self.state;
        let leaves_link = state.session.parked.take().is_some();
        let other_game =
            Some(table.settings.game).filter(|&game| game != state.history.round.game());
        state.settings.round = table.settings;
        state.session.series = table.series;
        state.session.clock.refill(state.settings.preferences.clock);
        self.put_on_board(table.history, table.current_move);
        if leaves_link {
            self.events.push(Event::LeftLink);
            if let Some(game) = other_game {
                self.tell(Notice::OwnGame(game));
            }
        }
    }

    /// Makes the clock wait for the person's next move or New game.
    fn hold_clock(&mut self) {
        self.state.session.clock.stand_by(self.state.settings.preferences.clock);
    }

    fn put_on_board(&mut self, history: History, played: usize) {
        let old = mem::replace(&mut self.state.history, history);
        if old.round.layout() != self.state.layout() {
            self.state.session.cursor = self.state.layout().centre();
        }
        self.show(played);
    }

    pub(super) fn visit(&mut self, fragment: &str) {
        match link::read(fragment) {
            Ok(Some(round)) => self.open_link(round),
            Ok(None) => self.leave_link(),
            Err(cause) => self.tell(Notice::Warning(Warning::BadLink(cause))),
        }
    }

    fn open_link(&mut self, round: Round) {
        let own = self.state.own_table();
        self.state.session.parked = Some((own.history, own.current_move));
        self.state.session.dialog = None;
        let played = round.len();
        self.put_on_board(History::new(round), played);
        if self.state.outcome().is_none() {
            self.tell(Notice::LinkOpened(self.state.history.round.game()));
        }
    }

    pub(super) fn leave_link(&mut self) {
        if self.state.is_shared() {
            self.seat(self.state.own_table());
            self.hold_clock();
        }
    }
}
