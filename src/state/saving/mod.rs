//! What is stored: the save, which is the game on the board, and the journal of all that was played.
//!
//! Start with [`Archive`], which the page talks to. `docs/formats.md` has the formats.

mod archive;
mod backup;
mod errand;
mod game;
mod guarded;
mod journal;
mod old;
mod record;
mod save;
mod storage;

pub use archive::Archive;
pub use backup::MAX_BACKUP_LENGTH;
pub use errand::Errand;
pub(super) use old::trim_place;
pub use save::MAX_LENGTH;
pub use storage::*;
