//! How intents change the state.

mod answers;
mod buttons;
mod live;
mod play;
mod rounds;
mod scoring;
mod settings;
mod study;
mod travel;
mod visits;

use super::{Ending, Event, Intent, Millis, Notice, QrCode, State};

/// One intent's work in progress: the state, and what has happened to it so far.
struct Update<'a> {
    state: &'a mut State,
    events: Vec<Event>,
    now: Millis,
}

impl State {
    /// Changes the state by one intent, and says what happened.
    pub fn apply(&mut self, intent: Intent, now: Millis) -> Vec<Event> {
        if intent.is_news() {
            self.apply_after(vec![intent], None, now)
        } else {
            self.apply_after(Vec::new(), Some(intent), now)
        }
    }

    pub(super) fn apply_after(
        &mut self,
        news: Vec<Intent>,
        intent: Option<Intent>,
        now: Millis,
    ) -> Vec<Event> {
        let turn = self.session.turn;
        let mut update = Update { state: self, events: Vec::new(), now };
        // Other tabs' news comes first: it would overwrite a loss on time, or may prevent one.
        for news in news {
            update.handle(news);
        }
        update.settle_clock();
        // If either changed the board, a move was chosen too late, and for another position.
        let is_stale = update.state.session.turn != turn;
        if let Some(intent) = intent.filter(|intent| !(is_stale && intent.is_move())) {
            update.handle(intent);
        }
        let events = update.events;
        self.run_or_pause_clock(now);
        if events.iter().any(Event::is_announced) {
            self.session.bulletin.clone_from(&events);
            self.session.bulletins = self.session.bulletins.wrapping_add(1);
        }
        events
    }

    fn run_or_pause_clock(&mut self, now: Millis) {
        let standing = self.standing();
        let is_watched = self.session.dialog.is_none() && !self.session.page_hidden;
        let is_timed = standing.seating.allows().clock && standing.is_at_end;
        if is_watched && is_timed && standing.is_persons_turn() {
            self.session.clock.run(now);
        } else {
            self.session.clock.pause(now);
        }
    }
}

impl Update<'_> {
    fn handle(&mut self, intent: Intent) {
        let state = &mut *self.state;
        match intent {
            Intent::Activate(square) => self.activate(square),
            Intent::ActivateKey(n) => self.activate_key(n),
            Intent::Lift(square) if state.session.picked != Some(square) => self.activate(square),
            Intent::Drop(square) => self.drop_on(square),
            Intent::DropPick if state.session.dialog.is_none() => self.drop_pick(),
            Intent::Focus(square) if state.layout().contains(square) => {
                state.session.cursor = square
            }
            Intent::MoveCursor(step) => self.move_cursor(step),
            Intent::Press(action) => self.press(action),
            Intent::GoTo(played) => self.go_to(played),
            Intent::Change(setting) => self.change(setting),
            Intent::ChooseGame(game) => self.choose_game(game),
            Intent::ChooseOpponent(level) => self.choose_opponent(level),
            Intent::Rename(mark, name) => state.session.profile.set_name(mark, &name),
            Intent::Shortcut(key) => self.shortcut(key),
            Intent::Answer { job, mv, proved } => self.answer(job, mv, proved),
            Intent::Worked(job, answer) => self.take_work(job, answer),
            Intent::OpenPast(index) => self.open_past(index),
            Intent::OpenLive(index) => self.resume_live(index),
            Intent::RelaysFound => state.session.lobby.has_relays = true,
            Intent::Hear(report) => self.hear(report),
            Intent::ShowCode(code) if state.is_live() => {
                state.session.lobby.code = QrCode::read(&code)
            }
            Intent::Today(day) => state.session.study.today = day,
            Intent::AdoptPuzzles(record) => state.session.study.record = record,
            Intent::ListPast(rounds) => state.session.past = rounds,
            // This banks the time so far; `run_or_pause_clock` then starts it again.
            Intent::Tick => state.session.clock.pause(self.now),
            Intent::PageHidden(hidden) => state.session.page_hidden = hidden,
            Intent::Visit(fragment) => self.follow_link(&fragment),
            Intent::ShowLink(link) => state.session.link = Some(link),
            Intent::LinkDelivered(how) if state.session.link.is_some() => {
                self.tell(Notice::LinkShared(how));
            }
            Intent::Salt(salt) => state.session.salt = salt,
            Intent::Restore(saved) => self.restore(*saved),
            Intent::Adopt(scores, preferences) => {
                state.scores = *scores;
                self.prefer(preferences);
            }
            Intent::AdoptProfile(profile) => state.session.profile = profile,
            Intent::CatchUp(table) => self.catch_up(*table),
            Intent::Warn(warning) => self.tell(Notice::Warning(warning)),
            Intent::UpdateReady => state.session.update_ready = true,
            Intent::ShowCode(_)
            | Intent::Lift(_)
            | Intent::DropPick
            | Intent::Focus(_)
            | Intent::LinkDelivered(_) => {}
        }
    }

    fn settle_clock(&mut self) {
        if self.state.session.clock.has_run_out(self.now) {
            self.state.session.clock.pause(self.now);
            self.declare(Ending::TimedOut(self.state.position().turn()));
        }
    }

    /// Makes the clock wait for the person's next move or New game.
    fn hold_clock(&mut self) {
        self.state.session.clock.stand_by(self.state.settings.preferences.clock);
    }

    fn tell(&mut self, notice: Notice) {
        self.state.session.notice = Some(notice);
        self.events.push(Event::Noticed);
    }

    /// Puts a move on view, and forgets everything that was about the last one.
    fn show(&mut self, played: usize) {
        self.state.current_move = played;
        let session = &mut self.state.session;
        session.turn = session.turn.wrapping_add(1);
        session.is_following = false;
        session.picked = None;
        session.was_dragged = false;
        session.hint = None;
        session.advice = None;
        session.wants_hint = false;
        session.notice = None;
        session.remark = None;
        session.refused = None;
        session.link = None;
    }
}
