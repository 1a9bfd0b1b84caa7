use leptos::prelude::*;
use web_sys::{Element, Event};

use crate::components::button::PlainButton;
use crate::components::words::Words;
use crate::state::{Action, Dialog, Intent};
use crate::store::Store;

/// A native modal dialog, named by its title. A question has its own buttons, and no close button.
#[component]
pub fn Modal<C: IntoView + 'static>(
    dialog: Dialog,
    #[prop(into)] title: TextProp,
    children: TypedChildren<C>,
) -> impl IntoView {
    let store = Store::from_context();
    let (id, is_question) = (<&str>::from(dialog), dialog.question().is_some());
    let close = move || store.dispatch(Intent::Press(Action::Close));
    // The page inside fills the dialog, so only its backdrop is left to be a target.
    let is_outside = |event: &Event| event_target::<Element>(event).tag_name() == "DIALOG";
    // A selection that is dragged out of the dialog ends in a click outside it too.
    let began_outside = StoredValue::new(false);
    view! {
        <dialog
            id=id
            class="dialog"
            aria-labelledby=format!("{id}-title")
            aria-describedby=is_question.then_some("confirm-text")
            on:pointerdown=move |event| began_outside.set_value(is_outside(&event))
            on:click=move |event| if began_outside.get_value() && is_outside(&event) { close() }
            on:cancel=move |event: Event| {
                // The state closes it. Left to go on, Escape could close the one beneath too.
                event.prevent_default();
                close();
            }
        >
            <div class="dialog__page">
                <div class="dialog__heading">
                    <h2 id=format!("{id}-title")><Words text=title /></h2>
                    {(!is_question).then(|| view! { <PlainButton action=Action::Close class="btn btn--icon" /> })}
                </div>
                {children.into_inner()()}
            </div>
        </dialog>
    }
}
