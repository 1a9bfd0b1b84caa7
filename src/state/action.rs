//! The buttons, and the dialogs that they open.

use strum::{IntoStaticStr, VariantArray};

/// The buttons. Their names are their `data-action` attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    NewGame,
    Undo,
    Redo,
    Resume,
    Help,
    Settings,
    ResetEverything,
    ResetMatch,
    Resign,
    OfferDraw,
    Share,
    LeaveShared,
    Hint,
    Retry,
    Announce,
    Update,
    Confirm,
    Cancel,
    Close,
    Games,
    Opponent,
    Mute,
    Review,
    PreviousMistake,
    NextMistake,
    EndReview,
    Invite,
    Rematch,
    Easier,
    OtherGame,
    Puzzle,
    NextPuzzle,
    Lesson,
    Past,
    Accept,
    Decline,
    ByMessage,
    Join,
    ClaimX,
    ClaimO,
    Me,
    ResumeLive,
    Harder,
    Progress,
    Puzzles,
    Solution,
    Export,
    ExportBySheet,
    Install,
    Challenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Confirm(Question),
    Games,
    Opponent,
    Past,
    Me,
    Progress,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    OfferDraw,
    ResetEverything,
    /// Seeing it would cost the streak.
    Solution,
}

impl Dialog {
    /// The dialog that stays open beneath this one.
    pub fn beneath(self) -> Option<Dialog> {
        (self == Dialog::Confirm(Question::ResetEverything)).then_some(Dialog::Settings)
    }

    pub fn question(self) -> Option<Question> {
        if let Dialog::Confirm(question) = self { Some(question) } else { None }
    }

    pub(super) fn is_about_round(self) -> bool {
        matches!(self, Dialog::Confirm(Question::Resign | Question::OfferDraw | Question::Solution))
    }
}
