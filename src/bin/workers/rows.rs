//! The worker for Four in a row, Five in a row and Gomoku.

mod work;

use tic_tac_toe::engine::worker::{Request, Work};

fn start(request: &Request) -> Option<Work> {
    Work::start_on_rows(request)
}

fn main() {}
