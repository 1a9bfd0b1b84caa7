use leptos::prelude::*;

use super::dom::unsubscribe_on_cleanup;
use super::drawings::Marks;
use super::tab_stop::TabStop;
use super::words::Text;
use crate::engine::Value;
use crate::named::Named;
use crate::rules::{Mark, Outcome, Square, Zone};
use crate::store::Store;
use crate::strings;

/// One square. It has no listeners: the board has one of each for all its cells.
#[component]
pub fn Cell(square: Square, tab_stop: TabStop) -> impl IntoView {
    let store = Store::from_context();
    let (layout, cells) = (store.squares.read_untracked().layout(), store.each_cell());
    let is_disabled = move || {
        unsubscribe_on_cleanup();
        (!cells.is_enabled(square)).then_some("true")
    };
    // One closure rather than one for each attribute, as there are many cells. When it runs again,
    // Leptos keeps the elements and writes only the values that differ.
    move || {
        unsubscribe_on_cleanup();
        let (cell, is_winning) = cells.look(square);
        let description = strings::cell_description(cell, is_winning);
        let description_id = format!("cell-note-{}", square.0);
        view! {
            <div role="gridcell" class:movable=cell.movable data-from=cell.slid_from>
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
                    class:cell--covered=matches!(cell.zone, Some((_, Zone::Closed(Outcome::Win(_)))))
                    class:cell--shake=cell.shake == Some(false)
                    class:cell--shake-again=cell.shake == Some(true)
                    data-index=square.0.to_string()
                    data-value=cell.value.map(value_name).or(cell.rated.and_then(|rated| rated.proof).map(Named::name))
                    data-chance=cell.rated.map(|rated| rated.chance.to_string())
                    data-plies=cell.value.and_then(Value::plies).map(|plies| plies.to_string())
                    data-badge=cell.value.map(strings::value_badge).or(cell.rated.map(strings::chance_badge))
                    tabindex=if tab_stop.square() == square { "0" } else { "-1" }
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
