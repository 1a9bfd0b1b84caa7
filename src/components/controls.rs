use leptos::prelude::*;

use super::ActionButton;
use super::fields::{Radios, Select, choices};
use crate::state::{Action, Setting, State};
use crate::strings;

#[component]
pub fn Header() -> impl IntoView {
    view! {
        <header class="bar">
            <h1 class="app__title">{strings::TITLE}</h1>
            <Select id="game" label=strings::GAME choices=choices(Setting::Game) />
            <ActionButton action=Action::Help class="btn btn--icon" />
            <ActionButton action=Action::Settings class="btn btn--icon" />
        </header>
    }
}

#[component]
pub fn Controls() -> impl IntoView {
    view! {
        <section class="controls" aria-label=strings::CONTROLS>
            <Radios name="mode" legend=strings::MODE choices=choices(Setting::Mode) />
            <Select id="difficulty" label=strings::DIFFICULTY choices=choices(Setting::Level) disabled_when=State::is_two_player />
            <Radios name="starter" legend=strings::STARTER choices=choices(Setting::Starter) />
            <ActionButton action=Action::NewGame class="btn btn--primary" />
        </section>
    }
}
