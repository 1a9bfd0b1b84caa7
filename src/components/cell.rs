use leptos::prelude::*;

use super::art;
use super::dom::{classes, passing_memo};
use super::words::escaped;
use crate::engine::Value;
use crate::named::Named;
use crate::rules::{Mark, Outcome, Square, Zone};
use crate::state::CellView;
use crate::store::Store;
use crate::strings;

/// One square. It has no listeners: the board has one of each for all its cells.
#[component]
pub fn Cell(square: Square, cells: Memo<Vec<CellView>>) -> impl IntoView {
    let store = Store::from_context();
    let layout = store.layout.get_untracked();
    let cell = passing_memo(move || CellView {
        tab_stop: store.signals.cursor.get() == square.index(),
        ..cells.read().get(square.index()).copied().unwrap_or_default()
    });
    // One closure rather than one for each attribute, as there may be 81 cells. When it runs
    // again, Leptos keeps the elements and writes only the values that differ.
    move || {
        let cell = cell.get();
        let description = strings::cell_description(cell);
        let description_id = format!("cell-note-{}", square.0);
        view! {
            <div role="gridcell">
                <button
                    type="button"
                    id=format!("cell-id-{}", square.0)
                    class=cell_classes(cell)
                    data-index=square.0.to_string()
                    data-value=cell.value.map(value_name).or(cell.rated.and_then(|rated| rated.proof).map(Named::name))
                    data-chance=cell.rated.map(|rated| rated.chance.to_string())
                    data-plies=cell.value.and_then(Value::plies).map(|plies| plies.to_string())
                    data-badge=cell.value.map(strings::value_badge).or(cell.rated.map(strings::chance_badge))
                    tabindex=if cell.tab_stop { "0" } else { "-1" }
                    aria-label=strings::cell_label(layout, square, cell.mark)
                    aria-disabled=(!cell.enabled).then_some("true")
                    aria-describedby=(!description.is_empty()).then(|| description_id.clone())
                >
                    <svg class="mark" viewBox="0 0 100 100" aria-hidden="true" inner_html=art::MARKS></svg>
                    <span class="cell__letter" translate="no" inner_html=escaped(cell.mark.map_or("", strings::mark))></span>
                </button>
                <span id=description_id hidden inner_html=escaped(&description)></span>
            </div>
        }
    }
}

fn cell_classes(cell: CellView) -> String {
    let (rows, columns) = cell.slid_from.unwrap_or_default();
    classes(
        "cell",
        &[
            ("x", cell.mark == Some(Mark::X)),
            ("o", cell.mark == Some(Mark::O)),
            ("last", cell.last),
            ("winning", cell.winning),
            ("fading", cell.fading),
            ("aging", cell.aging),
            ("selected", cell.selected),
            ("target", cell.target),
            ("hint", cell.hinted),
            ("covered", matches!(cell.zone, Some((_, Zone::Closed(Outcome::Win(_)))))),
            ("shake", cell.shake == Some(false)),
            ("shake-again", cell.shake == Some(true)),
            ("from-above", rows < 0),
            ("from-below", rows > 0),
            ("from-left", columns < 0),
            ("from-right", columns > 0),
        ],
    )
}

fn value_name(value: Value) -> &'static str {
    match value {
        Value::Win(_) => "win",
        Value::Draw => "draw",
        Value::Loss(_) => "loss",
    }
}
