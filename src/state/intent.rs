use super::saving::Saved;
use super::{Delivery, Preferences, Profile, Scores, Setting, Table, Warning};
use crate::engine::Level;
use crate::engine::search::Proof;
use crate::named::Named;
use crate::rules::{Move, Outcome, Position, Square};

/// Everything that can happen to the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A cell was clicked, tapped or pressed.
    Activate(Square),
    /// One of the keys 1–9, counted from zero.
    ActivateKey(u8),
    DropPick,
    /// The focus has landed on a cell.
    Focus(Square),
    MoveCursor(Step),
    Press(Action),
    GoTo(usize),
    Change(Setting),
    /// A character was typed outside any field.
    Shortcut(char),

    /// The engine's answer to a [`Job`]. `proved` is the mover's result, if a search proved it.
    Answer {
        job: Job,
        mv: Move,
        proved: Option<Proof>,
    },
    Tick,
    PageHidden(bool),
    /// The page's fragment, on loading or after it has changed.
    Visit(String),
    ShowLink(String),
    LinkDelivered(Delivery),
    Restore(Box<Saved>),
    /// Another tab has saved these.
    Adopt(Box<Scores>, Preferences),
    /// Another tab has saved this profile.
    AdoptProfile(Profile),
    /// The tab's own table, or the one that undo would bring back, has gone on in another tab.
    CatchUp(Box<Table>),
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

/// The buttons. Their names are their `data-action` attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// Thinking that the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    /// The turn that it was started for.
    pub turn: u32,
    pub task: Task,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Reply(Level),
    Hint,
}

/// What an intent did, for whatever speaks, logs, moves the focus or talks to the browser.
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
    LeftLink,
    ShareWanted,
    UpdateWanted,
}

impl Event {
    /// Whether a player who can't see the board needs telling.
    pub(super) fn is_announced(&self) -> bool {
        use Event::{Moved, Noticed, PutBack, RoundStarted, Travelled};
        matches!(self, RoundStarted | Moved { .. } | Travelled | PutBack | Noticed)
    }
}

impl Named for Action {
    const NAMES: &[(Self, &str)] = &[
        (Action::NewGame, "new-game"),
        (Action::Undo, "undo"),
        (Action::Redo, "redo"),
        (Action::Resume, "resume"),
        (Action::Help, "help"),
        (Action::Settings, "settings"),
        (Action::ResetEverything, "reset-everything"),
        (Action::ResetMatch, "reset-match"),
        (Action::Resign, "resign"),
        (Action::OfferDraw, "offer-draw"),
        (Action::Share, "share"),
        (Action::LeaveShared, "leave-shared"),
        (Action::Hint, "hint"),
        (Action::Retry, "retry"),
        (Action::Announce, "announce"),
        (Action::Update, "update"),
        (Action::Confirm, "confirm"),
        (Action::Cancel, "cancel"),
        (Action::Close, "close"),
    ];
}
