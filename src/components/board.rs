use leptos::prelude::*;
use web_sys::{Element, FocusEvent, KeyboardEvent, MouseEvent};

use super::cell::Cell;
use super::dom::square_at;
use super::drawings::Grid;
use super::finger::Finger;
use super::looks::Looks;
use super::strokes::Strokes;
use super::zones::Zones;
use crate::named::Named;
use crate::rules::Square;
use crate::state::{Intent, Notice, Standing, Step, typed_key, view};
use crate::store::Store;
use crate::strings;

/// The grid of cells, with one listener of each kind for all of them.
#[component]
pub fn Board() -> impl IntoView {
    let store = Store::from_context();
    let layout = move || store.seating.get().game.layout();
    // A memo, so that the cells are made again only when the board's size changes.
    let side = Memo::new(move |_| usize::from(layout().side()));
    let looks = Looks::new(store);
    let rows = move || {
        let (side, signals) = (side.get(), looks.renew());
        let cell = |index: usize| {
            let (look, is_enabled) = signals[index];
            view! { <Cell layout=untrack(layout) square=Square(index as u8) look is_enabled /> }
        };
        let row = |row: usize| view! { <div role="row">{(row * side..).take(side).map(cell).collect_view()}</div> };
        (0..side).map(row).collect_view()
    };
    // CSS counts out the letters and numbers.
    let coordinates = move || (0..side.get()).map(|_| view! { <span></span> }).collect_view();
    let names_squares = move || {
        let Standing { is_at_end, is_reviewing, .. } = store.standing.get();
        !is_at_end
            || is_reviewing
            || store.table.read().analysis().is_some()
            || store.notices.read().iter().any(Notice::names_square)
    };

    // The cell under the mouse, a finger or the keyboard's focus.
    let pointed = RwSignal::new(None);
    let finger = Finger::new(store, pointed);
    let activate = move |event: MouseEvent| {
        if let Some(square) = square_at(&event).filter(|_| !finger.has_answered(&event)) {
            finger.click(square, &event);
        }
    };
    let follow_focus = move |event: FocusEvent| {
        if let Some(square) = square_at(&event) {
            if event_target::<Element>(&event).matches(":focus-visible") == Ok(true) {
                pointed.set(Some(square));
            }
            if !finger.has_tapped(square, &event) {
                store.dispatch(Intent::Focus(square));
            }
        }
    };

    view! {
        <div
            class="frame"
            dir="ltr"
            class:frame--named=names_squares
            class:frame--hinted=move || store.turn.read().advice().is_some()
            data-layout=move || layout().name()
            class:frame--open=move || layout().is_open()
            data-side=move || side.get().to_string()
            data-turn=move || store.next_player.get().name()
            class:frame--lost=move || view::are_losing(&store.winning_lines.read(), store.winner.get())
            class:frame--struck=move || !store.winning_lines.read().is_empty()
            class:frame--drawn=store.is_draw
        >
            <Zones pointed />
            {move || view! { <Grid class="frame__grid" layout=layout() /> }}
            <div
                class="board"
                role="grid"
                aria-label=move || strings::board(layout())
                on:click=activate
                on:focusin=follow_focus
                on:keydown=move |event| key_intent(&event).into_iter().for_each(|intent| store.dispatch(intent))
                on:pointerover=move |event| finger.hover(square_at(&event), &event)
                on:pointerleave=move |event| finger.hover(None, &event)
                on:pointerdown=move |event| finger.press(&event)
                on:pointermove=move |event| finger.carry(&event)
                on:pointerup=move |event| finger.lift(&event)
                on:pointercancel=move |event| finger.lift(&event)
                on:contextmenu=move |event| finger.keep_menu_away(&event)
            >
                {rows}
            </div>
            <Strokes />
            <div class="frame__columns" aria-hidden="true">{coordinates}</div>
            <div class="frame__rows" aria-hidden="true">{coordinates}</div>
        </div>
    }
}

/// Enter and Space are not here: they click the focused button by themselves.
fn key_intent(event: &KeyboardEvent) -> Option<Intent> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let key = event.key();
    let intent = match (key.as_str(), typed_key(&key, &event.code())) {
        ("ArrowUp", _) => Intent::MoveCursor(Step::Up),
        ("ArrowDown", _) => Intent::MoveCursor(Step::Down),
        ("ArrowLeft", _) => Intent::MoveCursor(Step::Left),
        ("ArrowRight", _) => Intent::MoveCursor(Step::Right),
        ("Home", _) => Intent::MoveCursor(Step::First),
        ("End", _) => Intent::MoveCursor(Step::Last),
        (_, Some('l' | 'L')) => Intent::MoveCursor(Step::LatestMove),
        (_, Some(digit @ '1'..='9')) if !event.repeat() => Intent::ActivateKey(digit as u8 - b'1'),
        _ => return None,
    };
    event.prevent_default();
    Some(intent)
}
