//! What each button and shortcut does.

use super::Update;
use crate::engine::Mistake;
use crate::rules::Mark;
use crate::state::live::{Act, Order, Proposal};
use crate::state::view::{self, Buttons, Concerns, Extras, Offer};
use crate::state::{
    Action, Command, Dialog, Ending, Help, Lists, PuzzleId, Question, Setting, State, Switch,
};

impl State {
    pub fn mistakes(&self) -> Vec<Mistake> {
        view::mistakes(&self.history, &self.ratings, self.seating())
    }

    /// `mistakes` are the history's, which the caller may have at hand already.
    pub fn buttons(&self, mistakes: &[Mistake]) -> Buttons {
        let extras = Extras::new(Concerns {
            table: &self.table,
            home: &self.home,
            settings: self.settings,
            dialog: self.dialog,
            messages: &self.messages,
            tab: &self.tab,
            turn: &self.turn,
            puzzles: &self.puzzles,
            scores: &self.scores,
            profile: &self.profile,
            inbox: &self.inbox,
        });
        Buttons::new(&self.history, self.standing(), mistakes, extras)
    }
}

impl Update<'_> {
    pub(super) fn shortcut(&mut self, key: char) {
        if !self.state.settings.preferences.is_on(Switch::Shortcuts) {
            return;
        }
        match (key.to_ascii_lowercase(), self.state.dialog) {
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
        let (is_live, played) = (self.state.table.live().is_some(), self.state.current_move);
        match action {
            Action::Undo if is_live => self.act(Act::Propose(Proposal::Undo)),
            Action::OfferDraw if is_live => self.act(Act::Propose(Proposal::Draw)),
            Action::Rematch if is_live => _ = self.propose_round(None),
            Action::Accept => self.answer(true),
            Action::Decline => self.answer(false),
            Action::Join => self.order(Order::Sit(None)),
            Action::ClaimX => self.order(Order::Sit(Some(Mark::X))),
            Action::ClaimO => self.order(Order::Sit(Some(Mark::O))),
            Action::Me => self.open(Dialog::Me),
            Action::ByMessage => self.go_on_by_message(),
            Action::NewGame => self.new_game(),
            Action::ResetMatch => self.reset_match(),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Resume => self.resume(),
            Action::Retry if self.state.table.attempt().is_some() => _ = self.restart_puzzle(),
            Action::Retry => self.retry(&mistakes),
            Action::Review => self.open_review(),
            Action::PreviousMistake => self.step_to(view::mistake_before(played, &mistakes)),
            Action::NextMistake => self.step_to(view::mistake_after(played, &mistakes)),
            Action::EndReview => self.end_review(),
            Action::Hint if self.state.table.attempt().is_some() => {
                self.state.turn.help = Help::Searching
            }
            Action::Hint => self.hint(),
            Action::Solution if self.has_streak_at_stake() => {
                self.open(Dialog::Confirm(Question::Solution))
            }
            Action::Solution => self.show_solution(),
            Action::Harder => self.go_harder(),
            Action::ResumeLive => _ = self.resume_waiting(),
            Action::Progress => self.open(Dialog::Progress),
            Action::Puzzles => self.open(Dialog::Puzzles),
            Action::Export => self.commands.push(Command::Export { by_sheet: false }),
            Action::ExportBySheet => self.commands.push(Command::Export { by_sheet: true }),
            Action::Install => self.commands.push(Command::Install),
            Action::Easier => self.go_easier(),
            Action::Invite => self.invite(),
            Action::Puzzle => self.open_puzzle(PuzzleId::Daily(self.world.today)),
            Action::Challenge => self.open_puzzle(PuzzleId::Challenge(self.world.today)),
            Action::NextPuzzle => self.next_puzzle(),
            Action::Lesson => {
                self.open_lesson(self.state.game());
                self.put_cursor(self.state.layout().centre());
            }
            Action::Past => {
                self.open(Dialog::Past);
                self.commands.push(Command::Consult);
            }
            Action::Rematch => self.rematch(),
            Action::LeaveShared => {
                self.go_home();
                self.focus_board();
            }
            Action::Share => {
                self.state.clock.hold(self.world.now);
                self.share();
            }
            Action::Update => self.commands.push(Command::TakeUpdate),
            Action::Announce => self.flip(Switch::Announce),
            Action::Mute => self.flip(Switch::Sound),
            Action::Help => self.open(Dialog::Help),
            Action::Settings => self.open(Dialog::Settings),
            Action::Games | Action::OtherGame => {
                self.open(Dialog::Games);
                self.list_live();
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
        self.state.messages.notice = None;
        self.state.dialog = Some(dialog);
    }

    fn close(&mut self) {
        let beneath = self.state.dialog.and_then(Dialog::beneath);
        self.close_dialogs();
        self.state.dialog = beneath;
        self.finish_name();
    }

    pub(super) fn close_dialogs(&mut self) {
        self.state.dialog = None;
        self.state.lists = Lists::default();
    }

    fn confirm(&mut self) {
        let Some(question) = self.state.dialog.and_then(Dialog::question) else {
            return;
        };
        self.state.dialog = None;
        let standing = self.state.standing();
        let ending = match question {
            Question::ResetEverything => return self.reset_everything(),
            Question::Solution => return self.show_solution(),
            Question::Resign if self.state.table.live().is_some() => return self.act(Act::Resign),
            Question::Resign => Ending::Resigned(standing.resigner()),
            Question::OfferDraw => Ending::Agreed,
        };
        if standing.is_under_way() && standing.seating.allows().scoring {
            self.state.home.replaced = None;
            self.declare(ending);
        }
    }
}
