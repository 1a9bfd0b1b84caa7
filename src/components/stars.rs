use leptos::prelude::*;

use super::picture::Picture;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::stars;
use crate::store::Store;
use crate::strings::say;

/// A star for each level, as many of them filled as have been won in a game.
#[component]
pub fn Stars(game: Game) -> impl IntoView {
    let scores = Store::from_context().scores;
    let count = Memo::new(move |_| stars(&scores.read(), game));
    let star = |_| view! { <Picture class="star" name="icon-star" /> };
    view! {
        <span class="stars" role="img" aria-label=move || say!("stars", count = count.get()) data-stars=move || count.get().to_string()>
            {Level::all().map(star).collect_view()}
        </span>
    }
}
