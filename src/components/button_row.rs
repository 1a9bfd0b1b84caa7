use leptos::prelude::*;

use super::button::Button;
use crate::state::Action;
use crate::state::view::{Buttons, ROW_ORDER};
use crate::store::Store;

/// The buttons that `actions` picks. Each has a place of its own in the row, filled or not, so one
/// that stays keeps its element, and with that the focus.
#[component]
pub fn ButtonRow(class: &'static str, actions: fn(Buttons) -> Vec<Action>) -> impl IntoView {
    let store = Store::from_context();
    let looks = Memo::new(move |_| {
        let buttons = store.buttons.get();
        let shown = actions(buttons);
        Vec::from_iter(
            ROW_ORDER.iter().map(|action| shown.contains(action).then(|| buttons.look(*action))),
        )
    });
    let place = move |look: Option<_>| look.map(|look| view! { <Button store look /> });
    view! { <div class=class>{move || looks.get().into_iter().map(place).collect_view()}</div> }
}
