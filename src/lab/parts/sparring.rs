use leptos::prelude::*;

use super::board::Board;
use super::controls::Button;
use super::dice;
use crate::lab::model::proof::Turn;
use crate::lab::model::strategy::Rule;
use crate::lab::words;
use crate::rules::{Game, Mark};
use crate::strings::text;

/// A game against the list.
#[component]
pub fn Sparring(rules: ReadSignal<Vec<Rule>>) -> impl IntoView {
    let turns = RwSignal::new(Vec::<Turn>::new());
    let latest = Memo::new(move |_| turns.read().last().copied());
    let position =
        Memo::new(move |_| latest.get().map_or(Game::Classic.start(Mark::X), |turn| turn.position));

    let reply = move || {
        let choice = dice().choice(Turn::all_by(&rules.read(), position.get()));
        turns.write().extend(choice);
    };
    let play = move |square| {
        let turn = Turn::new(position.get(), square, None);
        turns.write().extend(turn);
        reply();
    };
    let let_it_start = move |_| {
        turns.set(Vec::new());
        reply();
    };
    let sentence = move || {
        let next = words::status(position.get());
        view! { <span>{latest.get().map(words::turn)}</span>" "<strong>{next}</strong> }
    };
    view! {
        <section class="sparring">
            <h3>{text!("lab-spar")}</h3>
            <p class="sentence" role="status">{sentence}</p>
            <Board position latest=Signal::derive(move || latest.get().map(|turn| turn.square)) play />
            <div class="buttons">
                <Button label=text!("lab-you-start") on:click=move |_| turns.set(Vec::new()) />
                <Button label=text!("lab-it-starts") on:click=let_it_start />
            </div>
        </section>
    }
}
