use leptos::prelude::*;

use super::words::escaped;
use crate::named::Named;
use crate::state::Lesson;
use crate::store::Store;
use crate::strings;

/// Takes the scoreboard's place in a puzzle or a lesson, and tells scripts which puzzle it is.
#[component]
pub fn StudyHeading() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let study = store.signals.study.read();
        let puzzle = study.attempt.as_ref().and_then(|attempt| attempt.puzzle.clone());
        if puzzle.is_none() && study.lesson_step.is_none() {
            return None;
        }
        let game = store.seating.get().game;
        let (title, about) = strings::study_heading(&study, game, Lesson::of(game).steps.len());
        let puzzle = puzzle.as_ref();
        Some(view! {
            <div
                class=if puzzle.is_some() { "study puzzle" } else { "study" }
                data-game=puzzle.map(|puzzle| puzzle.game.name())
                data-first=puzzle.map(|puzzle| puzzle.first.name())
                data-moves=puzzle.map(|puzzle| puzzle.moves.clone())
                data-goal=puzzle.map(|puzzle| puzzle.goal.to_string())
                data-state=study.progress().map(Named::name)
            >
                <h2 inner_html=escaped(&title)></h2>
                <p inner_html=escaped(&about)></p>
            </div>
        })
    }
}
