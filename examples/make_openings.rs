//! Finds the openings of a fair start: marks near the centre that ever longer searches rate level.
//!
//! `cargo run --profile worker --example make_openings` rewrites `src/engine/openings/`.

use std::collections::HashSet;
use std::{fs, thread};

use fastrand::Rng;
use tic_tac_toe::engine::rows::{Board, Deepening};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move, OPENING_MOVES, Position, Round};

const OPENINGS: usize = 120;
/// How far from the centre a mark may lie.
const REACH: i8 = 3;
/// Each search's nodes, and how far from level its score may be. 200 makes the odds e times better.
const TRIALS: [(u32, i32); 4] = [(2_000, 120), (20_000, 80), (150_000, 50), (600_000, 40)];

fn main() {
    thread::scope(|scope| {
        for game in Game::all().filter(|game| game.has_fair_start()) {
            scope.spawn(move || {
                let (mut rng, mut seen) = (Rng::with_seed(game as u64), HashSet::new());
                let rounds = std::iter::repeat_with(|| scattered(game, &mut rng));
                let level = rounds.filter(|round| seen.insert(shape(round))).filter(is_level);
                let text: String =
                    level.take(OPENINGS).map(|round| round.notation() + "\n").collect();
                fs::write(format!("src/engine/openings/{}.txt", game.name()), text)
                    .expect("run it in the project's folder");
            });
        }
    });
}

fn scattered(game: Game, rng: &mut Rng) -> Round {
    let (mut round, layout) = (Round::new(game, Mark::X), game.layout());
    while round.len() < OPENING_MOVES {
        let [down, right] = [(); 2].map(|()| rng.i8(-REACH..=REACH));
        _ = round.play(Move::place(layout.step(layout.centre(), down, right)));
    }
    round
}

/// The same for two openings that differ only by a turn, a mirror or the order of the moves.
fn shape(round: &Round) -> Vec<(usize, [u8; 2])> {
    let layout = round.layout();
    let seen_in = |symmetry: u8| {
        let flip = |along: u8, bit: u8| {
            if symmetry & bit == 0 { along } else { layout.side() - 1 - along }
        };
        let place = |(played, mv): (usize, &Move)| {
            let (row, column) = (flip(layout.row(mv.to), 1), flip(layout.column(mv.to), 2));
            (played % 2, if symmetry & 4 == 0 { [row, column] } else { [column, row] })
        };
        let mut marks = Vec::from_iter(round.moves().iter().enumerate().map(place));
        marks.sort_unstable();
        marks
    };
    (0..8).map(seen_in).min().unwrap_or_default()
}

fn is_level(round: &Round) -> bool {
    let Position::InARow(position) = round.last() else { return false };
    let board = Board::new(&position);
    TRIALS.into_iter().all(|(nodes, margin)| {
        let mut search = Deepening::new(board.clone(), Deepening::sensible(&board), 1, nodes);
        search.run(nodes);
        search.best()[0].score.abs() <= margin
    })
}
