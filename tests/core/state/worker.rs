//! The answers that a page waits for, with the Web Worker's messages passing as they really do.

use fastrand::Rng;
use tic_tac_toe::engine::rows::Memory;
use tic_tac_toe::engine::worker::{Reply, Request, Work};
use tic_tac_toe::rules::Engine;
use tic_tac_toe::state::{Input, News, State};

/// Far fewer than the worker has time for: these tests are about the page, not the search.
const SIMULATIONS: u32 = 300;

/// The answer to the job in hand, if there is one.
pub fn answer(state: &State) -> Option<Input> {
    let (job, round) = state.work()?;
    let Some(ask) = job.task.ask(round.game()) else {
        return Some(
            News::Answer(job, job.task.answer(&round, &mut Rng::with_seed(job.turn.into()))).into(),
        );
    };
    let sent = Request::new(1, &round, ask, job.turn).to_json();
    let received = serde_json::from_str(&sent).unwrap();
    let mut work = match ask.engine(round.game()) {
        Engine::Rows => {
            Work::start_on_rows(&received, &Memory::for_nodes(16 * SIMULATIONS)).unwrap()
        }
        _ => Work::start(&received).unwrap(),
    };
    work.run(SIMULATIONS);
    let reply = Reply::from_json(&serde_json::to_string(&work.reply()).unwrap()).unwrap();
    Some(News::Answer(job, Some(reply.answer)).into())
}

/// What the page is sent when the worker has failed at the job in hand.
pub fn failure(state: &State) -> Input {
    News::Answer(state.job().unwrap(), None).into()
}
