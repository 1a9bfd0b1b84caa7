//! The one way out: what the world should do after an intent.

use super::live::Order;
use super::{Address, Event, Finale, Input, Job, Record};
use crate::rules::{Engine, Mark, Round, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// Give this input again, once the page is whole.
    Defer(Input),
    /// Add this to the journal.
    Keep(Record),
    Wipe,
    /// Bring the journal up to date, and have it answer the state's [`Query`](super::Query).
    Consult,
    /// There is something to lose, so ask the browser not to clear it away.
    Persist,
    /// Hand over a backup: by the share sheet, or else as a download.
    Export {
        by_sheet: bool,
    },
    Install,
    /// Drop the thinking under way, and start this job on this round if there is one.
    Think(Option<(Job, Round)>),
    /// Start the worker, which the game on the board will need.
    WarmUp(Engine),
    /// Drop the clock's timer, and tick after this many milliseconds if it runs.
    Tick(Option<u32>),
    /// Take the running of the player's own game from the other tabs, or leave it to them.
    Lead(bool),
    /// The player has gone to another table, and Back returns to the last.
    Push(Address),
    /// Something was done at this table.
    Replace(Address),
    /// Hand over this link.
    Share(String),
    /// Put these moves on the clipboard.
    Copy(String),
    Order(Order),
    Play(Sound),
    Focus(Square),
    /// If whatever has the focus goes, this square takes it. After the player's own doing, or if
    /// it was in view, the focus is brought into view.
    KeepFocus {
        fallback: Square,
        by_player: bool,
    },
    /// Bring the status and the board into view.
    ShowBoard,
    /// The same, with the bar and the players.
    ShowTop,
    FocusReview,
    TakeUpdate,
    Log(Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stroke(Mark),
    Slide,
    Refusal,
    End(Finale),
    Star,
}
