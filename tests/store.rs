//! What the store works out again after an intent, and in what order it takes intents.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use leptos::prelude::*;
use leptos::reactive::graph::{AnySource, AnySubscriber, ReactiveNode, Subscriber, WithObserver};
use tic_tac_toe::rules::Square;
use tic_tac_toe::state::{
    Action, Command, Intent, Millis, Mode, MoveClock, Setting, State, Step, Switch,
};
use tic_tac_toe::store::{Host, Store};

/// Counts the times that a memo is woken. One that isn't woken can't be worked out again, so this
/// also catches a memo that runs only to reach the same value, which an effect would miss.
#[derive(Default)]
struct Wakes(AtomicU32);

impl ReactiveNode for Wakes {
    fn mark_dirty(&self) {}

    fn mark_check(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    fn mark_subscribers_check(&self) {}

    fn update_if_necessary(&self) -> bool {
        false
    }
}

impl Subscriber for Wakes {
    fn add_source(&self, _: AnySource) {}

    fn clear_sources(&self, _: &AnySubscriber) {}
}

fn watch<T: Send + Sync + 'static>(memo: Memo<T>) -> Arc<Wakes> {
    let wakes = Arc::new(Wakes::default());
    let weak = Arc::downgrade(&wakes);
    AnySubscriber(weak.as_ptr() as usize, weak).with_observer(|| memo.with(|_| ()));
    wakes
}

/// The names of the memos that an intent wakes.
fn woken_by(store: Store, intent: Intent) -> Vec<&'static str> {
    let watched = [
        ("score", watch(store.score)),
        ("entries", watch(store.entries)),
        ("move values", watch(store.move_values)),
        ("cells", watch(store.cells)),
        ("seconds", watch(store.seconds)),
    ];
    store.dispatch(intent);
    watched.iter().filter(|(_, wakes)| wakes.0.load(Relaxed) > 0).map(|&(name, _)| name).collect()
}

#[derive(Default)]
struct TestHost {
    now: AtomicU64,
    /// Each Share and Save that was run, with the link that the store then held.
    log: Mutex<Vec<(&'static str, Option<String>)>>,
}

impl Host for TestHost {
    fn now(&self) -> Millis {
        self.now.load(Relaxed)
    }

    fn run(&self, store: Store, _: &State, command: Command) {
        let name = match command {
            Command::Share(_) => {
                store.dispatch(Intent::ShowLink("a link".into()));
                "share"
            }
            Command::Save => "save",
            _ => return,
        };
        self.log.lock().unwrap().push((name, store.snapshot().session.link));
    }
}

/// Runs a test on two players' round, one move in, with the move values and the clock on.
fn mid_round(test: impl FnOnce(Store, &TestHost)) {
    Owner::new().with(|| {
        let host: &TestHost = Box::leak(Box::default());
        let store = Store::new(host);
        store.dispatch(Intent::Change(Setting::Mode(Mode::TwoPlayers)));
        store.dispatch(Intent::Change(Setting::Switch(Switch::Values, true)));
        store.dispatch(Intent::Change(Setting::Clock(MoveClock(5))));
        store.dispatch(Intent::Activate(Square(4)));
        test(store, host);
    });
}

#[test]
fn a_move_wakes_all_that_shows_the_round() {
    mid_round(|store, host| {
        host.now.store(1000, Relaxed);
        let woken = woken_by(store, Intent::Activate(Square(0)));
        assert_eq!(woken, ["score", "entries", "move values", "cells", "seconds"]);
    });
}

#[test]
fn moving_the_cursor_wakes_none_of_it() {
    mid_round(|store, _| {
        for (intent, cursor) in [(Intent::MoveCursor(Step::Left), 3), (Intent::Focus(Square(8)), 8)]
        {
            assert_eq!(woken_by(store, intent), [""; 0]);
            assert_eq!(store.snapshot().session.cursor, Square(cursor));
        }
    });
}

#[test]
fn a_tick_of_the_clock_wakes_only_the_seconds() {
    mid_round(|store, host| {
        host.now.store(1000, Relaxed);
        assert_eq!(woken_by(store, Intent::Tick), ["seconds"]);
        assert_eq!(store.seconds.get_untracked(), Some((4, 5)));
    });
}

#[test]
fn a_refused_move_wakes_only_the_cells() {
    mid_round(|store, _| assert_eq!(woken_by(store, Intent::Activate(Square(4))), ["cells"]));
}

#[test]
fn an_intent_that_a_command_sends_waits_until_the_other_commands_have_run() {
    mid_round(|store, host| {
        host.log.lock().unwrap().clear();
        store.dispatch(Intent::Press(Action::Share));
        let log = host.log.lock().unwrap();
        assert_eq!(*log, [("share", None), ("save", None), ("save", Some("a link".into()))]);
    });
}
