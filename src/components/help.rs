use leptos::prelude::*;

use super::dialogs::{HELP, Heading, KEYS, modal};
use super::{ActionButton, prerendered};
use crate::state::Action;
use crate::strings::{self, HelpSection};

#[component]
pub fn HelpDialog() -> impl IntoView {
    let text = || {
        let [games, controls, rest @ ..] = strings::HELP_SECTIONS.map(section);
        let (label, address) = strings::WIKIPEDIA;
        view! {
            {games}
            {controls}
            <h3>{strings::KEYS}</h3>
            <KeyList />
            {rest}
            <p><OutsideLink label address=address.into() /></p>
        }
    };
    let content = view! {
        <Heading dialog=HELP text=strings::HELP />
        <div class="help" inner_html=prerendered(text)></div>
        <ActionButton action=Action::Close />
    };
    modal(HELP, content)
}

#[component]
pub fn KeysDialog() -> impl IntoView {
    let content = view! {
        <Heading dialog=KEYS text=strings::KEYS />
        <div inner_html=prerendered(KeyList)></div>
    };
    modal(KEYS, content)
}

fn section((heading, paragraphs): HelpSection) -> impl IntoView {
    let paragraph = |&(term, text): &(&'static str, &'static str)| {
        let term = (!term.is_empty()).then(|| view! { <strong>{term}</strong> " " });
        view! { <p>{term} {text}</p> }
    };
    view! {
        <h3>{heading}</h3>
        {paragraphs.iter().map(paragraph).collect_view()}
    }
}

#[component]
fn KeyList() -> impl IntoView {
    let entry = |(keys, effect)| {
        view! {
            <dt><kbd>{keys}</kbd></dt>
            <dd>{effect}</dd>
        }
    };
    view! { <dl class="keys">{strings::KEY_LIST.map(entry)}</dl> }
}

#[component]
pub fn OutsideLink(label: &'static str, address: String) -> impl IntoView {
    view! {
        <a href=address target="_blank" rel="noopener noreferrer">
            {label}
            <span class="visually-hidden">{strings::NEW_TAB}</span>
        </a>
    }
}
