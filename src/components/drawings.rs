//! The marks and the grids, as SVG.

use leptos::prelude::*;

use super::art;
use crate::rules::Layout;

/// Both marks. CSS shows one, so a cell's drawing is never rewritten.
#[component]
pub fn Marks() -> impl IntoView {
    view! {
        <svg class="mark" viewBox="0 0 100 100" aria-hidden="true">
            <path class="ink ink--x" pathLength="1" d="M25 24C39 39 58 58 77 77" />
            <path class="ink ink--x ink--second" pathLength="1" d="M75 22C61 39 43 58 25 78" />
            <path class="ink ink--o" pathLength="1" d="M55 21C37 19 21 32 21 51S35 80 52 79S80 66 79 48C78 32 64 22 44 26" />
        </svg>
    }
}

/// A drawing in a square box, as a path for each stroke and its class.
#[component]
pub fn Sketch(
    class: &'static str,
    #[prop(default = 900)] side: u32,
    strokes: Vec<(&'static str, String)>,
) -> impl IntoView {
    let stroke = |(class, outline)| view! { <path class=class pathLength="1" d=outline /> };
    view! {
        <svg class=class viewBox=format!("0 0 {side} {side}") preserveAspectRatio="none" aria-hidden="true">
            {strokes.into_iter().map(stroke).collect_view()}
        </svg>
    }
}

#[component]
pub fn Grid(class: &'static str, layout: Layout) -> impl IntoView {
    view! { <Sketch class strokes=art::grid(layout).into_iter().map(|outline| ("rule-line", outline)).collect() /> }
}
