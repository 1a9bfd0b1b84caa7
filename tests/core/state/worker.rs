//! The thinking that a page waits for, done as `browser::computer` and the Web Worker do it.

use fastrand::Rng;
use tic_tac_toe::engine;
use tic_tac_toe::engine::worker::{Ask, Reply, Request, Work};
use tic_tac_toe::state::{Intent, State, Task};

/// Far fewer than the worker has time for: these tests are about the page, not the search.
const SIMULATIONS: u32 = 300;

/// The answer to the job in hand, if there is one.
pub fn answer(state: &State) -> Option<Intent> {
    let (job, round) = (state.work()?, state.round_on_view());
    let play = |mv| Some(Intent::Answer { job, mv, proved: None });
    let (round, ask) = match job.task {
        Task::Reply(level) if engine::is_solved(round.game()) => {
            return play(engine::choose(&round, level, &mut Rng::with_seed(job.turn.into()))?);
        }
        Task::Recite(mv) => return play(mv),
        Task::Reply(level) => (round, Ask::Move(level)),
        Task::Defend(moves_left) => (round, Ask::Defence(moves_left)),
        Task::Hint => (round, Ask::Hint),
        Task::Fetch(ask) => (round, ask),
        Task::Rate(played) => (state.history.round.up_to(played), Ask::Rating),
    };
    let sent = Request::new(1, &round, ask, job.turn).to_json();
    let mut work = Work::start(&serde_json::from_str(&sent).unwrap()).unwrap();
    work.run(SIMULATIONS);
    let reply = Reply::from_json(&serde_json::to_string(&work.reply()).unwrap()).unwrap();
    Some(Intent::Worked(job, Some(reply.answer)))
}

/// What the page is sent when the worker has failed at the job in hand.
pub fn failure(state: &State) -> Intent {
    Intent::Worked(state.work().unwrap(), None)
}
