//! The parts of the page around the app. They are rendered at build time and never hydrated.

use leptos::prelude::*;
use leptos_meta::Meta;

use super::outside_link::OutsideLink;
use crate::strings;

/// What search engines and chat apps show of the page. `preview` is the address of its picture.
#[component]
pub fn Metadata(preview: String) -> impl IntoView {
    view! {
        <Meta name="description" content=strings::DESCRIPTION />
        <Meta property="og:type" content="website" />
        <Meta property="og:title" content=strings::TITLE />
        <Meta property="og:description" content=strings::DESCRIPTION />
        <Meta property="og:image" content=preview />
        <Meta property="og:image:alt" content=strings::PREVIEW />
        <Meta name="twitter:card" content="summary_large_image" />
    }
}

/// What the page says when the game isn't running. CSS shows the one that applies.
#[component]
pub fn LoadMessages() -> impl IntoView {
    view! {
        <div class="load">
            <noscript><p class="load__failure">{strings::NO_SCRIPT}</p></noscript>
            <div class="load__failures">
                <p class="load__failure" data-when="no-wasm">{strings::NO_WASM}</p>
                <p class="load__failure" data-when="file">{strings::FROM_FILE}</p>
                <p class="load__failure" data-when="slow">{strings::SLOW_DOWNLOAD}</p>
                <p class="load__failure" data-when="failed">{strings::NO_DOWNLOAD}</p>
                <p class="load__failure" data-when="broken">{strings::NO_START}</p>
                <p class="load__failure" data-when="crashed">{strings::CRASHED}</p>
            </div>
            <button type="button" class="load__reload">{strings::RELOAD}</button>
            <p class="load__wait" data-when="restoring">{strings::LOADING}</p>
        </div>
    }
}

/// `repository` is an address such as `https://github.com/owner/name`.
#[component]
pub fn Footer(repository: String) -> impl IntoView {
    let repository = repository.trim_end_matches('/').trim_end_matches(".git");
    let owner = repository.rsplit('/').nth(1).unwrap_or(repository);
    view! {
        <footer class="footer">
            <span>{format!("{} {owner}", strings::BYLINE)}</span>
            <OutsideLink label=strings::SOURCE address=repository.into() />
            <OutsideLink label=strings::FEEDBACK address=format!("{repository}/issues") />
        </footer>
    }
}
