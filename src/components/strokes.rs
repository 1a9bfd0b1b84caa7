use leptos::prelude::*;

use super::art;
use super::dom::classes;
use crate::state::view;
use crate::store::Store;

/// What is drawn over the cells: the coach's marks, and the stroke through a completed line.
#[component]
pub fn Strokes() -> impl IntoView {
    let store = Store::from_context();
    let layout = store.layout;
    let coach_lines = Memo::new(move |_| {
        let lines =
            view::coach_lines(store.notice.read().as_ref(), store.signals.coach.read().as_ref());
        art::strokes(layout.get(), &lines)
    });
    let fault = Memo::new(move |_| {
        let faulted = view::faulted_move(store.notice.read().as_ref());
        faulted.map(|mv| art::squiggle(layout.get(), mv.to)).unwrap_or_default()
    });
    let strikes = Memo::new(move |_| art::strokes(layout.get(), &store.squares.read().strikes()));
    view! {
        <svg class="frame__strokes" viewBox="0 0 900 900" aria-hidden="true">
            <Stroke class="coach-line" outline=coach_lines />
            <Stroke class="fault" outline=fault />
            <Stroke class="strike" outline=strikes />
        </svg>
    }
}

#[component]
fn Stroke(class: &'static str, outline: Memo<String>) -> impl IntoView {
    let class = move || classes(class, &[("drawn", !outline.read().is_empty())]);
    view! { <path class=class pathLength="1" d=move || outline.get()></path> }
}
