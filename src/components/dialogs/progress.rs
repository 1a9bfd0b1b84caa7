use leptos::prelude::*;

use super::modal::Modal;
use super::puzzles::Streak;
use crate::components::face::Portrait;
use crate::components::picture::Picture;
use crate::components::words::Text;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Dialog, Pairing, Scores, Tally, has_star};
use crate::store::Store;
use crate::strings::{self, say, text};

/// Every star, each game's record and the streak, in one picture.
#[component]
pub fn ProgressDialog() -> impl IntoView {
    let store = Store::from_context();
    let picture = move || {
        let scores = (store.dialog.get() == Some(Dialog::Progress)).then(|| store.scores.get())?;
        let pairs: u32 = Game::all().map(|game| scores.rounds(game, true)).sum();
        let opponent = |level: Level| {
            view! { <th scope="col"><Portrait head=level.name() /><Text text=strings::character(level) /></th> }
        };
        Some(view! {
            <table class="ladder">
                <caption><Text text=strings::star_total(&scores) /></caption>
                <thead><tr><td></td>{Level::all().map(opponent).collect_view()}</tr></thead>
                <tbody>{Game::all().map(|game| row(game, &scores)).collect_view()}</tbody>
            </table>
            <p class="tile__text"><Text text=text!("progress-legend") /></p>
            <p class="tile__text" hidden=pairs == 0><Text text=say!("progress-pairs", number = pairs) /></p>
            <Streak puzzles=store.puzzles.get() />
        })
    };
    view! { <Modal dialog=Dialog::Progress title=text!("action-progress")>{picture}</Modal> }
}

fn row(game: Game, scores: &Scores) -> impl IntoView + use<> {
    let cell = |level| {
        let (is_won, Tally { wins, draws, losses, .. }) =
            (has_star(scores, game, level), scores.of(&Pairing::against(game, level)));
        view! {
            <td data-stars=if is_won { "1" } else { "0" }>
                <Picture class="star" name="icon-star" />
                <Text class="visually-hidden" text=if is_won { text!("beaten") } else { "" } />
                <Text text=format!(" {wins}–{draws}–{losses}") />
            </td>
        }
    };
    view! { <tr><th scope="row"><Text text=strings::game_name(game) /></th>{Level::all().map(cell).collect_view()}</tr> }
}
