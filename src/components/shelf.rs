//! The margin of a large screen: today's puzzle, the live games, and each game with its stars.

use leptos::prelude::*;

use super::face::Portrait;
use super::fixed::Fixed;
use super::picture::Picture;
use super::stars::Stars;
use super::words::{Text, Words};
use crate::named::Named;
use crate::rules::Game;
use crate::state::live::LiveTable;
use crate::state::{Action, Dialog, Head, Intent};
use crate::store::Store;
use crate::strings::{self, text};

/// The games dialog lists the rest.
const LIVE_GAMES: usize = 2;

#[component]
pub fn Shelf() -> impl IntoView {
    let store = Store::from_context();
    let press = move |action| store.dispatch(Intent::Press(action));
    let live_game = move |(index, game): (usize, &LiveTable)| {
        let [title, awaited, _] = strings::live_game(game, 0);
        view! {
            <button type="button" class="card" data-awaits=game.awaited().name() on:click=move |_| store.dispatch(Intent::OpenLive(index))>
                <Portrait head=game.friend().map_or(Head::Friend, Head::of).name() />
                <Text class="card__title" text=title + " " />
                <Text class="card__text" text=awaited />
            </button>
        }
    };
    let live_games = move || {
        let inbox = store.inbox.read();
        let kept = inbox.games.iter().enumerate().filter(|(_, game)| !inbox.is_forgotten(game));
        kept.take(LIVE_GAMES).map(live_game).collect_view()
    };
    view! {
        // The games dialog has all the same, so the two never show together.
        <nav class="shelf" aria-label=text!("shelf") hidden=move || store.dialog.get() == Some(Dialog::Games)>
            <div class="shelf__cards">
                <button type="button" class="card" on:click=move |_| press(Action::Puzzle)>
                    <Picture class="icon" name="icon-puzzle" />
                    <Text class="card__title" text=format!("{} ", text!("action-puzzle")) />
                    <span class="card__text"><Words text=move || strings::puzzle_teaser(&store.puzzles.read()) /></span>
                </button>
                {live_games}
            </div>
            <div class="shelf__games">
                {Game::all().map(|game| view! { <Spine game /> }).collect_view()}
                <button type="button" class="shelf__game shelf__total" data-action=Action::Progress.name() on:click=move |_| press(Action::Progress)>
                    <Words text=move || strings::star_total(&store.scores.read()) />
                </button>
            </div>
        </nav>
    }
}

#[component]
fn Spine(game: Game) -> impl IntoView {
    let store = Store::from_context();
    view! {
        <button
            type="button"
            class="shelf__game"
            data-shelf=game.name()
            aria-current=move || (store.seating.get().game == game).then_some("true")
            on:click=move |_| store.dispatch(Intent::ChooseGame(game))
        >
            <Fixed>
                <Picture class="doodle" name=format!("game-{}", game.name()) />
                <span class="shelf__name">{strings::game_name(game)}</span>
                " "
            </Fixed>
            <Stars game />
        </button>
    }
}
