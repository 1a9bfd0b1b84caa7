//! Look ahead: minimax, a step at a time or all at once.

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use super::board::Board;
use super::branch::{Branch, fits_whole};
use super::controls::{Button, Checkbox, Radio};
use crate::lab::model::address::{GAMES, late_position};
use crate::lab::model::minimax::{Search, Shortcuts};
use crate::lab::words;
use crate::rules::{Game, Mark, Move, Round};
use crate::strings::{self, say, text};

/// So many steps take some milliseconds, and the page is free between them.
const STEPS_AT_ONCE: u32 = 4000;

#[component]
pub fn LookAhead(start: RwSignal<Round>) -> impl IntoView {
    let (skips, mirrors) = (RwSignal::new(false), RwSignal::new(false));
    let position = Memo::new(move |_| start.read().last());
    let new_search = move || {
        Search::new(position.get(), Shortcuts { skips: skips.get(), mirrors: mirrors.get() })
    };
    let search = RwSignal::new(untrack(new_search));
    let (is_running, is_stepping) = (RwSignal::new(false), RwSignal::new(false));
    let is_done = Memo::new(move |_| search.read().is_done());

    let reset = move || {
        search.set(new_search());
        is_running.set(false);
        is_stepping.set(false);
    };
    // An effect runs again when anything that it read changes: here, the position or a checkbox.
    Effect::new(reset);

    // It keeps what it returns until its next run, and a timer stops when it is dropped.
    Effect::new(move |_: Option<Option<Interval>>| {
        let hurry = move || search.update(|search| (0..STEPS_AT_ONCE).for_each(|_| search.step()));
        (is_running.get() && !is_done.get()).then(|| Interval::new(0, hurry))
    });
    let is_busy = move || is_running.get() && !is_done.get();
    let step = move |_| {
        is_running.set(false);
        is_stepping.set(true);
        search.update(Search::step);
    };
    let run_or_pause = move |_| {
        is_stepping.set(false);
        is_running.set(!is_busy());
    };

    let sentence = Memo::new(move |_| match search.read().last_step {
        _ if is_busy() => say!("lab-step-running"),
        Some(step) => words::step(step),
        None => say!("lab-step-first", mark = strings::mark(position.get().turn())),
    });
    view! {
        <div class="look">
            <div class="look__steps">
                <div class="buttons">
                    <Button label=text!("lab-step") is_filled=true is_idle=is_done on:click=step />
                    <Button label=Signal::derive(move || if is_busy() { say!("lab-pause") } else { say!("lab-run") }) is_idle=is_done on:click=run_or_pause />
                    <Button label=text!("lab-reset") on:click=move |_| untrack(reset) />
                </div>
                <p class="sentence" role="status">{sentence}</p>
                <BoardCount boards=Memo::new(move |_| search.read().boards) is_done />
            </div>
            <div class="tree" class:tree--whole=move || fits_whole(position.get()) dir="ltr">
                <ul aria-label=text!("lab-tree-name")>
                    {move || view! { <Branch position=position.get() path=Vec::new() search=search.read_only() is_stepping=is_stepping.read_only() /> }}
                </ul>
            </div>
            <div class="look__options">
                <p class="aside">{text!("lab-tree-key")}</p>
                <Checkbox label=text!("lab-skip") about=text!("lab-skip-about") is_on=skips />
                <Checkbox label=text!("lab-mirrors") about=text!("lab-mirrors-about") is_on=mirrors />
            </div>
            <Start start />
        </div>
    }
}

#[component]
fn BoardCount(boards: Memo<u32>, is_done: Memo<bool>) -> impl IntoView {
    // Set apart by a margin, since each language has its own mark between thousands.
    let groups = move || match boards.get() {
        few @ ..10_000 => (String::new(), few.to_string()),
        many => ((many / 1000).to_string(), format!("{:03}", many % 1000)),
    };
    view! {
        // A screen reader is told the total, and not each number on the way.
        <p class="count" aria-live=move || if is_done.get() { "polite" } else { "off" } aria-atomic="true">
            {text!("lab-boards")}" "
            <strong data-boards=boards dir="ltr">
                {move || (boards.get() >= 10_000).then(|| view! { <span>{groups().0}</span> })}
                {move || groups().1}
            </strong>
        </p>
    }
}

/// Sets the position at the top of the tree.
#[component]
fn Start(start: RwSignal<Round>) -> impl IntoView {
    let game = Memo::new(move |_| start.read().game());
    // The two games allow the same moves.
    let switch_to = move |game: Game| {
        let Ok(round) = start.with(|old| Round::read(game, old.first(), old.notation().as_bytes()))
        else {
            return;
        };
        start.set(round);
    };
    let choice = move |one: Game| {
        view! { <Radio name="game" label=strings::game_name(one) is_chosen=Signal::derive(move || game.get() == one) choose=move || switch_to(one) /> }
    };
    let take_back =
        move |_| start.update(|round| *round = round.up_to(round.len().saturating_sub(1)));
    view! {
        <section class="look__start">
            <h3>{text!("lab-start")}</h3>
            <p>{text!("lab-start-about")}</p>
            <fieldset><legend class="visually-hidden">{text!("field-game")}</legend>{GAMES.map(choice)}</fieldset>
            <p class="aside">{move || strings::rule(game.get())}</p>
            <Board
                position=Signal::derive(move || start.read().last())
                latest=Signal::derive(move || start.read().moves().last().map(|mv| mv.to))
                play=move |square| start.update(|round| _ = round.play(Move::place(square)))
            />
            <div class="buttons">
                <Button label=text!("action-undo") is_idle=Signal::derive(move || start.read().is_empty()) on:click=take_back />
                <Button label=text!("lab-empty-board") on:click=move |_| start.set(Round::new(game.get(), Mark::X)) />
                <Button label=text!("lab-late-board") on:click=move |_| start.set(late_position(game.get())) />
            </div>
        </section>
    }
}
