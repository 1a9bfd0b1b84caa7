//! Does the thinking that the state is waiting for, on the page or in the worker.

use std::cell::Cell;

use fastrand::Rng;
use gloo_timers::callback::Timeout;

use super::{later, search, timing};
use crate::rules::Round;
use crate::state::{Command, Job, Millis, News, Task};
use crate::store::Store;

/// How long the computer seems to think, at least. It is only for show.
const PAUSE_MILLIS: Millis = 350;
/// Long enough for a beginner to see what their move did.
const LESSON_MILLIS: Millis = 500;
/// Long enough to look for each move of a solution before it comes.
const SOLUTION_MILLIS: Millis = 1000;

thread_local! {
    /// Dropping a timer cancels it.
    static PAUSE: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// How much of the next pause has passed already.
    static WAITED: Cell<Millis> = const { Cell::new(0) };
}

/// Counts the pause from a tap that was made before the app had started.
pub fn has_waited_since(tapped: Option<Millis>) {
    WAITED.set(tapped.map_or(0, |tapped| timing::now().saturating_sub(tapped)));
}

pub fn think(store: Store, work: Option<(Job, Round)>) {
    PAUSE.take();
    search::cancel();
    match work {
        Some((job, ref round)) if job.task.ask(round.game()).is_some() => {
            later::run(store, Command::Think(work))
        }
        Some((job, round)) => {
            let mut dice = Rng::with_seed(timing::chance());
            let answer = move || store.hear(News::Answer(job, job.task.answer(&round, &mut dice)));
            after(pause(job), Box::new(answer));
        }
        None => {}
    }
}

pub fn ask_worker(store: Store, job: Job, round: &Round) {
    // The player may have gone on while this waited for the second wasm.
    let Some(ask) = job.task.ask(round.game()).filter(|_| store.snapshot().job() == Some(job))
    else {
        return;
    };
    let pause = pause(job);
    let due = timing::now() + pause;
    let deliver = move |answer| {
        let send = move || store.hear(News::Answer(job, answer));
        match due.saturating_sub(timing::now()).min(pause) {
            0 => send(),
            wait => after(wait, Box::new(send)),
        }
    };
    // A round's review is the same whenever it is looked at.
    let seed = if matches!(job.task, Task::Rate(_) | Task::Study(_)) {
        0
    } else {
        Rng::with_seed(timing::chance()).u32(..)
    };
    search::ask(store, round, ask, seed, Box::new(deliver));
}

fn pause(job: Job) -> Millis {
    match job.task {
        Task::Reply(_) | Task::Defend(_) => PAUSE_MILLIS.saturating_sub(WAITED.take()),
        Task::Recite(_) => LESSON_MILLIS,
        Task::Show(_) => SOLUTION_MILLIS,
        Task::Hint | Task::Suggest(_) | Task::Fetch(_) | Task::Rate(_) | Task::Study(_) => 0,
    }
}

fn after(millis: Millis, then: Box<dyn FnOnce()>) {
    PAUSE.set(Some(Timeout::new(millis as u32, then)));
}
