use leptos::prelude::*;

use super::picture::Picture;

/// One of the heads in `drawings.svg`, looking calm.
#[component]
pub fn Portrait(head: &'static str) -> impl IntoView {
    view! {
        <span class="player__face">
            <Picture class="face" name=format!("face-{head}") />
            <Picture class="face" name="face-calm" />
        </span>
    }
}
