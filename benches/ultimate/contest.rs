//! Plays two players against each other, and says how sure the result is.

use std::time::{Duration, Instant};

use fastrand::Rng;
use tic_tac_toe::rules::{Game, Mark, Move, Round};

use crate::players::Player;
use crate::statistics::{points, summary};

const OPENING_MOVES: usize = 4;

#[derive(Clone, Copy)]
pub struct Terms {
    pub games: usize,
    pub millis: u32,
    pub seed: u64,
}

/// The time that a player has used.
#[derive(Clone, Copy, Default)]
struct Clock {
    spent: Duration,
    moves: u32,
}

/// Plays each random opening twice, with the seats swapped, and prints the first player's score.
pub fn contest(players: [Player; 2], Terms { games, millis, seed }: Terms) {
    let mut seeds = Rng::with_seed(seed);
    let mut clocks = [Clock::default(); 2];
    let mut points = Vec::new();
    for _ in 0..games.div_ceil(2) {
        let mut rng = seeds.fork();
        let opening = opening(&mut rng);
        for seat in Mark::BOTH {
            points.push(play(opening.clone(), players, seat, millis, &mut clocks, &mut rng));
        }
    }
    let [first, second] = players.map(Player::name);
    let [ours, theirs] = clocks.map(|clock| clock.spent / clock.moves);
    println!("{first} against {second}: {}, {ours:.1?} and {theirs:.1?} a move", summary(&points));
}

pub fn opening(rng: &mut Rng) -> Round {
    let mut round = Round::new(Game::Ultimate, Mark::X);
    for _ in 0..OPENING_MOVES {
        round.play(rng.choice(round.legal_moves()).unwrap()).unwrap();
    }
    round
}

/// The points of the first player, who has `seat`.
fn play(
    mut round: Round,
    players: [Player; 2],
    seat: Mark,
    millis: u32,
    clocks: &mut [Clock; 2],
    rng: &mut Rng,
) -> f64 {
    let mut minds = players.map(|player| player.mind(millis));
    while round.outcome().is_none() {
        let mover = usize::from(round.last().turn() != seat);
        let started = Instant::now();
        let square = minds[mover](&round, rng);
        clocks[mover].spent += started.elapsed();
        clocks[mover].moves += 1;
        round.play(Move::place(square)).expect("players make legal moves");
    }
    points(round.outcome(), seat)
}
