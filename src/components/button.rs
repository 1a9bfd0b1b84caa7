use leptos::prelude::*;

use super::picture::Picture;
use super::words::Text;
use crate::named::Named;
use crate::screen::{Button, Screen};
use crate::store::Store;

#[component]
pub fn ActionButton(button: Button, #[prop(default = "btn")] class: &'static str) -> impl IntoView {
    let store = Store::from_context();
    let Button {
        name,
        label,
        short,
        face,
        count,
        intent,
        applies,
        is_filled,
        is_pressed,
        is_covered,
    } = button;
    let icon =
        if is_pressed == Some(true) { format!("icon-{name}-on") } else { format!("icon-{name}") };
    view! {
        // Never `disabled`, which would drop the focus. The store ignores a press that doesn't apply.
        <button
            type="button"
            class=class
            class:btn--filled=is_filled
            class:btn--face=face.is_some()
            data-action=(!is_covered).then_some(name)
            data-count=count.map(|count| count.to_string())
            autofocus=name == "cancel"
            aria-label=(short.is_some() || count.is_some()).then(|| label.clone())
            aria-disabled=(!applies).then_some("true")
            aria-pressed=is_pressed.map(|is_pressed| if is_pressed { "true" } else { "false" })
            on:click=move |_| store.dispatch(intent.clone())
        >
            <Picture class="icon" name=face.map_or(icon, |level| format!("portrait-{}", level.name())) />
            <Text text=short.map_or(label.clone(), String::from) />
        </button>
    }
}

/// Those of the screen's buttons that `pick` picks.
#[component]
pub fn Buttons(
    pick: fn(&Screen) -> Vec<Button>,
    #[prop(default = "btn")] class: &'static str,
) -> impl IntoView {
    let screen = Store::from_context().screen;
    // A memo, so that a row is written only when one of its own buttons has changed.
    let buttons = Memo::new(move |_| pick(&screen.read()));
    move || {
        buttons
            .get()
            .into_iter()
            .map(|button| view! { <ActionButton button class /> })
            .collect_view()
    }
}
