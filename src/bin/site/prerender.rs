//! Renders the components to HTML, as a server would for a first visit.

use any_spawner::Executor;
use anyhow::{Context, Result};
use futures::{StreamExt, executor, stream};
use leptos::prelude::*;
use leptos_meta::{ServerMetaContext, Title, provide_meta_context};
use tic_tac_toe::app::App;
use tic_tac_toe::components::{Footer, Guide, LoadMessages, Metadata};
use tic_tac_toe::lab::{self, Introduction};
use tic_tac_toe::store::Store;
use tic_tac_toe::{guide, strings};

use crate::place::{Place, Topic};

/// The attributes of `<html>`, the tags for the head, and the body.
pub fn parts(place: Place, preview: String, repository: Option<String>) -> Result<[String; 3]> {
    // It fails only if it is set already.
    _ = Executor::init_futures_executor();
    let (meta, output) = ServerMetaContext::new();
    let owner = Owner::new();
    let body = owner.with(|| {
        provide_context(meta);
        let ([app, guide], (title, description)) = match place.topic {
            Topic::Game(game) => (
                [
                    view! { <App store=Store::new(&(), game) /> }.to_html(),
                    view! { <Guide game home=place.way_home() /> }.to_html(),
                ],
                (strings::page_title(game), guide::description(game)),
            ),
            Topic::Lab => {
                let (title, description) = lab::words::title_and_description();
                provide_meta_context();
                (
                    [
                        view! { <Title text=title.clone() /> <Introduction /> }.to_html(),
                        String::new(),
                    ],
                    (title, description),
                )
            }
        };
        let footer = repository.map(|repository| view! { <Footer repository /> }.to_html());
        let rest = view! { <LoadMessages /> <Metadata title description preview /> }.to_html();
        // The app has an element to itself, because extensions add their own to the body.
        format!("<div id=\"app\">{app}</div>{guide}{}{rest}", footer.unwrap_or_default())
    });
    // leptos_meta only writes into a page, so it is given an empty one.
    let empty = stream::iter(["<html><head></head>".to_string()]);
    let filled: String =
        executor::block_on(async { output.inject_meta_context(empty).await.collect().await });
    let inside = filled.strip_prefix("<html").and_then(|rest| rest.strip_suffix("</head>"));
    let (state, head) = inside.and_then(|all| all.split_once("><head>")).context("no head")?;
    let (metas, title) = head.split_at(head.find("<title>").context("no title")?);
    // Leptos marks places with `<!>`, which browsers read as a comment but validators reject.
    Ok([state.into(), [title, metas].concat(), body.replace("<!>", "<!---->")])
}
