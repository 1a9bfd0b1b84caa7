//! What each button and shortcut does.

use super::Update;
use crate::state::live::{Act, Order, Proposal};
use crate::state::{Action, Dialog, Ending, Event, Notice, Offer, Question, Setting, Switch};

impl Update<'_> {
    pub(super) fn shortcut(&mut self, key: char) {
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

    pub(super) fn press(&mut self, action: Action) {
        let mistakes = self.state.mistakes();
        if self.state.buttons(&mistakes).offer(action) != Offer::Enabled {
            return;
        }
        if matches!(action, Action::Invite | Action::Puzzle | Action::Lesson) {
            self.close_all();
        }
        let is_live = self.state.is_live();
        match action {
            Action::Undo if is_live => self.act(Act::Propose(Proposal::Undo)),
            Action::OfferDraw if is_live => self.act(Act::Propose(Proposal::Draw)),
            Action::Rematch if is_live => self.act(Act::Propose(Proposal::Rematch)),
            Action::Accept => self.act(Act::Accept),
            Action::Decline => self.act(Act::Decline),
            Action::ByMessage => self.go_on_by_message(),
            Action::NewGame => self.new_game(),
            Action::ResetMatch => self.reset_match(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Resume => self.resume(),
            Action::Retry if self.state.session.study.attempt.is_some() => {
                _ = self.restart_puzzle()
            }
            Action::Retry => self.retry(&mistakes),
            Action::Review => self.review(&mistakes),
            Action::Hint => self.hint(),
            Action::Easier => self.go_easier(),
            Action::Invite => self.invite(),
            Action::Puzzle => self.open_daily(self.state.session.study.today),
            Action::NextPuzzle => self.next_puzzle(),
            Action::Lesson => self.start_lesson(),
            Action::Past => {
                self.open(Dialog::Past);
                self.events.push(Event::PastWanted);
            }
            Action::Rematch => self.rematch(),
            Action::LeaveShared => {
                self.go_home();
                self.events.push(Event::FocusBoard);
            }
            Action::Share => {
                self.hold_clock();
                self.events.push(Event::ShareWanted);
            }
            Action::Update => self.events.push(Event::UpdateWanted),
            Action::Announce => self.flip(Switch::Announce),
            Action::Mute => self.flip(Switch::Sound),
            Action::Help => self.open(Dialog::Help),
            Action::Settings => self.open(Dialog::Settings),
            Action::Games | Action::OtherGame => {
                self.open(Dialog::Games);
                self.events.extend(
                    self.state.session.lobby.has_relays.then_some(Event::Ordered(Order::List)),
                );
            }
            Action::Opponent => self.open(Dialog::Opponent),
            Action::Resign => self.open(Dialog::Confirm(Question::Resign)),
            Action::OfferDraw => self.open(Dialog::Confirm(Question::OfferDraw)),
            Action::ResetEverything => self.open(Dialog::Confirm(Question::ResetEverything)),
            Action::Cancel | Action::Close => self.close(),
            Action::Confirm => self.confirm(),
        }
    }

    fn flip(&mut self, switch: Switch) {
        let is_on = self.state.settings.preferences.is_on(switch);
        self.change(Setting::Switch(switch, !is_on));
    }

    fn open(&mut self, dialog: Dialog) {
        // Without its own notice, a retry would be told the answer by the coach's.
        self.state.session.notice.take_if(|notice| !matches!(notice, Notice::Retrying(_)));
        self.state.session.dialog = Some(dialog);
    }

    fn close(&mut self) {
        let beneath = self.state.session.dialog.and_then(Dialog::beneath);
        self.close_all();
        self.state.session.dialog = beneath;
    }

    pub(super) fn close_all(&mut self) {
        self.state.session.dialog = None;
        self.state.session.past.clear();
    }

    fn confirm(&mut self) {
        let Some(question) = self.state.question() else {
            return;
        };
        self.state.session.dialog = None;
        let standing = self.state.standing();
        let ending = match question {
            Question::ResetEverything => return self.reset_everything(),
            Question::Resign if self.state.is_live() => return self.act(Act::Resign),
            Question::Resign => Ending::Resigned(standing.resigner()),
            Question::OfferDraw => Ending::Agreed,
        };
        if standing.is_under_way() && standing.seating.allows().scoring {
            self.state.session.replaced = None;
            self.declare(ending);
        }
    }
}
