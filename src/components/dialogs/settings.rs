use leptos::prelude::*;

use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::components::fields::{Checkbox, OpeningSelect, Select, choices};
use crate::components::language::LanguageSelect;
use crate::components::name_field::NameField;
use crate::named::Named;
use crate::rules::Mark;
use crate::screen::dialogs;
use crate::state::{Dialog, Setting, Switch};
use crate::strings::text;

#[component]
pub fn SettingsDialog() -> impl IntoView {
    view! {
        <Modal dialog=Dialog::Settings title=text!("action-settings")>
            <div class="dialog__fields">
                <LanguageSelect />
                <Select id="person" label=text!("field-person") choices=choices(Setting::Person) />
                <Select id="match" label=text!("field-match") choices=choices(Setting::BestOf) />
                <OpeningSelect id="opening" />
                <Select id="clock" label=text!("field-clock") choices=choices(Setting::Clock) />
                <Select id="theme" label=text!("field-theme") choices=choices(Setting::Theme) />
                <NameField id="name-x" side=Some(Mark::X) />
                <NameField id="name-o" side=Some(Mark::O) />
                {Switch::all().filter(|switch| !switch.is_for_analysis()).map(|switch| view! { <Checkbox switch /> }).collect_view()}
            </div>
            <div class="backup">
                <div class="dialog__buttons">{dialogs::backups().map(|button| view! { <ActionButton button /> })}</div>
                // `web/keeping.js` reads the file.
                    <p class="tile__text">{text!("about-export")}</p>
                    <div class="dialog__buttons file-field">
                        <input id="restore" type="file" />
                        <label class="btn" for="restore">{text!("field-restore")}</label>
                    </div>
            </div>
            <ActionButton button=dialogs::reset() class="btn btn--quiet" />
        </Modal>
    }
}
