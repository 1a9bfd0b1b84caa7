use leptos::prelude::*;

use super::modal::Modal;
use crate::components::face::Portrait;
use crate::components::fields::{OpeningSelect, Select, choices};
use crate::components::picture::Picture;
use crate::engine::Level;
use crate::named::Named;
use crate::screen::dialogs;
use crate::state::{Dialog, Intent, Setting, TableKind, has_star};
use crate::store::Store;
use crate::strings::{self, say, text};

#[component]
pub fn OpponentDialog() -> impl IntoView {
    let store = Store::from_context();
    let invite = dialogs::invite();
    let opponents = Level::all().map(Some).chain([None]);
    view! {
        <Modal dialog=Dialog::Opponent title=text!("action-opponent")>
            <div class="tiles tiles--faces">
                {opponents.map(|level| view! { <Opponent level /> }).collect_view()}
                <button type="button" class="tile" data-action=invite.name on:click=move |_| store.dispatch(invite.intent.clone())>
                    {introduction("person", invite.label, say!("about-invite"))}
                </button>
            </div>
            <div class="dialog__fields">
                <Select id="opener" label=text!("field-opener") choices=choices(Setting::Starter) />
                <Select id="side" label=text!("field-person") choices=choices(Setting::Person) needs_computer=true />
                <Select id="length" label=text!("field-match") choices=choices(Setting::BestOf) />
                <Select id="pace" label=text!("field-clock") choices=choices(Setting::Clock) />
                <OpeningSelect id="fairness" />
            </div>
        </Modal>
    }
}

#[component]
pub fn PlayOnDialog() -> impl IntoView {
    let side = strings::mark(Store::from_context().next_player.get_untracked());
    view! {
        <Modal dialog=Dialog::PlayOn title=text!("action-play-on")>
            <p>{say!("about-play-on", mark = side)}</p>
            <div class="tiles tiles--faces tiles--four">
                {Level::all().map(|level| view! { <Opponent level=Some(level) /> }).collect_view()}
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
    let is_beaten = move || {
        level.is_some_and(|level| has_star(&store.scores.read(), store.seating.get().game, level))
    };
    let about = match level {
        Some(level) => introduction(
            level.name(),
            strings::character(level).into(),
            say!(
                "dotted",
                first = strings::level_name(level),
                second = strings::about_level(level)
            ),
        ),
        None => introduction("friend", say!("friend-here"), say!("about-friend-here")),
    };
    view! {
        <button
            type="button"
            class="tile"
            data-opponent=level.map_or("two-players", Level::name)
            aria-current=move || is_current().then_some("true")
            on:click=move |_| store.dispatch(Intent::ChooseOpponent(level))
        >
            {about}
            <span class="tile__star" role="img" aria-label=text!("beaten") hidden=move || !is_beaten()>
                <Picture class="star" name="icon-star" />
            </span>
        </button>
    }
}

fn introduction(head: &'static str, name: String, text: String) -> impl IntoView {
    view! {
        <Portrait head />
        <span class="tile__name">{name}</span>
        " "
        <span class="tile__text">{text}</span>
    }
}
