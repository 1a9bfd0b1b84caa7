use leptos::prelude::*;

use super::button::Buttons;
use crate::screen::{Button, Screen};

/// The page contract has these inside the review, and New game inside the settings. CSS puts them
/// in their places.
pub const IN_REVIEW: [&str; 2] = ["previous-mistake", "next-mistake"];

/// The four places under the board, and the quiet line under them.
#[component]
pub fn Places() -> impl IntoView {
    let places = |screen: &Screen| {
        let is_here = |button: &&Button| {
            !IN_REVIEW.contains(&button.name) && button.name != screen.new_game.name
        };
        screen.places.iter().filter(is_here).cloned().collect()
    };
    view! {
        <div class="places"><Buttons pick=places class="btn btn--place" /></div>
        <div class="quiet"><Buttons pick=|screen| screen.quiet.clone() class="btn btn--quiet" /></div>
    }
}
