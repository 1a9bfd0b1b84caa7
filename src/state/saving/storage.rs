//! Where things are kept, and under which keys.

/// The key of the save.
pub const KEY: &str = "tic-tac-toe";
/// The key that the latest damaged save is moved to.
pub const DAMAGED_KEY: &str = "tic-tac-toe-damaged";
/// The time of the latest Reset everything. Whatever was stored under an earlier one is void.
pub const RESET_KEY: &str = "tic-tac-toe-reset";
/// Changes whenever the journal does, which tells the other tabs.
pub const JOURNAL_KEY: &str = "tic-tac-toe-journal";
/// Starts the key of each record that is on its way to the journal.
pub const OUTBOX_PREFIX: &str = "tic-tac-toe-record-";

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Somewhere to keep a little text at once. Other tabs' writes arrive in order, but may arrive late.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub text: String,
    /// Where it comes among the rows that are listed, if it is one of them.
    pub place: Option<String>,
}

/// Each with its key.
pub type Rows = Vec<(String, Row)>;

/// One transaction on the journal's database, during which no other tab reads or writes it.
#[expect(async_fn_in_trait, reason = "a page has one thread")]
pub trait Database {
    async fn texts(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable>;
    /// The rows whose places start with `list`, in order and at most so many.
    async fn list(&self, list: &str, most: u32) -> Result<Vec<Row>, Unavailable>;
    async fn totals(&self) -> Result<Option<Vec<u8>>, Unavailable>;
    /// Writes all of it or none, after removing every row if it `clears`.
    async fn commit(self, clears: bool, rows: Rows, totals: Vec<u8>) -> Result<(), Unavailable>;
}
