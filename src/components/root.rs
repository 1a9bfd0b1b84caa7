use leptos::prelude::*;
use leptos_meta::Html;

use crate::named::Named;
use crate::state::Switch;
use crate::store::Store;

/// What the styles, and other people's scripts, need to know of the whole page.
#[component]
pub fn Root() -> impl IntoView {
    let store = Store::from_context();
    let preferences = move || store.settings.read().preferences;
    view! {
        <Html
            {..}
            data-theme=move || preferences().theme.name()
            data-animations=move || if preferences().is_on(Switch::Animations) { "on" } else { "off" }
            data-table=move || store.seating.get().kind.name()
            data-page=move || store.seating.get().game.page()
            data-live=move || store.table.read().live().map(|live| live.state_name())
            data-seat=move || store.table.read().live().and_then(|live| live.seat_name())
        />
    }
}
