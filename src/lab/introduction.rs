use leptos::prelude::*;

use crate::strings::text;

/// The top of the lab. It is prerendered too, to be seen and found before the wasm has come.
#[component]
pub fn Introduction() -> impl IntoView {
    view! {
        <header class="introduction">
            <h1>{text!("lab-name")}</h1>
            <a href="../">{text!("lab-back")}</a>
            <p>{text!("lab-description")}</p>
        </header>
    }
}
