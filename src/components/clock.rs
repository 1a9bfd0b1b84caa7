use leptos::prelude::*;

use super::words::Words;
use crate::store::Store;
use crate::strings::text;

/// From here down the clock is drawn as urgent.
const FEW_SECONDS: u32 = 3;

#[component]
pub fn Clock() -> impl IntoView {
    let store = Store::from_context();
    let seconds = store.seconds;
    let left = move || seconds.get().map_or(0, |(left, _)| left);
    view! {
        <div
            class="clock"
            class:clock--low=move || left() <= FEW_SECONDS
            class:clock--paused=move || store.signals.clock.read().next_tick().is_none()
            role="timer"
            aria-label=text!("seconds-left")
            hidden=move || seconds.read().is_none()
        >
            <progress
                aria-hidden="true"
                max=move || seconds.get().map_or(1, |(_, allowed)| allowed).to_string()
                value=move || left().to_string()
            ></progress>
            <Words text=move || left().to_string() />
        </div>
    }
}
