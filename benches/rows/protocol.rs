//! The referee's side of the Gomocup protocol.

use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::rules::{Game, Mark, Move, Round, Square};

use crate::referee::{Program, Protocol};

pub const GOMOCUP: Protocol =
    Protocol { opening: |number| fair_start(Game::Gomoku, number).round(Mark::X), begin, reply };

fn begin(program: &mut Program, millis: u32) {
    assert_eq!(program.ask("START 15"), "OK");
    program.tell(&format!("INFO rule 0\nINFO timeout_turn {millis}"));
    program.tell("INFO timeout_match 100000000\nINFO time_left 100000000");
}

fn reply(program: &mut Program, round: &Round, _told: usize, _millis: u32) -> Square {
    let layout = round.layout();
    let mark = |(played, mv): (usize, &Move)| {
        let owner = 1 + (round.len() - played) % 2;
        format!("{},{},{owner}\n", layout.column(mv.to), layout.row(mv.to))
    };
    let marks: String = round.moves().iter().enumerate().map(mark).collect();
    let answer = program.ask(&format!("BOARD\n{marks}DONE"));
    let square = answer
        .split_once(',')
        .and_then(|(column, row)| layout.square(row.parse().ok()?, column.parse().ok()?));
    square.unwrap_or_else(|| panic!("{answer} is no square"))
}
