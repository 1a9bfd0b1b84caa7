use leptos::prelude::*;

use super::keys::KeyList;
use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::components::dom::prerendered;
use crate::components::outside_link::OutsideLink;
use crate::components::picture::Picture;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Action, Dialog};
use crate::strings::{self, HelpSection};

#[component]
pub fn HelpDialog() -> impl IntoView {
    let text = || {
        let [(games, rules), controls, rest @ ..] = strings::HELP_SECTIONS;
        let (label, address) = strings::WIKIPEDIA;
        let rule = |(game, &(name, text))| view! { <Rule game name text /> };
        view! {
            <h3 class="visually-hidden">{games}</h3>
            {Game::all().zip(rules).map(rule).collect_view()}
            {section(controls)}
            <h3>{strings::KEYS}</h3>
            <KeyList />
            {rest.map(section)}
            <p><OutsideLink label address=address.into() /></p>
        }
    };
    view! {
        <Modal dialog=Dialog::Help title=strings::HELP>
            <div class="help" inner_html=prerendered(text)></div>
            <ActionButton action=Action::Close />
        </Modal>
    }
}

/// A game's rule beside its picture, with its solution for those who want it.
#[component]
fn Rule(game: Game, name: &'static str, text: &'static str) -> impl IntoView {
    view! {
        <div class="rule" id=format!("help-{}", game.name()) tabindex="-1">
            <Picture class="doodle" name=format!("game-{}", game.name()) />
            <h4>{name}</h4>
            <p>{text}</p>
            <details>
                <summary>{strings::SHOW_SOLUTION}</summary>
                <p>{strings::solution(game)}</p>
            </details>
        </div>
    }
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
