//! The parts of the page around the app. They are rendered at build time and never hydrated.

use leptos::prelude::*;
use leptos_meta::Meta;

use super::outside_link::OutsideLink;
use crate::strings::{say, text};

/// What search engines and chat apps show of the page. `preview` is the address of its picture.
/// Some chat apps read only the start of a page, so what they need is first.
#[component]
pub fn Metadata(title: String, description: &'static str, preview: String) -> impl IntoView {
    view! {
        <Meta property="og:title" content=title />
        <Meta property="og:description" content=description />
        <Meta property="og:image" content=preview />
        <Meta name="twitter:card" content="summary_large_image" />
        <Meta property="og:type" content="website" />
        <Meta property="og:image:alt" content=text!("page-preview") />
        <Meta name="description" content=description />
    }
}

/// What the page says when the game isn't running. CSS shows the one that applies.
#[component]
pub fn LoadMessages() -> impl IntoView {
    view! {
        <div class="load">
            <noscript><p class="load__failure">{text!("page-no-script")}</p></noscript>
            <div class="load__failures">
                <p class="load__failure" data-when="no-wasm">{text!("page-no-wasm")}</p>
                <p class="load__failure" data-when="file">{text!("page-from-file")}</p>
                <p class="load__failure" data-when="slow">{text!("page-slow-download")}</p>
                <p class="load__failure" data-when="failed">{text!("page-no-download")}</p>
                <p class="load__failure" data-when="broken">{text!("page-no-start")}</p>
                <p class="load__failure" data-when="crashed">{text!("page-crashed")}</p>
            </div>
            <button type="button" class="load__reload">{text!("page-reload")}</button>
            <p class="load__wait" data-when="restoring">{text!("page-loading")}</p>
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
            <span>{say!("page-byline", owner = owner)}</span>
            <OutsideLink label=text!("page-source") address=repository.into() />
            <OutsideLink label=text!("page-feedback") address=format!("{repository}/issues") />
        </footer>
    }
}
