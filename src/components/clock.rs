use leptos::prelude::*;

use super::words::Words;
use crate::state::view;
use crate::store::Store;
use crate::strings::text;

/// From here down the clock is drawn as urgent.
const FEW_SECONDS: u32 = 3;

#[component]
pub fn Clock() -> impl IntoView {
    let store = Store::from_context();
    let allowed =
        move || view::seconds_allowed(store.settings.read().preferences, store.seating.get());
    let left = move || store.clock.read().seconds_left();
    view! {
        <div
            class="clock"
            class:clock--low=move || left() <= FEW_SECONDS
            class:clock--paused=move || store.clock.read().next_tick().is_none()
            role="timer"
            aria-label=text!("seconds-left")
            hidden=move || allowed().is_none()
        >
            <progress aria-hidden="true" max=move || allowed().unwrap_or(1).to_string() value=move || left().to_string()></progress>
            <Words text=move || left().to_string() />
        </div>
    }
}
