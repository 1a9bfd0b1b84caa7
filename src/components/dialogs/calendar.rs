use leptos::prelude::*;

use crate::components::dates::{date_of, month_of, weekday_of};
use crate::components::picture::Picture;
use crate::components::words::{Text, Words};
use crate::engine::Day;
use crate::state::{Intent, Puzzles};
use crate::store::Store;
use crate::strings::{self, say, text};

/// A month of daily puzzles, each with what it earned.
#[component]
pub fn Calendar(puzzles: Puzzles) -> impl IntoView {
    let (store, Puzzles { today, record, .. }) = (Store::from_context(), puzzles);
    let first_of = |day: Day| day.month().next().unwrap_or(day);
    let first = RwSignal::new(first_of(today));
    let is_latest = move || first.get() == first_of(today);
    let days = move || {
        let button = |day: Day| {
            let (id, result) = record.on_calendar(day, today);
            let medal = result.medal().map(<&str>::from);
            view! {
                <button
                    type="button"
                    class="day"
                    data-day=day.to_string()
                    data-medal=medal
                    aria-label=say!("dotted", first = date_of(day), second = strings::puzzle_result(result))
                    aria-current=(day == today).then_some("date")
                    disabled={day > today}
                    on:click=move |_| store.dispatch(Intent::OpenPuzzle(id))
                >
                    <Picture class="star" name="icon-star" />
                    <Text text=day.of_month().to_string() />
                </button>
            }
        };
        let gap = (0..first.get().of_week()).map(|_| view! { <Text text="" /> }).collect_view();
        (gap, first.get().month().map(button).collect_view())
    };
    let monday = today.0 - i32::from(today.of_week());
    let weekday = |day| view! { <Text text=weekday_of(Day(day)) /> };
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
    }
}
