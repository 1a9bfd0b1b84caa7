//! Puts the page together.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;

use crate::components::{
    Board, Card, Controls, Header, Later, Part, Picture, Places, Root, Scoreboard, Sprites, Status,
};
use crate::named::Named;
use crate::state::Remark;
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
            data-finale=move || store.status.get().finale(store.seating.get()).map(Named::name)
            data-status=move || store.screen.read().card.place_of_status()
            data-winner=move || store.winner.get().map(Named::name)
        >
            <Sprites />
            <Header />
            <Controls />
            <Picture class="burst" name="burst" />
            <Status />
            <Later part=Part::Clock />
            <Card />
            <Board />
            <Scoreboard />
            <Places />
            <Later part=Part::Link />
            <Later part=Part::Lines />
            <Later part=Part::History />
            <Later part=Part::Tools />
            <Later part=Part::Dialogs />
        </main>
    }
}
