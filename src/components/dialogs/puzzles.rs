use leptos::prelude::*;

use super::calendar::Calendar;
use super::modal::Modal;
use super::todays::Todays;
use crate::components::doodle::Doodle;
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
    let grade = RwSignal::new(0);
    let content = move || {
        let puzzles = store.puzzles.get();
        let practice = puzzles.next_practice(puzzles.skipped);
        let option = |it: u8| view! { <option value=it.to_string() selected=it == grade.get_untracked()>{strings::grade(it)}</option> };
        let known = puzzles.clone();
        let drills =
            move || Game::all().filter_map(|game| drill(game, grade.get(), &known)).collect_view();
        view! {
            <Streak puzzles=puzzles.clone() />
            <Todays />
            <Calendar puzzles=puzzles.clone() />
            <button type="button" class="way" data-practice="" on:click=move |_| open(practice)>
                <Picture class="icon" name="icon-next-puzzle" />
                <Text class="way__title" text=format!("{} ", text!("puzzle-practice")) />
                <Text class="way__text" text=strings::practice_teaser(&puzzles.record) />
            </button>
            <h3><Text text=text!("calendar-by-game") /></h3>
            <div class="field field--select">
                <select aria-label=text!("calendar-which-grade") on:change=move |event| grade.set(event_target_value(&event).parse().unwrap_or(0))>
                    {(0..GRADES).map(option).collect_view()}
                </select>
            </div>
            <div class="drills">{drills}</div>
        }
    };
    view! { <Modal dialog=Dialog::Puzzles title=text!("action-puzzles")>{content}</Modal> }
}

/// Opens the first of a game's puzzles in a grade that is yet to be solved. Some grades have none.
fn drill(game: Game, grade: u8, puzzles: &Puzzles) -> Option<impl IntoView + use<>> {
    let (store, shelf) = (Store::from_context(), PuzzleId::shelf(game, grade));
    let next = puzzles.first_open(shelf.clone()).or(shelf.clone().next())?;
    let solved = shelf.clone().filter(|&id| puzzles.record.result(id).is_earned()).count();
    Some(view! {
        <button type="button" class="tile" data-practice=game.name() on:click=move |_| store.dispatch(Intent::OpenPuzzle(next))>
            <Doodle game />
            <Text class="tile__text" text=format!("{} ", strings::game_name(game)) />
            <Text class="tile__text" text=if solved == 0 { String::new() } else { say!("calendar-shelf", number = solved, whole = shelf.count()) } />
        </button>
    })
}

#[component]
pub fn Streak(puzzles: Puzzles) -> impl IntoView {
    let (days, best) = (puzzles.record.streak(puzzles.today), puzzles.record.best_streak());
    let count = if days == 0 {
        say!("calendar-no-streak")
    } else {
        say!("calendar-in-a-row", count = days)
    };
    let record = say!("calendar-best", number = best);
    view! {
        <p class="streak">
            {(days > 0).then(|| view! { <Text class="streak__days" text=format!("{days} ") /> })}
            <Text text=if best == 0 { count } else { say!("dotted", first = count, second = record) } />
        </p>
    }
}
