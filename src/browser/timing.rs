//! The time, the date, and the move clock, which pauses while the page is hidden.

use std::cell::Cell;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::events::relay;
use crate::engine::Day;
use crate::state::{Intent, Millis};
use crate::store::Store;

thread_local! {
    /// Dropping a timer cancels it.
    static TIMER: Cell<Option<Interval>> = const { Cell::new(None) };
    static TODAY: Cell<Option<Day>> = const { Cell::new(None) };
}

pub fn now() -> Millis {
    js_sys::Date::now() as Millis
}

/// The player's own date, if it is not the one last given.
pub fn new_day() -> Option<Day> {
    const MINUTES_A_DAY: f64 = 24.0 * 60.0;
    let now = js_sys::Date::new_0();
    let minutes = now.get_time() / 60_000.0 - now.get_timezone_offset();
    let today = Some(Day((minutes / MINUTES_A_DAY).floor() as i32));
    today.filter(|_| TODAY.replace(today) != today)
}

pub fn connect(store: Store) {
    let visibility = || Intent::PageHidden(document().hidden());
    store.dispatch(visibility());
    relay(store, "visibilitychange", visibility);
}

/// It repeats, because a browser that blurs the time can tick without the time having moved.
pub fn tick_after(store: Store, millis: Option<u32>) {
    TIMER.set(millis.map(|millis| Interval::new(millis, move || store.dispatch(Intent::Tick))));
}
