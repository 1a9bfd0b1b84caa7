use leptos::prelude::*;

use super::classes;
use crate::store::Store;
use crate::strings;

/// From here down the clock is drawn as urgent.
const FEW_SECONDS: u32 = 3;

#[component]
pub fn Clock() -> impl IntoView {
    let store = Store::from_context();
    let seconds = move || store.state().clock_view();
    let left = move || seconds().map_or(0, |(left, _)| left);
    let is_paused = move || store.state().session.clock.next_tick().is_none();
    view! {
        <div
            class=move || classes("clock", &[("low", left() <= FEW_SECONDS), ("paused", is_paused())])
            role="timer"
            aria-label=strings::SECONDS_LEFT
            hidden=move || seconds().is_none()
        >
            <progress
                aria-hidden="true"
                max=move || seconds().map_or(1, |(_, allowed)| allowed).to_string()
                value=move || left().to_string()
            ></progress>
            <span>{move || left().to_string()}</span>
        </div>
    }
}
