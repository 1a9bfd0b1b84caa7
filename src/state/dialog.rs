//! The dialogs.

use strum::IntoStaticStr;

use super::{Intent, LiveIntent, OwnIntent, PuzzleIntent};
use crate::rules::Mark;

/// Its name is the element's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Confirm(Question),
    Games,
    Opponent,
    /// An opponent for the position on the analysis board.
    PlayOn,
    Past,
    Me,
    /// One of two players at this device.
    Player(Mark),
    Progress,
    Puzzles,
    /// All that the card has to say, where that is more than fits.
    Explanation,
    /// The link that was shared, as a QR code that fills the screen.
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    ResignLive,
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
        self.question().is_some_and(|question| question != Question::ResetEverything)
    }
}

impl Question {
    /// What a yes does.
    pub(super) fn consent(self) -> Intent {
        match self {
            Question::Resign => OwnIntent::Resign.into(),
            Question::ResignLive => LiveIntent::Resign.into(),
            Question::OfferDraw => OwnIntent::AgreeDraw.into(),
            Question::ResetEverything => OwnIntent::ResetEverything.into(),
            Question::Solution => PuzzleIntent::Solution.into(),
        }
    }
}
