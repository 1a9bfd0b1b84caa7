use leptos::html::Ol;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::chances::Chances;
use super::dom::{number_at, passing_memo};
use super::miniature::Miniature;
use super::words::{Text, Words};
use crate::state::Intent;
use crate::state::view::{self, EntryView};
use crate::store::Store;
use crate::strings::{self, GAP, around_gap, say, text};
use crate::tasks::after_paint;

#[component]
pub fn History() -> impl IntoView {
    let store = Store::from_context();
    let entries = Memo::new(move |_| store.entries());
    // `For` keeps a record of every row that it has made, so each round has a new one.
    let round = Memo::new(move |round: Option<&u32>| {
        let is_new = !store.history.read().has_begun();
        round.map_or(0, |round| round.wrapping_add(is_new.into()))
    });
    let list = NodeRef::<Ol>::new();
    // A new entry follows the frame in which its mark is painted.
    let painted = RwSignal::new(1);
    Effect::new(move || {
        let count = entries.read().len();
        after_paint(move || {
            painted.try_set(count);
            request_animation_frame(move || _ = keep_in_view(list));
        });
    });
    let travel = move |event: web_sys::MouseEvent| {
        if let Some(number) = number_at(&event, "data-move") {
            store.dispatch(Intent::GoTo(number.into()));
        }
    };
    let has_graph = move || {
        view::graph(&store.history.read(), &store.ratings.read(), store.seating.get()).is_some()
    };
    let (before_round, after_round) = around_gap(&say!("round", number = GAP));
    view! {
        <nav class="history" class:history--graph=has_graph aria-label=text!("history")>
            <div class="history__heading">
                <h2>{text!("moves")}</h2>
                <p hidden=move || !store.seating.get().allows.numbers>
                    <Text text=before_round />
                    <span data-round="" translate="no"><Words text=move || store.score.read().round.to_string() /></span>
                    <Text text=after_round />
                </p>
            </div>
            <Chances />
            <ol node_ref=list on:click=travel>
                {move || {
                    _ = round.get();
                    let count = passing_memo(move || entries.read().len().min(painted.get()));
                    view! {
                        <For each=move || 0..count.get() key=|&number| number let:number>
                            <Entry number entries />
                        </For>
                    }
                }}
            </ol>
        </nav>
    }
}

#[component]
fn Entry(number: usize, entries: Memo<Vec<EntryView>>) -> impl IntoView {
    let store = Store::from_context();
    let entry = passing_memo(move || entries.read().get(number).cloned());
    move || {
        let entry = entry.get()?;
        let layout = entry.position.layout();
        let name = entry
            .reached_by
            .map_or(text!("start").into(), |(before, mv)| strings::entry(number, before, mv));
        let mistake = entry
            .mistake
            .map(|it| strings::entry_mistake(&it, layout, entry.shows_better_move) + " ");
        let result = entry.result.map(|(round, outcome)| {
            strings::entry_result(store.seating.get_untracked().kind, round, outcome)
        });
        Some(view! {
            <li>
                <button
                    type="button"
                    class="entry"
                    class:entry--computer=entry.is_computers
                    data-move=number.to_string()
                    data-mistake=mistake.as_ref().map(|_| "")
                    aria-current=entry.is_current.then_some("step")
                >
                    {(layout.side() == 3).then(|| view! { <Miniature position=entry.position /> })}
                    <Text class="entry__name" text=name + " " />
                    <Text class="entry__mistake" text=mistake.clone().unwrap_or_default() />
                    <Text class="entry__result" text=result.unwrap_or_default() />
                </button>
            </li>
        })
    }
}

/// Shows the focused entry, or else the current one. `scrollIntoView` would move the page too.
fn keep_in_view(list: NodeRef<Ol>) -> Option<()> {
    let list = list.try_get_untracked()??;
    let find = |selector| list.query_selector(selector).ok().flatten();
    let entry: HtmlElement = find(":focus").or_else(|| find("[aria-current]"))?.unchecked_into();
    // On a phone the list runs across, and elsewhere down.
    let left = entry.offset_left() - (list.client_width() - entry.offset_width()) / 2;
    let least = entry.offset_top() + entry.offset_height() - list.client_height();
    list.set_scroll_left(left);
    list.set_scroll_top(list.scroll_top().max(least).min(entry.offset_top()));
    Some(())
}
