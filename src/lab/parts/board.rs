use leptos::prelude::*;

use crate::components::art;
use crate::lab::words;
use crate::named::Named;
use crate::rules::{Layout, Mark, Move, Position, Square};
use crate::strings::{self, text};

/// A position as a drawing, with its latest move shaded and a stroke through any line.
#[component]
pub fn Picture(
    position: Position,
    #[prop(optional_no_strip)] latest: Option<Square>,
) -> impl IntoView {
    let marks = |mark: Mark| {
        view! { <path class=format!("picture__{}", mark.name()) d=art::marks(Layout::Cells, mark, position.held_by(mark)) /> }
    };
    view! {
        <svg class="picture" viewBox="0 0 900 900" aria-hidden="true">
            <path class="picture__latest" d=latest.map(|square| art::patch(Layout::Cells, square)) />
            <path class="picture__grid" d=art::grid(Layout::Cells).concat() />
            <path class="picture__strike" d=art::strokes(Layout::Cells, &position.lines()) />
            {Mark::BOTH.map(marks)}
        </svg>
    }
}

/// A picture with a button over each square. `play` hears only of moves that the game allows.
#[component]
pub fn Board(
    #[prop(into)] position: Signal<Position>,
    #[prop(into)] latest: Signal<Option<Square>>,
    #[prop(into)] play: Callback<(Square,)>,
) -> impl IntoView {
    let cell = move |square: Square| {
        let is_open = move || position.get().play(Move::place(square)).is_ok();
        view! {
            <button
                type="button"
                data-index=square.0
                aria-label=move || strings::cell_label(Layout::Cells, square, position.get().mark_at(square))
                aria-disabled=move || (!is_open()).then_some("true")
                data-name=words::square(square)
                on:click=move |_| if is_open() { play.run((square,)) }
            ></button>
        }
    };
    view! {
        <div class="play" role="group" aria-label=text!("lab-board") dir="ltr">
            {move || view! { <Picture position=position.get() latest=latest.get() /> }}
            {Layout::Cells.squares().map(cell).collect_view()}
        </div>
    }
}
