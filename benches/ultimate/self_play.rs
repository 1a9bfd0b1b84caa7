//! Rated positions with the results that they led to, for fitting the odds and for checking them.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::{Effort, Search};
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Mark, Move, Outcome, Rules};

/// The odds are fitted on the games of this seed, which the benchmark's command line refuses.
pub const FITTING_SEED: u64 = 0;

/// Random moves make the lopsided positions that people reach and good players don't.
const MOST_RANDOM_MOVES: usize = 30;

/// The positions of one game share its result, so more games tell more than more positions.
const RATE_ONE_IN: u8 = 10;

/// Plays Hard against itself. For some unproved positions, gives what `read` takes from the search
/// that rates it, and the points that the side to move went on to get: 1, ½ or 0.
pub fn samples<T>(games: usize, seed: u64, read: fn(&Search) -> T) -> Vec<(T, f32)> {
    let mut rng = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for _ in 0..games {
        let mut position = opening(&mut rng);
        let mut rated = Vec::new();
        while let Some(mut player) = Search::new(&position, Level::Hard, rng.u64(..)) {
            if rng.u8(..RATE_ONE_IN) == 0 {
                let mut search =
                    Search::for_rating(&position, Effort::RATING, rng.u64(..)).unwrap();
                search.run(u32::MAX);
                rated.extend(search.proof().is_none().then(|| (read(&search), position.turn())));
            }
            player.run(u32::MAX);
            position.apply(Move::place(player.best()));
        }
        let winner = position.outcome().and_then(Outcome::winner);
        let points = |mover| winner.map_or(0.5, |winner| f32::from(winner == mover));
        samples.extend(rated.into_iter().map(|(found, mover)| (found, points(mover))));
    }
    samples
}

fn opening(rng: &mut Rng) -> Ultimate {
    let mut position = Ultimate::new(Mark::X);
    for _ in 0..rng.usize(..=MOST_RANDOM_MOVES) {
        if position.outcome().is_none() {
            position.apply(rng.choice(position.open_moves()).unwrap());
        }
    }
    position
}
