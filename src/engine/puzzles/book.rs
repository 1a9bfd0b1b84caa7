//! The puzzles that `examples/make_puzzles` found, one to a line.

use std::fmt;

use super::Puzzle;
use crate::named::Named;
use crate::rules::{Game, Mark};

/// Each game's puzzles come in a grade for each day of the week, from 0, the easiest.
pub const GRADES: u8 = 7;

/// No puzzle is in both books, so practice never spoils a day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Book {
    /// Released: a change to it would change some day's puzzle.
    Daily,
    /// A result is stored under a puzzle's place among those of its game and grade, so only ever add.
    Practice,
}

/// A line of a book: `classic 3 x 2 b2,a1,c3,b1` is the game, grade, first mark, goal and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub grade: u8,
    pub puzzle: Puzzle,
}

impl Book {
    pub fn entries(self) -> impl Iterator<Item = Entry> {
        let text = match self {
            Book::Daily => include_str!("daily.txt"),
            Book::Practice => include_str!("practice.txt"),
        };
        Entry::all(text)
    }
}

impl Entry {
    pub fn all(text: &str) -> impl Iterator<Item = Entry> {
        text.lines().filter_map(Entry::read)
    }

    fn read(line: &str) -> Option<Entry> {
        let mut words = line.split(' ');
        let game = Game::from_name(words.next()?)?;
        let grade = words.next()?.parse().ok()?;
        let first = Mark::from_name(words.next()?)?;
        let goal = words.next()?.parse().ok()?;
        Some(Entry { grade, puzzle: Puzzle { game, first, moves: words.next()?.into(), goal } })
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Puzzle { game, first, moves, goal } = &self.puzzle;
        write!(out, "{} {} {} {goal} {moves}", game.name(), self.grade, first.name())
    }
}
