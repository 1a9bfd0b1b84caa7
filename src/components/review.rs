use leptos::prelude::*;

use super::button::Button;
use super::words::Text;
use crate::state::Action;
use crate::state::view::Verdict;
use crate::store::Store;
use crate::strings;

/// Takes the scoreboard's place in a review, and speaks of the move on view.
#[component]
pub fn Review() -> impl IntoView {
    let store = Store::from_context();
    move || {
        let verdict = store.verdict.get()?;
        let names = store.names.get();
        let [heading, sentence] = strings::verdict(&verdict, store.squares.read().layout(), &names);
        let look = |action| store.buttons.read().look(action);
        Some(view! {
            <section
                class="review"
                tabindex="-1"
                aria-labelledby="review-heading"
                aria-describedby="review-sentence"
                aria-busy=if verdict == Verdict::Working { "true" } else { "false" }
            >
                <h2 id="review-heading"><Text text=heading /></h2>
                <p id="review-sentence"><Text text=sentence /></p>
                <Button store look=look(Action::PreviousMistake) class="btn btn--icon" />
                <Button store look=look(Action::NextMistake) class="btn btn--icon" />
            </section>
        })
    }
}
