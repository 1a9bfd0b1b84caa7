use leptos::prelude::*;

use super::dates::{date_of, time_at};
use super::picture::Picture;
use super::words::Text;
use crate::named::Named;
use crate::screen::{self, When};
use crate::state::view::{self, Try};
use crate::store::Store;
use crate::strings::{self, say};

/// The table's name, in the players' place. In a puzzle it tells scripts which one that is.
#[component]
pub fn Heading() -> impl IntoView {
    let store = Store::from_context();
    let heading = Memo::new(move |_| store.screen.read().card.heading.clone());
    move || {
        let screen::Heading { title, about, when } = heading.get()?;
        let about = match when {
            Some(When::Day(day)) => say!("dotted", first = date_of(day), second = about),
            Some(When::Time(time)) => say!("dotted", first = about, second = time_at(time)),
            None => about,
        };
        let (table, puzzles) = (store.table.read(), store.puzzles.read());
        let puzzle = table.attempt().and_then(|attempt| attempt.puzzle.as_ref());
        let result =
            table.attempt().map(|attempt| attempt.result(&puzzles.record)).unwrap_or_default();
        let square = |step: Try| view! { <i data-try={<&str>::from(step)}></i> };
        let squares = (!view::tries(result).is_empty()).then(|| {
            view! { <span class="tries" role="img" aria-label=strings::puzzle_result(result)>{view::tries(result).into_iter().map(square).collect_view()}</span> }
        });
        Some(view! {
            <div
                class="study"
                data-medal=result.medal().map(<&str>::from)
                class:puzzle=puzzle.is_some()
                data-game=puzzle.map(|puzzle| puzzle.game.name())
                data-first=puzzle.map(|puzzle| puzzle.first.name())
                data-moves=puzzle.map(|puzzle| puzzle.moves.clone())
                data-goal=puzzle.map(|puzzle| puzzle.goal.to_string())
                data-state=table.attempt().and_then(|attempt| attempt.state(&puzzles.record)).map(Named::name)
            >
                <h2 id="heading"><Text text=title /></h2>
                {squares}
                <Picture class="star" name="icon-star" />
                <Text class="study__about" text=about />
            </div>
        })
    }
}
