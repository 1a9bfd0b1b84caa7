use leptos::prelude::*;
use wasm_bindgen::JsValue;

use super::modal::Modal;
use crate::components::dom::number_at;
use crate::components::words::escaped;
use crate::state::saving::PastRound;
use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings;

#[component]
pub fn PastDialog() -> impl IntoView {
    let store = Store::from_context();
    let past = store.signals.past;
    let open = move |event: web_sys::MouseEvent| {
        if let Some(index) = number_at(&event, "data-past") {
            store.dispatch(Intent::OpenPast(index.into()));
        }
    };
    view! {
        <Modal dialog=Dialog::Past title=strings::PAST_ROUNDS>
            <p hidden=move || !past.read().is_empty()>{strings::NO_PAST_ROUNDS}</p>
            <div on:click=open>{move || past.read().iter().enumerate().map(row).collect_view()}</div>
        </Modal>
    }
}

fn row((index, round): (usize, &PastRound)) -> impl IntoView + use<> {
    let (name, result) = strings::past_round(&round.table);
    let time = js_sys::Date::new(&(round.at as f64).into());
    let date = String::from(time.to_locale_date_string("default", &JsValue::UNDEFINED));
    view! {
        <button type="button" class="past" data-past=index.to_string()>
            <span inner_html=escaped(&(name + " "))></span>
            <span inner_html=escaped(&(date + " "))></span>
            <span inner_html=escaped(result)></span>
        </button>
    }
}
