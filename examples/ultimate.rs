//! Ultimate's Expert as a program, so that it can be matched against any other.
//!
//! `cargo run --profile worker --example ultimate` reads a command from each line of standard input.
//! Boards and cells count from 0 to 8, in reading order.
//!
//! - `NEW` starts a round.
//! - `APPLY board cell` plays a move for whichever side is to move.
//! - `GO millis` thinks for about so long, plays its move, and answers `board cell`.
//!
//! A command that can't be followed changes nothing, and is answered by `ERROR` and the cause.

use std::io::stdin;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::Search;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Game, Mark, Move, Position, Square};

const SIMULATIONS_PER_STEP: u32 = 200;

fn main() {
    let mut position = Game::Ultimate.start(Mark::X);
    for line in stdin().lines().map_while(Result::ok) {
        let line = line.trim_start_matches('\u{feff}').to_uppercase();
        let next = match Vec::from_iter(line.split_whitespace())[..] {
            [] => continue,
            ["NEW"] => Ok(Game::Ultimate.start(Mark::X)),
            ["APPLY", board, cell] => apply(position, board, cell),
            ["GO", millis] => go(position, millis),
            _ => Err("the commands are NEW, APPLY board cell, and GO millis"),
        };
        match next {
            Ok(next) => position = next,
            Err(cause) => println!("ERROR {cause}"),
        }
    }
}

fn apply(position: Position, board: &str, cell: &str) -> Result<Position, &'static str> {
    let read = |text: &str| match text.parse() {
        Ok(number @ 0..9) => Ok(Square(number)),
        _ => Err("boards and cells count from 0 to 8"),
    };
    let square = Ultimate::join(read(board)?, read(cell)?);
    position.play(Move::place(square)).or(Err("that cell can't be played now"))
}

fn go(position: Position, millis: &str) -> Result<Position, &'static str> {
    let started = Instant::now();
    let limit = Duration::from_millis(millis.parse().or(Err("the time is in whole milliseconds"))?);
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
    let search = match position {
        Position::Ultimate(position) => Search::new(&position, Level::Expert, seed.into()),
        _ => None,
    };
    let mut search = search.ok_or("the round is over")?;
    while !search.is_finished() && started.elapsed() < limit {
        search.run(SIMULATIONS_PER_STEP);
    }
    let (board, cell) = Ultimate::split(search.best());
    println!("{} {}", board.0, cell.0);
    position.play(Move::place(search.best())).or(Err("the search chose no legal move"))
}
