use leptos::prelude::*;

use super::drawings::{Grid, Marks};
use crate::rules::{Layout, Mark, Outcome, Square, Zone};
use crate::state::view;
use crate::store::Store;

/// Ultimate's small boards, under the cells, whose descriptions tell a screen reader the same.
#[component]
pub fn Zones(pointed: RwSignal<Option<Square>>) -> impl IntoView {
    let store = Store::from_context();
    let zones = Memo::new(move |_| {
        let zones = view::zones(store.squares.get(), store.standing.get());
        // A board without any needn't follow the pointer.
        let square = if zones.is_empty() { None } else { pointed.get() };
        let cell = square.and_then(|square| store.cells.read().get(square.index()).copied());
        let is_next = |board| cell.is_some_and(|cell| cell.sends_to.contains(Square(board)));
        Vec::from_iter(zones.into_iter().zip((0..).map(is_next)))
    });
    let is_free = move || zones.read().iter().filter(|(zone, _)| *zone == Zone::InPlay).count() > 1;
    let board = |(zone, is_next)| view! { <SmallBoard zone is_next /> };
    view! { <div class="zones" class:zones--free=is_free aria-hidden="true">{move || zones.get().into_iter().map(board).collect_view()}</div> }
}

/// `is_next` is whether the pointed cell would send play here.
#[component]
fn SmallBoard(zone: Zone, is_next: bool) -> impl IntoView {
    view! {
        <div
            class="zone"
            class:zone--in-play=zone == Zone::InPlay
            class:zone--x=zone == Zone::Closed(Outcome::Win(Mark::X))
            class:zone--o=zone == Zone::Closed(Outcome::Win(Mark::O))
            class:zone--drawn=zone == Zone::Closed(Outcome::Draw)
            class:zone--next=is_next
        >
            <Grid class="zone__grid" layout=Layout::Cells />
            <Marks />
        </div>
    }
}
