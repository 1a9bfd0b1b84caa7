//! One file for each game.

mod classic;
mod misere;
mod morris;
mod ultimate;
mod vanishing;

pub use classic::Classic;
pub use misere::Misere;
pub use morris::Morris;
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
