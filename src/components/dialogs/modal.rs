use leptos::prelude::*;

use crate::components::button::PlainButton;
use crate::components::words::Words;
use crate::state::{Action, Dialog};

/// A native modal dialog, named by its title. `Dialogs` opens and closes it.
#[component]
pub fn Modal<C: IntoView + 'static>(
    dialog: Dialog,
    #[prop(into)] title: TextProp,
    children: TypedChildren<C>,
) -> impl IntoView {
    let id: &str = dialog.into();
    view! {
        <dialog id=id class="dialog" aria-labelledby=format!("{id}-title") aria-describedby=dialog.question().map(|_| "confirm-text")>
            <div class="dialog__page">
                <Heading dialog title />
                {children.into_inner()()}
            </div>
        </dialog>
    }
}

/// A question has its own buttons, and no close button.
#[component]
fn Heading(dialog: Dialog, title: TextProp) -> impl IntoView {
    let id: &str = dialog.into();
    view! {
        <div class="dialog__heading">
            <h2 id=format!("{id}-title")><Words text=title /></h2>
            {dialog.question().is_none().then(|| view! { <PlainButton action=Action::Close class="btn btn--icon" /> })}
        </div>
    }
}
