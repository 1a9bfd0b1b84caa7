use leptos::html::Ol;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{art, classes, number_at};
use crate::rules::{Mark, Position};
use crate::state::Intent;
use crate::store::Store;
use crate::strings;

#[component]
pub fn History() -> impl IntoView {
    let store = Store::from_context();
    let round_number = move || store.state().score_view().round;
    // Memos, so that the list isn't worked out again for every tick of the clock.
    let result = Memo::new(move |_| {
        let number = (!store.state().is_shared()).then(round_number);
        store
            .history()
            .outcome()
            .map(|outcome| strings::entry_result(number, outcome))
            .unwrap_or_default()
    });
    let computer = Memo::new(move |_| store.state().computer());
    let list = NodeRef::<Ol>::new();
    let entries = move || {
        let (round, mistakes) = (store.history().round.clone(), store.mistakes.get());
        let entry = |number: usize| {
            let name = |mv| strings::entry(number, round.position(number - 1), mv);
            let mistake = mistakes.iter().find(|mistake| mistake.number == number);
            view! {
                <Entry
                    number
                    position=round.position(number)
                    name=round.move_to(number).map_or(strings::START.into(), name)
                    mistake=mistake.map(|mistake| strings::entry_mistake(mistake, round.layout()))
                    result=if number == round.len() { result.get() } else { String::new() }
                    by_computer=mistake.is_some_and(|mistake| computer.get() == Some(mistake.mark))
                    is_current=number == store.current_move()
                />
            }
        };
        (0..=round.len()).map(entry).collect_view()
    };
    Effect::new(move || {
        _ = (store.history(), store.current_move());
        // Just before the paint, when the entries are rendered and the page needs laying out anyway.
        request_animation_frame(move || _ = keep_current_in_view(list));
    });
    let travel = move |event: web_sys::MouseEvent| {
        if let Some(number) = number_at(&event, "data-move") {
            store.dispatch(Intent::GoTo(number.into()));
        }
    };
    view! {
        <nav class="history" aria-label=strings::HISTORY>
            <div class="history__heading">
                <h2>{strings::MOVES}</h2>
                <p hidden=move || store.state().is_shared()>{strings::ROUND} <span data-round="">{move || round_number().to_string()}</span></p>
            </div>
            <ol node_ref=list on:click=travel>{entries}</ol>
        </nav>
    }
}

#[component]
fn Entry(
    number: usize,
    position: Position,
    name: String,
    mistake: Option<String>,
    result: String,
    by_computer: bool,
    is_current: bool,
) -> impl IntoView {
    let size = position.layout().side() * 8;
    view! {
        <li>
            <button
                type="button"
                class=classes("entry", &[("computer", by_computer)])
                data-move=number.to_string()
                data-mistake=mistake.as_ref().map(|_| "")
                aria-current=is_current.then_some("step")
            >
                <svg class="entry__board" viewBox=format!("0 0 {size} {size}") aria-hidden="true">
                    <path d=art::miniature(position, Mark::X)></path>
                    <path d=art::miniature(position, Mark::O)></path>
                </svg>
                <span class="entry__name">{name + " "}</span>
                <span class="entry__mistake">{mistake.clone().map(|words| words + " ").unwrap_or_default()}</span>
                <span class="entry__result">{result}</span>
            </button>
        </li>
    }
}

/// Scrolls the list alone. `scrollIntoView` would move the page too.
fn keep_current_in_view(list: NodeRef<Ol>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let current: HtmlElement = list.query_selector("[aria-current]").ok()??.unchecked_into();
    let least = current.offset_top() + current.offset_height() - list.client_height();
    list.set_scroll_top(list.scroll_top().max(least).min(current.offset_top()));
    Some(())
}
