//! The wasm behind `web/search-worker.js`, which keeps the time and talks to the page.

use tic_tac_toe::engine::{Level, search};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move, Position, Square};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Search(search::Search<'static>);

#[wasm_bindgen]
impl Search {
    /// A search of the position that `squares` lead to, if they are legal and the round goes on.
    pub fn start(level: usize, seed: u32, squares: &[u32]) -> Option<Search> {
        let level = Level::all().nth(level)?;
        let play = |position: Position, &square| {
            position.play(Move::place(Square(u8::try_from(square).ok()?))).ok()
        };
        match squares.iter().try_fold(Game::Ultimate.start(Mark::X), play)? {
            Position::Ultimate(end) => search::Search::new(&end, level, seed.into()).map(Search),
            _ => None,
        }
    }

    /// Runs up to this many more simulations, and says whether the search is finished.
    pub fn run(&mut self, simulations: u32) -> bool {
        self.0.run(simulations);
        self.0.is_finished()
    }

    pub fn best(&self) -> u8 {
        self.0.best().0
    }

    /// 1, 0 or -1 if the side to move is proved to win, draw or lose.
    pub fn proof(&self) -> Option<i8> {
        self.0.proof().map(|proof| proof as i8)
    }

    pub fn simulations(&self) -> u32 {
        self.0.simulations()
    }
}

fn main() {}
