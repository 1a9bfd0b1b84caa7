use super::{Answer, Ask, Reply, Request};
use crate::engine::search::Search;
use crate::engine::{Level, puzzles};
use crate::rules::{Move, Position};

/// The work on one request. It reads no clock: the worker runs it in steps, and stops it in time.
pub struct Work {
    id: u32,
    progress: Progress,
}

enum Progress {
    Choosing(Search<'static>),
    Rating(Search<'static>),
    Done(Answer),
}

impl Work {
    /// `None` if the moves are illegal, or the question makes no sense at the end of them.
    pub fn start(request: &Request) -> Option<Work> {
        let (round, seed) = (request.round()?, request.seed.into());
        let progress = match (request.ask, round.last()) {
            (Ask::Move(level), Position::Ultimate(end)) => {
                Progress::Choosing(Search::new(&end, level, seed)?)
            }
            (Ask::Hint, Position::Ultimate(end)) => {
                Progress::Rating(Search::new(&end, Level::Expert, seed)?)
            }
            (Ask::Rating, Position::Ultimate(end)) => {
                Progress::Rating(Search::for_rating(&end, seed)?)
            }
            (Ask::Move(_) | Ask::Hint | Ask::Rating, _) => return None,
            (Ask::Daily(day), _) => Progress::Done(Answer::Puzzle(puzzles::daily(day))),
            (Ask::Practice(solved, skipped), _) => {
                Progress::Done(Answer::Puzzle(puzzles::practice(solved, skipped)))
            }
            (Ask::Drill(game, grade, number), _) => {
                Progress::Done(Answer::Puzzle(puzzles::drill(game, grade, number)))
            }
            (Ask::Solution(moves_left), _) => {
                let mv = puzzles::solving_move(&round, moves_left)?;
                Progress::Done(Answer::Solution(mv, puzzles::idea(&round, mv)))
            }
            (Ask::Defence(moves_left), _) => {
                Progress::Done(Answer::Defence(puzzles::defend(&round, moves_left)))
            }
        };
        Some(Work { id: request.id, progress })
    }

    /// Runs up to this many more simulations, and says whether the work is finished.
    pub fn run(&mut self, simulations: u32) -> bool {
        match &mut self.progress {
            Progress::Choosing(search) | Progress::Rating(search) => {
                search.run(simulations);
                search.is_finished()
            }
            Progress::Done(_) => true,
        }
    }

    /// The best answer so far.
    pub fn reply(&self) -> Reply {
        let (answer, simulations) = match &self.progress {
            Progress::Choosing(search) => {
                (Answer::Move(Move::place(search.best())), search.simulations())
            }
            Progress::Rating(search) => (Answer::Rating(search.rating()), search.simulations()),
            Progress::Done(answer) => (answer.clone(), 0),
        };
        Reply { id: self.id, answer, simulations }
    }
}
