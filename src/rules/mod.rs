//! What is legal and who has won, for every game.

mod game;
pub mod games;
mod layout;
mod line;
mod mark;
mod moves;
mod outcome;
mod position;
mod round;
mod square;
mod start;

pub use game::{Engine, Game};
pub use layout::Layout;
pub use line::{Direction, Line};
pub use mark::{ByMark, Mark};
pub use moves::{Illegal, Move};
pub use outcome::{DrawCause, Outcome};
pub use position::{Position, Rules, Zone};
pub use round::{BadMove, Round};
pub use square::{Square, SquareSet};
pub use start::{OPENING_MOVES, Start};
