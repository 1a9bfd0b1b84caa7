use leptos::prelude::*;

use super::button::Buttons;
use super::fields::{Radios, Select, choices};
use crate::state::Setting;
use crate::strings::text;

#[component]
pub fn Controls() -> impl IntoView {
    view! {
        <section class="controls" aria-label=text!("field-all")>
            <div class="controls__fields">
                <Select id="game" label=text!("field-game") choices=choices(Setting::Game) />
                <Radios name="mode" legend=text!("field-mode") choices=choices(Setting::Mode) />
                <Select id="difficulty" label=text!("field-level") choices=choices(Setting::Level) needs_computer=true />
                <Radios name="starter" legend=text!("field-starter") choices=choices(Setting::Starter) />
            </div>
            <Buttons pick=|screen| Vec::from_iter(screen.new_game.applies.then(|| screen.new_game.clone())) class="btn btn--place btn--primary" />
        </section>
    }
}
