//! Rounds in which the search plays itself, and what it made of each position.

use fastrand::Rng;
use tic_tac_toe::engine::rows::{Board, Deepening, Knowledge};
use tic_tac_toe::rules::games::InARow;
use tic_tac_toe::rules::{Game, Mark, Move, Position, Round, Square};

/// A round that lasts longer is taken for a draw.
const MOST_MOVES: usize = 90;

pub struct Sample {
    pub position: InARow,
    pub best: Square,
    /// The mover's share of the points, from the search's score and from how the round went.
    pub share: f32,
}

pub fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

/// A few marks, scattered in a box that lies anywhere on the board.
fn opening(rng: &mut Rng) -> Round {
    let game = if rng.u8(..5) == 0 { Game::Five } else { Game::Gomoku };
    let (mut round, side) = (Round::new(game, Mark::X), game.layout().side());
    let (size, marks) = (rng.u8(5..=9), rng.usize(2..=8));
    let [top, left] = [(); 2].map(|()| rng.u8(..=side - size));
    while round.len() < marks {
        _ = round.play(Move::place(Square((top + rng.u8(..size)) * side + left + rng.u8(..size))));
    }
    round
}

pub fn play(knowledge: &Knowledge, nodes: u32, rng: &mut Rng) -> Vec<Sample> {
    let (mut round, mut samples) = (opening(rng), Vec::new());
    while let (Position::InARow(position), None, ..MOST_MOVES) =
        (round.last(), round.outcome(), round.len())
    {
        let board = Board::with(&position, knowledge);
        let cells = Deepening::sensible(&board);
        let mut best = board.square(cells[0]);
        if cells.len() > 1 {
            let mut search = Deepening::new(board.clone(), cells, 1, nodes, || 0);
            search.run(nodes);
            best = board.square(search.best()[0].cell);
            let share = logistic(search.best()[0].score as f32 / 200.0);
            samples.push((round.last().turn(), Sample { position, best, share }));
        }
        round.play(Move::place(best)).expect("the search plays legal moves");
    }
    // Each position learns a little from all that followed it.
    let winner = round.outcome().and_then(|outcome| outcome.winner());
    let mut for_x = winner.map_or(0.5, |winner| f32::from(winner == Mark::X));
    for (mover, sample) in samples.iter_mut().rev() {
        let as_x = |share: f32| if *mover == Mark::X { share } else { 1.0 - share };
        for_x = 0.75 * for_x + 0.25 * as_x(sample.share);
        sample.share = as_x(for_x);
    }
    samples.into_iter().map(|(_, sample)| sample).collect()
}
