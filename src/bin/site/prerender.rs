//! Renders the components to HTML, as a server would for a first visit.

use any_spawner::Executor;
use futures::{StreamExt, executor, stream};
use leptos::prelude::*;
use leptos_meta::ServerMetaContext;
use tic_tac_toe::app::App;
use tic_tac_toe::components::{Footer, LoadMessages, Metadata};
use tic_tac_toe::store::Store;

use crate::Fallible;
use crate::page::replace_once;

pub fn into(shell: &str, preview: String, repository: Option<String>) -> Fallible<String> {
    Executor::init_futures_executor()?;
    let (meta, head) = ServerMetaContext::new();
    let owner = Owner::new();
    let body = owner.with(|| {
        provide_context(meta);
        // The app comes first, as hydration starts at the body's first child.
        let app = view! { <App store=Store::new(&()) /> }.to_html();
        let footer = repository.map(|repository| view! { <Footer repository /> }.to_html());
        let rest = view! { <LoadMessages /> <Metadata preview /> }.to_html();
        app + &footer.unwrap_or_default() + &rest
    });
    // Leptos marks places with `<!>`, which browsers read as a comment but validators reject.
    let page = replace_once(shell, "<body>", &format!("<body>{}", body.replace("<!>", "<!---->")))?;
    Ok(executor::block_on(async {
        head.inject_meta_context(stream::iter([page])).await.collect().await
    }))
}
