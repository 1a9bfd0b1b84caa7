//! Talks to the Web Worker that searches Ultimate. `web/search-worker.js` is the other end.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};

use super::{listen, page};
use crate::engine::Level;
use crate::engine::search::Proof;
use crate::rules::{Move, Square};

/// Leaves room, within a second, for the messages and a slow paint.
const THINKING_MILLIS: u32 = 750;
/// A worker that is silent for this long is taken for dead.
const PATIENCE_MILLIS: u32 = 4000;

pub struct Found {
    pub mv: Move,
    pub proved: Option<Proof>,
}

/// Called once, with `None` if the worker failed.
type Callback = Box<dyn FnOnce(Option<Found>)>;

/// A search under way. Dropping it cancels the search.
pub struct Request {
    _watchdog: Timeout,
}

thread_local! {
    static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) };
    static WARMED: Cell<bool> = const { Cell::new(false) };
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
    static WAITING: Cell<Option<Callback>> = const { Cell::new(None) };
}

/// Starts loading the worker, so that the first search doesn't have to wait for it.
pub fn warm_up() {
    if !WARMED.replace(true) {
        worker();
    }
}

pub fn ask(moves: &[Move], level: Level, seed: u32, callback: Callback) -> Request {
    let id = LAST_ID.get().wrapping_add(1);
    LAST_ID.set(id);
    WAITING.set(Some(callback));
    let squares = moves.iter().map(|mv| mv.to.0.into());
    let numbers = [id, level as u32, seed, THINKING_MILLIS].into_iter().chain(squares);
    let message: Array = numbers.map(JsValue::from).collect();
    if worker().is_none_or(|worker| worker.post_message(&message).is_err()) {
        fail();
    }
    Request { _watchdog: Timeout::new(PATIENCE_MILLIS, fail) }
}

impl Drop for Request {
    fn drop(&mut self) {
        if let (Some(_), Some(worker)) = (WAITING.take(), WORKER.with_borrow(Clone::clone)) {
            _ = worker.post_message(&JsValue::NULL);
        }
    }
}

fn worker() -> Option<Worker> {
    WORKER.with_borrow_mut(|slot| {
        if slot.is_none() {
            let worker = Worker::new(&page::search_worker()?).ok()?;
            listen(&worker, "message", Box::new(receive));
            listen(
                &worker,
                "error",
                Box::new(|event| {
                    event.prevent_default();
                    fail();
                }),
            );
            *slot = Some(worker);
        }
        slot.clone()
    })
}

fn receive(event: web_sys::Event) {
    let Ok(reply) = event.unchecked_into::<MessageEvent>().data().dyn_into::<Array>() else {
        return fail();
    };
    let [id, square, proved] = [0, 1, 2].map(|index| reply.get(index).as_f64());
    if id == Some(LAST_ID.get().into()) {
        let proofs = [Proof::Win, Proof::Draw, Proof::Loss];
        let proved = proofs.into_iter().find(|&proof| proved == Some((proof as i8).into()));
        finish(square.map(|square| Found { mv: Move::place(Square(square as u8)), proved }));
    }
}

/// Gives up on this worker. The next search tries a new one.
fn fail() {
    WORKER.take().inspect(Worker::terminate);
    finish(None);
}

fn finish(found: Option<Found>) {
    if let Some(callback) = WAITING.take() {
        callback(found);
    }
}
