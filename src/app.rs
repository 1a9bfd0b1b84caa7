//! Puts the page together.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;

use crate::components::{
    ActionButton, Board, ButtonRow, Controls, Header, Later, NoticeLine, Part, Picture, Root,
    Scoreboard, Sprites, Status,
};
use crate::named::Named;
use crate::state::view::Buttons;
use crate::state::{Action, Progress, Remark};
use crate::store::Store;

#[component]
pub fn App(store: Store) -> impl IntoView {
    provide_meta_context();
    provide_context(store);
    view! {
        <Root />
        <main
            class="app"
            class:app--reviewing=move || store.standing.get().is_reviewing
            class:app--starred=move || matches!(store.messages.read().remark, Some(Remark::Star { .. }))
            class:app--shown=move || store.table.read().attempt().is_some_and(|attempt| attempt.progress == Progress::Shown)
            data-finale=move || store.status.get().finale().map(Named::name)
        >
            <Sprites />
            <ActionButton action=Action::Announce class="btn btn--announce" />
            <Header />
            <Controls />
            <div class="words">
                <Status />
                <Picture class="burst" name="burst" />
                <Later part=Part::Clock />
                <NoticeLine />
            </div>
            <Board />
            <div class="players">
                <Scoreboard />
                <Later part=Part::Headings />
            </div>
            <ButtonRow class="actions" actions=Buttons::near />
            <Later part=Part::History />
            <ButtonRow class="rare-actions" actions=Buttons::far />
            <Later part=Part::Shelf />
            <Later part=Part::Dialogs />
        </main>
    }
}
