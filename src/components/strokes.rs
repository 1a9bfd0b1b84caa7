use leptos::prelude::*;

use super::art;
use super::drawings::Sketch;
use crate::state::view;
use crate::store::Store;

/// What is drawn over the cells: the coach's marks, and the stroke through a completed line.
#[component]
pub fn Strokes() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let (squares, notices, turn) =
            (store.squares.get(), store.notices.read(), store.turn.read());
        let (layout, strikes, lapse) = (squares.layout(), squares.strikes(), store.lapse.read());
        let coached = view::coach_lines(&notices, &turn, lapse.as_ref());
        let fault = lapse.as_ref().map(|lapse| art::squiggle(layout, lapse.mistake.played.to));
        // A stroke draws itself when it gets its second class.
        let strokes = vec![
            (
                if coached.is_empty() { "coach-line" } else { "coach-line coach-line--drawn" },
                art::strokes(layout, &coached),
            ),
            ("sights", turn.aimed.map(|square| art::sights(layout, square)).unwrap_or_default()),
            ("fault", fault.unwrap_or_default()),
            (
                if strikes.is_empty() { "strike" } else { "strike strike--drawn" },
                art::strokes(layout, &strikes),
            ),
        ];
        view! { <Sketch class="frame__strokes" strokes /> }
    }
}
