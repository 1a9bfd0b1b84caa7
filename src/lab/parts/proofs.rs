use leptos::prelude::*;

use super::board::Picture;
use crate::lab::model::proof::{Proof, Turn};
use crate::lab::words;
use crate::named::Named;
use crate::rules::Mark;
use crate::strings::{say, text};

/// Both results in one sentence, which stays in sight while the cards are moved.
#[component]
pub fn Summary(first: Memo<Proof>, second: Memo<Proof>) -> impl IntoView {
    let lost = move || [first, second].map(|proof| proof.read().count.lost);
    let is_unbeatable = move || lost() == [0, 0];
    let sentence = move || match lost() {
        [0, 0] => say!("lab-unbeatable"),
        [first, second] => say!("lab-losses", first = first, second = second),
    };
    view! {
        <div class="summary" class:summary--won=is_unbeatable>
            <Show when=is_unbeatable><Star /></Show>
            <p role="status">{sentence}</p>
        </div>
    }
}

#[component]
pub fn SeatProof(seat: Mark, proof: Memo<Proof>) -> impl IntoView {
    let is_unbeatable = move || proof.read().is_unbeatable();
    let sentence = move || match proof.read().count {
        count if count.lost == 0 => say!("lab-proved", games = count.games),
        count => say!("lab-beaten", games = count.games, lost = count.lost),
    };
    let scene = move |turn: Turn| {
        let is_slip = proof.read().slip == Some(turn);
        view! {
            <li class:by-rule=turn.rule.is_some() class:slip=is_slip>
                <Picture position=turn.position latest=Some(turn.square) />
                {words::turn(turn)}
                {is_slip.then(|| view! { " "<strong>{text!("lab-slip")}</strong> })}
            </li>
        }
    };
    view! {
        <section class="proof" data-seat=seat.name() data-result=move || if is_unbeatable() { "unbeatable" } else { "beaten" }>
            <h3>{words::seat(seat)}<Show when=is_unbeatable><Star /></Show></h3>
            <p>{sentence}</p>
            <ol class="scenes" aria-label=text!("lab-defeat") hidden=is_unbeatable>
                {move || proof.get().defeat.into_iter().map(scene).collect_view()}
            </ol>
        </section>
    }
}

#[component]
fn Star() -> impl IntoView {
    view! {
        <svg class="star" viewBox="0 0 24 24" aria-hidden="true">
            <path d="m12 2 2.9 7 7.6.6-5.8 4.9 1.8 7.4-6.5-4-6.5 4 1.8-7.4-5.8-4.9 7.6-.6z" />
        </svg>
    }
}
