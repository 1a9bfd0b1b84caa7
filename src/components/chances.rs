use leptos::prelude::*;

use super::art;
use super::drawings::Sketch;
use super::words::Text;
use crate::state::{Intent, view};
use crate::store::Store;
use crate::strings::{self, text};

/// Ultimate's graph of who stood better. An unseen slider lies over it, for taps and keys.
#[component]
pub fn Chances() -> impl IntoView {
    let store = Store::from_context();
    let travel = move |event| {
        if let Ok(played) = event_target_value(&event).parse() {
            store.dispatch(Intent::GoTo(played));
        }
    };
    move || {
        let graph = view::graph(&store.history.read(), &store.ratings.read(), store.seating.get())?;
        let played = store.current_move.get();
        let mistakes: Vec<_> = store.mistakes.read().iter().map(|mistake| mistake.number).collect();
        let summary =
            if graph.is_busy { String::new() } else { strings::chances_summary(&graph.chances) };
        Some(view! {
            <div class="chances" dir="ltr" aria-busy=if graph.is_busy { "true" } else { "false" }>
                <Sketch class="chances__graph" strokes=art::graph(&graph, played, &mistakes) />
                <input
                    type="range"
                    max=graph.moves.to_string()
                    prop:value=played.to_string()
                    aria-label=text!("graph")
                    aria-valuetext=strings::chance_at(played, graph.chances.get(played).copied())
                    on:input=travel
                />
                <Text class="visually-hidden" text=summary />
            </div>
        })
    }
}
