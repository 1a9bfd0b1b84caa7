use leptos::prelude::*;

use super::words::Text;
use crate::state::view;
use crate::store::Store;
use crate::strings::text;

/// From here down the clock is drawn as urgent.
const FEW_SECONDS: u32 = 3;

#[component]
pub fn Clock() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let clock = store.clock.get();
        let seconds =
            view::seconds(clock, store.settings.read().preferences.clock, store.seating.get());
        let (left, allowed) = seconds.unwrap_or((0, 1));
        view! {
            <div
                class="clock"
                class:clock--low={left <= FEW_SECONDS}
                class:clock--paused=clock.next_tick().is_none()
                role="timer"
                aria-label=text!("seconds-left")
                hidden=seconds.is_none()
            >
                <progress aria-hidden="true" max=allowed.to_string() value=left.to_string()></progress>
                <Text text=left.to_string() />
            </div>
        }
    }
}
