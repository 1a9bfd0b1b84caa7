//! Writes the puzzle books, from rounds that the computer's levels play against each other.
//!
//! Run `cargo run --profile test --example make_puzzles`. It leaves the daily book alone unless
//! that is empty, because a day's puzzle must never change.

mod find;
mod play;
mod rating;

use std::collections::HashSet;
use std::{fs, io};

use fastrand::Rng;
use find::{Found, Look, look};
use tic_tac_toe::engine::puzzles::{Book, Entry, GRADES};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::Game;

const SEED: u64 = 1;

/// Enough of one game for two years without a repeat.
const MOST_DAILY: usize = 147;

/// The share of a game's puzzles that the daily book may take, where there are few to be had.
const DAILY_PERCENT: usize = 75;

/// How many rounds to play, and how many puzzles to stop at. Ultimate's take the most room.
fn effort(game: Game) -> (usize, usize) {
    if game == Game::Ultimate { (3_000, 560) } else { (40_000, usize::MAX) }
}

fn main() -> io::Result<()> {
    let is_first_edition = Book::Daily.entries().next().is_none();
    let (mut daily, mut practice) = (Vec::new(), Vec::new());
    // The open boards have a generator of their own.
    for game in Game::all().filter(|game| !game.layout().is_open()) {
        let mut rng = Rng::with_seed(SEED);
        let (rounds, wanted) = effort(game);
        let rounds = (0..rounds).map(|_| play::round(game, &mut rng)).collect();
        let mut found = find::puzzles(rounds, wanted, &mut rng);
        found.sort_by_key(|found| found.rating);
        println!("{}: {} puzzles", game.name(), found.len());
        let released = Book::Daily.entries().filter(|entry| entry.puzzle.game == game);
        let released: HashSet<Look> = released.map(|entry| look(&entry.puzzle)).collect();
        if is_first_edition {
            daily.extend(graded(take_daily(&mut found)));
        }
        found.retain(|found| !released.contains(&look(&found.puzzle)));
        practice.extend(graded(found));
    }
    if is_first_edition {
        write("daily.txt", daily)?;
    }
    write("practice.txt", practice)
}

/// Takes the same number for each weekday, evenly from the easiest to the hardest.
fn take_daily(found: &mut Vec<Found>) -> Vec<Found> {
    let total = found.len();
    let most = MOST_DAILY.min(total * DAILY_PERCENT / 100);
    let count = most - most % usize::from(GRADES);
    // Each one that is taken moves the rest up by a place.
    (0..count).map(|taken| found.remove(taken * total / count - taken)).collect()
}

/// Cuts one game's puzzles, easiest first, into equal grades, and gives each its place in its grade.
fn graded(found: Vec<Found>) -> Vec<(usize, Entry)> {
    let total = found.len();
    let mut filled = [0; GRADES as usize];
    let entries = found.into_iter().enumerate().map(|(rank, Found { puzzle, .. })| {
        let grade = rank * filled.len() / total;
        filled[grade] += 1;
        (filled[grade], Entry { grade: grade as u8, puzzle })
    });
    entries.collect()
}

/// Writes grade after grade. Within one, the games take turns for as long as each lasts.
fn write(name: &str, mut entries: Vec<(usize, Entry)>) -> io::Result<()> {
    entries.sort_by_key(|(place, entry)| (entry.grade, *place));
    let lines: String = entries.iter().map(|(_, entry)| entry.to_string() + "\n").collect();
    fs::write(format!("{}/src/engine/puzzles/{name}", env!("CARGO_MANIFEST_DIR")), lines)
}
