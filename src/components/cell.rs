use leptos::prelude::*;

use super::{art, classes};
use crate::engine::Value;
use crate::rules::{Mark, Outcome, Square, Zone};
use crate::state::CellView;
use crate::store::Store;
use crate::strings;

/// One square. It has no listeners: the board has one of each for all its cells.
#[component]
pub fn Cell(square: Square, cells: Memo<Vec<CellView>>) -> impl IntoView {
    let layout = Store::from_context().squares.read_untracked().layout();
    let cell = Memo::new(move |_| cells.read().get(square.index()).copied().unwrap_or_default());
    // When this runs again, Leptos keeps the elements and writes only the values that differ.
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
                    data-value=cell.value.map(value_name)
                    data-plies=cell.value.and_then(Value::plies).map(|plies| plies.to_string())
                    data-badge=cell.value.map(strings::value_badge)
                    tabindex=if cell.tab_stop { "0" } else { "-1" }
                    aria-label=strings::cell_label(layout, square, cell.mark)
                    aria-disabled=(!cell.enabled).then_some("true")
                    aria-describedby=(!description.is_empty()).then(|| description_id.clone())
                >
                    {art::picture("mark", "0 0 100 100", art::MARKS)}
                    <span class="cell__letter">{cell.mark.map_or("", strings::mark)}</span>
                </button>
                <span id=description_id hidden>{description.clone()}</span>
            </div>
        }
    }
}

fn cell_classes(cell: CellView) -> String {
    classes(
        "cell",
        &[
            ("x", cell.mark == Some(Mark::X)),
            ("o", cell.mark == Some(Mark::O)),
            ("last", cell.last),
            ("winning", cell.winning),
            ("fading", cell.fading),
            ("selected", cell.selected),
            ("target", cell.target),
            ("hint", cell.hinted),
            ("covered", matches!(cell.zone, Some((_, Zone::Closed(Outcome::Win(_)))))),
            ("shake", cell.shake == Some(false)),
            ("shake-again", cell.shake == Some(true)),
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
