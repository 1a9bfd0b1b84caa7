//! Puts the page together.

use leptos::prelude::*;
use leptos_meta::provide_meta_context;

use crate::components::{
    ActionButton, Actions, Board, Clock, Controls, Dialogs, Header, History, MatchResults,
    NoticeLine, RareActions, Scoreboard, Status,
};
use crate::state::Action;
use crate::store::Store;

#[component]
pub fn App(store: Store) -> impl IntoView {
    provide_meta_context();
    provide_context(store);
    view! {
        <main class="app">
            <ActionButton action=Action::Announce class="btn btn--announce" />
            <Header />
            <Controls />
            <div class="stage">
                <Status />
                <Clock />
                <NoticeLine />
                <Board />
            </div>
            <div class="side">
                <Scoreboard />
                <MatchResults />
                <Actions />
                <History />
                <RareActions />
            </div>
            <Dialogs />
        </main>
    }
}
