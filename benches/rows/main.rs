//! The engine of the open boards, measured. `docs/figures.md` has the arguments and the results.
//!
//! - `levels ROUNDS MILLIS`: each level against the one below, with so long for Expert's move.
//! - `fair ROUNDS MILLIS`: Expert against itself from the fair starts.
//! - `four ROUNDS`: Expert in Four in a row, against every level and random play.
//! - `match ROUNDS MILLIS OURS THEIRS`: two programs that speak the Gomocup protocol.

#[path = "../common/margin.rs"]
mod margin;
mod referee;

use std::time::{Duration, Instant};
use std::{env, thread};

use fastrand::Rng;
use margin::score_and_margin;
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
        ["match", rounds, millis, ours, theirs] => {
            referee::run(number(rounds), number(millis), [ours, theirs])
        }
        _ => println!(
            "Give levels, fair, four or match, with the arguments in benches/rows/main.rs."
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

/// The first player's points, of two. They take turns to open, and no level means random play.
fn play(game: Game, players: [Option<Level>; 2], millis: u64, seed: u64) -> u8 {
    play_on(Round::new(game, Mark::BOTH[seed as usize % 2]), players, millis, seed)
}

fn play_on(mut round: Round, players: [Option<Level>; 2], millis: u64, seed: u64) -> u8 {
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
    points(&round)
}

fn points(round: &Round) -> u8 {
    round
        .outcome()
        .and_then(Outcome::winner)
        .map_or(1, |winner| if winner == Mark::X { 2 } else { 0 })
}

fn summary(points: &[u8]) -> String {
    let shares = Vec::from_iter(points.iter().map(|&it| f64::from(it) / 2.0));
    let (score, margin) = score_and_margin(&shares);
    let results = [2, 1, 0].map(|wanted| points.iter().filter(|&&it| it == wanted).count());
    format!("{score:.1}% ± {margin:.1}; won, drawn, lost {results:?}")
}
