use leptos::prelude::*;

use super::words::{Text, Words};
use crate::named::Named;
use crate::state::Setting;
use crate::store::Store;
use crate::strings::{self, text};

/// Each round of the match, played or still to come.
#[component]
pub fn MatchResults() -> impl IntoView {
    let store = Store::from_context();
    let round = move |index: u8| {
        let result = store.home.read().series.results().get(usize::from(index)).copied();
        view! {
            <li data-result=result.map(Named::name) aria-label=strings::match_round(index + 1, result)>
                <Text text=strings::match_sign(result) />
            </li>
        }
    };
    let best_of = move || store.settings.read().round.best_of;
    view! {
        <div class="match" hidden=move || !store.seating.get().shows_match(best_of())>
            <span class="visually-hidden"><Words text=move || strings::setting(Setting::BestOf(best_of())) /></span>
            <ol aria-label=text!("field-match")>{move || (0..best_of() as u8).map(round).collect_view()}</ol>
        </div>
    }
}
