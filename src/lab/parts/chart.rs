use leptos::prelude::*;

use crate::lab::model::menace::{Menace, Point, Trainer};
use crate::lab::words;
use crate::named::Named;
use crate::strings::{say, text};

const TRAINERS: [Trainer; 2] = [Trainer::Perfect, Trainer::Random];

/// The chance of losing, game by game. The key beneath it says the same in words.
#[component]
pub fn Chart(menace: ReadSignal<Menace>) -> impl IntoView {
    let curve = Memo::new(move |_| menace.read().curve.clone());
    let games = move || curve.read().last().map_or(0, |point| point.games).max(10);
    let line = move |trainer: Trainer| {
        let outline = move || {
            let place = |point: &Point| {
                let x = u64::from(point.games) * 1000 / u64::from(games());
                format!("{x} {}", 1000 - (point.against(trainer) * 1000.0) as i32)
            };
            format!("M{}h0", Vec::from_iter(curve.read().iter().map(place)).join(" "))
        };
        view! { <path data-trainer=trainer.name() d=outline /> }
    };
    let key = move |trainer: Trainer| {
        let chance = move |point: Option<&Point>| point.map_or(0.0, |point| point.against(trainer));
        let sentence = move || {
            let [then, now] =
                [curve.read().first(), curve.read().last()].map(chance).map(words::percent);
            say!("lab-chance", now = now, then = then, trainer = words::trainer(trainer))
        };
        view! { <li data-trainer=trainer.name()>{sentence}</li> }
    };
    view! {
        <section>
            <h3>{text!("lab-chart")}</h3>
            <div class="chart" aria-hidden="true" dir="ltr">
                <span>"100%"</span>
                <svg viewBox="0 0 1000 1000" preserveAspectRatio="none">
                    <path class="chart__axes" d="M0 0V1000H1000M0 500H1000M0 0H1000" />
                    {TRAINERS.map(line)}
                </svg>
                <span>"0"</span>
                <span dir="auto">{move || say!("lab-games", count = games())}</span>
            </div>
            <ul class="key">{TRAINERS.map(key)}</ul>
            <p class="aside">{text!("lab-chart-about")}</p>
        </section>
    }
}
