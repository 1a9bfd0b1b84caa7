//! The one store: signals hold the facts, memos answer questions, and `dispatch` alone writes.

mod cells;
mod dispatch;
mod memos;
mod signals;

pub use cells::Cells;
pub use dispatch::{Host, Store};
pub use memos::Memos;
pub use signals::Signals;
