//! Finds puzzles for the open boards in rounds between the levels, and writes their books.
//!
//! `cargo run --profile worker --example make_challenges` rewrites the practice book. The book of
//! challenges is released, so it is written only if it is empty.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::puzzles::{Entry, Puzzle, VIEWS};
use tic_tac_toe::engine::rows::puzzles::{CHALLENGES, defend, solve};
use tic_tac_toe::engine::rows::{Board, Choosing, Means, Prover, Threat};
use tic_tac_toe::rules::games::InARow;
use tic_tac_toe::rules::{Game, Mark, Move, Position, Round};

/// A puzzle whose proof takes longer would keep the player, and the tests, waiting.
const PROOF_NODES: u32 = 40_000;
const MOST_MARKS: usize = 44;

fn main() {
    let mut finder = Finder { rng: Rng::with_seed(2027), seen: HashSet::new() };
    let mut challenges = CHALLENGES.to_owned();
    if challenges.is_empty() {
        challenges =
            finder.book(&[Game::Gomoku, Game::Gomoku, Game::Five], [3, 3, 4, 4, 5, 5, 6], 53);
        fs::write("src/engine/rows/challenges.txt", &challenges)
            .expect("run it in the project's folder");
    }
    let looks = Entry::all(&challenges).map(|entry| look(&entry.puzzle));
    let mut finder = Finder { rng: Rng::with_seed(2028), seen: looks.collect() };
    let practice = finder.book(&[Game::Four], [2, 2, 3, 3, 4, 4, 5], 8)
        + &finder.book(&[Game::Five], [2, 2, 3, 3, 4, 4, 5], 6)
        + &finder.book(&[Game::Gomoku], [2, 2, 3, 3, 4, 4, 5], 6);
    fs::write("src/engine/rows/practice.txt", practice).expect("run it in the project's folder");
}

struct Finder {
    rng: Rng,
    seen: HashSet<String>,
}

impl Finder {
    /// So many puzzles for each grade, given each grade's goal.
    fn book(&mut self, games: &[Game], goals: [u8; 7], each: usize) -> String {
        let wanted = |goal: u8| each * goals.iter().filter(|&&it| it == goal).count();
        let mut found: BTreeMap<u8, Vec<(usize, Puzzle)>> =
            goals.map(|goal| (goal, Vec::new())).into();
        for (&goal, all) in &mut found {
            while all.len() < wanted(goal) {
                let game = games[self.rng.usize(..games.len())];
                let round = self.play(game);
                let puzzle = (4..round.len()).find_map(|played| puzzle_at(&round, played, goal));
                all.extend(puzzle.filter(|(_, puzzle)| self.seen.insert(look(puzzle))));
            }
            println!("{games:?}: {} that win in {goal}", all.len());
        }
        found.values_mut().for_each(|all| all.sort_by_key(|(hardness, _)| *hardness));
        let all: Vec<_> = found.into_values().flatten().map(|(_, puzzle)| puzzle).collect();
        let mut text = String::new();
        for (grade, puzzles) in (0..).zip(all.chunks(each)) {
            let mut puzzles = puzzles.to_vec();
            self.rng.shuffle(&mut puzzles);
            text.extend(puzzles.into_iter().map(|puzzle| format!("{}\n", Entry { grade, puzzle })));
        }
        text
    }

    fn play(&mut self, game: Game) -> Round {
        let levels = if game == Game::Four {
            [Level::Medium, Level::Easy]
        } else {
            [Level::Medium, Level::Hard]
        };
        let mut round = Round::new(game, Mark::X);
        while round.outcome().is_none() && round.len() < MOST_MARKS {
            let level = levels[usize::from(self.rng.u8(..4) == 0)];
            let mut choosing = Choosing::new(&rows(&round), level, self.rng.u64(..));
            while !choosing.run(10_000) {}
            round.play(Move::place(choosing.best().0)).expect("the levels play legal moves");
        }
        round
    }
}

fn rows(round: &Round) -> InARow {
    let Position::InARow(position) = round.last() else {
        unreachable!("these are all open boards")
    };
    position
}

/// The puzzle after so many moves, if there is one, and how many moves look better than its answer.
fn puzzle_at(whole: &Round, played: usize, goal: u8) -> Option<(usize, Puzzle)> {
    // Whoever opened, the solver is X.
    let first = if played.is_multiple_of(2) { Mark::X } else { Mark::O };
    let round = Round::read(whole.game(), first, whole.up_to(played).notation().as_bytes()).ok()?;
    let board = Board::new(&rows(&round));
    let by_threats =
        Prover::new(board.clone(), Means::Threats).allow(PROOF_NODES / 10).fewest(goal);
    if by_threats != Some(goal) || board.waiter().has(Threat::Five) {
        return None;
    }
    let mut prover = Prover::new(board, Means::All);
    let is_shortest = !prover.allow(PROOF_NODES).wins(goal - 1);
    let tries = prover.first_moves(goal).into_iter().enumerate();
    let mut answers = tries.filter(|&(_, cell)| is_shortest && prover.wins_by(cell, goal));
    let ((hardness, _), None) = (answers.next()?, answers.next()) else { return None };
    (!prover.is_spent() && is_unbroken(round.clone(), goal))
        .then(|| (hardness, Puzzle::new(&round, goal)))
}

/// Whether the win is long in its own right, and not because the defender has fours to waste.
fn is_unbroken(mut round: Round, goal: u8) -> bool {
    (1..goal).rev().all(|left| {
        let played = solve(&rows(&round), left + 1).and_then(|(mv, _)| round.play(mv).ok());
        let was_forced = Board::new(&rows(&round)).waiter().has(Threat::Five);
        let replied = played.and_then(|()| round.play(defend(&rows(&round), left).reply?).ok());
        replied.is_some() && (was_forced || !Board::new(&rows(&round)).waiter().has(Threat::Five))
    })
}

/// The same for a position however it is turned or was reached.
fn look(puzzle: &Puzzle) -> String {
    let turned = (0..VIEWS).filter_map(|view| puzzle.turned(view)?.round());
    turned.map(|round| format!("{:?}", round.last())).min().unwrap_or_default()
}
