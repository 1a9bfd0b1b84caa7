//! What the player has done with puzzles, stored apart from the main save.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::runs::{Run, Runs};
use super::{MAX_COUNT, PuzzleResult};
use crate::engine::Day;

/// The format that this release writes.
const VERSION: u32 = 3;

/// How many days' misses are kept. The oldest go first.
const MOST_MISSED_DAYS: usize = 1500;

/// How far the date can move while a puzzle is open: past midnight, or into another time zone.
const GRACE_DAYS: u32 = 1;

/// The most precious fields come first, so that they survive a record that is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PuzzleRecord {
    practice: u32,
    /// The days whose puzzles were solved on time.
    streaks: Runs,
    /// The days whose puzzles were solved at some other time.
    others: Runs,
    /// The days whose puzzles were opened on the day.
    opened: Runs,
    /// The days whose puzzles were helped, before they were solved: by a hint, and by the solution.
    hinted: Runs,
    shown: Runs,
    /// How often each day's puzzle was got wrong before it was solved, in order of days.
    misses: Vec<(Day, u32)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum FoundRecord {
    Whole(PuzzleRecord),
    /// With all that could be read of it.
    Damaged(PuzzleRecord),
    Newer,
}

impl PuzzleRecord {
    /// The longest text that is parsed, in bytes. No record is written that long.
    pub const MAX_LENGTH: usize = 64 * 1024;

    pub fn read(text: &str) -> FoundRecord {
        let (root, mut is_whole) = parse(text);
        let version = root["version"].as_u64().or_else(|| leading_version(text));
        if version.is_some_and(|version| version > VERSION.into()) {
            return FoundRecord::Newer;
        }
        let practice = u32::deserialize(&root["practice"]).ok().filter(|&it| it <= MAX_COUNT);
        is_whole &= version.is_some() && practice.is_some() && root["streaks"].is_array();
        let mut runs = |name| {
            let (mut runs, mut all) = (Runs::default(), entries::<Run>(&root[name], &mut is_whole));
            is_whole &= all.iter().all(|run| run.first <= run.last);
            all.retain(|run| run.first <= run.last);
            runs.add(&all);
            runs
        };
        let [streaks, others, opened, hinted, shown, missed] =
            ["streaks", "others", "opened", "hinted", "shown", "missed"].map(&mut runs);
        let practice = practice.unwrap_or(0);
        let mut record =
            PuzzleRecord { practice, streaks, others, opened, hinted, shown, misses: Vec::new() };
        // Version 1 knew only that a day was missed, and not how often.
        let days = missed.0.iter().rev().flat_map(|run| (run.first.0..=run.last.0).rev());
        let once = days.take(MOST_MISSED_DAYS).map(|day| (Day(day), 1));
        for (day, misses) in once.chain(entries(&root["misses"], &mut is_whole)) {
            record.raise_misses(day, misses);
        }
        if is_whole { FoundRecord::Whole(record) } else { FoundRecord::Damaged(record) }
    }

    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct Stored<'a> {
            version: u32,
            #[serde(flatten)]
            record: &'a PuzzleRecord,
        }
        serde_json::to_string(&Stored { version: VERSION, record: self }).unwrap_or_default()
    }

    /// Takes in what another tab or browser has done.
    pub fn merge(&mut self, other: &PuzzleRecord) {
        self.practice = self.practice.max(other.practice);
        self.streaks.add(&other.streaks.0);
        self.others.add(&other.others.0);
        self.opened.add(&other.opened.0);
        self.hinted.add(&other.hinted.0);
        self.shown.add(&other.shown.0);
        other.misses.iter().for_each(|&(day, misses)| self.raise_misses(day, misses));
    }

    /// One that was solved early, from the link of a friend further east, counts from now on.
    pub fn open_on_its_day(&mut self, day: Day) {
        self.opened.add(&[Run::of(day)]);
        if self.is_solved(day) && !self.result(day).was_shown {
            self.streaks.add(&[Run::of(day)]);
        }
    }

    /// It counts towards a streak if it is today's, or was when it was opened a while ago. Dates
    /// alone can't tell that from a link to yesterday's puzzle.
    pub fn solve(&mut self, day: Day, today: Day) {
        let is_just_over =
            self.opened.holding(day).is_some() && day.0.abs_diff(today.0) <= GRACE_DAYS;
        let is_earned = (day == today || is_just_over) && !self.result(day).was_shown;
        let days = if is_earned { &mut self.streaks } else { &mut self.others };
        days.add(&[Run::of(day)]);
    }

    pub fn note_help(&mut self, day: Day, is_solution: bool) {
        if is_solution { &mut self.shown } else { &mut self.hinted }.add(&[Run::of(day)]);
    }

    pub fn miss(&mut self, day: Day) {
        self.raise_misses(day, self.result(day).misses + 1);
    }

    fn raise_misses(&mut self, day: Day, misses: u32) {
        let place = self.misses.partition_point(|&(other, _)| other < day);
        match self.misses.get_mut(place).filter(|(other, _)| *other == day) {
            Some((_, known)) => *known = misses.min(MAX_COUNT).max(*known),
            None => self.misses.insert(place, (day, misses.min(MAX_COUNT))),
        }
        self.misses.drain(..self.misses.len().saturating_sub(MOST_MISSED_DAYS));
    }

    pub fn result(&self, day: Day) -> PuzzleResult {
        let misses = self.misses.iter().rfind(|(other, _)| *other == day).map_or(0, |it| it.1);
        // One browser's look at the solution doesn't undo another's solving it.
        let was_shown = self.shown.holding(day).is_some() && !self.is_solved_on_time(day);
        PuzzleResult {
            misses,
            is_solved: self.is_solved(day),
            was_hinted: self.hinted.holding(day).is_some(),
            was_shown,
        }
    }

    pub fn is_solved(&self, day: Day) -> bool {
        self.is_solved_on_time(day) || self.others.holding(day).is_some()
    }

    /// Whether it counts for the streak, which one solved early from a friend's link doesn't yet.
    pub fn is_solved_on_time(&self, day: Day) -> bool {
        self.streaks.holding(day).is_some()
    }

    /// How many days in a row were solved on time, if they reach today or a day next to it.
    pub fn streak(&self, today: Day) -> u32 {
        // Tomorrow's is solved already for someone who has since travelled west.
        let mut near = [0, -1, 1].into_iter().map(|days| Day(today.0.saturating_add(days)));
        near.find_map(|day| self.streaks.holding(day)).map_or(0, Run::days)
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks.0.iter().map(|run| run.days()).max().unwrap_or(0)
    }

    pub fn was_opened(&self, day: Day) -> bool {
        self.opened.holding(day).is_some()
    }

    /// Whether there is nothing more to earn on this day. One solved early must yet be opened.
    pub fn is_done(&self, today: Day) -> bool {
        self.is_solved_on_time(today) || (self.is_solved(today) && self.was_opened(today))
    }

    pub fn has_solved_any(&self) -> bool {
        self.practice > 0 || !self.streaks.0.is_empty() || !self.others.0.is_empty()
    }

    pub fn solve_practice(&mut self) {
        self.practice = MAX_COUNT.min(self.practice + 1);
    }

    pub fn practice_solved(&self) -> u32 {
        self.practice
    }
}

