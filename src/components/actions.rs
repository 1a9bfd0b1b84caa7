use leptos::prelude::*;

use super::button::ActionButton;
use super::share_link::ShareLink;
use crate::state::{Action, Buttons};
use crate::store::Store;

/// The buttons under the thumb, and the link that Share brings up.
#[component]
pub fn Actions() -> impl IntoView {
    view! {
        <ButtonRow class="actions" actions=Buttons::near />
        <ShareLink />
    }
}

#[component]
pub fn RareActions() -> impl IntoView {
    view! { <ButtonRow class="rare-actions" actions=Buttons::far /> }
}

#[component]
fn ButtonRow(class: &'static str, actions: fn(Buttons) -> Vec<Action>) -> impl IntoView {
    let store = Store::from_context();
    let actions = Memo::new(move |_| actions(store.buttons.get()));
    view! {
        <div class=class>
            <For each=move || actions.get() key=|&action| action as usize let:action>
                <ActionButton action />
            </For>
        </div>
    }
}
