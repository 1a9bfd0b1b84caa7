//! The worker for Ultimate and the small games' puzzles.

mod work;

use tic_tac_toe::engine::worker::{Request, Work};

fn start(request: &Request) -> Option<Work> {
    Work::start(request)
}

fn main() {}
