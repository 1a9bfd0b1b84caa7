//! What the page asks of its Web Worker, and how the worker answers.

mod messages;
mod work;

pub use messages::{Answer, Ask, Reply, Request};
pub use work::Work;
