use leptos::prelude::*;

use super::game_row::GameRow;
use super::modal::Modal;
use crate::components::dates::time_at;
use crate::components::words::Words;
use crate::state::{Dialog, Intent, Kept, OwnGame};
use crate::store::Store;
use crate::strings::{self, say, text};

#[component]
pub fn PastDialog() -> impl IntoView {
    let store = Store::from_context();
    let lists = store.lists;
    let unfinished = |(index, game): (usize, &OwnGame)| {
        let (about, result) =
            (time_at(game.history.at.max(game.series.at)), strings::left_at(game));
        view! { <GameRow game=game.clone() seat=None about result opens=Intent::TakeUp(index) /> }
    };
    let finished = |(index, kept): (usize, &Kept)| {
        let (about, result) = (time_at(kept.game.history.at), strings::past_result(kept));
        view! { <GameRow game=kept.game.clone() seat=kept.seat about result opens=Intent::OpenPast(index) /> }
    };
    let damaged = move || lists.read().damaged;
    view! {
        <Modal dialog=Dialog::Past title=text!("action-past")>
            <p class="notice--warning" hidden=move || damaged() == 0><Words text=move || say!("rounds-damaged", count = damaged()) /></p>
            <div hidden=move || lists.read().unfinished.is_empty()>
                <h3>{text!("rounds-unfinished")}</h3>
                <div class="unfinished">{move || lists.read().unfinished.iter().enumerate().map(unfinished).collect_view()}</div>
                <h3>{text!("rounds-finished")}</h3>
            </div>
            <p hidden=move || lists.read().pages == 0 || !lists.read().past.is_empty()>{text!("rounds-none")}</p>
            <div>{move || lists.read().past.iter().enumerate().map(finished).collect_view()}</div>
            // After the last page it stays, as it has the focus.
            <button
                type="button"
                class="btn"
                data-action="more"
                hidden=move || !lists.read().has_more && lists.read().pages <= 1
                aria-disabled=move || (!lists.read().has_more).then_some("true")
                on:click=move |_| store.dispatch(Intent::ListMore)
            >
                {text!("rounds-more")}
            </button>
        </Modal>
    }
}
