use leptos::prelude::*;

use crate::named::Named;
use crate::rules::Mark;
use crate::state::{BestOf, Setting};
use crate::store::Store;
use crate::strings;

#[component]
pub fn Scoreboard() -> impl IntoView {
    view! {
        <section class="scoreboard" aria-label=strings::SCORES aria-live="off">
            <Score side=Some(Mark::X) />
            <Score side=None />
            <Score side=Some(Mark::O) />
        </section>
    }
}

/// One side's wins, or with no side the draws.
#[component]
fn Score(side: Option<Mark>) -> impl IntoView {
    let store = Store::from_context();
    let label = move || {
        side.map_or(strings::DRAWS.into(), |side| {
            strings::score_label(side, store.state().player(side))
        })
    };
    let count = move || {
        let scores = store.state().score_view();
        side.map_or(scores.draws, |side| scores.wins[side]).to_string()
    };
    view! {
        <p class="score">
            <span class="score__label">{label}</span>
            <span class="score__count" data-score=side.map_or("draws", Mark::name)>{count}</span>
        </p>
    }
}

/// Each round of the match, played or still to come.
#[component]
pub fn MatchResults() -> impl IntoView {
    let store = Store::from_context();
    let best_of = move || store.state().settings.round.best_of;
    let round = move |index: u8| {
        let result =
            move || store.state().session.series.results().get(usize::from(index)).copied();
        view! {
            <li
                hidden=move || best_of().0 <= index
                data-result=move || result().map(Named::name)
                aria-label=move || strings::match_round(index + 1, result())
            >
                {move || strings::match_sign(result()).to_owned()}
            </li>
        }
    };
    view! {
        <div class="match" hidden=move || !store.state().shows_match()>
            <span>{move || strings::setting(Setting::BestOf(best_of()))}</span>
            <ol aria-label=strings::MATCH>{(0..BestOf::LONGEST.0).map(round).collect_view()}</ol>
        </div>
    }
}
