use leptos::prelude::*;

use super::dom::unsubscribe_on_cleanup;
use super::drawings::Marks;
use super::words::Text;
use crate::engine::Value;
use crate::engine::search::Proof;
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
        let steps = cell
            .steps
            .map(|steps| Vec::from_iter(steps.all().map(|it| it.0.to_string())).join(" "));
        view! {
            <div role="gridcell" class:movable=cell.movable class:raised=cell.selected || (is_covered && (cell.last || cell.hinted || cell.better)) data-from=cell.slid_from>
                <button
                    type="button"
                    id=format!("cell-id-{}", square.0)
                    class=classes(cell, is_winning, is_covered)
                    data-index=square.0.to_string()
                    data-value=cell.value.map(Proof::from).or(cell.rated.and_then(|rated| rated.proof)).map(Named::name)
                    data-chance=cell.rated.map(|rated| rated.chance.to_string())
                    data-plies=cell.value.and_then(Value::plies).map(|plies| plies.to_string())
                    data-badge=cell.value.map(strings::value_badge).or(cell.rated.map(strings::chance_badge))
                    data-step=steps
                    data-by=cell.steps.and_then(|steps| steps.all().next()).map(|(_, mark)| mark.name())
                    data-number=cell.number.map(|number| number.to_string())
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

/// One string, as an element can have only so many attributes and `class:` switches.
fn classes(cell: CellView, is_winning: bool, is_covered: bool) -> String {
    let all = [
        ("cell", true),
        (" cell--x", cell.mark == Some(Mark::X)),
        (" cell--o", cell.mark == Some(Mark::O)),
        (" cell--last", cell.last),
        (" cell--winning", is_winning),
        (" cell--fading", cell.fading),
        (" cell--aging", cell.aging),
        (" cell--selected", cell.selected),
        (" cell--aimed", cell.aimed),
        (" cell--target", cell.target),
        (" cell--hint", cell.hinted || cell.better),
        (" cell--better", cell.better),
        (" cell--covered", is_covered),
        (" cell--shake", cell.shake == Some(false)),
        (" cell--shake-again", cell.shake == Some(true)),
    ];
    all.into_iter().filter(|&(_, applies)| applies).map(|(class, _)| class).collect()
}
