//! Form controls, each bound to one setting.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::named::Named;
use crate::state::{Intent, Setting, Switch, view};
use crate::store::Store;
use crate::strings::{self, text};

/// A setting's values, each with its name in forms.
pub type Choices = Vec<(Setting, &'static str)>;

pub fn choices<T: Named>(setting: fn(T) -> Setting) -> Choices {
    T::all().map(|choice| (setting(choice), choice.name())).collect()
}

#[component]
pub fn Select(
    id: &'static str,
    label: &'static str,
    choices: Choices,
    #[prop(optional)] needs_computer: bool,
) -> impl IntoView {
    let store = Store::from_context();
    let settings = store.shown_settings;
    let initial = settings.get_untracked();
    let option = |&(setting, name): &(Setting, &'static str)| {
        view! { <option value=name selected=initial.has(setting)>{strings::setting(setting)}</option> }
    };
    let options = choices.iter().map(option).collect_view();
    // A memo, because setting the value again would disturb a list that is open.
    let chosen = Memo::new({
        let choices = choices.clone();
        move |_| {
            let chosen = choices.iter().find(|(setting, _)| settings.read().has(*setting));
            chosen.map_or("", |&(_, name)| name).to_owned()
        }
    });
    let choose = move |event| {
        let field: HtmlSelectElement = event_target(&event);
        if let Some(&(setting, _)) = choices.iter().find(|(_, name)| *name == field.value()) {
            store.dispatch(Intent::Change(setting));
        }
        // In a live game a choice may be only a proposal.
        field.set_value(&chosen.get_untracked());
    };
    view! {
        <div class="field field--select">
            <label class="field__label" for=id>{label}</label>
            <select
                id=id
                autocomplete="off"
                disabled=move || needs_computer && settings.read().round.computer().is_none()
                prop:value=move || chosen.get()
                on:change=choose
            >
                {options}
            </select>
        </div>
    }
}

/// Only for a game that has a fair start.
#[component]
pub fn OpeningSelect(id: &'static str) -> impl IntoView {
    let has_choice = Store::from_context().seating.get_untracked().game.has_fair_start();
    has_choice.then(
        || view! { <Select id label=text!("field-opening") choices=choices(Setting::Opening) /> },
    )
}

/// Real radios that look like a segmented control.
#[component]
pub fn Radios(name: &'static str, legend: &'static str, choices: Choices) -> impl IntoView {
    let radio = |(setting, value)| view! { <Toggle kind="radio" name value setting /> };
    view! {
        <fieldset class="field">
            <legend class="field__label">{legend}</legend>
            <div class="segments">{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
}

#[component]
pub fn Checkbox(switch: Switch) -> impl IntoView {
    view! { <Toggle kind="checkbox" name=switch.name() value="on" setting=Setting::Switch(switch, true) /> }
}

/// A radio or checkbox that is checked while `setting` is in force.
#[component]
fn Toggle(
    kind: &'static str,
    name: &'static str,
    value: &'static str,
    setting: Setting,
) -> impl IntoView {
    let store = Store::from_context();
    let change = move |event| {
        store.dispatch(Intent::Change(match setting {
            Setting::Switch(switch, _) => Setting::Switch(switch, event_target_checked(&event)),
            chosen => chosen,
        }));
    };
    view! {
        <label class=kind>
            <input
                type=kind
                name=name
                value=value
                checked=store.shown_settings.read_untracked().has(setting)
                prop:checked=move || {
                    // A choice that changes nothing on view gives a notice, and is undone then.
                    store.messages.track();
                    view::applies(setting, store.seating.get()) && store.shown_settings.read().has(setting)
                }
                on:change=change
            />
            <span>{strings::setting(setting)}</span>
        </label>
    }
}
