use super::live::{Order, Report};
use super::saving::{PastRound, Saved};
use super::{
    Action, Delivery, Job, Preferences, Profile, PuzzleRecord, Scores, Setting, Table, Warning,
};
use crate::engine::search::Proof;
use crate::engine::worker::Answer;
use crate::engine::{Day, Level};
use crate::rules::{Game, Mark, Move, Outcome, Position, Square};

/// Everything that can happen to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A cell was clicked, tapped or pressed.
    Activate(Square),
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
    Press(Action),
    GoTo(usize),
    Change(Setting),
    ChooseGame(Game),
    /// A level, or none for a friend at this device.
    ChooseOpponent(Option<Level>),
    /// One of the past rounds that are listed, counted from the newest.
    OpenPast(usize),
    /// One of the live games that are listed.
    OpenLive(usize),
    Rename(Mark, String),
    /// A character was typed outside any field.
    Shortcut(char),

    /// The engine's answer to a [`Job`]. The page sends hints as `Worked`, so it never sets `proved`.
    Answer {
        job: Job,
        mv: Move,
        proved: Option<Proof>,
    },
    /// The worker's answer to a [`Job`], or none if it failed.
    Worked(Job, Option<Answer>),
    /// Time has passed. It asks for nothing, but any intent brings the clock and the tabs up to date.
    Tick,
    /// The date has changed, where the player is.
    Today(Day),
    PageHidden(bool),
    /// The page's fragment, on loading or after it has changed.
    Visit(String),
    ShowLink(String),
    LinkDelivered(Delivery),
    /// A random number, for the identities of this tab's rounds.
    Salt(u64),
    Restore(Box<Saved>),
    /// Another tab has saved these.
    Adopt(Box<Scores>, Preferences),
    /// Another tab has saved this profile.
    AdoptProfile(Profile),
    /// The tab's own table, or the one that undo would bring back, has gone on in another tab.
    CatchUp(Box<Table>),
    /// The stored puzzle record has changed.
    AdoptPuzzles(PuzzleRecord),
    RelaysFound,
    /// Word from the live module.
    Hear(Report),
    /// The live game's link as a QR code.
    ShowCode(String),
    ListPast(Vec<PastRound>),
    Warn(Warning),
    UpdateReady,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Up,
    Down,
    Left,
    Right,
    First,
    Last,
}

/// What an intent did. Commands, announcements and the log all follow from these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    RoundStarted,
    Moved {
        before: Position,
        mv: Move,
    },
    RoundEnded(Outcome),
    /// A round has just scored. This is its table at that moment.
    Counted(Box<Table>),
    /// Reset everything was confirmed.
    Wiped,
    Travelled,
    /// The picked piece was put back.
    PutBack,
    /// The notice was given, even if in the same words as the last.
    Noticed,
    FocusBoard,
    /// Another table has the board, and the address should say so.
    Visited,
    /// The player is back at their own table.
    LeftLink,
    /// The live module has something to do.
    Ordered(Order),
    FriendJoined,
    /// The next round of a live game has begun.
    Rematched,
    PuzzleSolved,
    PuzzleMissed,
    PastWanted,
    ShareWanted,
    UpdateWanted,
}

impl Event {
    /// Whether a player who can't see the board needs telling.
    pub(super) fn is_announced(&self) -> bool {
        use Event::{Moved, Noticed, PutBack, Rematched, RoundEnded, RoundStarted, Travelled};
        matches!(
            self,
            RoundStarted | Rematched | Moved { .. } | RoundEnded(_) | Travelled | PutBack | Noticed
        )
    }
}

impl Intent {
    pub(super) fn is_move(&self) -> bool {
        matches!(
            self,
            Intent::Activate(_) | Intent::ActivateKey(_) | Intent::Lift(_) | Intent::Drop(_)
        )
    }

    /// Whether it is news from another tab that must be taken before the clock is settled.
    pub(super) fn is_news(&self) -> bool {
        matches!(self, Intent::Adopt(..) | Intent::CatchUp(_))
    }

    /// Whether whoever sent it will look at the board next, wherever on the page they sent it from.
    pub(super) fn is_about_board(&self) -> bool {
        use Intent::{ChooseGame, ChooseOpponent, GoTo, OpenLive, OpenPast, Press, Shortcut};
        matches!(
            self,
            Press(_)
                | GoTo(_)
                | OpenLive(_)
                | OpenPast(_)
                | Shortcut(_)
                | ChooseGame(_)
                | ChooseOpponent(_)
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
