use leptos::prelude::*;

use super::picture::Picture;
use super::words::Text;
use crate::named::Named;
use crate::state::view::{Look, Offer};
use crate::state::{Action, Intent};
use crate::store::Store;
use crate::strings;

/// A button that the state enables, disables, hides or renames.
#[component]
pub fn ActionButton(action: Action, #[prop(default = "btn")] class: &'static str) -> impl IntoView {
    let store = Store::from_context();
    let look = Memo::new(move |_| store.buttons.read().look(action));
    move || view! { <Button store look=look.get() class /> }
}

/// A button that always applies.
#[component]
pub fn PlainButton(action: Action, #[prop(default = "btn")] class: &'static str) -> impl IntoView {
    view! { <Button store=Store::from_context() look=Look::plain(action) class /> }
}

#[component]
pub fn Button(
    store: Store,
    look: Look,
    #[prop(default = "btn")] class: &'static str,
) -> impl IntoView {
    let Look { action, offer, is_pressed, .. } = look;
    let icon = if is_pressed == Some(true) { "-on" } else { "" };
    view! {
        // Never `disabled`, which would drop the focus. The store ignores a press that doesn't apply.
        <button
            type="button"
            class=class
            class:btn--filled=look.is_filled
            data-action=action.name()
            autofocus=action == Action::Cancel
            hidden=offer == Offer::Hidden
            aria-disabled=(offer == Offer::Disabled).then_some("true")
            aria-pressed=is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
            aria-haspopup=(action == Action::Games).then_some("dialog")
            on:click=move |_| store.dispatch(Intent::Press(action))
        >
            <Picture class="icon" name=format!("icon-{}{icon}", action.name()) />
            <Text text=strings::label(look.label) />
        </button>
    }
}
