use leptos::prelude::*;

use crate::components::words::escaped;
use crate::state::Intent;
use crate::store::Store;

/// One game in a list of them, which opens it.
#[component]
pub fn GameRow(name: String, about: String, result: String, opens: Intent) -> impl IntoView {
    let store = Store::from_context();
    let (past, live) = match opens {
        Intent::OpenPast(index) => (Some(index.to_string()), None),
        Intent::OpenLive(index) => (None, Some(index.to_string())),
        _ => (None, None),
    };
    view! {
        <button type="button" class="past" data-past=past data-live-game=live on:click=move |_| store.dispatch(opens.clone())>
            <span inner_html=escaped(&(name + " "))></span>
            <span inner_html=escaped(&(about + " "))></span>
            <span inner_html=escaped(&result)></span>
        </button>
    }
}
