//! Opening, answering and closing dialogs, and the keys that stand for buttons.

use super::Update;
use crate::state::{Command, Dialog, Intent, Lists, OwnIntent, RoundIntent, Switch};

impl Update<'_> {
    pub(crate) fn shortcut(&mut self, key: char) {
        if !self.state.settings.preferences.is_on(Switch::Shortcuts) {
            return;
        }
        let is_analysis = self.state.table.analysis().is_some();
        self.carry_out(match (key.to_ascii_lowercase(), self.state.dialog) {
            ('?', None) => Intent::Open(Dialog::Keys),
            ('?', Some(Dialog::Keys)) => Intent::Close,
            ('n', None) => OwnIntent::NewGame.into(),
            ('u', None) => self.state.table.rules().undo(),
            ('r', None) => RoundIntent::Redo.into(),
            ('←', None) if is_analysis => RoundIntent::Undo.into(),
            ('→', None) if is_analysis => RoundIntent::Redo.into(),
            ('h', None) => self.state.table.rules().hint(),
            _ => return,
        });
    }

    pub(crate) fn open(&mut self, dialog: Dialog) {
        self.state.messages.notice.take_if(|_| dialog != Dialog::Explanation);
        self.state.dialog = Some(dialog);
        match dialog {
            Dialog::Past => self.commands.push(Command::Consult),
            Dialog::Games => self.list_live(),
            _ => {}
        }
    }

    pub(crate) fn close(&mut self) {
        let beneath = self.state.dialog.and_then(Dialog::beneath);
        self.close_dialogs();
        self.state.dialog = beneath;
        self.finish_name();
    }

    pub(crate) fn close_dialogs(&mut self) {
        self.state.dialog = None;
        self.state.lists = Lists::default();
    }

    pub(crate) fn confirm(&mut self) {
        if let Some(question) = self.state.dialog.and_then(Dialog::question) {
            self.state.dialog = None;
            self.carry_out(question.consent());
        }
    }
}
