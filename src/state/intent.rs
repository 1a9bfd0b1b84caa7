use super::pasted::BadMoves;
use super::{Dialog, Head, PuzzleId, RoundIntent, Setting, State, TableIntent};
use crate::engine::{Level, Mistake};
use crate::rules::{Game, Mark, Round, Square};

/// Everything that a player can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A cell was clicked, tapped or pressed.
    Activate(Square),
    /// A finger tapped a cell that is too small to be sure of. A second tap plays it.
    Aim(Square),
    /// One of the keys 1–9, counted from zero.
    ActivateKey(u8),
    /// A piece is being dragged.
    Lift(Square),
    /// The dragged piece was let go over a square.
    Drop(Square),
    DropPick,
    /// The focus has landed on a cell.
    Focus(Square),
    MoveCursor(Step),
    Round(RoundIntent),
    Table(TableIntent),
    Open(Dialog),
    /// The yes to the question that is open.
    Confirm,
    Close,
    /// Hand over a backup: by the share sheet, or else as a download.
    Export {
        by_sheet: bool,
    },
    Install,
    /// Take a newly published release.
    Update,
    GoTo(usize),
    Change(Setting),
    ChooseGame(Game),
    /// A level, or none for a friend at this device.
    ChooseOpponent(Option<Level>),
    /// One of the past rounds that are listed, counted from the newest.
    OpenPast(usize),
    /// One of the listed games that were left under way.
    TakeUp(usize),
    /// Another page of both those lists.
    ListMore,
    /// One of the live games that are listed.
    OpenLive(usize),
    ForgetLive(usize),
    /// One of two players at this device, or with no mark the player themselves.
    Rename(Option<Mark>, String),
    /// The player has finished typing a name.
    FinishName,
    ChooseHead(Head),
    OpenPuzzle(PuzzleId),
    /// What was read in the analysis board's field.
    Paste(Result<Round, BadMoves>),
    /// A character was typed outside any field.
    Shortcut(char),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    First,
    Last,
    LatestMove,
}

impl Intent {
    pub(super) fn is_move(&self) -> bool {
        matches!(
            self,
            Intent::Activate(_)
                | Intent::Aim(_)
                | Intent::ActivateKey(_)
                | Intent::Lift(_)
                | Intent::Drop(_)
        )
    }

    /// Whether it can be carried out just now. If not, its button is dimmed and its key does nothing.
    pub fn applies(&self, state: &State, mistakes: &[Mistake]) -> bool {
        match self {
            Intent::Round(intent) => intent.applies(state, mistakes),
            Intent::Table(intent) => intent.applies(state),
            Intent::Open(Dialog::Confirm(question)) => question.consent().applies(state, mistakes),
            Intent::Paste(_) => state.table.analysis().is_some(),
            Intent::Open(Dialog::PlayOn) => state.can_be_played_on(),
            _ => true,
        }
    }

    /// Whether whoever sent it will look at the board next, wherever on the page they sent it from.
    pub(super) fn is_about_board(&self) -> bool {
        !self.is_move()
            && !matches!(
                self,
                Intent::Change(_) | Intent::Rename(..) | Intent::FinishName | Intent::Paste(Err(_))
            )
    }
}

/// The character that a key press stands for, from what it types and the name of its place.
///
/// On a layout with no Latin letters that is the letter or digit in the same place on a US one.
pub fn typed_key(key: &str, place: &str) -> Option<char> {
    const LAST_LATIN: char = '\u{24f}';
    match key.parse().ok()? {
        '؟' => Some('?'),
        typed @ ..=LAST_LATIN => Some(typed),
        _ => place.strip_prefix("Key").or(place.strip_prefix("Digit"))?.parse().ok(),
    }
}
