use leptos::prelude::*;
use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::ResizeObserver;

use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings::text;

/// Opens all of a sentence that is too long for the card.
#[component]
pub fn ReadMore() -> impl IntoView {
    let (store, is_cut) = (Store::from_context(), RwSignal::new(false));
    Effect::new(move || _ = watch_overflow(is_cut));
    view! {
        <button type="button" data-action="read-more" aria-label=text!("action-read-more") hidden=move || !is_cut.get() on:click=move |_| store.dispatch(Intent::Open(Dialog::Explanation))>
            {text!("action-read-more")}
        </button>
    }
}

/// An observer is told after the browser's own layout, and so never forces one.
fn watch_overflow(is_cut: RwSignal<bool>) -> Option<()> {
    let room = document().query_selector(".sentence").ok()??;
    let text = room.first_element_child()?;
    let watched = [room.clone(), text.clone()];
    let compare = Closure::<dyn Fn()>::new(move || {
        is_cut.try_set(text.client_height() > room.client_height() + 1);
    });
    let observer = ResizeObserver::new(compare.into_js_value().unchecked_ref()).ok()?;
    watched.iter().for_each(|element| observer.observe(element));
    Some(())
}
