//! Where things are kept, and under which keys.

/// The key of the save.
pub const KEY: &str = "tic-tac-toe";
/// The key that the latest damaged save is moved to.
pub const BACKUP_KEY: &str = "tic-tac-toe-damaged";
/// The time of the latest Reset everything. Whatever was saved under another reset is void.
pub const RESET_KEY: &str = "tic-tac-toe-reset";
/// The puzzle record, which a reset removes.
pub const PUZZLES_KEY: &str = "tic-tac-toe-puzzles";
/// The key that the latest damaged puzzle record is copied to.
pub const PUZZLES_BACKUP_KEY: &str = "tic-tac-toe-damaged-puzzles";
/// What was played in other browsers, and this one's identity in backups. A reset removes it.
pub const LEDGER_KEY: &str = "tic-tac-toe-restored";
/// The key that a damaged one is copied to.
pub(super) const LEDGER_BACKUP_KEY: &str = "tic-tac-toe-damaged-restored";
/// Written and at once removed, to see whether storage works.
pub(super) const PROBE_KEY: &str = "tic-tac-toe-probe";

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Somewhere to keep text under keys. Other tabs' writes arrive in order, but may arrive late.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}
