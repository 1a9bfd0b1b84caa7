//! Renders the components to HTML, as a server would for a first visit.

use any_spawner::Executor;
use anyhow::{Context, Result};
use futures::{StreamExt, executor, stream};
use leptos::prelude::*;
use leptos_meta::ServerMetaContext;
use tic_tac_toe::app::App;
use tic_tac_toe::components::{Footer, LoadMessages, Metadata};
use tic_tac_toe::store::Store;

/// The attributes of `<html>`, the tags for the head, and the body.
pub fn parts(preview: String, repository: Option<String>) -> Result<[String; 3]> {
    // It fails only if it is set already.
    _ = Executor::init_futures_executor();
    let (meta, output) = ServerMetaContext::new();
    let owner = Owner::new();
    let body = owner.with(|| {
        provide_context(meta);
        let app = view! { <App store=Store::new(&()) /> }.to_html();
        let footer = repository.map(|repository| view! { <Footer repository /> }.to_html());
        let rest = view! { <LoadMessages /> <Metadata preview /> }.to_html();
        // The app has an element to itself, because extensions add their own to the body.
        format!("<div id=\"app\">{app}</div>{}{rest}", footer.unwrap_or_default())
    });
    // leptos_meta only writes into a page, so it is given an empty one.
    let empty = stream::iter(["<html><head></head>".to_string()]);
    let filled: String =
        executor::block_on(async { output.inject_meta_context(empty).await.collect().await });
    let inside = filled.strip_prefix("<html").and_then(|rest| rest.strip_suffix("</head>"));
    let (state, head) = inside.and_then(|all| all.split_once("><head>")).context("no head")?;
    // Leptos marks places with `<!>`, which browsers read as a comment but validators reject.
    Ok([state.into(), head.into(), body.replace("<!>", "<!---->")])
}
