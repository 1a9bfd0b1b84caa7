//! The worker for Four in a row, Five in a row and Gomoku.

mod work;

use tic_tac_toe::engine::rows::Memory;
use tic_tac_toe::engine::worker::{Request, Work};

thread_local! {
    static MEMORY: Memory = Memory::default();
}

fn start(request: &Request) -> Option<Work> {
    MEMORY.with(|memory| Work::start_on_rows(request, memory))
}

fn main() {}
