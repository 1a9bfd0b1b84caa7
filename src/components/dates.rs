//! Dates as the visitor's region writes them, whatever the page's language. Only for the browser.

use js_sys::{Date, JSON};
use wasm_bindgen::prelude::*;

use crate::engine::Day;
use crate::state::Millis;

/// All in figures, and those 0–9 like the rest of the page.
const OPTIONS: &str = r#"{"numberingSystem":"latn"}"#;

#[wasm_bindgen]
extern "C" {
    /// js-sys's own method can't be told to use the browser's locale.
    #[wasm_bindgen(js_name = Date)]
    type LocalDate;

    #[wasm_bindgen(method, js_name = toLocaleDateString)]
    fn to_locale_date(this: &LocalDate, locale: Option<&str>, options: &JsValue) -> String;
}

pub fn date_at(time: Millis) -> String {
    written(Date::new(&(time as f64).into()))
}

pub fn date_of(Day(days): Day) -> String {
    written(Date::new_with_year_month_day_hr(1970, 0, days + 1, 12))
}

fn written(date: Date) -> String {
    date.unchecked_into::<LocalDate>()
        .to_locale_date(None, &JSON::parse(OPTIONS).unwrap_or_default())
}
