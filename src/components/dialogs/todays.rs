use leptos::prelude::*;

use crate::components::picture::Picture;
use crate::components::words::{Text, Words};
use crate::screen::{Button, dialogs};
use crate::state::Puzzles;
use crate::store::Store;
use crate::strings;

/// Today's puzzle and today's challenge, each with how it stands.
#[component]
pub fn Todays() -> impl IntoView {
    let store = Store::from_context();
    let way = move |Button { name, label, intent, .. }, teaser: fn(&Puzzles) -> String| {
        view! {
            <button type="button" class="way" data-action=name on:click=move |_| store.dispatch(intent.clone())>
                <Picture class="icon" name=format!("icon-{name}") />
                <Text class="way__title" text=label + " " />
                <span class="way__text"><Words text=move || teaser(&store.puzzles.read()) /></span>
            </button>
        }
    };
    let [puzzle, challenge] = dialogs::todays();
    view! {
        <div class="todays">
            {way(puzzle, strings::puzzle_teaser)}
            {way(challenge, strings::challenge_teaser)}
        </div>
    }
}
