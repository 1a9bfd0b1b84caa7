use leptos::prelude::*;

use super::diagram::Diagram;
use super::doodle::Doodle;
use crate::engine::Level;
use crate::guide::{self, Idea};
use crate::named::Named;
use crate::rules::Game;
use crate::state::History;
use crate::state::link::Link;
use crate::strings::{self, say, text};

/// What a game's page says below the app. `home` is the way from there to the language's first page.
///
/// It is prerendered and never hydrated; `web/pages.js` swaps it for another page's.
#[component]
pub fn Guide(game: Game, home: String) -> impl IntoView {
    let other_game = |other: Game| {
        // The first page would otherwise open the game that the player is leaving.
        let fragment = if other == Game::Classic { "#classic" } else { "" };
        let address = format!("{home}{}{fragment}", other.page());
        view! { <li><a href=address>{strings::full_name(other)}</a></li> }
    };
    view! {
        <article class="guide" role="region" data-guide=game.name() aria-labelledby="guide-title">
            <h2 id="guide-title" tabindex="-1">{say!("page-guide", game = strings::full_name(game))}</h2>
            <p>{guide::description(game)}</p>
            <h3>{text!("page-rules")}</h3>
            <div class="guide__rules">
                <Doodle game />
                <p>{strings::help_rule(game)}</p>
            </div>
            <h3>{text!("help-win")}</h3>
            <p>{text!("page-ideas")}</p>
            <div class="guide__ideas">{guide::ideas(game).into_iter().map(idea).collect_view()}</div>
            <h3>{text!("page-solution")}</h3>
            <p>{guide::solution(game)}</p>
            <nav aria-labelledby="guide-more">
                <h3 id="guide-more">{text!("page-more")}</h3>
                <ul>
                    {Game::all().filter(|&other| other != game).map(other_game).collect_view()}
                    <li><a href=format!("{home}lab/")>{text!("title-lab")}</a></li>
                </ul>
            </nav>
        </article>
    }
}

fn idea(Idea { title, text, round, shaded, claim }: Idea) -> impl IntoView {
    let position = round.last();
    let link = Link::Round { history: History::new(round), vs: Some(Level::Expert) };
    view! {
        <section>
            <h4>{title}</h4>
            <a href=link.fragment()><Diagram position shaded claim /></a>
            <p>{text}</p>
        </section>
    }
}
