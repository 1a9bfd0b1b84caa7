//! Which puzzle comes when.

use super::{Book, Entry, GRADES, Puzzle, VIEWS};
use crate::engine::Day;
use crate::rules::Game;

/// Not `Game::all()`: a new game must not change any day's puzzle.
const ROTATION: [Game; 5] =
    [Game::Classic, Game::Vanishing, Game::Misere, Game::Ultimate, Game::Morris];

/// Five games and seven weekdays pair up in every way once in this many days.
const CYCLE: i64 = ROTATION.len() as i64 * GRADES as i64;

/// 1 January 1970 was a Thursday.
const FIRST_WEEKDAY: i64 = 3;

const SOLVED_PER_GRADE: u32 = 10;

/// How far along the shelf a skip goes: a prime, so that skips visit all of it, and far enough
/// not to land on the puzzles that solving will bring next.
const SKIP: i64 = 37;

/// The puzzle of a date, for everyone and in every release. Monday's is the easiest of its game.
pub fn daily(day: Day) -> Puzzle {
    let day = i64::from(day.0);
    let game = ROTATION[day.rem_euclid(ROTATION.len() as i64) as usize];
    let weekday = (day + FIRST_WEEKDAY).rem_euclid(GRADES.into()) as u8;
    let shelf = Book::Daily.entries().filter(|it| it.puzzle.game == game && it.grade == weekday);
    pick(shelf.collect(), day.div_euclid(CYCLE))
}

/// The next practice puzzle for a player who has solved and skipped so many.
pub fn practice(solved: u32, skipped: u32) -> Puzzle {
    let grade = u32::from(practice_grade(solved));
    let solved_in_grade = solved - grade * SOLVED_PER_GRADE;
    let shelf = Book::Practice.entries().filter(|entry| u32::from(entry.grade) == grade);
    pick(shelf.collect(), i64::from(solved_in_grade) + SKIP * i64::from(skipped))
}

pub fn practice_grade(solved: u32) -> u8 {
    (solved / SOLVED_PER_GRADE).min(u32::from(GRADES) - 1) as u8
}

/// One of a game's practice puzzles in a grade, by number.
pub fn drill(game: Game, grade: u8, number: u32) -> Puzzle {
    let grade = drill_grade(game, grade);
    let shelf = Book::Practice.entries().filter(|it| it.puzzle.game == game && it.grade == grade);
    pick(shelf.collect(), number.into())
}

/// The nearest grade that has puzzles: Classic has too few to fill them all.
pub fn drill_grade(game: Game, grade: u8) -> u8 {
    match (game, grade.min(GRADES - 1)) {
        (Game::Classic, grade @ (3 | 6)) => grade - 1,
        (_, grade) => grade,
    }
}

/// Counts round and round a shelf, turning the board each time so that a repeat looks new.
pub(in crate::engine) fn pick(mut shelf: Vec<Entry>, number: i64) -> Puzzle {
    let length = shelf.len() as i64;
    let puzzle = shelf.swap_remove(number.rem_euclid(length) as usize).puzzle;
    let view = number.div_euclid(length).rem_euclid(VIEWS.into()) as u8;
    puzzle.turned(view).unwrap_or(puzzle)
}
