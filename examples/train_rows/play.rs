//! Rounds in which the search plays itself, and what it made of each position.

use fastrand::Rng;
use tic_tac_toe::engine::rows::{
    Accumulator, Board, Cell, Deepening, Memory, Network, SCORE_UNIT, Search,
};
use tic_tac_toe::rules::games::InARow;
use tic_tac_toe::rules::{Game, Mark, Move, Position, Rules, Square};

use crate::training::{Turn, targets};

const NODES: u32 = 1_000;
const MOST_MOVES: usize = 120;
/// A search meets many second-rate moves, so the rounds need some.
const RANDOM_MOVE_PERCENT: u8 = 6;
const RANDOM_CHOICES: usize = 8;
/// Scattered marks mostly decide a round, so the most level of a few openings is taken.
const OPENINGS_TRIED: usize = 4;
/// Any move is as good as another from here down.
const HOPELESS: f32 = -0.98;

pub struct Sample {
    pub position: InARow,
    /// The move that the search chose, if it was worth choosing.
    pub best: Option<Cell>,
    /// The mover's share of the points.
    pub share: f32,
}

/// A few marks, scattered in a box that lies anywhere on the board.
fn opening(game: Game, rng: &mut Rng) -> InARow {
    let Position::InARow(mut position) = game.start(Mark::X) else { panic!("a game of rows") };
    let (side, size) = (game.layout().side(), rng.u8(5..=9));
    let [top, left] = [(); 2].map(|()| rng.u8(..=side - size));
    for _ in 0..rng.usize(1..=7) {
        let square = Square((top + rng.u8(..size)) * side + left + rng.u8(..size));
        if position.mark_at(square).is_none() {
            position.apply(Move::place(square));
        }
    }
    position
}

pub fn round(network: &Network, rng: &mut Rng) -> Vec<Sample> {
    let game = if rng.u8(..8) == 0 { Game::Five } else { Game::Gomoku };
    let lead = |position: &InARow| {
        let board = Board::new(position);
        Accumulator::new(network, &board).estimate(&board).abs()
    };
    let openings = (0..OPENINGS_TRIED).map(|_| opening(game, rng));
    let (mut position, mut turns) =
        (openings.min_by_key(lead).expect("some are tried"), Vec::new());
    while position.outcome().is_none() && turns.len() < MOST_MOVES {
        let board = Board::new(&position);
        let cells = Deepening::sensible(&board);
        let (has_choice, is_random) = (cells.len() > 1, rng.u8(..100) < RANDOM_MOVE_PERCENT);
        let search = Search::new(network, board.clone(), Memory::for_nodes(NODES));
        let mut search = Deepening::of(search, cells, 1, NODES);
        search.run(NODES);
        let (best, value) =
            (search.best()[0].cell, (search.best()[0].score as f32 / SCORE_UNIT / 2.0).tanh());
        turns.push(Turn {
            position: (position, has_choice, (value > HOPELESS).then_some(best)),
            value,
            is_random,
        });
        let other = rng.choice(search.cells().take(RANDOM_CHOICES)).filter(|_| is_random);
        position.apply(Move::place(board.square(other.unwrap_or(best))));
    }
    let sample = |((position, has_choice, best), value): ((_, bool, _), f32)| {
        has_choice.then_some(Sample { position, best, share: (1.0 + value) / 2.0 })
    };
    targets(turns).filter_map(sample).collect()
}
