use leptos::prelude::*;

use super::dates::date_of;
use super::words::Text;
use crate::named::Named;
use crate::state::Table;
use crate::store::Store;
use crate::strings;

/// Takes the scoreboard's place in a puzzle or a lesson, and tells scripts which puzzle it is.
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
            _ => return None,
        };
        Some(view! {
            <div
                class="study"
                class:puzzle=puzzle.is_some()
                data-game=puzzle.map(|puzzle| puzzle.game.name())
                data-first=puzzle.map(|puzzle| puzzle.first.name())
                data-moves=puzzle.map(|puzzle| puzzle.moves.clone())
                data-goal=puzzle.map(|puzzle| puzzle.goal.to_string())
                data-state=table.attempt().and_then(|attempt| attempt.state(&store.puzzles.read().record)).map(Named::name)
            >
                <h2><Text text=title /></h2>
                <p><Text text=about /></p>
            </div>
        })
    }
}
