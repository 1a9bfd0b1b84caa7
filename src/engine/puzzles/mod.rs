//! Puzzles: positions that X wins by force, with only one first move that wins in time.
//!
//! The page needs only the types. Calling any of the functions links the book or a search, so
//! that is left to the worker.

mod book;
mod defence;
mod forced;
mod idea;
mod puzzle;
mod schedule;

pub use book::{Book, Entry, GRADES};
pub use defence::{Defence, defend};
pub use forced::{fewest_moves, longest_goal, wins_within};
pub use idea::{Idea, idea, solving_move};
pub use puzzle::{Puzzle, VIEWS};
pub(super) use schedule::pick;
pub use schedule::{daily, drill, drill_grade, practice, practice_grade, shelf_length};
