use leptos::prelude::*;

use crate::components::miniature::Miniature;
use crate::components::words::Text;
use crate::rules::Mark;
use crate::state::{Intent, OwnGame};
use crate::store::Store;
use crate::strings;

/// One game in a list of them, which opens it.
#[component]
pub fn GameRow(
    game: OwnGame,
    seat: Option<Mark>,
    about: String,
    result: String,
    opens: Intent,
) -> impl IntoView {
    let store = Store::from_context();
    let (past, unfinished) = match opens {
        Intent::OpenPast(index) => (Some(index.to_string()), None),
        Intent::TakeUp(index) => (None, Some(index.to_string())),
        _ => (None, None),
    };
    view! {
        <button type="button" class="past" data-past=past data-unfinished=unfinished on:click=move |_| store.dispatch(opens.clone())>
            <Miniature position=game.history.round.last() />
            <Text class="past__players" text=strings::pairing(&game, seat) + " " />
            <Text class="past__about" text=about + " " />
            <Text text=result />
        </button>
    }
}
