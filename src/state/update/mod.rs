//! How intents change the state.

mod play;
mod rounds;
mod travel;

use super::{
    Action, Dialog, Ending, Event, Intent, Millis, Notice, Offer, Preferences, Question, Setting,
    State, Switch,
};

/// One intent's work in progress: the state, and what has happened to it so far.
struct Update<'a> {
    state: &'a mut State,
    events: Vec<Event>,
    now: Millis,
}

impl State {
    pub fn apply(&mut self, intent: Intent, now: Millis) -> Vec<Event> {
        // Another tab's tallies come in first, or they would overwrite a loss on time.
        if let Intent::Adopt(scores, _) = &intent {
            self.scores.clone_from(scores);
        }
        let mut update = Update { state: self, events: Vec::new(), now };
        // The deadline is settled first, so a move made at that very instant is too late.
        let timed_out = update.state.session.clock.has_run_out(now);
        if timed_out || intent == Intent::Tick {
            update.state.session.clock.pause(now);
        }
        if timed_out {
            update.declare(Ending::TimedOut(update.state.position().turn()));
        }
        if !(timed_out && matches!(intent, Intent::Activate(_) | Intent::ActivateKey(_))) {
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
        let watched = self.session.dialog.is_none() && !self.session.page_hidden;
        if watched && self.is_live() && self.is_persons_turn() {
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
            Intent::DropPick if state.session.dialog.is_none() => self.drop_pick(),
            Intent::Focus(square) if state.layout().contains(square) => {
                state.session.cursor = square
            }
            Intent::MoveCursor(step) => self.move_cursor(step),
            Intent::Press(action) => self.press(action),
            Intent::GoTo(played) => self.go_to(played),
            Intent::Change(setting) => self.change(setting),
            Intent::Shortcut(key) => self.shortcut(key),
            Intent::Answer { job, mv, proved } => self.answer(job, mv, proved),
            Intent::PageHidden(hidden) => state.session.page_hidden = hidden,
            Intent::Visit(fragment) => self.visit(&fragment),
            Intent::ShowLink(link) => state.session.link = Some(link),
            Intent::LinkDelivered(how) if state.session.link.is_some() => {
                self.tell(Notice::LinkShared(how));
            }
            Intent::Restore(saved) => self.restore(*saved),
            Intent::Adopt(_, preferences) => self.prefer(preferences),
            Intent::AdoptProfile(profile) => state.session.profile = profile,
            Intent::CatchUp(table) => self.catch_up(*table),
            Intent::Warn(warning) => self.tell(Notice::Warning(warning)),
            Intent::UpdateReady => state.session.update_ready = true,
            Intent::Tick | Intent::DropPick | Intent::Focus(_) | Intent::LinkDelivered(_) => {}
        }
    }

    fn shortcut(&mut self, key: char) {
        if !self.state.settings.preferences.is_on(Switch::Shortcuts) {
            return;
        }
        match (key.to_ascii_lowercase(), self.state.session.dialog) {
            ('?', None) => self.open(Dialog::Keys),
            ('?', Some(Dialog::Keys)) => self.close(),
            ('n', None) => self.press(Action::NewGame),
            ('u', None) => self.press(Action::Undo),
            ('r', None) => self.press(Action::Redo),
            ('h', None) => self.press(Action::Hint),
            _ => {}
        }
    }

    fn press(&mut self, action: Action) {
        let mistakes = self.state.history.mistakes();
        if self.state.offer(action, &mistakes) != Offer::Enabled {
            return;
        }
        let announcing = self.state.settings.preferences.is_on(Switch::Announce);
        match action {
            Action::NewGame => self.new_game(),
            Action::ResetMatch => self.reset_match(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Resume => self.resume(),
            Action::Retry => self.retry(&mistakes),
            Action::Hint => self.hint(),
            Action::LeaveShared => {
                self.leave_link();
                self.events.push(Event::FocusBoard);
            }
            Action::Share => self.events.push(Event::ShareWanted),
            Action::Update => self.events.push(Event::UpdateWanted),
            Action::Announce => self.change(Setting::Switch(Switch::Announce, !announcing)),
            Action::Help => self.open(Dialog::Help),
            Action::Settings => self.open(Dialog::Settings),
            Action::Resign => self.open(Dialog::Confirm(Question::Resign)),
            Action::OfferDraw => self.open(Dialog::Confirm(Question::OfferDraw)),
            Action::ResetEverything => self.open(Dialog::Confirm(Question::ResetEverything)),
            Action::Cancel | Action::Close => self.close(),
            Action::Confirm => self.confirm(),
        }
    }

    fn open(&mut self, dialog: Dialog) {
        self.state.session.notice = None;
        self.state.session.dialog = Some(dialog);
    }

    fn close(&mut self) {
        self.state.session.dialog = self.state.session.dialog.and_then(Dialog::beneath);
    }

    fn confirm(&mut self) {
        let Some(question) = self.state.question() else {
            return;
        };
        self.state.session.dialog = None;
        let ending = match question {
            Question::ResetEverything => return self.reset_everything(),
            Question::Resign => Ending::Resigned(self.state.resigner()),
            Question::OfferDraw => Ending::Agreed,
        };
        if self.state.is_live() {
            self.state.session.replaced = None;
            self.declare(ending);
        }
    }

    fn change(&mut self, setting: Setting) {
        if setting.is_preference() {
            self.state.session.notice = None;
            self.prefer(self.state.settings.with(setting).preferences);
        } else {
            self.change_round_setting(setting);
        }
    }

    fn prefer(&mut self, preferences: Preferences) {
        if preferences.clock != self.state.settings.preferences.clock {
            self.state.session.clock.stand_by(preferences.clock);
        }
        self.state.settings.preferences = preferences;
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
        session.picked = None;
        session.hint = None;
        session.wants_hint = false;
        session.notice = None;
        session.refused = None;
        session.link = None;
    }
}
