use leptos::html::Button;
use leptos::prelude::*;

use crate::components::face::Portrait;
use crate::components::miniature::Miniature;
use crate::components::picture::Picture;
use crate::components::words::Text;
use crate::named::Named;
use crate::state::{Head, Intent};
use crate::store::Store;
use crate::strings::{self, say, text};

/// This browser's live games.
#[component]
pub fn Inbox() -> impl IntoView {
    let store = Store::from_context();
    let count = move || store.inbox.read().games.len();
    view! {
        <div class="inbox" role="group" aria-label=text!("inbox") hidden=move || count() == 0>
            <For each=move || 0..count() key=|&index| index let:index>
                <Row index />
            </For>
        </div>
    }
}

/// A game that is forgotten keeps its row until the dialog closes, to bring it back by.
#[component]
fn Row(index: usize) -> impl IntoView {
    let store = Store::from_context();
    let row = Memo::new(move |_| {
        let inbox = store.inbox.read();
        let game = inbox.games.get(index)?;
        Some((game.clone(), strings::live_game(game, inbox.now), inbox.is_forgotten(game)))
    });
    let kept = move || row.get().filter(|(.., is_forgotten)| !is_forgotten);
    let content = move || {
        let (game, [title, awaited, about], is_forgotten) = row.get()?;
        let (awaited, about) = if is_forgotten {
            (say!("inbox-forgotten"), say!("inbox-restore"))
        } else {
            (awaited, about)
        };
        let position = game.round.history()?.round.last();
        let head = game.friend().map_or(Head::Friend, Head::of).name();
        Some(view! {
            <Portrait head />
            <Text class="inbox__title" text=title + " " />
            <Text class="inbox__turn" text=awaited + " " />
            <Text text=about />
            <Miniature position />
        })
    };
    let opener = NodeRef::<Button>::new();
    let forget = move |_| {
        // The button that has the focus is about to go.
        opener.get_untracked().inspect(|opener| _ = opener.focus());
        store.dispatch(Intent::ForgetLive(index));
    };
    view! {
        <div class="inbox__row">
            <button
                type="button"
                class="inbox__game"
                node_ref=opener
                data-live-game=move || kept().map(|_| index.to_string())
                data-turn=move || kept().map(|(game, ..)| game.awaited().name())
                on:click=move |_| store.dispatch(Intent::OpenLive(index))
            >
                {content}
            </button>
            <button
                type="button"
                class="btn btn--icon"
                data-action="forget"
                hidden=move || kept().is_none()
                aria-label=move || kept().map(|(_, [title, ..], _)| say!("inbox-forget", game = title))
                on:click=forget
            >
                <Picture class="icon" name="icon-forget" />
            </button>
        </div>
    }
}
