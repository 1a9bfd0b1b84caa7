use leptos::prelude::*;

use super::inbox::Inbox;
use super::modal::Modal;
use super::todays::Todays;
use crate::components::button::ActionButton;
use crate::components::doodle::Doodle;
use crate::components::stars::Stars;
use crate::named::Named;
use crate::rules::Game;
use crate::screen::dialogs;
use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings::{self, text};

#[component]
pub fn GamesDialog() -> impl IntoView {
    view! {
        <Modal dialog=Dialog::Games title=text!("action-games")>
            <Inbox />
            <div class="tiles">{Game::all().map(|game| view! { <Tile game /> }).collect_view()}</div>
            <div class="dialog__foot">
                <Todays />
                <div class="dialog__row">{dialogs::ways_on().map(|button| view! { <ActionButton button /> })}</div>
            </div>
        </Modal>
    }
}

#[component]
fn Tile(game: Game) -> impl IntoView {
    let store = Store::from_context();
    view! {
        <button
            type="button"
            class="tile"
            data-game=game.name()
            aria-current=move || (store.seating.get().game == game).then_some("true")
            on:click=move |_| store.dispatch(Intent::ChooseGame(game))
        >
            <span class="tile__about">
                <Doodle game />
                <span class="tile__name">{strings::game_name(game)}</span>
                " "
                <span class="tile__text">{strings::rule(game)}</span>
            </span>
            <Stars game />
        </button>
    }
}