/// The version at the start of a text that wasn't parsed: a later format may well be longer.
fn leading_version(text: &str) -> Option<u64> {
    text.strip_prefix("{\"version\":")?.split_once(',')?.0.parse().ok()
}

/// The text as JSON, and whether that is all of it. Of a text that is cut short or broken, it is
/// the entries before the break.
fn parse(text: &str) -> (Value, bool) {
    let mut end = PuzzleRecord::MAX_LENGTH;
    if text.len() <= end {
        match serde_json::from_str(text) {
            Ok(root) => return (root, true),
            Err(error) => end = error.column(),
        }
    }
    let start = &text.as_bytes()[..end.min(text.len())];
    let ends = (0..start.len()).rev().filter(|&at| b"}]".contains(&start[at]));
    let mut closed =
        ends.take(2).flat_map(|at| ["", "}", "]}"].map(|rest| [&text[..=at], rest].concat()));
    (closed.find_map(|text| serde_json::from_str(&text).ok()).unwrap_or_default(), false)
}

/// Every valid entry of a list, which may be missing.
fn entries<T: DeserializeOwned>(list: &Value, is_whole: &mut bool) -> Vec<T> {
    let all = list.as_array().map_or(&[][..], Vec::as_slice);
    let valid: Vec<T> = all.iter().filter_map(|entry| T::deserialize(entry).ok()).collect();
    *is_whole &= valid.len() == all.len() && (list.is_array() || list.is_null());
    valid
}
