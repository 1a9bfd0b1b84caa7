use leptos::html::P;
use leptos::prelude::*;
use leptos_meta::Title;
use web_sys::Element;

use super::classes;
use crate::state::{Event, Notice, Switch};
use crate::store::Store;
use crate::strings;

/// What the live region was last written from.
#[derive(PartialEq)]
struct Said {
    sentence: String,
    notice: String,
    bulletins: u32,
    announcing: bool,
}

/// The sentence above the board, and the page's only live region.
#[component]
pub fn Status() -> impl IntoView {
    let store = Store::from_context();
    let sentence = Memo::new(move |_| {
        let (winner, is_draw, next) =
            (store.winner.get(), store.is_draw.get(), store.next_player.get());
        strings::status(store.state().status(winner, is_draw, next))
    });
    let region = NodeRef::<P>::new();
    Effect::new(move |last: Option<Said>| {
        let (sentence, notice) = (sentence.get(), notice_text(store));
        let state = store.state();
        let announcing = state.settings.preferences.is_on(Switch::Announce);
        let now = Said { sentence, notice, bulletins: state.session.bulletins, announcing };
        let (mut news, mut is_stale) = (String::new(), true);
        if let Some(last) = &last {
            let events =
                if now.bulletins == last.bulletins { &[] } else { &state.session.news[..] };
            if announcing {
                news.extend(
                    events.iter().map(|event| strings::announcement(event, state.current_move)),
                );
            }
            let noticed = now.notice != last.notice || events.contains(&Event::Noticed);
            if announcing && noticed && !now.notice.is_empty() {
                news += &now.notice;
                // Some screen readers skip text that is the same as last time, so the space varies.
                news.push(if now.bulletins.is_multiple_of(2) { ' ' } else { '\u{a0}' });
            }
            is_stale = now.sentence != last.sentence || (last.announcing && !announcing);
        }
        if let Some(region) = region.get_untracked().filter(|_| is_stale || !news.is_empty()) {
            rewrite(&region, &news, &now.sentence);
        }
        now
    });
    view! {
        <Title text=move || strings::tab_title(&sentence.read()) />
        <p class="status" role="status" aria-live="polite" aria-atomic="true" node_ref=region>
            {sentence.get_untracked()}
        </p>
    }
}

/// Replaces the region's content in one mutation, since each mutation may be spoken.
fn rewrite(region: &Element, news: &str, sentence: &str) {
    let content = document().create_document_fragment();
    if let Some(hidden) = document().create_element("span").ok().filter(|_| !news.is_empty()) {
        hidden.set_class_name("visually-hidden");
        hidden.set_text_content(Some(news));
        _ = content.append_child(&hidden);
    }
    _ = content.append_with_str_1(sentence);
    if content.text_content() != region.text_content() || !news.is_empty() {
        region.replace_children_with_node_1(&content);
    }
}

fn notice_text(store: Store) -> String {
    let layout = store.squares.read().layout();
    store.notice.read().as_ref().map(|notice| strings::notice(notice, layout)).unwrap_or_default()
}

/// The line under the status. While there is no notice, it reminds the player of the rule.
#[component]
pub fn NoticeLine() -> impl IntoView {
    let store = Store::from_context();
    let is_warning = move || matches!(*store.notice.read(), Some(Notice::Warning(_)));
    let reminder = move || {
        let state = store.state();
        let rule = strings::rule(state.history.round.game());
        String::from(if state.shows_values() { strings::VALUES_LEGEND } else { rule })
    };
    view! {
        <div class="notices">
            <p class=move || classes("notice", &[("warning", is_warning())])>
                {move || notice_text(store)}
            </p>
            <p class="reminder" hidden=move || store.notice.read().is_some()>{reminder}</p>
        </div>
    }
}
