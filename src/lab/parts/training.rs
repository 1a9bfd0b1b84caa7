use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::controls::{Button, Radio};
use super::dice;
use super::memory::Memory;
use crate::lab::model::menace::{ByResult, Menace, Trainer};
use crate::lab::words;
use crate::named::Named;
use crate::rules::{Mark, Outcome};
use crate::strings::{say, text};

const TICK_MILLIS: u32 = 30;
/// A course is spread over about this many ticks, so that the chart is seen to grow.
const TICKS: u32 = 40;

#[component]
pub fn Training(memory: Memory, trainer: RwSignal<Trainer>) -> impl IntoView {
    let (games_left, pace) = (RwSignal::new(0), StoredValue::new(1));
    let is_training = Memo::new(move |_| games_left.get() > 0);
    let forgotten = RwSignal::new(None::<Menace>);

    let tick = move || {
        let games = games_left.get_untracked().min(pace.get_value());
        memory.change(|menace| {
            menace.train(trainer.get_untracked(), games, &mut dice());
            menace.plot();
        });
        *games_left.write() -= games;
    };
    Effect::new(move |_: Option<Option<Interval>>| {
        is_training.get().then(|| Interval::new(TICK_MILLIS, tick))
    });
    let course = move |games: u32| {
        let add = move |_| {
            *games_left.write() += games;
            pace.set_value(games_left.get().div_ceil(TICKS).min(50));
        };
        view! { <Button label=say!("lab-games", count = games) is_filled=games == 100 attr:data-train=games on:click=add /> }
    };
    let choice = move |one: Trainer| {
        view! { <Radio name="trainer" label=words::trainer(one) is_chosen=Signal::derive(move || trainer.get() == one) choose=move || trainer.set(one) /> }
    };

    let games = Memo::new(move |_| memory.menace.read().games());
    let forget = move |_| {
        if games.get() > 0 {
            games_left.set(0);
            forgotten.set(Some(memory.menace.get()));
            memory.change(Menace::forget);
        }
    };
    let can_undo = Memo::new(move |_| games.get() == 0 && forgotten.read().is_some());
    let undo = move |_| {
        if let Some(before) = forgotten.get().filter(|_| can_undo.get()) {
            memory.change(|menace| *menace = before);
        }
    };
    let sentence = move || {
        if is_training.get() {
            return say!("lab-training");
        }
        let ByResult { win, draw, loss } = memory.menace.read().results;
        say!("lab-results", draws = draw, games = games.get(), losses = loss, wins = win)
    };
    view! {
        <section class="training" data-games=games>
            <h3>{text!("lab-train")}</h3>
            <fieldset><legend class="visually-hidden">{text!("lab-trainer")}</legend>{[Trainer::Random, Trainer::Perfect].map(choice)}</fieldset>
            <div class="buttons">{[10, 100, 1000].map(course)}</div>
            <p class="sentence" role="status">{sentence}</p>
            <div class="buttons">
                <Button label=text!("lab-forget") is_idle=Signal::derive(move || games.get() == 0) on:click=forget />
                <Button label=text!("action-undo") is_idle=Signal::derive(move || !can_undo.get()) on:click=undo />
            </div>
        </section>
    }
}

#[component]
pub fn Rewards(memory: Memory) -> impl IntoView {
    let field = move |outcome: Outcome| {
        let reward = Memo::new(move |_| *{ memory.menace.read().rewards }.of(outcome));
        let option = move |beads: i8| {
            let label = if beads > 0 { format!("+{beads}") } else { beads.to_string() };
            view! { <option value=beads prop:selected=move || reward.get() == beads>{label}</option> }
        };
        let choose = move |event| {
            if let Ok(beads) = event_target_value(&event).parse() {
                memory.change(|menace| *menace.rewards.of(outcome) = beads);
            }
        };
        let id = format!("reward-{}", outcome.name());
        view! {
            <div>
                <label for=id.clone()>{words::result(outcome)}</label>
                <select id=id dir="ltr" on:change=choose>{(-5..=5).rev().map(option).collect_view()}</select>
            </div>
        }
    };
    view! {
        <section>
            <h3>{text!("lab-rewards")}</h3>
            <p>{text!("lab-rewards-about")}</p>
            <div class="rewards">{[Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)].map(field)}</div>
        </section>
    }
}
