//! Write the rules: a list of cards, tried against every line of play.

use leptos::prelude::*;

use super::cards::Cards;
use super::proofs::{SeatProof, Summary};
use super::sparring::Sparring;
use crate::lab::model::proof::prove;
use crate::lab::model::strategy::Rule;
use crate::rules::Mark;
use crate::strings::text;

#[component]
pub fn WriteTheRules(rules: RwSignal<Vec<Rule>>) -> impl IntoView {
    // However many components read a proof, it is worked out once for each list.
    let [first, second] = Mark::BOTH.map(|seat| Memo::new(move |_| prove(&rules.read(), seat)));
    view! {
        <p class="lead">{text!("lab-rules-about")}</p>
        <Summary first second />
        <div class="write">
            <Cards rules />
            <div>
                <SeatProof seat=Mark::X proof=first />
                <SeatProof seat=Mark::O proof=second />
                <Sparring rules=rules.read_only() />
                <p class="aside">{text!("lab-hand-in")}</p>
            </div>
        </div>
    }
}
