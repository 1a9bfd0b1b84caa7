use leptos::prelude::*;

use super::keys::KeyList;
use super::modal::Modal;
use crate::components::button::ActionButton;
use crate::components::outside_link::OutsideLink;
use crate::components::picture::Picture;
use crate::named::Named;
use crate::rules::Game;
use crate::screen::dialogs;
use crate::state::Dialog;
use crate::store::Store;
use crate::strings::{self, around_gap, say, text};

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

/// A game's rule beside its picture, with its solution for those who want it.
#[component]
fn Rule(game: Game, is_open: bool) -> impl IntoView {
    view! {
        <details class="rule" id=format!("help-{}", game.name()) open=is_open>
            <summary autofocus=is_open><h3>{strings::game_name(game)}</h3></summary>
            <Picture class="doodle" name=format!("game-{}", game.name()) />
            <p>{strings::help_rule(game)}</p>
            <details>
                <summary>{text!("help-solution")}</summary>
                <p>{strings::solution(game)}</p>
            </details>
        </details>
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
