//! The side effects that a first move doesn't need. In a release they are in the second wasm, and
//! their commands wait until it has come.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{address, computer, journal, live, search, share, storage};
use crate::state::Command;
use crate::store::Store;

thread_local! {
    /// A pointer, since whatever the first wasm calls by name would have to be in it.
    static RUN: Cell<fn(Store, Command)> = const { Cell::new(keep) };
    static KEPT: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

/// Takes in what is stored, and the table that the address names. `start` comes between reading the
/// save and the rest, and `open` after all of it.
pub fn connect(store: Store, start: fn(Store), open: fn(Store)) {
    storage::connect(store);
    start(store);
    RUN.set(carry_out);
    journal::connect(store);
    KEPT.take().into_iter().for_each(|command| carry_out(store, command));
    spawn_local(async move {
        journal::consult_and_wait(store).await;
        address::connect(store);
        if store.errands.read_untracked().sought.is_some() {
            journal::consult_and_wait(store).await;
        }
        open(store);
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
        Command::Defer(input) => store.take(input),
        Command::WarmUp(engine) => search::warm_up(engine),
        Command::Push(new) => address::push(&new),
        Command::Replace(new) => address::replace(&new),
        Command::Share(link) => share::offer(store, link),
        Command::Copy(moves) => share::copy_moves(store, moves),
        Command::Order(order) => live::send(&order),
        Command::Consult => journal::consult(store),
        _ => {}
    }
}
