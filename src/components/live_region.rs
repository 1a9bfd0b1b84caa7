//! Keeps the status's live region up to date, with "Announce moves" in hidden text before it.

use std::time::Duration;

use leptos::html::P;
use leptos::prelude::*;
use web_sys::Element;

use crate::state::{Event, Switch, TableKind};
use crate::store::Store;
use crate::strings;

/// A modal dialog hides the region from screen readers, which need a moment to find it again.
const AFTER_DIALOG: Duration = Duration::from_millis(100);

/// All that the region's content depends on.
struct Moment {
    sentence: String,
    notices: Vec<String>,
    bulletins: u32,
    announcing: bool,
    behind_dialog: bool,
}

impl Moment {
    fn now(store: Store, sentence: String) -> Moment {
        let (layout, names) = (store.seating.get().game.layout(), store.names.get());
        let notices = store.notices.read();
        let unsaid = notices.iter().filter(|notice| !notice.repeats_move());
        let screen = store.screen.read();
        // The engine's line changes too often, and is there to be asked for.
        let steps = Some(&screen.steps).filter(|_| store.seating.get().kind != TableKind::Analysis);
        let card = [&screen.card.spoken].into_iter().chain(steps).filter(|text| !text.is_empty());
        let said = unsaid.map(|notice| strings::notice(notice, layout, &names));
        Moment {
            sentence,
            notices: said.chain(card.cloned()).collect(),
            bulletins: store.messages.read().bulletins,
            announcing: store.settings.read().preferences.is_on(Switch::Announce),
            behind_dialog: store.dialog.read().is_some(),
        }
    }

    /// What a listener has yet to hear, given the last moment.
    fn announcement(&self, last: &Moment, store: Store) -> String {
        let messages = store.messages.read();
        let events = if self.bulletins == last.bulletins { &[] } else { &messages.bulletin[..] };
        let mut text = String::new();
        for event in events {
            text += &strings::announcement(event, store.current_move.get());
        }
        // What still stands has been heard already.
        let repeated = self.notices.last().filter(|_| events.contains(&Event::Noticed));
        for notice in
            self.notices.iter().filter(|&it| repeated == Some(it) || !last.notices.contains(it))
        {
            text += notice;
            // Some screen readers skip text that is the same as last time, so the space varies.
            text.push(if self.bulletins.is_multiple_of(2) { ' ' } else { '\u{a0}' });
        }
        text
    }
}

pub fn speak_through(region: NodeRef<P>, sentence: Memo<String>) {
    let store = Store::from_context();
    let write = move |announcement: &str| {
        if let Some(region) = region.get_untracked() {
            rewrite(&region, announcement, &sentence.get_untracked());
        }
    };
    Effect::new(move |last: Option<Moment>| {
        let now = Moment::now(store, sentence.get());
        let Some(last) = last else {
            write("");
            return now;
        };
        let announcement =
            if now.announcing { untrack(|| now.announcement(&last, store)) } else { String::new() };
        if announcement.is_empty() {
            if now.sentence != last.sentence || (last.announcing && !now.announcing) {
                write("");
            }
        } else if last.behind_dialog && !now.behind_dialog {
            set_timeout(move || write(&announcement), AFTER_DIALOG);
        } else {
            write(&announcement);
        }
        now
    });
}

/// Replaces the region's content in one mutation, since each mutation may be spoken.
fn rewrite(region: &Element, announcement: &str, sentence: &str) {
    if let Some(hidden) =
        document().create_element("span").ok().filter(|_| !announcement.is_empty())
    {
        hidden.set_class_name("visually-hidden");
        hidden.set_text_content(Some(announcement));
        region.replace_children_with_node_2(&hidden, &document().create_text_node(sentence));
    } else if region.text_content().as_deref() != Some(sentence) {
        region.replace_children_with_str_1(sentence);
    }
}
