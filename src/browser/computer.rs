//! Does the thinking that the state is waiting for, on the page or in the worker.

use std::cell::Cell;

use fastrand::Rng;
use gloo_timers::callback::Timeout;
use js_sys::Math;

use super::{search, timing};
use crate::engine;
use crate::engine::worker::Ask;
use crate::rules::Move;
use crate::state::{Intent, Job, Millis, State, Task};
use crate::store::Store;

/// How long the computer seems to think, at least. It is only for show.
const PAUSE_MILLIS: Millis = 350;
/// Long enough for a beginner to see what their move did.
const LESSON_MILLIS: Millis = 500;
/// Long enough for the tab where the move was made to reply first, if it is still open.
const FOLLOWING_MILLIS: Millis = 2500;

thread_local! {
    /// Dropping a timer cancels it.
    static PAUSE: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// How much of the next pause has passed already.
    static WAITED: Cell<Millis> = const { Cell::new(0) };
}

/// Counts the pause from a tap that was made before the app had started.
pub fn has_waited_since(tapped: Millis) {
    WAITED.set(timing::now().saturating_sub(tapped));
}

pub fn think(store: Store, state: &State, job: Option<Job>) {
    PAUSE.take();
    search::cancel();
    let Some(job) = job else {
        return;
    };
    let round = state.round_on_view();
    let pause = if state.session.is_following { FOLLOWING_MILLIS } else { PAUSE_MILLIS };
    let pause = pause.saturating_sub(WAITED.take());
    let play = move |mv: Option<Move>| {
        if let Some(mv) = mv {
            store.dispatch(Intent::Answer { job, mv, proved: None });
        }
    };
    let (round, ask, pause) = match job.task {
        Task::Reply(level) if engine::is_solved(round.game()) => {
            return after(
                pause,
                Box::new(move || play(engine::choose(&round, level, &mut dice()))),
            );
        }
        Task::Recite(mv) => return after(LESSON_MILLIS, Box::new(move || play(Some(mv)))),
        Task::Reply(level) => (round, Ask::Move(level), pause),
        Task::Defend(moves_left) => (round, Ask::Defence(moves_left), pause),
        Task::Hint => (round, Ask::Hint, 0),
        Task::Fetch(ask) => (round, ask, 0),
        Task::Rate(played) => (state.history.round.up_to(played), Ask::Rating, 0),
    };
    let due = timing::now() + pause;
    let deliver = move |answer| {
        let send = move || store.dispatch(Intent::Worked(job, answer));
        match due.saturating_sub(timing::now()).min(pause) {
            0 => send(),
            wait => after(wait, Box::new(send)),
        }
    };
    search::ask(&round, ask, dice().u32(..), Box::new(deliver));
}

fn after(millis: Millis, then: Box<dyn FnOnce()>) {
    PAUSE.set(Some(Timeout::new(millis as u32, then)));
}

fn dice() -> Rng {
    Rng::with_seed(Math::random().to_bits())
}
