//! What the line under the status can say, as data. `strings` has the words.

use super::Player;
use super::link::BadLink;
use super::saving::Loss;
use crate::engine::{Hint, Mistake};
use crate::rules::{DrawCause, Game, Illegal, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    Picked(Square),
    Rule(Game),
    BroughtBack,
    LinkOpened(Game),
    /// Leaving a link has changed the game to the player's own.
    OwnGame(Game),
    LinkShared(Delivery),
    Warning(Warning),
    Searching,
    Hint(Hint),
    /// The mistake on view.
    Mistake(Mistake),
    /// The mistake that the player has gone back to mend.
    Retrying(Mistake),
    RoundOver {
        cause: Cause,
        already_counted: bool,
        flawless: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    PieceStuck,
    ComputerThinking,
    /// It is the computer's turn, on an earlier move.
    ComputerWaiting,
}

/// How a link reached the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Copied,
    /// The clipboard is missing or refused, so the link must be copied from its field.
    ByHand,
}

/// Something went wrong outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    BadLink(BadLink),
    CannotSave,
    DamagedSave(Loss),
    NewerSave,
    SearchFailed,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Who made the line, how many lines, and whether making one loses.
    Line {
        maker: Player,
        count: usize,
        loses: bool,
    },
    NoRoom,
    Rule(DrawCause),
    Resigned(Player),
    TimedOut(Player),
    Agreed,
}

/// What the same line says while there is no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    Rule(Game),
    HowToSlide,
    HowToReply,
    ValuesLegend,
}

impl Notice {
    /// The computer replies too soon for these to be read, so its move leaves them up.
    pub(super) fn outlasts_reply(&self) -> bool {
        matches!(
            self,
            Notice::Warning(_) | Notice::Rule(_) | Notice::OwnGame(_) | Notice::LinkShared(_)
        )
    }
}
