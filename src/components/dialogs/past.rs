use leptos::prelude::*;

use super::game_row::GameRow;
use super::modal::Modal;
use crate::components::dates::time_at;
use crate::components::words::Words;
use crate::state::{Dialog, Intent, Kept};
use crate::store::Store;
use crate::strings::{self, text};

#[component]
pub fn PastDialog() -> impl IntoView {
    let lists = Store::from_context().lists;
    let unfinished = |(index, kept): (usize, &Kept)| {
        let [about, result] = strings::left_at(&kept.game);
        view! { <GameRow kept=kept.clone() about result opens=Intent::TakeUp(index) /> }
    };
    let finished = |(index, kept): (usize, &Kept)| {
        // The list is empty when the page is prerendered, so there is a browser to ask.
        let about = time_at(kept.at);
        view! { <GameRow kept=kept.clone() about result=strings::past_result(kept) opens=Intent::OpenPast(index) /> }
    };
    let unread = move || strings::unread_rounds(lists.read().unread);
    view! {
        <Modal dialog=Dialog::Past title=text!("action-past")>
            <p class="notice--warning" hidden=move || unread().is_empty()><Words text=unread /></p>
            <div hidden=move || lists.read().unfinished.is_empty()>
                <h3>{text!("past-unfinished")}</h3>
                <div class="unfinished">{move || lists.read().unfinished.iter().enumerate().map(unfinished).collect_view()}</div>
                <h3>{text!("past-finished")}</h3>
            </div>
            <p hidden=move || !lists.read().past.is_empty()>{text!("past-none")}</p>
            <div>{move || lists.read().past.iter().enumerate().map(finished).collect_view()}</div>
        </Modal>
    }
}
