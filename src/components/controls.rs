use leptos::prelude::*;

use super::button::ActionButton;
use super::fields::{Radios, Select, choices};
use crate::state::{Action, Setting};
use crate::strings;

#[component]
pub fn Controls() -> impl IntoView {
    view! {
        <section class="controls" aria-label=strings::CONTROLS>
            <div class="controls__fields">
                <Select id="game" label=strings::GAME choices=choices(Setting::Game) />
                <Radios name="mode" legend=strings::MODE choices=choices(Setting::Mode) />
                <Select id="difficulty" label=strings::DIFFICULTY choices=choices(Setting::Level) needs_computer=true />
                <Radios name="starter" legend=strings::STARTER choices=choices(Setting::Starter) />
            </div>
            <ActionButton action=Action::NewGame class="btn btn--primary" />
        </section>
    }
}
