//! Puts the page together.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;

use crate::components::{
    ActionButton, Board, ButtonRow, Clock, Controls, Dialogs, Header, History, MatchResults,
    NoticeLine, Picture, Root, Scoreboard, ShareLink, Sprites, Status, StudyHeading,
};
use crate::named::Named;
use crate::state::Action;
use crate::state::view::Buttons;
use crate::store::Store;

#[component]
pub fn App(store: Store) -> impl IntoView {
    provide_meta_context();
    provide_context(store);
    view! {
        <Root />
        <main class="app" data-finale=move || store.status.get().finale().map(Named::name)>
            <Sprites />
            <ActionButton action=Action::Announce class="btn btn--announce" />
            <Header />
            <Controls />
            <div class="words">
                <Status />
                <Picture class="burst" name="burst" />
                <Clock />
                <NoticeLine />
            </div>
            <Board />
            <div class="players">
                <Scoreboard />
                <MatchResults />
                <StudyHeading />
            </div>
            <ButtonRow class="actions" actions=Buttons::near />
            <ShareLink />
            <History />
            <ButtonRow class="rare-actions" actions=Buttons::far />
            <Dialogs />
        </main>
    }
}
