use leptos::html::P;
use leptos::prelude::*;
use leptos_meta::Title;

use super::classes;
use super::speech::speak_through;
use crate::state::Notice;
use crate::store::Store;
use crate::strings;

/// The sentence above the board, and the page's only live region.
#[component]
pub fn Status() -> impl IntoView {
    let store = Store::from_context();
    let sentence = Memo::new(move |_| {
        let (winner, is_draw, next) =
            (store.winner.get(), store.is_draw.get(), store.next_player.get());
        strings::status(store.state().status(winner, is_draw, next))
    });
    let region = NodeRef::<P>::new();
    speak_through(region, sentence);
    view! {
        <Title text=move || strings::tab_title(&sentence.read()) />
        <p class="status" role="status" aria-live="polite" aria-atomic="true" node_ref=region>
            {sentence.get_untracked()}
        </p>
    }
}

pub(super) fn notice_text(store: Store) -> String {
    let layout = store.squares.read().layout();
    store.notice.read().as_ref().map(|notice| strings::notice(notice, layout)).unwrap_or_default()
}

/// The line under the status. While there is no notice, it reminds the player of the rule.
#[component]
pub fn NoticeLine() -> impl IntoView {
    let store = Store::from_context();
    let is_warning = move || matches!(*store.notice.read(), Some(Notice::Warning(_)));
    let reminder = move || strings::reminder(store.state().reminder()).to_owned();
    view! {
        <div class="notices">
            <p class=move || classes("notice", &[("warning", is_warning())])>
                {move || notice_text(store)}
            </p>
            <p class="reminder" hidden=move || store.notice.read().is_some()>{reminder}</p>
        </div>
    }
}
