use leptos::prelude::*;

use crate::components::words::Text;
use crate::engine::RatedLine;
use crate::named::Named;
use crate::state::AnalysisIntent;
use crate::store::Store;
use crate::strings::{self, text};

/// The engine's best lines. Their room is kept while it has none.
#[component]
pub fn Lines() -> impl IntoView {
    let store = Store::from_context();
    let is_here = move || store.table.read().analysis().is_some();
    let is_busy =
        move || !store.turn.read().study.is_done && store.standing.get().outcome.is_none();
    // One closure, so that each button stays, with the focus, while its line improves.
    let lines = move || {
        let (study, layout) = (&store.turn.read().study, store.seating.get().game.layout());
        let button = |(rank, line): (usize, &RatedLine)| {
            let moves: Vec<_> = line.moves.iter().map(|mv| mv.notation(layout)).collect();
            let [shown, heard] = strings::line_value(line);
            view! {
                <button
                    type="button"
                    class="line"
                    data-moves=moves.join(",")
                    data-value=line.first.proof.map(Named::name)
                    data-chance=line.first.proof.is_none().then(|| line.first.chance.to_string())
                    data-badge=shown
                    aria-pressed=if study.chosen() == Some(line) { "true" } else { "false" }
                    on:click=move |_| store.dispatch(AnalysisIntent::Choose(rank).into())
                >
                    <Text class="visually-hidden" text=heard + " " />
                    <Text class="line__moves" text=moves.join(" ") />
                </button>
            }
        };
        study.lines().iter().enumerate().map(button).collect_view()
    };
    view! {
        <div class="lines" role="group" dir="ltr" aria-label=text!("tools-lines") hidden=move || !is_here() data-busy=move || (is_here() && is_busy()).then_some("")>
            {lines}
        </div>
    }
}
