use leptos::prelude::*;

use super::dom::unsubscribe_on_cleanup;
use super::drawings::Marks;
use super::words::Text;
use crate::engine::Value;
use crate::named::Named;
use crate::rules::{Layout, Mark, Outcome, Square, Zone};
use crate::state::view::CellView;
use crate::strings;

/// All that a cell shows, but for whether it offers a move.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    pub view: CellView,
    pub is_winning: bool,
    pub is_tab_stop: bool,
}

/// One square. It has no listeners: the board has one of each for all its cells.
#[component]
pub fn Cell(
    layout: Layout,
    square: Square,
    look: RwSignal<Look>,
    is_enabled: RwSignal<bool>,
) -> impl IntoView {
    let is_disabled = move || {
        unsubscribe_on_cleanup();
        (!is_enabled.get()).then_some("true")
    };
    // One closure rather than one for each attribute, as there are many cells. When it runs again,
    // Leptos keeps the elements and writes only the values that differ.
    move || {
        let Look { view: cell, is_winning, is_tab_stop } = look.get();
        let is_covered = matches!(cell.zone, Some((_, Zone::Closed(Outcome::Win(_)))));
        let description = strings::cell_description(cell, is_winning);
        let description_id = format!("cell-note-{}", square.0);
        view! {
            <div role="gridcell" class:movable=cell.movable class:raised=cell.selected || (is_covered && (cell.last || cell.hinted || cell.better)) data-from=cell.slid_from>
                <button
                    type="button"
                    id=format!("cell-id-{}", square.0)
                    class="cell"
                    class:cell--x=cell.mark == Some(Mark::X)
                    class:cell--o=cell.mark == Some(Mark::O)
                    class:cell--last=cell.last
                    class:cell--winning=is_winning
                    class:cell--fading=cell.fading
                    class:cell--aging=cell.aging
                    class:cell--selected=cell.selected
                    class:cell--aimed=cell.aimed
                    class:cell--target=cell.target
                    class:cell--hint=cell.hinted || cell.better
                    class:cell--better=cell.better
                    class:cell--covered=is_covered
                    class:cell--shake=cell.shake == Some(false)
                    class:cell--shake-again=cell.shake == Some(true)
                    data-index=square.0.to_string()
                    data-value=cell.value.map(value_name).or(cell.rated.and_then(|rated| rated.proof).map(Named::name))
                    data-chance=cell.rated.map(|rated| rated.chance.to_string())
                    data-plies=cell.value.and_then(Value::plies).map(|plies| plies.to_string())
                    data-badge=cell.value.map(strings::value_badge).or(cell.rated.map(strings::chance_badge))
                    tabindex=if is_tab_stop { "0" } else { "-1" }
                    aria-label=strings::cell_label(layout, square, cell.mark)
                    aria-disabled=is_disabled
                    aria-describedby=(!description.is_empty()).then(|| description_id.clone())
                >
                    <Marks />
                    <span class="cell__letter" translate="no"><Text text=cell.mark.map_or("", strings::mark) /></span>
                </button>
                <span id=description_id hidden><Text text=description /></span>
            </div>
        }
    }
}

fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    }
}
