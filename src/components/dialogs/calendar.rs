use leptos::prelude::*;

use crate::components::dates::{date_of, month_of, weekday_of};
use crate::components::picture::Picture;
use crate::components::words::{Text, Words};
use crate::engine::Day;
use crate::named::Named;
use crate::state::view::Sign;
use crate::state::{Intent, PuzzleId, Puzzles};
use crate::store::Store;
use crate::strings::{self, text};

/// A month of days, each with what its puzzle and its challenge earned.
#[component]
pub fn Calendar(puzzles: Puzzles) -> impl IntoView {
    let (store, Puzzles { today, record, .. }) = (Store::from_context(), puzzles);
    let first_of = |day: Day| day.month().next().unwrap_or(day);
    let first = RwSignal::new(first_of(today));
    let opens_challenge = StoredValue::new(false);
    let is_latest = move || first.get() == first_of(today);
    let days = move || {
        let button = |day: Day| {
            let ids = [PuzzleId::Daily(day), PuzzleId::Challenge(day)];
            let results = ids.map(|id| record.result(id));
            view! {
                <button
                    type="button"
                    class="day"
                    data-day=day.to_string()
                    data-medal=Sign::star(results).map(Sign::name)
                    aria-label=strings::calendar_day(&date_of(day), results)
                    aria-current=(day == today).then_some("date")
                    disabled={day > today}
                    on:click=move |_| store.dispatch(Intent::OpenPuzzle(ids[usize::from(opens_challenge.get_value())]))
                >
                    <span class="day__signs">{results.into_iter().filter_map(Sign::of).map(picture).collect_view()}</span>
                    <Text text=day.of_month().to_string() />
                </button>
            }
        };
        let gap = (0..first.get().of_week()).map(|_| view! { <Text text="" /> }).collect_view();
        (gap, first.get().month().map(button).collect_view())
    };
    let monday = today.0 - i32::from(today.of_week());
    let weekday = |day| view! { <Text text=weekday_of(Day(day)) /> };
    let meaning = |sign| view! { <li>{picture(sign)}<Text text=strings::sign(sign) /></li> };
    view! {
        <div class="month">
            <button type="button" class="btn btn--icon" aria-label=text!("month-before") on:click=move |_| first.update(|first| *first = first_of(Day(first.0 - 1)))>
                <Picture class="icon" name="icon-previous-mistake" />
            </button>
            <h3><Words text=move || month_of(first.get()) /></h3>
            <button
                type="button"
                class="btn btn--icon"
                aria-label=text!("month-after")
                aria-disabled=move || is_latest().then_some("true")
                on:click=move |_| first.update(|first| *first = first_of(Day(first.0 + 31).min(today)))
            >
                <Picture class="icon" name="icon-next-mistake" />
            </button>
        </div>
        <div class="days" aria-hidden="true">{(monday..monday + 7).map(weekday).collect_view()}</div>
        <div class="days">{days}</div>
        <ul class="key">{Sign::all().map(meaning).collect_view()}</ul>
        <div class="field field--select">
            <select aria-label=text!("calendar-opens") on:change=move |event| opens_challenge.set_value(event_target_value(&event) == "challenge")>
                <option value="puzzle">{text!("calendar-opens-puzzle")}</option>
                <option value="challenge">{text!("calendar-opens-challenge")}</option>
            </select>
        </div>
    }
}

fn picture(sign: Sign) -> impl IntoView {
    let (class, name) = match sign {
        Sign::Perfect => ("star star--perfect", "icon-star"),
        Sign::Solved => ("star", "icon-star"),
        Sign::OffDay => ("icon", "icon-end-review"),
        Sign::Shown => ("icon", "icon-solution"),
    };
    view! { <Picture class name /> }
}
