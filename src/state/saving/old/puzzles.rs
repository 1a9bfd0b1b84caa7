//! The puzzle record, versions 1 to 3, which kept runs of days.

use serde::Deserialize;
use serde_json::Value;

use crate::engine::Day;
use crate::state::saving::save::readable_part;
use crate::state::{MAX_COUNT, PuzzleId, PuzzleResult, Record};

/// In bytes. None was written that long.
const MAX_LENGTH: usize = 128 * 1024;
/// The days that a link can name, and more of them than a list ever had.
const DAYS: std::ops::Range<i64> = -719_528..2_932_897;
const MOST_DAYS: usize = 20_000;

/// Adds all that can be read, and says whether that was everything.
pub(super) fn read_text(text: &str, records: &mut Vec<Record>) -> bool {
    let (root, is_whole) = readable_part(text, MAX_LENGTH);
    read(&root, records) && is_whole
}

pub(super) fn read(root: &Value, records: &mut Vec<Record>) -> bool {
    let practice = u32::deserialize(&root["practice"]).ok().filter(|&it| it <= MAX_COUNT);
    records.extend(practice.filter(|&count| count > 0).map(Record::Practised));
    let is_known = root["version"].as_u64().is_some_and(|version| version <= 3);
    read_days(root, PuzzleId::Daily, records)
        & read_days(&root["challenges"], PuzzleId::Challenge, records)
        & (is_known && practice.is_some() && root["streaks"].is_array())
}

fn read_days(lists: &Value, id: fn(Day) -> PuzzleId, records: &mut Vec<Record>) -> bool {
    let mut results = Vec::<(Day, PuzzleResult)>::new();
    let mut is_whole = lists.is_object() || lists.is_null();
    for name in ["shown", "hinted", "opened", "missed", "misses", "others", "streaks"] {
        let runs = Vec::from_iter(lists[name].as_array().into_iter().flatten().map(run));
        is_whole &= (lists[name].is_array() || lists[name].is_null()) && !runs.contains(&None);
        let days = |(first, last, misses)| (first..=last).map(move |day| (Day(day), misses));
        for (day, misses) in runs.into_iter().flatten().flat_map(days).take(MOST_DAYS) {
            let place = results.binary_search_by_key(&day, |it| it.0).unwrap_or_else(|place| {
                results.insert(place, (day, PuzzleResult::default()));
                place
            });
            let result = &mut results[place].1;
            match name {
                "shown" => result.was_shown = true,
                "hinted" => result.was_hinted = true,
                "opened" => result.was_opened = true,
                "others" => result.is_solved = true,
                "streaks" => {
                    (result.is_solved, result.is_on_time, result.was_shown) = (true, true, false)
                }
                _ => result.misses = result.misses.max(misses),
            }
        }
    }
    records.extend(results.into_iter().map(|(day, result)| Record::Puzzle(id(day), result)));
    is_whole
}

/// The first and last day of a run, or one day with its misses. Version 1 knew only that a day was missed.
fn run(entry: &Value) -> Option<(i32, i32, u16)> {
    let day = |json: &Value| json.as_i64().filter(|day| DAYS.contains(day)).map(|day| day as i32);
    match day(&entry[0]) {
        Some(day) => Some((day, day, entry[1].as_u64()?.try_into().unwrap_or(u16::MAX))),
        None => Some((day(&entry["first"])?, day(&entry["last"])?, 1)).filter(|run| run.0 <= run.1),
    }
}
