//! Talks to the Web Worker. `web/search-worker.js` is the other end.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::events::{listen, page_data};
use crate::engine::worker::{Answer, Ask, Reply, Request};
use crate::rules::Round;

/// A worker that is silent for this many checks is taken for dead. Checks are counted, not
/// time, so that a pause of the whole page costs it only one.
const PATIENCE: u32 = 10;
const CHECK_MILLIS: u32 = 500;

/// Called once, with `None` if the worker failed.
type Callback = Box<dyn FnOnce(Option<Answer>)>;

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static WAITING: Cell<Option<(Callback, Interval)>> = const { Cell::new(None) };
}

/// Starts loading the worker, so that the first search doesn't have to wait for it.
pub fn warm_up() {
    worker();
}

pub fn ask(round: &Round, ask: Ask, seed: u32, callback: Callback) {
    let id = LAST_ID.get().wrapping_add(1);
    LAST_ID.set(id);
    let mut checks = 0;
    let watchdog = Interval::new(CHECK_MILLIS, move || {
        checks += 1;
        if checks == PATIENCE {
            fail();
        }
    });
    WAITING.set(Some((callback, watchdog)));
    let message = Request::new(id, round, ask, seed).to_json();
    if worker().is_none_or(|worker| worker.post_message(&message.into()).is_err()) {
        fail();
    }
}

pub fn cancel() {
    if let (Some(_), Some(worker)) = (WAITING.take(), WORKER.with_borrow(Clone::clone)) {
        _ = worker.post_message(&JsValue::NULL);
    }
}

fn worker() -> Option<Worker> {
    WORKER.with_borrow_mut(|slot| {
        if slot.is_none() {
            let worker = Worker::new(&page_data("data-search")?).ok()?;
            let on_error = |event: Event| {
                event.prevent_default();
                fail();
            };
            listen(&worker, "message", Box::new(receive));
            listen(&worker, "error", Box::new(on_error));
            *slot = Some(worker);
        }
        slot.clone()
    })
}

fn receive(event: Event) {
    let text = event.unchecked_into::<MessageEvent>().data().as_string();
    match text.as_deref().and_then(Reply::from_json) {
        Some(Reply { id, answer, .. }) if id == LAST_ID.get() => finish(Some(answer)),
        Some(_) => {}
        None => fail(),
    }
}

/// Gives up on this worker. The next search tries a new one.
fn fail() {
    WORKER.take().inspect(Worker::terminate);
    finish(None);
}

fn finish(answer: Option<Answer>) {
    if let Some((callback, _)) = WAITING.take() {
        callback(answer);
    }
}
