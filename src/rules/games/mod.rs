//! One file for each game.

mod classic;
mod in_a_row;
mod misere;
mod morris;
mod ultimate;
mod vanishing;

pub use classic::Classic;
pub use in_a_row::InARow;
pub use misere::Misere;
pub use morris::Morris;
pub use ultimate::Ultimate;
pub use vanishing::Vanishing;
