use leptos::prelude::*;

use super::dates::{date_of, time_at};
use super::picture::Picture;
use super::words::Text;
use crate::named::Named;
use crate::state::Table;
use crate::state::view::{self, Try};
use crate::store::Store;
use crate::strings;

/// Takes the scoreboard's place in a puzzle, a lesson or a past round, and tells scripts which puzzle it is.
#[component]
pub fn StudyHeading() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let table = store.table.read();
        let puzzle = table.attempt().and_then(|attempt| attempt.puzzle.as_ref());
        let [title, about] = match &*table {
            Table::Puzzle(attempt) => {
                strings::puzzle_heading(attempt, puzzle?.game, &store.puzzles.read(), date_of)
            }
            Table::Lesson(lesson) => {
                let round = &store.history.read().round;
                strings::lesson_heading(lesson, round.game(), round.len())
            }
            Table::Past(past) => strings::past_heading(past, &time_at(past.game.history.at)),
            _ => return None,
        };
        let result = table
            .attempt()
            .map(|attempt| attempt.result(&store.puzzles.read().record))
            .unwrap_or_default();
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
                data-state=table.attempt().and_then(|attempt| attempt.state(&store.puzzles.read().record)).map(Named::name)
            >
                <h2><Text text=title /></h2>
                <p><Text text=about />{squares}</p>
                <Picture class="star" name="icon-star" />
            </div>
        })
    }
}
