//! Keeps the status's live region up to date, with "Announce moves" in hidden text before it.

use gloo_timers::callback::Timeout;
use leptos::html::P;
use leptos::prelude::*;
use web_sys::Element;

use super::status::notice_text;
use crate::state::{Event, State, Switch};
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
    /// What a listener has yet to hear, given the last moment.
    fn announcement(&self, last: &Moment, state: &State) -> String {
        let is_fresh = self.bulletins != last.bulletins;
        let events = if is_fresh { &state.session.bulletin[..] } else { &[] };
        let mut text = String::new();
        for event in events {
            text += &strings::announcement(event, state.current_move);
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
        let state = store.state();
        let now = Moment {
            sentence: sentence.get(),
            notice: notice_text(store),
            bulletins: state.session.bulletins,
            announcing: state.settings.preferences.is_on(Switch::Announce),
            behind_dialog: state.session.dialog.is_some(),
        };
        let Some(last) = last else {
            write("");
            return now;
        };
        let announcement =
            if now.announcing { now.announcement(&last, &state) } else { String::new() };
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
    if announcement.is_empty() && region.text_content().as_deref() == Some(sentence) {
        return;
    }
    let content = document().create_document_fragment();
    if let Some(hidden) =
        document().create_element("span").ok().filter(|_| !announcement.is_empty())
    {
        hidden.set_class_name("visually-hidden");
        hidden.set_text_content(Some(announcement));
        _ = content.append_child(&hidden);
    }
    _ = content.append_with_str_1(sentence);
    region.replace_children_with_node_1(&content);
}
