//! The one store: signals hold the facts, memos answer questions, and `dispatch` alone writes.
//!
//! `reactive_graph` is where `leptos::prelude` gets its signals and memos. Using it by its own name
//! lets the native tests run this store without compiling any views.

mod dispatch;
mod memos;
mod signals;

pub use dispatch::{Host, Store};
pub use memos::Memos;
pub use signals::Signals;
