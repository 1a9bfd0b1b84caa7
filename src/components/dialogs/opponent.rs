use leptos::prelude::*;

use super::modal::Modal;
use crate::components::fixed::Fixed;
use crate::components::picture::Picture;
use crate::engine::Level;
use crate::named::Named;
use crate::state::{Action, Dialog, Intent, TableKind};
use crate::store::Store;
use crate::strings::{self, text};

#[component]
pub fn OpponentDialog() -> impl IntoView {
    let store = Store::from_context();
    let opponents = Level::all().map(Some).chain([None]);
    view! {
        <Modal dialog=Dialog::Opponent title=text!("action-opponent")>
            <div class="tiles">
                {opponents.map(|level| view! { <Opponent level /> }).collect_view()}
                <button type="button" class="tile" data-action=Action::Invite.name() on:click=move |_| store.dispatch(Intent::Press(Action::Invite))>
                    <Fixed>{introduction("person", strings::action(Action::Invite), text!("about-invite"))}</Fixed>
                </button>
            </div>
        </Modal>
    }
}

/// One of the levels, or with none a friend at this device.
#[component]
fn Opponent(level: Option<Level>) -> impl IntoView {
    let store = Store::from_context();
    let is_current = move || {
        let seating = store.seating.get();
        seating.kind == TableKind::Own && seating.level() == level
    };
    let about = move || match level {
        Some(level) => {
            introduction(level.name(), strings::level_name(level), strings::about_level(level))
        }
        None => introduction("friend", text!("friend-here"), text!("about-friend-here")),
    };
    view! {
        <button
            type="button"
            class="tile"
            data-opponent=level.map_or("two-players", Level::name)
            aria-current=move || is_current().then_some("true")
            on:click=move |_| store.dispatch(Intent::ChooseOpponent(level))
        >
            <Fixed>{about()}</Fixed>
        </button>
    }
}

fn introduction(head: &str, name: &'static str, text: &'static str) -> impl IntoView + use<> {
    view! {
        <span class="player__face">
            <Picture class="face" name=format!("face-{head}") />
            <Picture class="face" name="face-calm" />
        </span>
        <span class="tile__name">{name}</span>
        " "
        <span class="tile__text">{text}</span>
    }
}
