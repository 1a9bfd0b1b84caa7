use leptos::prelude::*;

use crate::components::words::Text;
use crate::state::Intent;
use crate::store::Store;

/// One game in a list of them, which opens it.
#[component]
pub fn GameRow(name: String, about: String, result: String, opens: Intent) -> impl IntoView {
    let store = Store::from_context();
    let (past, unfinished) = match opens {
        Intent::OpenPast(index) => (Some(index.to_string()), None),
        Intent::TakeUp(index) => (None, Some(index.to_string())),
        _ => (None, None),
    };
    view! {
        <button
            type="button"
            class="past"
            data-past=past
            data-unfinished=unfinished
            on:click=move |_| store.dispatch(opens.clone())
        >
            <Text text=name + " " />
            <Text text=about + " " />
            <Text text=result />
        </button>
    }
}
