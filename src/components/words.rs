//! Text that changes.
//!
//! `{move || text}` would keep writing to one text node, but a browser that translates the page
//! swaps that node for its own. So changing text replaces the whole of its element's content.

use leptos::prelude::*;

#[component]
pub fn Words(#[prop(into)] text: TextProp) -> impl IntoView {
    view! { <span inner_html=move || escaped(&text.get())></span> }
}

/// Text for `inner_html`, where it stays text whatever it holds.
pub fn escaped(text: &str) -> String {
    html_escape::encode_text(text).into()
}
