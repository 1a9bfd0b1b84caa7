use leptos::prelude::*;

use super::modal::Modal;
use super::row::GameRow;
use crate::components::button::PlainButton;
use crate::components::fixed::Fixed;
use crate::components::picture::Picture;
use crate::components::words::Words;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::live::LiveTable;
use crate::state::{Action, Dialog, Intent, has_star};
use crate::store::Store;
use crate::strings::{self, say, text};

#[component]
pub fn GamesDialog() -> impl IntoView {
    let puzzles = Store::from_context().puzzles;
    view! {
        <Modal dialog=Dialog::Games title=text!("action-games")>
            <div class="tiles">{Game::all().map(|game| view! { <Tile game /> }).collect_view()}</div>
            <LiveGames />
            <div class="daily">
                <PlainButton action=Action::Puzzle />
                <p><Words text=move || strings::puzzle_teaser(&puzzles.read()) /></p>
            </div>
            <div class="dialog__row">
                <PlainButton action=Action::Lesson />
                <PlainButton action=Action::Past />
            </div>
        </Modal>
    }
}

#[component]
fn LiveGames() -> impl IntoView {
    let lists = Store::from_context().lists;
    let row = |(index, table): (usize, &LiveTable)| {
        let (name, about) = strings::live_game(&table.round);
        view! { <GameRow name about=about.into() result=String::new() opens=Intent::OpenLive(index) /> }
    };
    view! {
        <div class="live-games" role="group" aria-label=text!("live-games") hidden=move || lists.read().live.is_empty()>
            {move || lists.read().live.iter().enumerate().map(row).collect_view()}
        </div>
    }
}

#[component]
fn Tile(game: Game) -> impl IntoView {
    let store = Store::from_context();
    // Only while they can be seen, since a star for a draw takes solving the game.
    let stars = Memo::new(move |_| {
        let is_open = store.dialog.get() == Some(Dialog::Games);
        Level::all().filter(|&level| is_open && has_star(&store.scores.read(), game, level)).count()
    });
    let star = || view! { <Picture class="star" name="icon-star" /> };
    view! {
        <button
            type="button"
            class="tile"
            data-game=game.name()
            aria-current=move || (store.seating.get().game == game).then_some("true")
            on:click=move |_| store.dispatch(Intent::ChooseGame(game))
        >
            <Fixed>
                <span class="tile__about">
                    <Picture class="doodle" name=format!("game-{}", game.name()) />
                    <span class="tile__name">{strings::game_name(game)}</span>
                    " "
                    <span class="tile__text">{strings::rule(game)}</span>
                </span>
            </Fixed>
            <span class="stars" role="img" aria-label=move || say!("stars", count = stars.get()) data-stars=move || stars.get().to_string()>
                <Fixed>{Level::all().map(|_| star()).collect_view()}</Fixed>
            </span>
        </button>
    }
}
