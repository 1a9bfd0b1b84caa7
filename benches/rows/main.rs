//! The engine of the open boards, measured. `docs/figures.md` has the arguments and the results.
//!
//! - `levels ROUNDS MILLIS`: each level against the one below, with so long for Expert's move.
//! - `fair ROUNDS MILLIS`: Expert against itself from the fair starts.
//! - `four ROUNDS`: Expert in Four in a row, against every level and random play.
//! - `match ROUNDS MILLIS OURS THEIRS`: two programs that speak the Gomocup protocol.
//! - `sprt ROUNDS MILLIS OURS THEIRS`: the same, until it is sure whether the first is stronger.

mod protocol;
#[path = "../common/referee.rs"]
mod referee;
#[path = "../common/statistics.rs"]
mod statistics;

use std::time::{Duration, Instant};
use std::{env, thread};

use fastrand::Rng;
use referee::Match;
use statistics::summary;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::engine::rows::Choosing;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Round};

fn main() {
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    let number = |text: &str| text.parse::<u64>().expect("a number");
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["levels", rounds, millis] => {
            for game in [Game::Five, Game::Gomoku] {
                for lower in [Level::Easy, Level::Medium, Level::Hard] {
                    let results = on_two_threads(number(rounds), |seed| {
                        play(game, [lower.next(), Some(lower)], number(millis), seed)
                    });
                    println!("{game:?}, the level above {lower:?}: {}", summary(&results));
                }
            }
        }
        ["fair", rounds, millis] => {
            for game in [Game::Five, Game::Gomoku] {
                let results = on_two_threads(number(rounds), |seed| {
                    let start = fair_start(game, seed).round(Mark::X);
                    play_on(start, [Some(Level::Expert); 2], number(millis), seed)
                });
                println!("{game:?}, whoever starts: {}", summary(&results));
            }
        }
        ["four", rounds] => {
            for other in [
                None,
                Some(Level::Easy),
                Some(Level::Medium),
                Some(Level::Hard),
                Some(Level::Expert),
            ] {
                let results = on_two_threads(number(rounds) / 5, |seed| {
                    play(Game::Four, [Some(Level::Expert), other], 750, seed)
                });
                println!("Expert against {other:?}: {}", summary(&results));
            }
        }
        [kind @ ("match" | "sprt"), rounds, millis, ours, theirs] => {
            let (games, millis) = (number(rounds), number(millis) as u32);
            Match { games, millis, commands: [ours, theirs], is_sequential: kind == "sprt" }
                .play(&protocol::GOMOCUP);
        }
        _ => println!(
            "Give levels, fair, four, match or sprt, with the arguments in benches/rows/main.rs."
        ),
    }
}

/// Each takes every other pair of rounds.
fn on_two_threads<T: Send>(rounds: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let half =
        |half| Vec::from_iter((0..rounds).filter(|number| number / 2 % 2 == half).map(&play));
    thread::scope(|scope| {
        let other = scope.spawn(|| half(1));
        half(0).into_iter().chain(other.join().expect("the rounds end")).collect()
    })
}

/// The first player's points. They take turns to open, and no level means random play.
fn play(game: Game, players: [Option<Level>; 2], millis: u64, seed: u64) -> f64 {
    play_on(Round::new(game, Mark::BOTH[seed as usize % 2]), players, millis, seed)
}

fn play_on(mut round: Round, players: [Option<Level>; 2], millis: u64, seed: u64) -> f64 {
    let mut rng = Rng::with_seed(seed);
    while let (Position::InARow(position), None) = (round.last(), round.outcome()) {
        let mv = players[round.last().turn() as usize].map(|level| {
            let (mut choosing, start) =
                (Choosing::new(&position, level, rng.u64(..)), Instant::now());
            while !choosing.run(8_000) && start.elapsed() < Duration::from_millis(millis) {}
            Move::place(choosing.best().0)
        });
        round
            .play(mv.or_else(|| rng.choice(round.legal_moves())).expect("a move"))
            .expect("a legal one");
    }
    round.outcome().and_then(Outcome::winner).map_or(0.5, |winner| f64::from(winner == Mark::X))
}
