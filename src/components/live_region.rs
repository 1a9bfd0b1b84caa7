//! Keeps the status's live region up to date, with "Announce moves" in hidden text before it.

use gloo_timers::callback::Timeout;
use leptos::html::P;
use leptos::prelude::*;
use web_sys::Element;

use super::words::escaped;
use crate::state::{Event, Notice, Switch};
use crate::store::Store;
use crate::strings;

/// A modal dialog hides the region from screen readers, which need a moment to find it again.
const AFTER_DIALOG_MILLIS: u32 = 100;

/// All that the region's content depends on.
struct Moment {
    sentence: String,
    notice: String,
    bulletins: u32,
    announcing: bool,
    behind_dialog: bool,
}

impl Moment {
    fn now(store: Store, sentence: String) -> Moment {
        let is_repeat = store.notice.read().as_ref().is_some_and(Notice::repeats_move);
        Moment {
            sentence,
            notice: if is_repeat { String::new() } else { store.notice_text.get() },
            bulletins: store.signals.messages.read().bulletins,
            announcing: store.shown_settings.read().preferences.is_on(Switch::Announce),
            behind_dialog: store.signals.dialog.read().is_some(),
        }
    }

    /// What a listener has yet to hear, given the last moment.
    fn announcement(&self, last: &Moment, store: Store) -> String {
        let messages = store.signals.messages.read();
        let events = if self.bulletins == last.bulletins { &[] } else { &messages.bulletin[..] };
        let mut text = String::new();
        for event in events {
            text += &strings::announcement(event, store.signals.current_move.get_untracked());
        }
        let is_noticed = self.notice != last.notice || events.contains(&Event::Noticed);
        if is_noticed && !self.notice.is_empty() {
            text += &self.notice;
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
            if now.announcing { now.announcement(&last, store) } else { String::new() };
        if announcement.is_empty() {
            if now.sentence != last.sentence || (last.announcing && !now.announcing) {
                write("");
            }
        } else if last.behind_dialog && !now.behind_dialog {
            Timeout::new(AFTER_DIALOG_MILLIS, move || write(&announcement)).forget();
        } else {
            write(&announcement);
        }
        now
    });
}

/// Replaces the region's content in one mutation, since each mutation may be spoken.
fn rewrite(region: &Element, announcement: &str, sentence: &str) {
    if !announcement.is_empty() {
        let (hidden, shown) = (escaped(announcement), escaped(sentence));
        region.set_inner_html(&format!(r#"<span class="visually-hidden">{hidden}</span>{shown}"#));
    } else if region.text_content().as_deref() != Some(sentence) {
        region.set_inner_html(&escaped(sentence));
    }
}
