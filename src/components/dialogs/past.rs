use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::modal::Modal;
use super::row::GameRow;
use crate::state::saving::PastRound;
use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings;

#[component]
pub fn PastDialog() -> impl IntoView {
    let past = Store::from_context().signals.past;
    let row = |(index, round): (usize, &PastRound)| {
        let (name, result) = strings::past_round(&round.table);
        let time = js_sys::Date::new(&(round.at as f64).into());
        let about = time.to_locale_date_string("default", &JsValue::UNDEFINED).into();
        view! { <GameRow name about result opens=Intent::OpenPast(index) /> }
    };
    view! {
        <Modal dialog=Dialog::Past title=strings::PAST_ROUNDS>
            <p hidden=move || !past.read().is_empty()>{strings::NO_PAST_ROUNDS}</p>
            <div>{move || past.read().iter().enumerate().map(row).collect_view()}</div>
        </Modal>
    }
}
