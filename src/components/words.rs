//! Text that changes.
//!
//! `{move || text}` would keep writing to one text node, but a browser that translates the page
//! swaps that node for its own. So changing text replaces the whole of its element's content.

use leptos::prelude::*;

/// Text that follows a signal.
#[component]
pub fn Words(#[prop(into)] text: TextProp) -> impl IntoView {
    move || view! { <Text text=text.get().into_owned() /> }
}

/// Text inside a view that is rendered again. It is escaped, and so stays text whatever it holds.
#[component]
pub fn Text(
    #[prop(into)] text: String,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <span class=class inner_html=html_escape::encode_text(&text).into_owned()></span> }
}
