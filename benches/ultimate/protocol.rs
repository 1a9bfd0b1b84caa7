//! The referee's side of the protocol that `examples/ultimate.rs` describes.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Round, Square};

use crate::contest::opening;
use crate::players::think;
use crate::referee::{Program, Protocol};

/// An opening is level if Hard's search gives it no more than this, on its scale from -1 to 1.
const LEVEL: f32 = 0.1;

pub const ULTIMATE: Protocol =
    Protocol { opening: level_opening, begin: |program, _| program.tell("NEW"), reply };

fn level_opening(number: u64) -> Round {
    let mut rng = Rng::with_seed(number);
    let is_level = |round: &Round| think(round, Level::Hard, 0, number).value().abs() <= LEVEL;
    std::iter::repeat_with(|| opening(&mut rng)).find(is_level).expect("the openings never end")
}

fn reply(program: &mut Program, round: &Round, told: usize, millis: u32) -> Square {
    for (board, cell) in round.moves()[told..].iter().map(|mv| Ultimate::split(mv.to)) {
        program.tell(&format!("APPLY {} {}", board.0, cell.0));
    }
    let answer = program.ask(&format!("GO {millis}"));
    match Vec::from_iter(answer.split_whitespace().map(str::parse))[..] {
        [Ok(board @ 0..9), Ok(cell @ 0..9)] => Ultimate::join(Square(board), Square(cell)),
        _ => panic!("{answer} is no move"),
    }
}
