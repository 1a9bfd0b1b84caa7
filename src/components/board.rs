use leptos::prelude::*;
use web_sys::KeyboardEvent;

use super::overlays::{Coordinates, Strokes, Zones};
use super::{Cell, art, number_at};
use crate::named::Named;
use crate::rules::Square;
use crate::state::{Intent, Step};
use crate::store::Store;
use crate::strings;

#[component]
pub fn Board() -> impl IntoView {
    let store = Store::from_context();
    let layout = move || store.squares.read().layout();
    let cells = Memo::new(move |_| store.state().cells(&store.winning_lines.read()));
    // A memo, so that the cells are made again only when the board's size changes.
    let side = Memo::new(move |_| usize::from(layout().side()));
    let rows = move || {
        let side = side.get();
        let cell = |index: usize| view! { <Cell square=Square(index as u8) cells /> };
        let row = |row: usize| view! { <div role="row">{(row * side..).take(side).map(cell).collect_view()}</div> };
        (0..side).map(row).collect_view()
    };

    // The cell last under the mouse or the focus.
    let pointed = RwSignal::new(0);
    let point = move |event: &web_sys::Event| {
        let square = Square(number_at(event, "data-index")?);
        pointed.set(square.index());
        Some(square)
    };
    let send =
        move |intent: Option<Intent>| intent.into_iter().for_each(|intent| store.dispatch(intent));

    view! {
        <div
            class="frame"
            data-layout=move || layout().name()
            data-turn=move || store.next_player.get().name()
            data-lines=move || if store.state().is_losing_line() { "lose" } else { "win" }
        >
            <Zones cells pointed />
            <svg class="frame__grid" viewBox="0 0 900 900" aria-hidden="true" inner_html=move || art::grid(layout()).to_owned()></svg>
            <div
                class="board"
                role="grid"
                aria-label=move || strings::board(layout())
                on:click=move |event| send(point(&event).map(Intent::Activate))
                on:focusin=move |event| send(point(&event).map(Intent::Focus))
                on:mouseover=move |event| _ = point(&event)
                on:mouseleave=move |_| pointed.set(store.snapshot().session.cursor.index())
                on:keydown=move |event| send(key_intent(&event))
            >
                {rows}
            </div>
            <Strokes />
            <Coordinates side />
        </div>
    }
}

/// Enter and Space are not here: they click the focused button by themselves.
fn key_intent(event: &KeyboardEvent) -> Option<Intent> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let intent = match event.key().as_bytes() {
        b"ArrowUp" => Intent::MoveCursor(Step::Up),
        b"ArrowDown" => Intent::MoveCursor(Step::Down),
        b"ArrowLeft" => Intent::MoveCursor(Step::Left),
        b"ArrowRight" => Intent::MoveCursor(Step::Right),
        b"Home" => Intent::MoveCursor(Step::First),
        b"End" => Intent::MoveCursor(Step::Last),
        &[digit @ b'1'..=b'9'] if !event.repeat() => Intent::ActivateKey(digit - b'1'),
        _ => return None,
    };
    event.prevent_default();
    Some(intent)
}
