use leptos::prelude::*;

use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::components::fields::{Checkbox, NameField, Select, choices};
use crate::named::Named;
use crate::rules::Mark;
use crate::state::{Action, Dialog, Setting, Switch};
use crate::strings;

#[component]
pub fn SettingsDialog() -> impl IntoView {
    view! {
        <Modal dialog=Dialog::Settings title=strings::SETTINGS>
            <div class="dialog__fields">
                <Select id="person" label=strings::PERSON choices=choices(Setting::Person) />
                <Select id="match" label=strings::MATCH choices=choices(Setting::BestOf) />
                <Select id="clock" label=strings::CLOCK choices=choices(Setting::Clock) />
                <Select id="theme" label=strings::THEME choices=choices(Setting::Theme) />
                <NameField side=Mark::X />
                <NameField side=Mark::O />
                {Switch::all().map(|switch| view! { <Checkbox switch /> }).collect_view()}
            </div>
            <ActionButton action=Action::ResetEverything class="btn btn--quiet" />
        </Modal>
    }
}
