//! The side effects that a first move doesn't need. In a release they are in the second wasm, and
//! their commands wait until it has come.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{address, computer, journal, live, search, share};
use crate::state::Command;
use crate::store::Store;

const PATIENCE_MILLIS: u32 = 4000;

thread_local! {
    /// A pointer, since whatever the first wasm calls by name would have to be in it.
    static RUN: Cell<fn(Store, Command)> = const { Cell::new(keep) };
    static KEPT: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

/// Calls `then` once the page has its totals, and shows the table that its address names.
pub fn connect(store: Store, then: fn(Store)) {
    RUN.set(carry_out);
    live::connect(store);
    journal::connect(store);
    KEPT.take().into_iter().for_each(|command| carry_out(store, command));
    // A database that never answers must not keep the game shut.
    let is_late = Rc::new(Cell::new(false));
    let give_up = Timeout::new(PATIENCE_MILLIS, {
        let is_late = is_late.clone();
        move || {
            is_late.set(true);
            address::connect(store);
            then(store);
        }
    });
    spawn_local(async move {
        journal::run(store, None).await;
        if !is_late.get() {
            drop(give_up);
            address::connect(store);
            if store.errands.read_untracked().sought.is_some() {
                journal::run(store, None).await;
            }
            then(store);
        }
    });
}

pub fn run(store: Store, command: Command) {
    RUN.get()(store, command);
}

fn keep(_: Store, command: Command) {
    KEPT.with_borrow_mut(|kept| kept.push(command));
}

fn carry_out(store: Store, command: Command) {
    match command {
        Command::Think(Some((job, round))) => computer::ask_worker(store, job, &round),
        Command::WarmUp(engine) => search::warm_up(engine),
        Command::Push(new) => address::push(&new),
        Command::Replace(new) => address::replace(&new),
        Command::Share(link) => share::offer(store, link),
        Command::Order(order) => live::send(&order),
        Command::Export { by_sheet } => journal::export(store, by_sheet),
        Command::Consult => journal::consult(store),
        _ => {}
    }
}
