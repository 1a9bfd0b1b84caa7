//! The save: its format, and keeping it safe among tabs, versions and damage.
//!
//! Start with [`Archive`], which is all that the page talks to.

mod archive;
mod backup;
mod document;
mod entry;
mod game;
mod ledger;
mod puzzles;
mod read;
mod room;
mod save;
mod storage;
mod write;

pub use archive::Archive;
pub use backup::MAX_BACKUP_LENGTH;
pub use entry::MAX_ENTRY_LENGTH;
pub use read::MAX_LENGTH;
pub use room::{MAX_PAST_ROUNDS, MAX_UNFINISHED};
pub use storage::{
    BACKUP_KEY, KEY, LEDGER_KEY, PUZZLES_BACKUP_KEY, PUZZLES_KEY, RESET_KEY, Storage, Unavailable,
};
