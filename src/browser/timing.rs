//! The time, the date, chance, and the move clock, which pauses while the page is hidden.

use std::cell::Cell;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::events::relay;
use crate::engine::Day;
use crate::state::{Millis, News};
use crate::store::Store;

thread_local! {
    /// Dropping a timer cancels it.
    static TIMER: Cell<Option<Interval>> = const { Cell::new(None) };
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

pub fn chance() -> u64 {
    js_sys::Math::random().to_bits()
}

/// The player's own date.
pub fn today() -> Day {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    Day((minutes / MINUTES_A_DAY).floor() as i32)
}

pub fn connect(store: Store) {
    // A tab that was opened behind another leaves the game to that one.
    store.hear(News::Leads(!document().hidden()));
    store.hear(News::Hidden(document().hidden()));
    relay(store, "visibilitychange", |_| Some(News::Hidden(document().hidden())));
    // A tab may stay on view past midnight.
    let watch_date = move || {
        if today() != store.puzzles.read_untracked().today {
            store.hear(News::Tick);
        }
    };
    Interval::new(60_000, watch_date).forget();
}

/// It repeats, because a browser that blurs the time can tick without the time having moved.
pub fn tick_after(store: Store, millis: Option<u32>) {
    TIMER.set(millis.map(|millis| Interval::new(millis, move || store.hear(News::Tick))));
}
