use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::keys::KeyList;
use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::components::doodle::Doodle;
use crate::components::outside_link::OutsideLink;
use crate::named::Named;
use crate::rules::Game;
use crate::screen::dialogs;
use crate::state::{Dialog, Intent};
use crate::store::Store;
use crate::strings::{self, around_gap, say, text};
use crate::tasks::after_paint;

#[component]
pub fn HelpDialog() -> impl IntoView {
    let played = Store::from_context().seating.get_untracked().game;
    let games = [played].into_iter().chain(Game::all().filter(move |&game| game != played));
    view! {
        <Modal dialog=Dialog::Help title=text!("title-help")>
            <div class="help">
                    {games.map(|game| view! { <Rule game is_open=game == played /> }).collect_view()}
                    {section(strings::help_controls())}
                    <details><summary><h3>{text!("title-keys")}</h3></summary><KeyList /></details>
                    {strings::help_background().map(section)}
                    <p><OutsideLink label=text!("help-wikipedia") address=say!("help-wikipedia-address") /></p>
            </div>
            <ActionButton button=dialogs::close() />
        </Modal>
    }
}

/// A game's rule beside its picture, as on its page.
#[component]
fn Rule(game: Game, is_open: bool) -> impl IntoView {
    view! {
        <details class="rule" id=format!("help-{}", game.name()) open=is_open>
            <summary autofocus=is_open><h3>{strings::game_name(game)}</h3></summary>
            <Doodle game />
            <p>{strings::help_rule(game)}</p>
            {is_open.then(|| view! { <WaysOn /> })}
        </details>
    }
}

/// To the guide, which is always that of the game on the board, and to the lab.
#[component]
fn WaysOn() -> impl IntoView {
    let store = Store::from_context();
    let show_guide = move |_| {
        store.dispatch(Intent::Close);
        after_paint(|| {
            if let Some(title) = document().get_element_by_id("guide-title") {
                _ = title.unchecked_ref::<HtmlElement>().focus();
                title.scroll_into_view();
            }
        });
    };
    view! {
        <div class="dialog__buttons">
            <button type="button" class="btn" data-action="guide" on:click=show_guide>{text!("help-win")}</button>
            <a class="btn" href=format!("{}lab/", store.tab.read_untracked().page)>{text!("title-lab")}</a>
        </div>
    }
}

fn section((heading, paragraphs): strings::Section) -> impl IntoView {
    let paragraph = |(term, text): (&'static str, String)| {
        let (before, after) = around_gap(&text);
        let term = (!term.is_empty()).then(|| view! { <strong>{term}</strong> });
        // An empty text would be rendered as a space.
        let [before, after] = [before, after].map(|part| (!part.is_empty()).then_some(part));
        view! { <p>{before} {term} {after}</p> }
    };
    view! {
        <details>
            <summary><h3>{heading}</h3></summary>
            {paragraphs.into_iter().map(paragraph).collect_view()}
        </details>
    }
}
