//! Does the thinking that the state is waiting for: the computer's reply, or a searched hint.

use std::cell::Cell;
use std::rc::Rc;

use fastrand::Rng;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Math};
use leptos::prelude::*;

use super::search::{self, Found, Request};
use crate::engine::{self, Level};
use crate::rules::Move;
use crate::state::{Intent, Job, Task, Warning};
use crate::store::Store;

/// How long the computer seems to think, at least. It is only for show.
const PAUSE_MILLIS: f64 = 350.0;

/// A job under way. Dropping it cancels its timer and its search.
struct Work {
    _pause: Rc<Pause>,
    _search: Option<Request>,
}

/// Holds an answer back until it is due.
struct Pause {
    due: f64,
    timer: Cell<Option<Timeout>>,
}

impl Pause {
    fn then(&self, answer: Box<dyn FnOnce()>) {
        let wait = (self.due - Date::now()).clamp(0.0, PAUSE_MILLIS) as u32;
        self.timer.set(Some(Timeout::new(wait, answer)));
    }
}

pub fn connect(store: Store) {
    Effect::new(move |last: Option<(Option<Job>, Option<Work>)>| {
        let (job, game) = {
            let state = store.state();
            (state.job(), state.history.round.game())
        };
        if !engine::is_solved(game) {
            search::warm_up();
        }
        // The old work is dropped first, so that it can't cancel the new.
        let unchanged = last.filter(|(known, _)| *known == job);
        unchanged.unwrap_or_else(|| (job, job.map(|job| start(store, job))))
    });
}

fn start(store: Store, job: Job) -> Work {
    let round = store.snapshot().round_on_view();
    let (level, millis) = match job.task {
        Task::Reply(level) => (level, PAUSE_MILLIS),
        Task::Hint => (Level::Expert, 0.0),
    };
    let pause = Rc::new(Pause { due: Date::now() + millis, timer: Cell::new(None) });
    let seed = (Math::random() * f64::from(u32::MAX)) as u32;
    let mut rng = Rng::with_seed(seed.into());
    let answer = move |mv: Option<Move>, proved| {
        if let Some(mv) = mv {
            store.dispatch(Intent::Answer { job, mv, proved });
        }
    };

    if engine::is_solved(round.game()) {
        pause.then(Box::new(move || answer(engine::choose(&round, level, &mut rng), None)));
        return Work { _pause: pause, _search: None };
    }
    let (moves, held) = (round.moves().to_vec(), Rc::clone(&pause));
    let when_searched = move |found: Option<Found>| {
        held.then(Box::new(move || match found.filter(|found| round.with(found.mv).is_ok()) {
            Some(found) => answer(Some(found.mv), found.proved),
            None => {
                store.dispatch(Intent::Warn(Warning::SearchFailed));
                answer(engine::choose_unaided(&round, &mut rng), None);
            }
        }));
    };
    Work { _pause: pause, _search: Some(search::ask(&moves, level, seed, Box::new(when_searched))) }
}
