use leptos::prelude::*;

/// One of the drawings in `drawings.svg`, as decoration.
#[component]
pub fn Picture(class: &'static str, #[prop(into)] name: String) -> impl IntoView {
    view! {
        <svg class=class aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}
