use leptos::prelude::*;
use web_sys::{Element, MouseEvent};

use super::art;
use super::drawings::Sketch;
use super::words::Text;
use crate::rules::Mark;
use crate::state::{Intent, view};
use crate::store::Store;
use crate::strings::{self, text};

/// A tap this near a dot is on it.
const REACH_PIXELS: f64 = 14.0;

/// An unsolved game's graph of who stood better. An unseen slider lies over it, for keys and dragging.
#[component]
pub fn Chances() -> impl IntoView {
    let store = Store::from_context();
    let graph =
        move || view::graph(&store.history.read(), &store.ratings.read(), store.seating.get());
    let slide = move |event| {
        if let Ok(played) = event_target_value(&event).parse() {
            store.dispatch(Intent::GoTo(played));
        }
    };
    // The slider's own steps are narrower than a finger, and it knows nothing of the dots.
    let tap = move |event: MouseEvent| {
        let width = f64::from(event_target::<Element>(&event).client_width());
        if let Some(graph) = graph().filter(|_| event.detail() > 0) {
            let across = f64::from(event.offset_x()) / width;
            let played = graph.move_at(across, REACH_PIXELS / width, &store.mistakes.read());
            store.dispatch(Intent::GoTo(played));
        }
    };
    move || {
        let (graph, played) = (graph()?, store.current_move.get());
        let summary =
            if graph.is_busy { String::new() } else { strings::chances_summary(&graph.chances) };
        let side = |mark| view! { <span class="chances__side" aria-hidden="true" translate="no">{strings::mark(mark)}</span> };
        Some(view! {
            <div class="chances" dir="ltr" aria-busy=if graph.is_busy { "true" } else { "false" }>
                {Mark::BOTH.map(side)}
                <input
                    type="range"
                    max=graph.moves.to_string()
                    prop:value=played.to_string()
                    aria-label=text!("graph")
                    aria-valuetext=strings::chance_at(played, graph.chances.get(played).copied())
                    on:input=slide
                    on:click=tap
                />
                <Sketch class="chances__graph" strokes=art::graph(&graph, played, &store.mistakes.read()) />
                <Text class="visually-hidden" text=summary />
            </div>
        })
    }
}
