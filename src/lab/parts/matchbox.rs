use leptos::prelude::*;

use super::board::Picture;
use crate::lab::model::menace::Menace;
use crate::lab::words;
use crate::rules::{Position, Square};
use crate::strings;

/// A square has room for no more. Its number tells the rest.
const DRAWN_BEADS: u16 = 5;

/// A board, with its box's beads on the squares that they stand for. `drawn` is the one that was played.
#[component]
pub fn Matchbox(
    position: Position,
    menace: ReadSignal<Menace>,
    #[prop(optional_no_strip)] drawn: Option<Square>,
) -> impl IntoView {
    // Training changes few of the boxes, and only those are drawn again.
    let beads = Memo::new(move |_| menace.read().beads(position));
    let heap = move |square: Square| {
        let count = beads.read().iter().find(|(mv, _)| mv.to == square).map(|&(_, count)| count);
        view! { <span data-beads=count data-heap=count.map(|count| count.min(DRAWN_BEADS))></span> }
    };
    let label = move || format!("{} {}", strings::position(position), words::beads(&beads.read()));
    view! {
        <div class="matchbox" role="img" aria-label=label dir="ltr">
            <Picture position latest=drawn />
            {move || position.layout().squares().map(heap).collect_view()}
        </div>
    }
}
