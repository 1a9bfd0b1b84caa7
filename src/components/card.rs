use leptos::prelude::*;

use super::button::Buttons;
use super::language::LanguageOffer;
use super::later::{Later, Part};
use super::places::IN_REVIEW;
use super::sentence::Sentence;
use super::status::length_class;
use super::words::Words;
use crate::screen::Screen;
use crate::state::view::Verdict;
use crate::store::Store;

/// What is above the board: a headline, a sentence and the buttons that answer it.
#[component]
pub fn Card() -> impl IntoView {
    let store = Store::from_context();
    let headline =
        Memo::new(move |_| store.screen.read().card.headline.clone().unwrap_or_default());
    let in_review = move |value| store.verdict.read().is_some().then_some(value);
    let is_working = move || *store.verdict.read() == Some(Verdict::Working);
    let steps = |screen: &Screen| {
        screen.places.iter().filter(|button| IN_REVIEW.contains(&button.name)).cloned().collect()
    };
    view! {
        <section
            class=move || in_review("card review").unwrap_or("card")
            tabindex=move || in_review("-1")
            aria-labelledby=move || in_review("heading")
            aria-describedby=move || in_review("sentence steps")
            aria-busy=move || in_review(if is_working() { "true" } else { "false" })
        >
            <Later part=Part::Heading />
            <div class="headline" data-length=move || length_class(&headline.read())><Words text=move || headline.get() /></div>
            <Sentence />
            <Buttons pick=steps class="btn btn--place" />
            <div class="answers">
                <Buttons pick=|screen| screen.card.answers.clone() class="btn btn--answer" />
                <LanguageOffer />
            </div>
        </section>
    }
}
