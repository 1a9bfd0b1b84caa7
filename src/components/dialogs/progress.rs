use leptos::either::Either;
use leptos::prelude::*;

use super::modal::Modal;
use super::puzzles::Streak;
use crate::components::face::Portrait;
use crate::components::picture::Picture;
use crate::components::words::Text;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Dialog, Intent, Pairing, Scores, Tally, has_star};
use crate::store::Store;
use crate::strings::{self, say, text};

/// Every star, each game's record and the streak, in one picture.
#[component]
pub fn ProgressDialog() -> impl IntoView {
    let store = Store::from_context();
    let record = move || {
        let scores = store.scores.get();
        let pairs: u32 = Game::all().map(|game| scores.rounds(game, true)).sum();
        let has_played = Game::all().any(|game| {
            Level::all().any(|level| scores.of(&Pairing::against(game, level)).rounds() > 0)
        });
        view! {
            {if has_played { Either::Left(ladder(&scores)) } else { Either::Right(invitation(store)) }}
            <p class="tile__text" hidden=pairs == 0><Text text=say!("progress-pairs", number = pairs) /></p>
            <Streak puzzles=store.puzzles.get() />
        }
    };
    view! { <Modal dialog=Dialog::Progress title=text!("action-progress")>{record}</Modal> }
}

/// How to begin, for a player who has met none of the four.
fn invitation(store: Store) -> impl IntoView {
    let opponent = move |level: Level| {
        view! {
            <button type="button" class="tile" on:click=move |_| store.dispatch(Intent::ChooseOpponent(Some(level)))>
                <Portrait head=level.name() />
                <Text class="tile__name" text=strings::character(level) />
            </button>
        }
    };
    view! {
        <div class="tiles tiles--faces tiles--four">{Level::all().map(opponent).collect_view()}</div>
        <p><Text text=text!("progress-none") /></p>
    }
}

fn ladder(scores: &Scores) -> impl IntoView + use<> {
    let opponent = |level: Level| {
        view! { <th scope="col"><Portrait head=level.name() /><Text text=strings::character(level) /></th> }
    };
    view! {
        <table class="ladder">
            <caption><Text text=strings::star_total(scores) /></caption>
            <thead><tr><td></td>{Level::all().map(opponent).collect_view()}</tr></thead>
            <tbody>{Game::all().map(|game| row(game, scores)).collect_view()}</tbody>
        </table>
        <p class="tile__text"><Text text=text!("progress-legend") /></p>
    }
}

fn row(game: Game, scores: &Scores) -> impl IntoView + use<> {
    let cell = |level| {
        let (is_won, Tally { wins, draws, losses, .. }) =
            (has_star(scores, game, level), scores.of(&Pairing::against(game, level)));
        view! {
            <td data-stars=if is_won { "1" } else { "0" }>
                <Picture class="star" name="icon-star" />
                <Text class="visually-hidden" text=if is_won { text!("beaten") } else { "" } />
                <Text text=if [wins, draws, losses] == [0; 3] { String::new() } else { format!(" {wins}–{draws}–{losses}") } />
            </td>
        }
    };
    view! { <tr><th scope="row"><Text text=strings::game_name(game) /></th>{Level::all().map(cell).collect_view()}</tr> }
}
