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

/// The games of mixed practice, in the book's order.
const MIXED: [Game; 5] =
    [Game::Classic, Game::Misere, Game::Vanishing, Game::Morris, Game::Ultimate];

const SOLVED_PER_GRADE: u32 = 10;

/// How far along the shelf a skip goes: a prime, so that skips visit all of it, and far enough
/// not to land on the puzzles that solving will bring next.
const SKIP: u64 = 37;

/// The puzzle of a date, for everyone and in every release. Monday's is the easiest of its game.
pub fn daily(day: Day) -> Puzzle {
    let day = i64::from(day.0);
    let game = ROTATION[day.rem_euclid(ROTATION.len() as i64) as usize];
    let weekday = (day + FIRST_WEEKDAY).rem_euclid(GRADES.into()) as u8;
    let shelf = Book::Daily.entries().filter(|it| it.puzzle.game == game && it.grade == weekday);
    pick(shelf.collect(), day.div_euclid(CYCLE))
}

/// The next practice puzzle for a player who has solved and skipped so many, as a [`drill`]'s game,
/// grade and number. The games take turns for as long as each has puzzles.
pub fn practice(solved: u32, skipped: u32) -> (Game, u8, u32) {
    let grade = practice_grade(solved);
    let longest = MIXED.map(|game| shelf_length(game, grade)).into_iter().max().unwrap_or(0);
    let mut shelf: Vec<_> = (0..longest)
        .flat_map(|number| MIXED.map(|game| (game, number)))
        .filter(|&(game, number)| number < shelf_length(game, grade))
        .collect();
    let solved_in_grade = solved - u32::from(grade) * SOLVED_PER_GRADE;
    let (place, length) =
        (u64::from(solved_in_grade) + SKIP * u64::from(skipped), shelf.len() as u64);
    let (game, number) = shelf.swap_remove((place % length) as usize);
    let view = (place / length % u64::from(VIEWS)) as u32;
    (game, grade, number + view * shelf_length(game, grade))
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

/// How many practice puzzles there are. The page has no books, and a test holds this to them.
pub fn shelf_length(game: Game, grade: u8) -> u32 {
    let lengths: [u8; GRADES as usize] = match game {
        Game::Classic => [1, 1, 1, 0, 1, 1, 0],
        Game::Misere => [4, 4, 4, 4, 4, 4, 3],
        Game::Vanishing => [22, 21, 21, 21, 21, 21, 21],
        Game::Morris => [2, 2, 2, 2, 2, 2, 1],
        Game::Ultimate => [59; _],
        Game::Four => [8; _],
        Game::Five | Game::Gomoku => [6; _],
    };
    lengths.get(usize::from(grade)).copied().unwrap_or(0).into()
}

/// The nearest grade that has puzzles: Classic has too few to fill them all.
pub fn drill_grade(game: Game, grade: u8) -> u8 {
    (0..=grade).rfind(|&grade| shelf_length(game, grade) > 0).unwrap_or(0)
}

/// Counts round and round a shelf, turning the board each time so that a repeat looks new.
pub(in crate::engine) fn pick(mut shelf: Vec<Entry>, number: i64) -> Puzzle {
    let length = shelf.len() as i64;
    let puzzle = shelf.swap_remove(number.rem_euclid(length) as usize).puzzle;
    let view = number.div_euclid(length).rem_euclid(VIEWS.into()) as u8;
    puzzle.turned(view).unwrap_or(puzzle)
}
