//! Does the thinking that the state is waiting for: the computer's reply, or a searched hint.

use std::cell::RefCell;
use std::rc::Rc;

use fastrand::Rng;
use gloo_timers::callback::Timeout;
use js_sys::{Date, Math};
use leptos::prelude::*;

use super::search::{self, Found, Request};
use crate::engine::{self, Level};
use crate::state::{Intent, Job, Task, Warning};
use crate::store::Store;

/// How long the computer seems to think, at least. It is only for show.
const PAUSE_MILLIS: f64 = 350.0;

/// A job under way. Dropping it cancels its timer and its search.
struct Work {
    _pause: Rc<RefCell<Option<Timeout>>>,
    _search: Option<Request>,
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
    let (level, pause) = match job.task {
        Task::Reply(level) => (level, PAUSE_MILLIS),
        Task::Hint => (Level::Expert, 0.0),
    };
    let due = Date::now() + pause;
    let seed = (Math::random() * f64::from(u32::MAX)) as u32;
    let is_solved = engine::is_solved(round.game());
    let moves = round.moves().to_vec();

    let answer = move |found: Option<Found>| {
        let mut rng = Rng::with_seed(seed.into());
        let mv = match found.filter(|found| round.with(found.mv).is_ok()) {
            _ if is_solved => engine::choose(&round, level, &mut rng),
            Some(found) => Some(found.mv),
            None => {
                store.dispatch(Intent::Warn(Warning::SearchFailed));
                engine::choose_unaided(&round, &mut rng)
            }
        };
        if let Some(mv) = mv {
            store.dispatch(Intent::Answer {
                job,
                mv,
                proved: found.and_then(|found| found.proved),
            });
        }
    };
    let timer = Rc::new(RefCell::new(None));
    let answer_when_due = {
        let timer = Rc::clone(&timer);
        move |found| {
            let wait = (due - Date::now()).clamp(0.0, PAUSE_MILLIS) as u32;
            timer.replace(Some(Timeout::new(wait, move || answer(found))));
        }
    };
    let search = if is_solved {
        answer_when_due(None);
        None
    } else {
        Some(search::ask(&moves, level, seed, Box::new(answer_when_due)))
    };
    Work { _pause: timer, _search: search }
}
