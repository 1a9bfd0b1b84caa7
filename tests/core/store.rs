//! What the store works out again after an intent, and in what order it takes intents.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Arc, Mutex};

use reactive_graph::computed::Memo;
use reactive_graph::graph::{AnySource, AnySubscriber, ReactiveNode, Subscriber, WithObserver};
use reactive_graph::owner::Owner;
use reactive_graph::prelude::*;
use tic_tac_toe::rules::Square;
use tic_tac_toe::state::{
    Command, Delivery, Input, Intent, Mode, MoveClock, News, RoundIntent, Setting, State, Step,
    Switch, World,
};
use tic_tac_toe::store::{Host, Store};

/// Counts the times that a memo is woken. One that isn't woken can't be worked out again, so this
/// also catches a memo that runs only to reach the same value, which an effect would miss.
#[derive(Default)]
struct Wakes(AtomicU32);

impl ReactiveNode for Wakes {
    fn mark_dirty(&self) {
        self.mark_check();
    }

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
    watch_reader(|| memo.with(|_| ()))
}

fn watch_reader(read: impl FnOnce()) -> Arc<Wakes> {
    let wakes = Arc::new(Wakes::default());
    let weak = Arc::downgrade(&wakes);
    AnySubscriber(weak.as_ptr() as usize, weak).with_observer(read);
    wakes
}

/// The names of the memos that an action wakes.
fn woken_by(store: Store, action: impl FnOnce()) -> Vec<&'static str> {
    let watched = [
        ("winner", watch(store.winner)),
        ("score", watch(store.score)),
        ("mistakes", watch(store.mistakes)),
        ("cells", watch(store.cells)),
        ("screen", watch(store.screen)),
    ];
    action();
    watched.iter().filter(|(_, wakes)| wakes.0.load(Relaxed) > 0).map(|&(name, _)| name).collect()
}

#[derive(Default)]
struct TestHost {
    now: AtomicU64,
    /// Whether the store held a notice, each time that the focus was kept.
    had_notice: Mutex<Vec<bool>>,
}

impl Host for TestHost {
    fn take(&self, state: &mut State, input: Input) -> Vec<Command> {
        state.take(Vec::new(), input, World { now: self.now.load(Relaxed), ..World::default() })
    }

    fn run(&self, store: Store, command: Command) {
        match command {
            Command::Share(_) => store.hear(News::LinkDelivered(Delivery::Copied)),
            Command::KeepFocus { .. } => {
                self.had_notice.lock().unwrap().push(store.snapshot().messages.notice.is_some())
            }
            _ => {}
        }
    }
}

/// Runs a test on two players' round, one move in, with the move values and the clock on.
fn mid_round(test: impl FnOnce(Store, &TestHost)) {
    Owner::new().with(|| {
        let host: &TestHost = Box::leak(Box::default());
        let store = Store::new(host, tic_tac_toe::rules::Game::Classic);
        store.dispatch(Intent::Change(Setting::Mode(Mode::TwoPlayers)));
        store.dispatch(Intent::Change(Setting::Switch(Switch::Values, true)));
        store.dispatch(Intent::Change(Setting::Clock(MoveClock::Five)));
        store.dispatch(Intent::Activate(Square(4)));
        test(store, host);
    });
}

#[test]
fn a_move_wakes_all_that_shows_the_round() {
    mid_round(|store, host| {
        host.now.store(1000, Relaxed);
        let woken = woken_by(store, || store.dispatch(Intent::Activate(Square(0))));
        assert_eq!(woken, ["winner", "score", "mistakes", "cells", "screen"]);
    });
}

#[test]
fn moving_the_cursor_wakes_none_of_it() {
    mid_round(|store, _| {
        for (intent, cursor) in [(Intent::MoveCursor(Step::Left), 3), (Intent::Focus(Square(8)), 8)]
        {
            assert_eq!(woken_by(store, || store.dispatch(intent)), [""; 0]);
            assert_eq!(store.snapshot().cursor.0, Square(cursor));
        }
    });
}

#[test]
fn a_tick_of_the_clock_changes_only_the_clock() {
    mid_round(|store, host| {
        host.now.store(1000, Relaxed);
        assert_eq!(woken_by(store, || store.hear(News::Tick)), [""; 0]);
        assert_eq!(store.clock.get_untracked().seconds_left(), 4);
    });
}

#[test]
fn a_refused_move_wakes_only_the_cells_and_the_card() {
    mid_round(|store, _| {
        assert_eq!(
            woken_by(store, || store.dispatch(Intent::Activate(Square(4)))),
            ["cells", "screen"]
        )
    });
}

#[test]
fn news_that_a_command_sends_waits_until_the_other_commands_have_run() {
    mid_round(|store, host| {
        host.had_notice.lock().unwrap().clear();
        store.dispatch(RoundIntent::Share.into());
        assert_eq!(*host.had_notice.lock().unwrap(), [false, true]);
    });
}

#[test]
fn nothing_overtakes_a_move_that_is_held_for_its_paint() {
    mid_round(|store, _| {
        store.hold(Intent::Activate(Square(0)));
        assert_eq!(store.snapshot().history.round.notation(), "b2");
        store.dispatch(RoundIntent::Undo.into());
        store.release();
        let State { history, current_move, .. } = store.snapshot();
        assert_eq!((history.round.notation().as_str(), current_move), ("b2,a1", 1));
    });
}
