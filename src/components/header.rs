use leptos::prelude::*;

use super::button::{ActionButton, PlainButton};
use super::language::LanguageOffer;
use crate::state::Action;
use crate::strings::text;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header class="bar">
            <h1 class="app__title">{text!("title")}</h1>
            <ActionButton action=Action::Games class="btn btn--menu" />
            <ActionButton action=Action::Update class="btn btn--update" />
            <LanguageOffer />
            <ActionButton action=Action::Mute class="btn btn--icon" />
            <PlainButton action=Action::Help class="btn btn--icon" />
            <PlainButton action=Action::Settings class="btn btn--icon" />
        </header>
    }
}
