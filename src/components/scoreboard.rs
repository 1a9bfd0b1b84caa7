use leptos::prelude::*;

use super::button::Buttons;
use super::later::{Later, Part};
use super::picture::Picture;
use super::words::{Text, Words};
use crate::named::Named;
use crate::rules::Mark;
use crate::screen::Screen;
use crate::state::view::{self, PlayerView, ScoreView};
use crate::store::Store;
use crate::strings::{self, say, text};

/// From here up the numbers are drawn smaller, to fit a phone.
const LONG_COUNT: u32 = 10_000;

#[component]
pub fn Scoreboard() -> impl IntoView {
    let store = Store::from_context();
    let is_sent = move || {
        !store
            .table
            .read()
            .live()
            .and_then(|live| live.reported.as_ref())
            .is_some_and(|it| it.is_unsent)
    };
    let is_long = move || {
        let ScoreView { wins, draws, .. } = store.score.get();
        draws.max(wins[Mark::X]).max(wins[Mark::O]) >= LONG_COUNT
    };
    view! {
        <section
            class="scoreboard"
            class:scoreboard--long=is_long
            class:scoreboard--match=move || store.seating.get().shows_match(store.settings.read().round.best_of)
            aria-label=text!("scores")
            aria-live="off"
            hidden=move || store.screen.read().card.heading.is_some()
        >
            <Player side=Mark::X />
            <p class="score">
                <span class="score__label">{text!("draws")}</span>
                <span class="score__count" data-score="draws"><Words text=move || store.score.read().draws.to_string() /></span>
            </p>
            <Player side=Mark::O />
            <Later part=Part::Match />
            <p class="unsent" hidden=is_sent>{text!("live-unsent")}</p>
        </section>
    }
}

/// One side: a face, a name, its wins and whether it is to move.
#[component]
fn Player(side: Mark) -> impl IntoView {
    let store = Store::from_context();
    let player = Memo::new(move |_| {
        view::player(
            side,
            store.standing.get(),
            store.squares.get(),
            &store.profile.read(),
            &store.table.read(),
            store.messages.read().remark,
        )
    });
    let label = move || {
        let names = store.names.get();
        strings::seat_label(side, store.seating.get(), &names).map(|text| view! { <Text text /> })
    };
    let face = move || {
        let PlayerView { face, mood, .. } = player.get();
        [face.name(), mood.name(), "star", "crown"]
            .map(|part| view! { <Picture class="face" name=format!("face-{part}") /> })
    };
    let buttons = match side {
        Mark::X => |screen: &Screen| screen.seats[0].clone(),
        Mark::O => |screen: &Screen| screen.seats[1].clone(),
    };
    let in_hand = move || player.get().pieces_in_hand;
    view! {
        <div
            class="player"
            class:player--x=side == Mark::X
            class:player--o=side == Mark::O
            class:player--next=move || player.get().is_next
            class:player--opponent=move || buttons(&store.screen.read()).iter().any(|it| it.name == "opponent")
            class:player--starred=move || player.get().is_starred
            data-mood=move || player.get().mood.name()
        >
            <span class="player__face">{face}</span>
            <span class="score__label">{label}</span>
            <span class="score__count" data-score=side.name() data-label=text!("total")><Words text=move || store.score.read().wins[side].to_string() /></span>
            <span class="player__hand" data-pieces=move || in_hand().to_string() hidden=move || in_hand() == 0>
                <Words text=move || say!("pieces-left", count = in_hand()) />
            </span>
            <span class="player__buttons"><Buttons pick=buttons class="btn btn--seat" /></span>
        </div>
    }
}
