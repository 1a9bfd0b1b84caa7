//! The save: its format, and keeping it safe among tabs, versions and damage.
//!
//! Start with [`Archive`], which is all that the page talks to.

mod archive;
mod copies;
mod document;
mod entry;
mod puzzles;
mod read;
mod room;
mod shared;
mod storage;
mod table;
mod write;

pub use crate::compat::saving::{Json, Shelf, read};
pub use archive::Archive;
pub use entry::{MAX_ENTRY_LENGTH, MAX_PAST_ROUNDS, PastRound};
pub use read::{MAX_LENGTH, Reading, parse};
pub use storage::{BACKUP_KEY, KEY, PUZZLES_KEY, RESET_KEY, Storage, Unavailable};
pub use write::write;

use super::{Preferences, Profile, Scores, State, Table};

/// The format that this release writes.
pub const VERSION: u32 = 2;

/// All that outlives the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub scores: Scores,
    pub preferences: Preferences,
    pub table: Table,
    pub replaced: Option<Table>,
    pub profile: Profile,
}

/// The parts of a damaged save that could not be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    pub scores: bool,
    pub settings: bool,
    pub round: bool,
}

impl State {
    pub fn saved(&self) -> Saved {
        Saved {
            scores: self.scores.clone(),
            preferences: self.settings.preferences,
            table: self.own_table(),
            replaced: self.session.replaced.clone(),
            profile: self.session.profile.clone(),
        }
    }
}
