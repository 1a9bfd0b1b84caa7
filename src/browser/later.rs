//! The side effects that a first move doesn't need. In a release they are in the second wasm, and
//! their commands wait until it has come.

use std::cell::{Cell, RefCell};

use super::{address, backup, computer, live, search, share};
use crate::state::Command;
use crate::store::Store;

thread_local! {
    /// A pointer, since whatever the first wasm calls by name would have to be in it.
    static RUN: Cell<fn(Store, Command)> = const { Cell::new(keep) };
    static KEPT: RefCell<Vec<Command>> = const { RefCell::new(Vec::new()) };
}

pub fn connect(store: Store) {
    RUN.set(carry_out);
    live::connect(store);
    backup::connect(store);
    address::connect(store);
    KEPT.take().into_iter().for_each(|command| carry_out(store, command));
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
        Command::Export { by_sheet } => backup::export(store, by_sheet),
        _ => {}
    }
}
