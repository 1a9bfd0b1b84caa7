//! The engine of the open boards, measured. `docs/figures.md` has the arguments and the results.
//!
//! - `levels ROUNDS MILLIS`: each level against the one below, with so long for Expert's move.
//! - `fair ROUNDS MILLIS`: Expert against itself from the fair starts.
//! - `four ROUNDS`: Expert in Four in a row, against every level and random play.
//! - `chances ROUNDS`: how rated positions of Gomoku end, when Expert plays itself with 8,000 nodes a move.
//! - `match ROUNDS MILLIS OURS THEIRS`: two programs that speak the Gomocup protocol.
//! - `sprt ROUNDS MILLIS OURS THEIRS`: the same, until it is sure whether the first is stronger.

#[path = "../common/chances.rs"]
mod chances;
mod protocol;
#[path = "../common/referee.rs"]
mod referee;
#[path = "../common/statistics.rs"]
mod statistics;
#[path = "../common/threads.rs"]
mod threads;

use std::env;
use std::time::{Duration, Instant};

use fastrand::Rng;
use referee::Match;
use statistics::{points, summary};
use threads::in_halves;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::engine::rows::{Choosing, Coaching, Memory};
use tic_tac_toe::rules::{Game, Mark, Move, Position, Round};

/// The positions of one round share its result, so more rounds tell more than more positions.
const RATE_ONE_IN: u8 = 8;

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
                    let round = play_on(start, [Some(Level::Expert); 2], number(millis), seed);
                    points(round.outcome(), Mark::X)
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
        ["chances", rounds] => {
            chances::print_by_band(on_two_threads(number(rounds), rated_positions).concat());
        }
        [kind @ ("match" | "sprt"), rounds, millis, ours, theirs] => {
            let (games, millis) = (number(rounds), number(millis) as u32);
            Match { games, millis, commands: [ours, theirs], is_sequential: kind == "sprt" }
                .play(&protocol::GOMOCUP);
        }
        _ => println!(
            "Give levels, fair, four, chances, match or sprt, with the arguments in benches/rows/main.rs."
        ),
    }
}

/// Each takes every other pair of rounds.
fn on_two_threads<T: Send>(rounds: u64, play: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let half =
        |half| Vec::from_iter((0..rounds).filter(|number| number / 2 % 2 == half).map(&play));
    in_halves(half).into_iter().flatten().collect()
}

/// The chances of some unproved positions from one round, with the points that their movers got.
fn rated_positions(seed: u64) -> Vec<(u8, f64)> {
    let start = fair_start(Game::Gomoku, seed).round(Mark::X);
    let (mut rng, round) =
        (Rng::with_seed(seed), play_on(start, [Some(Level::Expert); 2], 0, seed));
    let rate = |played| {
        let Position::InARow(position) = round.position(played) else { return None };
        let mut coaching = Coaching::for_review(&position);
        coaching.run(u32::MAX);
        let chance = Some(coaching.rating().chance()).filter(|chance| (1..100).contains(chance))?;
        Some((chance, points(round.outcome(), round.position(played).turn())))
    };
    (0..round.len()).filter(|_| rng.u8(..RATE_ONE_IN) == 0).filter_map(rate).collect()
}

/// The first player's points. They take turns to open, and no level means random play.
fn play(game: Game, players: [Option<Level>; 2], millis: u64, seed: u64) -> f64 {
    let start = Round::new(game, Mark::BOTH[seed as usize % 2]);
    points(play_on(start, players, millis, seed).outcome(), Mark::X)
}

fn play_on(mut round: Round, players: [Option<Level>; 2], millis: u64, seed: u64) -> Round {
    let (mut rng, memories) = (Rng::with_seed(seed), players.map(|_| Memory::default()));
    while let (Position::InARow(position), None) = (round.last(), round.outcome()) {
        let seat = round.last().turn() as usize;
        let mv = players[seat].map(|level| {
            let (memory, start) = (Some(&memories[seat]), Instant::now());
            let mut choosing = Choosing::remembering(&position, level, rng.u64(..), memory);
            while !choosing.run(8_000) && start.elapsed() < Duration::from_millis(millis) {}
            Move::place(choosing.best().0)
        });
        round
            .play(mv.or_else(|| rng.choice(round.legal_moves())).expect("a move"))
            .expect("a legal one");
    }
    round
}
