//! The drawings that never change. They are in the page once, and not in the wasm.

use leptos::prelude::*;

use super::fixed::Fixed;

const DRAWINGS: &str = include_str!("drawings.svg");

#[component]
pub fn Sprites() -> impl IntoView {
    view! {
        <div hidden>
            <Fixed><div inner_html=DRAWINGS></div></Fixed>
        </div>
    }
}
