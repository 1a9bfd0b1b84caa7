//! What the analysis board has besides the card and the places.

mod branches;
mod lines;
mod moves_field;

use branches::Branches;
use leptos::prelude::*;
pub use lines::Lines;
use moves_field::MovesField;

use super::fields::Checkbox;
use super::words::Words;
use crate::state::Switch;
use crate::store::Store;
use crate::strings;

#[component]
pub fn Tools() -> impl IntoView {
    let store = Store::from_context();
    let is_here = Memo::new(move |_| store.table.read().analysis().is_some());
    let is_large = move || store.seating.get().game.layout().side() > 3;
    view! {
        <Show when=move || is_here.get()>
            <div class="tools">
                <p class="tools__note"><Words text=move || strings::analysis_legend(store.seating.get().game) /></p>
                <Branches />
                <MovesField />
                <div hidden=move || !is_large()><Checkbox switch=Switch::Numbers /></div>
            </div>
        </Show>
    }
}
