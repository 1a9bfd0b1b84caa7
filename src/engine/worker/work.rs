use super::{Answer, Ask, Reply, Request};
use crate::engine::rows::{self, Choosing, Coaching, Four, Memory};
use crate::engine::search::{Effort, Search};
use crate::engine::{Level, Rating, puzzles};
use crate::rules::{Move, Position};

/// A paused search for rows must find its place again, so its steps are longer.
const NODES_PER_SIMULATION: u32 = 16;

/// The work on one request. It reads no clock: the worker runs it in steps, and stops it in time.
pub struct Work {
    request: Request,
    is_finished: bool,
    /// Not an enum, so that each worker's wasm has only its own kinds.
    progress: Box<dyn Progress>,
}

trait Progress {
    /// Goes on for about this many simulations, and says whether it has finished.
    fn run(&mut self, simulations: u32) -> bool;

    /// The best answer so far, and how much searching it took.
    fn answer(&self) -> (Answer, u32);
}

impl Work {
    /// For Ultimate, and the small games' puzzles and analysis. `None` if the moves are illegal, or the question
    /// makes no sense at the end of them.
    pub fn start(request: &Request) -> Option<Work> {
        let (round, seed) = (request.round()?, request.seed.into());
        let best = |search: &Search| Answer::Move(Move::place(search.best()));
        let rating = |search: &Search| Answer::Rating(search.rating());
        let progress: Box<dyn Progress> = match (request.ask, round.last()) {
            (Ask::Move(level), Position::Ultimate(end)) => {
                Box::new(Searching(Search::new(&end, level, seed)?, best))
            }
            (Ask::Hint, Position::Ultimate(end)) => {
                Box::new(Searching(Search::new(&end, Level::Expert, seed)?, rating))
            }
            (Ask::Rating, Position::Ultimate(end)) => {
                Box::new(Searching(Search::for_rating(&end, Effort::RATING, seed)?, rating))
            }
            (Ask::Study(_), Position::Ultimate(end)) => {
                Box::new(Searching(Search::for_rating(&end, Effort::STUDY, seed)?, rating))
            }
            (Ask::Study(_), _) => Box::new(Answer::Rating(Rating::solved(&round)?)),
            (Ask::Move(_) | Ask::Hint | Ask::Rating | Ask::Challenge(_), _) => return None,
            (Ask::Daily(day), _) => Box::new(Answer::Puzzle(puzzles::daily(day))),
            (Ask::Drill(game, grade, number), _) => {
                Box::new(Answer::Puzzle(puzzles::drill(game, grade, number)))
            }
            (Ask::Solution(moves_left), _) => {
                let mv = puzzles::solving_move(&round, moves_left)?;
                Box::new(Answer::Solution(mv, puzzles::idea(&round, mv)))
            }
            (Ask::Defence(moves_left), _) => {
                Box::new(Answer::Defence(puzzles::defend(&round, moves_left)))
            }
        };
        Some(Work { request: request.clone(), is_finished: false, progress })
    }

    /// The same for the open boards. `memory` is Expert's, which lasts from move to move.
    pub fn start_on_rows(request: &Request, memory: &Memory) -> Option<Work> {
        let round = request.round()?;
        let end = match round.last() {
            Position::InARow(end) if round.outcome().is_none() => Some(end),
            _ => None,
        };
        let progress: Box<dyn Progress> = match request.ask {
            Ask::Move(level) => {
                Box::new(Choosing::remembering(&end?, level, request.seed.into(), Some(memory)))
            }
            Ask::Hint | Ask::Rating | Ask::Study(_) if round.game().is_exact() => {
                Box::new(Answer::Rating(Four::rating(&end?)))
            }
            Ask::Hint => Box::new(Coaching::for_hint(&end?)),
            Ask::Rating => Box::new(Coaching::for_review(&end?)),
            Ask::Study(_) => Box::new(Coaching::for_study(&end?)),
            Ask::Daily(_) => return None,
            Ask::Challenge(day) => Box::new(Answer::Puzzle(rows::puzzles::challenge(day))),
            Ask::Drill(game, grade, number) => {
                Box::new(Answer::Puzzle(rows::puzzles::drill(game, grade, number)))
            }
            Ask::Solution(moves_left) => {
                let (mv, idea) = rows::puzzles::solve(&end?, moves_left)?;
                Box::new(Answer::Solution(mv, idea))
            }
            Ask::Defence(moves_left) => {
                Box::new(Answer::Defence(rows::puzzles::defend(&end?, moves_left)))
            }
        };
        Some(Work { request: request.clone(), is_finished: false, progress })
    }

    /// Takes up a request for more of the same work, and says whether it is one.
    pub fn go_on(&mut self, request: &Request) -> bool {
        let is_same = request.goes_on_from(&self.request);
        if is_same {
            self.request = request.clone();
        }
        is_same
    }

    pub fn millis(&self) -> u32 {
        self.request.ask.millis()
    }

    /// Runs up to this many more simulations, and says whether the work is finished.
    pub fn run(&mut self, simulations: u32) -> bool {
        self.is_finished = self.progress.run(simulations);
        self.is_finished
    }

    /// The best answer so far.
    pub fn reply(&self) -> Reply {
        let (answer, simulations) = self.progress.answer();
        let answer = match (self.request.ask, answer) {
            (ask @ Ask::Study(_), Answer::Rating(rating)) => {
                Answer::Study(rating, self.is_finished || ask.is_last_slice())
            }
            (_, answer) => answer,
        };
        Reply { id: self.request.id, answer, simulations }
    }
}

impl Progress for Answer {
    fn run(&mut self, _: u32) -> bool {
        true
    }

    fn answer(&self) -> (Answer, u32) {
        (self.clone(), 0)
    }
}

/// Ultimate's search, with what is wanted of it.
struct Searching(Search<'static>, fn(&Search) -> Answer);

impl Progress for Searching {
    fn run(&mut self, simulations: u32) -> bool {
        self.0.run(simulations);
        self.0.is_finished()
    }

    fn answer(&self) -> (Answer, u32) {
        (self.1(&self.0), self.0.simulations())
    }
}

impl Progress for Choosing {
    fn run(&mut self, simulations: u32) -> bool {
        Choosing::run(self, simulations.saturating_mul(NODES_PER_SIMULATION))
    }

    fn answer(&self) -> (Answer, u32) {
        let (square, nodes) = self.best();
        (Answer::Move(Move::place(square)), nodes)
    }
}

impl Progress for Coaching {
    fn run(&mut self, simulations: u32) -> bool {
        Coaching::run(self, simulations.saturating_mul(NODES_PER_SIMULATION))
    }

    fn answer(&self) -> (Answer, u32) {
        (Answer::Rating(self.rating()), self.nodes())
    }
}
