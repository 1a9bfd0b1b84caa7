use leptos::prelude::*;

use super::art;
use super::words::escaped;
use crate::state::Intent;
use crate::store::Store;
use crate::strings::{self, text};

/// Ultimate's graph of who stood better. An unseen slider lies over it, for taps and keys.
#[component]
pub fn Chances() -> impl IntoView {
    let store = Store::from_context();
    let travel = move |event| {
        if let Ok(played) = event_target_value(&event).parse() {
            store.dispatch(Intent::GoTo(played));
        }
    };
    move || {
        let review = store.review.get()?;
        let played = store.signals.current_move.get();
        let mistakes: Vec<_> = store.mistakes.read().iter().map(|mistake| mistake.number).collect();
        let summary =
            if review.is_busy { String::new() } else { strings::chances_summary(&review.chances) };
        Some(view! {
            <div class="chances" dir="ltr" aria-busy=if review.is_busy { "true" } else { "false" }>
                <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true" inner_html=art::graph(&review, played, &mistakes)></svg>
                <input
                    type="range"
                    max=review.moves.to_string()
                    prop:value=played.to_string()
                    aria-label=text!("graph")
                    aria-valuetext=strings::chance_at(played, review.chances.get(played).copied())
                    on:input=travel
                />
                <p class="visually-hidden" inner_html=escaped(&summary)></p>
            </div>
        })
    }
}
