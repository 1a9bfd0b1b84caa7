use leptos::prelude::*;

use super::dom::passing_memo;
use super::picture::Picture;
use super::words::escaped;
use crate::named::Named;
use crate::state::{Action, Intent, Offer};
use crate::store::Store;
use crate::strings;

/// A button that the state enables, disables or hides.
#[component]
pub fn ActionButton(
    action: Action,
    #[prop(default = "btn")] class: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let store = Store::from_context();
    let look = passing_memo(move || store.buttons.read().look(action));
    move || {
        let look = look.get();
        let icon = if look.is_pressed == Some(true) { "-on" } else { "" };
        view! {
            // Never `disabled`, which would drop the focus. The store ignores a press that doesn't apply.
            <button
                type="button"
                class=class
                class:btn--filled=look.is_filled
                data-action=action.name()
                autofocus=autofocus
                hidden=look.offer == Offer::Hidden
                aria-disabled=(look.offer == Offer::Disabled).then_some("true")
                aria-pressed=look.is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
                aria-haspopup=(action == Action::Games).then_some("dialog")
                on:click=move |_| store.dispatch(Intent::Press(action))
            >
                <Picture class="icon" name=format!("icon-{}{icon}", action.name()) />
                <span inner_html=escaped(&strings::label(look.label))></span>
            </button>
        }
    }
}
