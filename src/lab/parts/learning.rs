use leptos::prelude::*;

use super::board::Board;
use super::controls::Button;
use super::dice;
use super::matchbox::Matchbox;
use super::memory::Memory;
use crate::lab::model::menace::{has_box, total};
use crate::lab::words;
use crate::rules::{Game, Mark, Move, Round};
use crate::strings::{say, text};

/// A game against the matchboxes, with the boxes that it has opened.
#[component]
pub fn Learning(memory: Memory) -> impl IntoView {
    let menace = memory.menace;
    let round = RwSignal::new(Round::new(Game::Classic, Mark::X));
    // With the number of games when it was said, as it is no longer true once more have been learnt.
    let said = RwSignal::new((0, String::new()));
    let say = move |sentence| said.set((menace.read_untracked().games(), sentence));
    let sentence =
        move || Some(said.get()).filter(|it| it.0 == menace.read().games()).map(|it| it.1);

    let answer = move || {
        let position = round.read_untracked().last();
        if let Some(mv) = menace.read_untracked().draw(position, &mut dice()) {
            let beads = menace.read_untracked().beads(position);
            let own = beads.iter().find(|(other, _)| *other == mv).map_or(0, |&(_, count)| count);
            let square = words::square(mv.to);
            say(say!("lab-drew", own = own, square = square, total = total(&beads)));
            _ = round.write().play(mv);
        }
        let played = round.get_untracked();
        if let Some(outcome) = played.outcome() {
            memory.change(|menace| {
                menace.learn(&played);
                menace.plot();
            });
            let mut rewards = menace.read_untracked().rewards;
            say(words::lesson(*rewards.of(outcome)));
        }
    };
    let play = move |square| {
        _ = round.write().play(Move::place(square));
        answer();
    };
    let begin = move || {
        round.set(Round::new(Game::Classic, Mark::X));
        answer();
    };
    begin();

    let opened = move || {
        let round = round.read();
        let turns =
            round.moves().iter().enumerate().map(|(played, mv)| (round.position(played), mv.to));
        turns.filter(|(position, _)| has_box(position)).collect::<Vec<_>>()
    };
    view! {
        <section class="learning">
            <h3>{text!("lab-play-it")}</h3>
            <p class="sentence" role="status">{sentence}" "<strong>{move || words::status(round.read().last())}</strong></p>
            <Board
                position=Signal::derive(move || round.read().last())
                latest=Signal::derive(move || round.read().moves().last().map(|mv| mv.to))
                play
            />
            <div class="buttons"><Button label=text!("action-new-game") on:click=move |_| begin() /></div>
            <p class="aside" id="opened">{text!("lab-opened-boxes")}</p>
            <ol class="boxes boxes--opened" aria-labelledby="opened">
                <For each=opened key=|turn| *turn let:((position, square))>
                    <li><Matchbox position menace drawn=Some(square) /></li>
                </For>
            </ol>
        </section>
    }
}
