//! What is drawn under, over and beside the cells. A screen reader gets the same from the cells'
//! labels and descriptions.

use leptos::prelude::*;

use super::{art, classes};
use crate::rules::{Layout, Line, Mark, Outcome, Square, SquareSet, Zone};
use crate::state::CellView;
use crate::store::Store;

/// The small boards: which are in play, who owns them, and where the pointed cell would send play.
#[component]
pub fn Zones(cells: Memo<Vec<CellView>>, pointed: RwSignal<usize>) -> impl IntoView {
    let store = Store::from_context();
    let zone = move |board: Square| {
        let class = move || {
            let zone = store.state().zones().get(board.index()).copied();
            let is_next =
                cells.read().get(pointed.get()).is_some_and(|cell| cell.sends_to.contains(board));
            let modifiers = [
                ("in-play", zone == Some(Zone::InPlay)),
                ("x", zone == Some(Zone::Closed(Outcome::Win(Mark::X)))),
                ("o", zone == Some(Zone::Closed(Outcome::Win(Mark::O)))),
                ("drawn", zone == Some(Zone::Closed(Outcome::Draw))),
                ("next", is_next),
            ];
            classes("zone", &modifiers)
        };
        view! {
            <div class=class>
                {art::picture("zone__grid", "0 0 900 900", art::grid(Layout::Cells))}
                {art::picture("mark", "0 0 100 100", art::MARKS)}
            </div>
        }
    };
    view! { <div class="zones" aria-hidden="true">{SquareSet::FULL.map(zone).collect_view()}</div> }
}

/// The stroke through a completed line, and the lines that the coach points out.
#[component]
pub fn Strokes() -> impl IntoView {
    let store = Store::from_context();
    let stroke = move |block: &'static str, lines: fn(Store) -> Vec<Line>| {
        view! {
            <path
                class=move || classes(block, &[("drawn", !lines(store).is_empty())])
                pathLength="1"
                d=move || art::strokes(store.squares.read().layout(), &lines(store))
            ></path>
        }
    };
    view! {
        <svg class="frame__strokes" viewBox="0 0 900 900" aria-hidden="true">
            {stroke("coach-line", |store| store.state().coach_lines(store.notice.read().as_ref()))}
            {stroke("strike", |store| store.squares.read().strikes())}
        </svg>
    }
}

/// The column letters and row numbers, which CSS counts out.
#[component]
pub fn Coordinates(side: Memo<usize>) -> impl IntoView {
    let edge = move |class: &'static str| {
        view! { <div class=class aria-hidden="true" inner_html=move || "<span></span>".repeat(side.get())></div> }
    };
    (edge("frame__columns"), edge("frame__rows"))
}
