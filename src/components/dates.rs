//! Dates in figures as the visitor's region writes them, and in words in the page's language. Only
//! for the browser.

use js_sys::{Date, JSON};
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use crate::engine::Day;
use crate::state::Millis;
use crate::strings::isolated;

#[wasm_bindgen]
extern "C" {
    /// js-sys's own method can't be told to use the browser's locale.
    #[wasm_bindgen(js_name = Date)]
    type LocalDate;

    #[wasm_bindgen(method, js_name = toLocaleDateString)]
    fn to_locale_date(this: &LocalDate, locale: Option<&str>, options: &JsValue) -> String;
}

pub fn time_at(time: Millis) -> String {
    regional(Date::new(&(time as f64).into()), r#","hour":"numeric","minute":"2-digit""#)
}

pub fn date_of(day: Day) -> String {
    regional(noon(day), "")
}

pub fn month_of(day: Day) -> String {
    written(
        noon(day),
        language().as_deref(),
        r#","calendar":"gregory","month":"long","year":"numeric""#,
    )
}

pub fn weekday_of(day: Day) -> String {
    written(noon(day), language().as_deref(), r#","weekday":"narrow""#)
}

fn noon(Day(days): Day) -> Date {
    Date::new_with_year_month_day_hr(1970, 0, days + 1, 12)
}

fn language() -> Option<String> {
    document().document_element()?.get_attribute("lang")
}

/// The region may not write in the page's direction, which would then shuffle the date's parts.
fn regional(date: Date, options: &str) -> String {
    let text = written(date, None, options);
    if document().dir() == "rtl" { format!("\u{2068}{text}\u{2069}") } else { isolated(&text) }
}

/// With the figures 0–9, like the rest of the page. `options` are more of a JSON object's fields.
fn written(date: Date, language: Option<&str>, options: &str) -> String {
    let options = JSON::parse(&format!(r#"{{"numberingSystem":"latn"{options}}}"#));
    date.unchecked_into::<LocalDate>().to_locale_date(language, &options.unwrap_or_default())
}
