use leptos::prelude::*;

use crate::components::picture::Picture;
use crate::components::words::{Text, Words};
use crate::named::Named;
use crate::state::{Action, Intent, Puzzles};
use crate::store::Store;
use crate::strings;

/// Today's puzzle and today's challenge, each with how it stands.
#[component]
pub fn Todays() -> impl IntoView {
    let store = Store::from_context();
    let card = move |action: Action, teaser: fn(&Puzzles) -> String| {
        view! {
            <button type="button" class="card" data-action=action.name() on:click=move |_| store.dispatch(Intent::Press(action))>
                <Picture class="icon" name=format!("icon-{}", action.name()) />
                <Text class="card__title" text=format!("{} ", strings::action(action)) />
                <span class="card__text"><Words text=move || teaser(&store.puzzles.read()) /></span>
            </button>
        }
    };
    view! {
        <div class="todays">
            {card(Action::Puzzle, strings::puzzle_teaser)}
            {card(Action::Challenge, strings::challenge_teaser)}
        </div>
    }
}
