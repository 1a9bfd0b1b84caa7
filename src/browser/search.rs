//! Talks to the Web Workers. `web/search-worker.js` is the other end.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent, Worker};

use super::events::{listen, page_data};
use crate::engine::worker::{Answer, Ask, Reply, Request};
use crate::rules::{Engine, Round};
use crate::state::News;
use crate::store::Store;

/// A worker that is silent for this many checks is taken for dead. Checks are counted, not
/// time, so that a pause of the whole page costs it only one.
const PATIENCE: u32 = 10;
const CHECK_MILLIS: u32 = 500;

/// Called once, with `None` if the worker failed.
type Callback = Box<dyn FnOnce(Option<Answer>)>;

struct Waiting {
    store: Store,
    callback: Callback,
    _watchdog: Interval,
}

thread_local! {
    /// One at a time, since each keeps the memory of its largest search.
    static WORKER: RefCell<Option<(Engine, Worker)>> = const { RefCell::new(None) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static WAITING: RefCell<Option<Waiting>> = const { RefCell::new(None) };
    static SILENT_CHECKS: Cell<u32> = const { Cell::new(0) };
}

/// Starts loading the worker, so that the first search doesn't have to wait for it.
pub fn warm_up(engine: Engine) {
    // A puzzle of that game may be on its way from the other one.
    if WAITING.with_borrow(Option::is_none) {
        worker(engine);
    }
}

pub fn ask(store: Store, round: &Round, ask: Ask, seed: u32, callback: Callback) {
    let id = LAST_ID.get().wrapping_add(1);
    LAST_ID.set(id);
    SILENT_CHECKS.set(0);
    let _watchdog = Interval::new(CHECK_MILLIS, || {
        if SILENT_CHECKS.replace(SILENT_CHECKS.get() + 1) + 1 == PATIENCE {
            fail();
        }
    });
    WAITING.set(Some(Waiting { store, callback, _watchdog }));
    let message = Request::new(id, round, ask, seed).to_json();
    if worker(ask.engine(round.game()))
        .is_none_or(|worker| worker.post_message(&message.into()).is_err())
    {
        fail();
    }
}

pub fn cancel() {
    if let (Some(_), Some((_, worker))) = (WAITING.take(), WORKER.with_borrow(Clone::clone)) {
        _ = worker.post_message(&JsValue::NULL);
    }
}

fn worker(engine: Engine) -> Option<Worker> {
    WORKER.with_borrow_mut(|slot| {
        slot.take_if(|(running, _)| *running != engine).inspect(|(_, worker)| worker.terminate());
        if slot.is_none() {
            let script = if engine == Engine::Rows { "data-rows" } else { "data-search" };
            let worker = Worker::new(&page_data(script)?).ok()?;
            let on_error = |event: Event| {
                event.prevent_default();
                fail();
            };
            listen(&worker, "message", Box::new(receive));
            listen(&worker, "error", Box::new(on_error));
            *slot = Some((engine, worker));
        }
        slot.clone().map(|(_, worker)| worker)
    })
}

fn receive(event: Event) {
    let data = event.unchecked_into::<MessageEvent>().data();
    if let Some(percent) = data.as_f64() {
        SILENT_CHECKS.set(0);
        let store = WAITING.with_borrow(|waiting| waiting.as_ref().map(|it| it.store));
        return store.into_iter().for_each(|store| store.hear(News::Downloading(percent as u8)));
    }
    match data.as_string().as_deref().and_then(Reply::from_json) {
        Some(Reply { id, answer, .. }) if id == LAST_ID.get() => finish(Some(answer)),
        Some(_) => {}
        None => fail(),
    }
}

/// Gives up on this worker. The next search tries a new one.
fn fail() {
    WORKER.take().inspect(|(_, worker)| worker.terminate());
    finish(None);
}

fn finish(answer: Option<Answer>) {
    if let Some(Waiting { callback, .. }) = WAITING.take() {
        callback(answer);
    }
}
