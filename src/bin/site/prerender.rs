//! Renders the components to HTML, as a server would for a first visit.

use futures::{StreamExt, executor, stream};
use leptos::prelude::*;
use leptos_meta::ServerMetaContext;
use tic_tac_toe::app::App;
use tic_tac_toe::components::{Footer, LoadMessages, Metadata};
use tic_tac_toe::store::Store;

use crate::Fallible;
use crate::page::replace_once;

/// leptos_meta writes the title and the preview tags after this.
const HEAD_MARKER: &str = "<!--HEAD-->";

pub fn into(shell: &str, preview: String, repository: Option<String>) -> Fallible<String> {
    let (meta, head) = ServerMetaContext::new();
    let owner = Owner::new();
    let body = owner.with(|| {
        provide_context(meta);
        let app = view! { <App store=Store::new(&()) /> }.to_html();
        let footer = repository.map(|repository| view! { <Footer repository /> }.to_html());
        let rest = view! { <LoadMessages /> <Metadata preview /> }.to_html();
        // The app has an element to itself, because extensions add their own to the body.
        format!("<div id=\"app\">{app}</div>{}{rest}", footer.unwrap_or_default())
    });
    // Leptos marks places with `<!>`, which browsers read as a comment but validators reject.
    let page = replace_once(shell, "<body>", &format!("<body>{}", body.replace("<!>", "<!---->")))?;
    // Before the scripts and styles, because some chat apps read only the start of a page.
    let page = replace_once(&page, "<script>", &format!("{HEAD_MARKER}<script>"))?;
    let page: String = executor::block_on(async {
        head.inject_meta_context(stream::iter([page])).await.collect().await
    });
    replace_once(&page, HEAD_MARKER, "")
}
