//! The one store: signals hold the facts, memos answer questions, and `dispatch` alone writes.

mod dispatch;
mod memos;
mod signals;

pub use dispatch::{Host, Store};
pub use memos::Memos;
pub use signals::Signals;
