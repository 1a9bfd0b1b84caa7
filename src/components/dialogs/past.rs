use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::modal::Modal;
use super::row::GameRow;
use crate::state::saving::PastRound;
use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings::{self, text};

#[component]
pub fn PastDialog() -> impl IntoView {
    let past = Store::from_context().signals.past;
    let row = |(index, round): (usize, &PastRound)| {
        let (name, result) = strings::past_round(&round.table);
        // The list is empty when the page is prerendered, so there is a browser to ask.
        let time = js_sys::Date::new(&(round.at as f64).into());
        let about = time.to_locale_date_string(text!("language-tag"), &JsValue::UNDEFINED).into();
        view! { <GameRow name about result opens=Intent::OpenPast(index) /> }
    };
    view! {
        <Modal dialog=Dialog::Past title=text!("action-past")>
            <p hidden=move || !past.read().is_empty()>{text!("past-none")}</p>
            <div>{move || past.read().iter().enumerate().map(row).collect_view()}</div>
        </Modal>
    }
}
