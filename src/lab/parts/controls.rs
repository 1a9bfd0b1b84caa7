use leptos::prelude::*;

/// Give it `on:click` where it is used. It is never `disabled`, which would drop the focus.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] is_filled: bool,
    #[prop(into, optional)] is_idle: Signal<bool>,
) -> impl IntoView {
    view! {
        <button type="button" class="button" class:button--filled=is_filled aria-disabled=move || is_idle.get().then_some("true")>
            {label}
        </button>
    }
}

#[component]
pub fn Checkbox(label: &'static str, about: &'static str, is_on: RwSignal<bool>) -> impl IntoView {
    view! {
        <div class="option">
            <label><input type="checkbox" bind:checked=is_on />{label}</label>
            <p>{about}</p>
        </div>
    }
}

/// One of a group that share a `name`.
#[component]
pub fn Radio(
    name: &'static str,
    label: &'static str,
    #[prop(into)] is_chosen: Signal<bool>,
    #[prop(into)] choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label class="radio">
            <input type="radio" name=name prop:checked=is_chosen on:change=move |_| choose.run(()) />
            {label}
        </label>
    }
}
