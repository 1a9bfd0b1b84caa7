use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, ResizeObserver};

use super::words::{Text, Words};
use crate::named::Named;
use crate::state::{Dialog, Intent, Notice};
use crate::store::Store;
use crate::strings::text;

/// The card's sentence and the notice. Their room is fixed, and what doesn't fit opens on request.
#[component]
pub fn Sentence() -> impl IntoView {
    let store = Store::from_context();
    let (screen, notices) = (store.screen, store.notices);
    let notice = move || {
        let parts = screen.read().notice_parts().map(String::from).into_iter();
        let classes = [None, Some("visually-hidden"), None];
        parts.zip(classes).map(|(text, class)| view! { <Text text nostrip:class /> }).collect_view()
    };
    let (room, is_cut) = (NodeRef::<Div>::new(), RwSignal::new(false));
    room.on_load(move |room| _ = watch_overflow(room.into(), is_cut));
    view! {
        <div class="sentence" class:sentence--cut=is_cut node_ref=room>
            <div>
                <p class="reminder" id="sentence"><Words text=move || screen.read().card.sentence.clone() /></p>
                <p
                    class="notice"
                    class:notice--warning=move || notices.read().iter().any(|notice| matches!(notice, Notice::Warning(_)))
                    data-outlook=move || notices.read().last().and_then(Notice::outlook).map(Named::name)
                >
                    {notice}
                </p>
            </div>
            <button type="button" data-action="read-more" on:click=move |_| store.dispatch(Intent::Open(Dialog::Explanation))>
                {text!("action-read-more")}
            </button>
        </div>
    }
}

/// An observer is told after the browser's own layout, and so never forces one.
fn watch_overflow(room: Element, is_cut: RwSignal<bool>) -> Option<()> {
    let (outer, text) = (room.clone(), room.first_element_child()?);
    let inner = text.clone();
    let compare = Closure::<dyn Fn()>::new(move || {
        is_cut.try_set(inner.client_height() > outer.client_height() + 1);
    });
    let observer = ResizeObserver::new(compare.into_js_value().unchecked_ref()).ok()?;
    [room, text].iter().for_each(|element| observer.observe(element));
    Some(())
}
