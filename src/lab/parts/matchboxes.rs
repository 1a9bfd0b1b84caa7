//! Teach the matchboxes: a machine that learns from its games.

use leptos::prelude::*;

use super::chart::Chart;
use super::controls::Button;
use super::learning::Learning;
use super::matchbox::Matchbox;
use super::memory::Memory;
use super::training::{Rewards, Training};
use crate::lab::model::menace::{BOXES, Trainer};
use crate::strings::{say, text};

/// Those of its first two moves.
const BOXES_AT_FIRST: usize = 13;
const MORE_BOXES: usize = 36;

#[component]
pub fn Matchboxes(trainer: RwSignal<Trainer>) -> impl IntoView {
    let memory = Memory::open();
    let menace = memory.menace;
    let shown = RwSignal::new(BOXES_AT_FIRST);
    view! {
        <p class="lead">{text!("lab-matchboxes-about")}</p>
        {move || memory.trouble.get().map(|trouble| view! { <p class="fault" role="alert">{trouble}</p> })}
        <div class="teach">
            <Learning memory />
            <div>
                <Training memory trainer />
                <Chart menace />
                <Rewards memory />
            </div>
        </div>
        <section data-boxes=BOXES.len()>
            <h3>{text!("lab-all-boxes")}</h3>
            <p>{say!("lab-all-boxes-about", boxes = BOXES.len())}</p>
            <ol class="boxes">
                <For each=move || BOXES.iter().copied().take(shown.get()) key=|position| *position let:position>
                    <li><Matchbox position menace /></li>
                </For>
            </ol>
            <div class="buttons">
                <Button label=text!("lab-more-boxes") is_idle=Signal::derive(move || shown.get() >= BOXES.len()) on:click=move |_| *shown.write() += MORE_BOXES />
            </div>
        </section>
    }
}
