use leptos::prelude::*;

use super::button::Buttons;
use super::words::Words;
use crate::store::Store;
use crate::strings::text;

#[component]
pub fn Header() -> impl IntoView {
    let store = Store::from_context();
    let games = move || store.screen.read().bar.games.clone();
    view! {
        <Buttons pick=|screen| vec![screen.bar.announce.clone()] class="btn btn--announce" />
        <header class="bar">
            <h1 class="app__title">{text!("title")}</h1>
            // On a wide screen the shelf picks the game, and this lies under it.
            <button type="button" class="btn btn--menu" data-action=untrack(games).name aria-haspopup="dialog" on:click=move |_| store.dispatch(untrack(games).intent)>
                <Words text=move || games().label />
                <span>{text!("action-more")}</span>
            </button>
            <Buttons pick=|screen| screen.bar.icons.to_vec() class="btn btn--icon" />
        </header>
    }
}
