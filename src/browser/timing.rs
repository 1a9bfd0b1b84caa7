//! Drives the move clock, which pauses while the page is hidden.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::listen;
use crate::state::{Clock, Intent};
use crate::store::Store;

pub fn connect(store: Store) {
    let report_visibility = move || store.dispatch(Intent::PageHidden(document().hidden()));
    report_visibility();
    listen(&document(), "visibilitychange", Box::new(move |_| report_visibility()));

    // The effect keeps its timer until the clock changes; dropping a timer cancels it. It repeats
    // because a browser that blurs the time can tick without the time having moved.
    Effect::new(move |last: Option<(Clock, Option<Interval>)>| {
        let clock = store.state().session.clock;
        last.filter(|(known, _)| *known == clock).unwrap_or_else(|| {
            let tick = move || store.dispatch(Intent::Tick);
            (clock, clock.next_tick().map(|millis| Interval::new(millis, tick)))
        })
    });
}
