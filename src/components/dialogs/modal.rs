use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlDialogElement};

use crate::components::button::ActionButton;
use crate::components::words::Text;
use crate::screen::dialogs;
use crate::state::{Dialog, Intent};
use crate::store::Store;

/// A native modal dialog, named by its title. It is open for as long as it is in the page.
#[component]
pub fn Modal<C: IntoView + 'static>(
    dialog: Dialog,
    #[prop(into)] title: String,
    children: TypedChildren<C>,
) -> impl IntoView {
    let (store, id): (_, &str) = (Store::from_context(), dialog.into());
    let element = NodeRef::<html::Dialog>::new();
    element.on_load(|element| _ = element.show_modal());
    on_cleanup(move || _ = close_from(id));

    // The page inside fills a dialog, so only its backdrop is left to be a target.
    let is_on_dialog = |event: &Event| event_target::<Element>(event).tag_name() == "DIALOG";
    // A selection that is dragged out of the dialog ends in a click outside it too.
    let began_outside = StoredValue::new(false);
    let escape = move |event: Event| {
        // A file field has this event too, when its picker is closed.
        if is_on_dialog(&event) {
            // The state closes it. Left to go on, Escape could close the one beneath too.
            event.prevent_default();
            store.dispatch(Intent::Close);
        }
    };
    view! {
        <dialog
            id=id
            class="dialog"
            aria-labelledby=format!("{id}-title")
            aria-describedby=dialog.question().map(|_| "confirm-text")
            node_ref=element
            on:pointerdown=move |event| began_outside.set_value(is_on_dialog(&event))
            on:click=move |event| if began_outside.get_value() && is_on_dialog(&event) { store.dispatch(Intent::Close) }
            on:cancel=escape
        >
            <div class="dialog__page">
                <div class="dialog__heading">
                    <h2 id=format!("{id}-title")><Text text=title /></h2>
                    // A question has its own buttons.
                    {dialog.question().is_none().then(|| view! { <ActionButton button=dialogs::close() class="btn btn--icon" /> })}
                </div>
                {children.into_inner()()}
            </div>
        </dialog>
    }
}

/// Only closing gives the focus back, and it finds its way only from the top dialog down.
fn close_from(id: &str) -> Option<()> {
    let dialog = document().get_element_by_id(id)?;
    for open in [dialog.next_element_sibling(), Some(dialog)].into_iter().flatten() {
        // A screen reader may look at it once more, when the ids that these name have gone.
        ["aria-labelledby", "aria-describedby"]
            .into_iter()
            .for_each(|name| _ = open.remove_attribute(name));
        open.unchecked_into::<HtmlDialogElement>().close();
    }
    Some(())
}
