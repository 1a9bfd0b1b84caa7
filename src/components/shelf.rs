use leptos::prelude::*;

use super::doodle::Doodle;
use super::stars::Stars;
use crate::named::Named;
use crate::rules::Game;
use crate::state::Intent;
use crate::store::Store;
use crate::strings::{self, text};

/// The margin of a wide screen: each game, with its stars.
#[component]
pub fn Shelf() -> impl IntoView {
    let store = Store::from_context();
    let spine = move |game: Game| {
        view! {
            <button
                type="button"
                class="shelf__game"
                data-shelf=game.name()
                aria-current=move || (store.seating.get().game == game).then_some("true")
                on:click=move |_| store.dispatch(Intent::ChooseGame(game))
            >
                <Doodle game />
                <span class="shelf__name">{strings::game_name(game)}</span>
                " "
                <Stars game />
            </button>
        }
    };
    view! { <nav class="shelf" aria-label=text!("action-games")>{Game::all().map(spine).collect_view()}</nav> }
}
