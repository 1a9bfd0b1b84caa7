use leptos::prelude::*;

use super::art;
use super::dom::{classes, passing_memo};
use crate::rules::{Layout, Mark, Outcome, Square, SquareSet, Zone};
use crate::state::view;
use crate::store::Store;

/// Ultimate's small boards, under the cells, whose descriptions tell a screen reader the same.
#[component]
pub fn Zones(pointed: RwSignal<Option<Square>>) -> impl IntoView {
    let zone = |board| view! { <SmallBoard board pointed /> };
    view! { <div class="zones" aria-hidden="true">{SquareSet::FULL.map(zone).collect_view()}</div> }
}

/// Shows whether it is in play, who owns it, and whether the pointed cell would send play to it.
#[component]
fn SmallBoard(board: Square, pointed: RwSignal<Option<Square>>) -> impl IntoView {
    let store = Store::from_context();
    let class = passing_memo(move || {
        let zone =
            view::zones(store.squares.get(), store.standing.get()).get(board.index()).copied();
        let cell = pointed.get().and_then(|square| store.cells.read().get(square.index()).copied());
        let is_next = cell.is_some_and(|cell| cell.sends_to.contains(board));
        let modifiers = [
            ("in-play", zone == Some(Zone::InPlay)),
            ("x", zone == Some(Zone::Closed(Outcome::Win(Mark::X)))),
            ("o", zone == Some(Zone::Closed(Outcome::Win(Mark::O)))),
            ("drawn", zone == Some(Zone::Closed(Outcome::Draw))),
            ("next", is_next),
        ];
        classes("zone", &modifiers)
    });
    view! {
        <div class=move || class.get()>
            <svg class="zone__grid" viewBox="0 0 900 900" aria-hidden="true" inner_html=art::grid(Layout::Cells)></svg>
            <svg class="mark" viewBox="0 0 100 100" aria-hidden="true" inner_html=art::MARKS></svg>
        </div>
    }
}
