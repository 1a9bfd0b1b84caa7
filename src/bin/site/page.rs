//! Edits to the page that Trunk wrote.

use base64::prelude::*;

use crate::Fallible;
use crate::files::integrity;

/// Writes the first font into the page, which is the only way to have it for the first paint.
pub fn with_font(page: &str, font: &[u8]) -> Fallible<String> {
    let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font));
    replace_once(page, "public/fonts/first/en.woff2", &data)
}

/// Leaves a value on `<html>` for the page's scripts.
pub fn with_data(page: &str, name: &str, value: &str) -> Fallible<String> {
    replace_once(page, "<html", &format!("<html data-{name}=\"{value}\""))
}

/// Adds a policy that allows the page's own files and inline blocks, the relays, and nothing else.
pub fn with_policy(page: &str, relays: &[&str]) -> Fallible<String> {
    let relays: String = relays.iter().map(|relay| format!(" {relay}")).collect();
    let policy = format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src{}; \
         font-src 'self' data:; img-src 'self'; connect-src 'self'{relays}; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'",
        hashes(page, "script"),
        hashes(page, "style"),
    );
    let tag = format!("<meta http-equiv=\"Content-Security-Policy\" content=\"{policy}\">");
    // A policy covers only what comes after it.
    replace_once(page, "<script>", &format!("{tag}<script>"))
}

/// Fails rather than do nothing, so that a change in Trunk's output can't pass unnoticed.
pub fn replace_once(page: &str, old: &str, new: &str) -> Fallible<String> {
    let (before, after) = page.split_once(old).ok_or(format!("the page has no {old}"))?;
    Ok(format!("{before}{new}{after}"))
}

fn hashes(page: &str, tag: &str) -> String {
    let (opening, closing) = (format!("<{tag}>"), format!("</{tag}>"));
    let blocks = page.split(&opening).skip(1).filter_map(|rest| rest.split_once(&closing));
    blocks.map(|(block, _)| format!(" '{}'", integrity(block.as_bytes()))).collect()
}
