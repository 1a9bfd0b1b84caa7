//! The save: its format, and keeping it safe among tabs, versions and damage.

mod archive;
mod json;
mod read;
mod write;

pub use archive::{Archive, BACKUP_KEY, KEY, Shelf, Unavailable};
pub use json::Json;
pub use read::{MAX_LENGTH, Reading, read};
pub use write::write;

use super::{Preferences, Profile, Scores, State, Table};

/// The format that this release writes.
pub const VERSION: u32 = 1;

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
