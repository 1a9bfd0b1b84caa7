use leptos::prelude::*;

use super::calendar::Calendar;
use super::modal::Modal;
use super::todays::Todays;
use crate::components::picture::Picture;
use crate::components::words::Text;
use crate::engine::puzzles::GRADES;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Dialog, Intent, PuzzleId, Puzzles};
use crate::store::Store;
use crate::strings::{self, say, text};

/// The streak, the calendar and practice.
#[component]
pub fn PuzzlesDialog() -> impl IntoView {
    let store = Store::from_context();
    let open = move |id| store.dispatch(Intent::OpenPuzzle(id));
    let grade = StoredValue::new(0);
    // A memo, so that other news doesn't take the focus from whatever is inside.
    let shown = Memo::new(move |_| {
        (store.dialog.get() == Some(Dialog::Puzzles)).then(|| store.puzzles.get())
    });
    let content = move || {
        let puzzles = shown.get()?;
        let (solved, skipped) = (puzzles.record.practice_solved(), puzzles.skipped);
        let option = |it: u8| view! { <option value=it.to_string() selected=it == grade.get_value()>{strings::grade(it)}</option> };
        let drill = |game: Game| {
            view! {
                <button type="button" class="tile" data-practice=game.name() on:click=move |_| open(PuzzleId::Drill(game, grade.get_value(), solved))>
                    <Picture class="doodle" name=format!("game-{}", game.name()) />
                    <Text class="tile__text" text=strings::game_name(game) />
                </button>
            }
        };
        Some(view! {
            <Streak puzzles=puzzles.clone() />
            <Calendar puzzles=puzzles.clone() />
            <Todays />
            <button type="button" class="card" data-practice="" on:click=move |_| open(PuzzleId::Practice(solved, skipped))>
                <Picture class="icon" name="icon-next-puzzle" />
                <Text class="card__title" text=format!("{} ", text!("puzzle-practice")) />
                <Text class="card__text" text=strings::practice_teaser(&puzzles.record) />
            </button>
            <h3><Text text=text!("puzzle-by-game") /></h3>
            <div class="field">
                <select aria-label=text!("puzzle-which-grade") on:change=move |event| grade.set_value(event_target_value(&event).parse().unwrap_or(0))>
                    {(0..GRADES).map(option).collect_view()}
                </select>
            </div>
            <div class="drills">{Game::all().map(drill).collect_view()}</div>
        })
    };
    view! { <Modal dialog=Dialog::Puzzles title=text!("action-puzzles")>{content}</Modal> }
}

#[component]
pub fn Streak(puzzles: Puzzles) -> impl IntoView {
    let best = say!("puzzle-best", number = puzzles.record.best_streak());
    view! {
        <p class="streak">
            <Text class="streak__days" text=format!("{} ", puzzles.record.streak(puzzles.today)) />
            <Text text=say!("dotted", first = text!("puzzle-in-a-row"), second = best) />
        </p>
    }
}
