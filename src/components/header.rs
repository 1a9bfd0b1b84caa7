use leptos::prelude::*;

use super::button::ActionButton;
use crate::state::Action;
use crate::strings;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header class="bar">
            <h1 class="app__title">{strings::TITLE}</h1>
            <ActionButton action=Action::Games class="btn btn--menu" />
            <ActionButton action=Action::Update class="btn btn--update" />
            <ActionButton action=Action::Mute class="btn btn--icon" />
            <ActionButton action=Action::Help class="btn btn--icon" />
            <ActionButton action=Action::Settings class="btn btn--icon" />
        </header>
    }
}
