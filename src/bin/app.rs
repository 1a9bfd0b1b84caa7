//! The app in the browser: hydrates or mounts the page, then connects it to the world.

use leptos::mount::hydrate_from;
use leptos::prelude::*;
use leptos::task::spawn_local;
use tic_tac_toe::app::App;
use tic_tac_toe::browser;
use tic_tac_toe::components::{Footer, Guide, LoadMessages, mount_extras, mount_later_parts};
use tic_tac_toe::rules::Game;
use tic_tac_toe::store::Store;
use wasm_bindgen::JsCast;

/// Smaller to download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    browser::report_panics();
    browser::speak_page_language();
    // Hydration needs the page as it was prerendered, which `web/pristine.js` sees to.
    browser::tell_page("app-starting");
    let root = document().get_element_by_id("app").expect("the page has an #app");
    let app = || {
        let store = Store::new(&browser::Browser, browser::game_of_page().unwrap_or(Game::Classic));
        // An effect first runs once the page is rendered.
        Effect::new(move || spawn_local(start(store)));
        if !cfg!(feature = "prerendered") {
            mount_to_body(move || surroundings(store));
        }
        view! { <App store /> }
    };
    if cfg!(feature = "prerendered") {
        hydrate_from(root.unchecked_into(), app).forget();
    } else {
        mount_to(root.unchecked_into(), app).forget();
    }
}

/// A first visitor plays at once. Anyone else has no page on view yet, and gets it whole.
async fn start(store: Store) {
    if cfg!(feature = "prerendered") && browser::is_first_visit() {
        browser::connect(store);
        browser::open(store);
        parts::complete(store, |_| {}, |_| {}).await;
    } else {
        parts::complete(store, browser::connect, browser::open).await;
    }
    parts::add_extras(store).await;
}

#[cfg(all(feature = "prerendered", not(debug_assertions)))]
mod parts {
    use super::*;

    /// Whatever only one of these leads to, the packer moves to a wasm of its own, which a call fetches.
    #[wasm_split_helpers::wasm_split(later)]
    pub fn complete(store: Store, start: fn(Store), open: fn(Store)) {
        mount_later_parts(store);
        browser::connect_later(store, start, open);
    }

    #[wasm_split_helpers::wasm_split(extras)]
    pub fn add_extras(store: Store) {
        browser::learn_dialog_messages();
        mount_extras(store);
        browser::connect_extras(store);
    }
}

/// The same in a build that isn't split. A page that mounts itself has every part already.
#[cfg(not(all(feature = "prerendered", not(debug_assertions))))]
mod parts {
    use super::*;

    pub async fn complete(store: Store, start: fn(Store), open: fn(Store)) {
        if cfg!(feature = "prerendered") {
            mount_later_parts(store);
        }
        browser::connect_later(store, start, open);
    }

    pub async fn add_extras(store: Store) {
        if cfg!(feature = "prerendered") {
            browser::learn_dialog_messages();
            mount_extras(store);
        }
        browser::connect_extras(store);
    }
}

/// What a prerendered page would have around the app.
fn surroundings(store: Store) -> impl IntoView {
    browser::learn_dialog_messages();
    let place = Memo::new(move |_| (store.seating.get().game, store.tab.read().page.clone()));
    let page = document().document_element();
    let repository = page.and_then(|page| page.get_attribute("data-repository"));
    view! {
        {move || view! { <Guide game=place.get().0 home=place.get().1 /> }}
        {repository.map(|repository| view! { <Footer repository /> })}
        <LoadMessages />
    }
}
