//! Comparing names as people read them. A page asks the browser, whose tables are no download.

/// The same for all texts that differ only in letter case or Unicode form.
pub fn caseless(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_uppercase();
    }
    // Turkish has a capital İ for i.
    decomposed(&capitals(&decomposed(text))).replace("I\u{307}", "I")
}

#[cfg(feature = "hydrate")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

#[cfg(not(feature = "hydrate"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}

/// By way of small letters, so that ẞ, ß and SS all meet.
#[cfg(feature = "hydrate")]
fn capitals(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().to_upper_case().into()
}

#[cfg(not(feature = "hydrate"))]
fn capitals(text: &str) -> String {
    text.to_lowercase().to_uppercase()
}
