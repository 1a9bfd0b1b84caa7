use leptos::prelude::*;

use super::art;
use crate::named::Named;
use crate::state::{Action, Intent, Offer, Switch};
use crate::store::Store;
use crate::strings;

/// A button that the state enables, disables or hides.
///
/// It is never `disabled`, which would drop the focus; the store ignores a press that doesn't apply.
#[component]
pub fn ActionButton(
    action: Action,
    #[prop(default = "btn")] class: &'static str,
    #[prop(optional)] autofocus: bool,
) -> impl IntoView {
    let store = Store::from_context();
    let offer = move || store.state().offer(action, &store.mistakes.read());
    let announcing = move || store.state().settings.preferences.is_on(Switch::Announce);
    let pressed =
        move || (action == Action::Announce).then(|| if announcing() { "true" } else { "false" });
    let label = move || {
        let question = (action == Action::Confirm).then(|| store.state().question()).flatten();
        question.map_or(strings::action(action), strings::consent).to_owned()
    };
    view! {
        <button
            type="button"
            class=class
            data-action=action.name()
            autofocus=autofocus
            hidden=move || offer() == Offer::Hidden
            aria-disabled=move || (offer() == Offer::Disabled).then_some("true")
            aria-pressed=pressed
            on:click=move |_| store.dispatch(Intent::Press(action))
        >
            {art::picture("icon", "0 0 24 24", art::icon(action))}
            <span>{label}</span>
        </button>
    }
}

/// Buttons side by side.
pub(super) fn button_row(
    class: &'static str,
    button_class: &'static str,
    actions: &[Action],
) -> impl IntoView + use<> {
    let button = |&action| view! { <ActionButton action class=button_class /> };
    view! { <div class=class>{actions.iter().map(button).collect_view()}</div> }
}

/// The everyday buttons, and what they bring up.
#[component]
pub fn Actions() -> impl IntoView {
    use Action::{Hint, LeaveShared, Redo, Resume, Retry, Share, Undo, Update};
    view! {
        {button_row("actions", "btn", &[Undo, Redo, Hint, Resume, Retry, Share])}
        {button_row("offers", "btn", &[LeaveShared, Update])}
        <ShareLink />
    }
}

#[component]
pub fn RareActions() -> impl IntoView {
    button_row(
        "rare-actions",
        "btn btn--quiet",
        &[Action::Resign, Action::OfferDraw, Action::ResetMatch],
    )
}

#[component]
fn ShareLink() -> impl IntoView {
    let store = Store::from_context();
    let link = move || store.state().session.link.clone().unwrap_or_default();
    view! {
        <input
            class="share-link"
            type="text"
            readonly
            aria-label=strings::SHARE_LINK
            hidden=move || link().is_empty()
            value=link
        />
    }
}
