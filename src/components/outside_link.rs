use leptos::prelude::*;

use crate::strings::text;

#[component]
pub fn OutsideLink(label: &'static str, address: String) -> impl IntoView {
    view! {
        <a href=address target="_blank" rel="noopener noreferrer">
            {label}
            <span class="visually-hidden">{format!(" {}", text!("link-new-tab"))}</span>
        </a>
    }
}
