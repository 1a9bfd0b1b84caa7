//! The puzzles that the player has solved, stored apart from the main save.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::MAX_COUNT;
use crate::engine::Day;

/// The format that this release writes.
const VERSION: u32 = 1;

/// How many runs each list keeps. The oldest go first, and a run can be of any length.
const MOST_RUNS: usize = 200;

/// How far the date can move while a puzzle is open: past midnight, or into another time zone.
const GRACE_DAYS: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleRecord {
    practice: u32,
    /// The days whose puzzles were solved on time.
    streaks: Runs,
    /// The days whose puzzles were solved at some other time.
    others: Runs,
    /// The days whose puzzles were got wrong, so that a reload gives no new first try.
    missed: Runs,
}

impl PuzzleRecord {
    /// The longest text that is parsed, in bytes. No record is written that long.
    pub const MAX_LENGTH: usize = 32 * 1024;

    /// Every valid entry of a stored record, or `None` if a newer release wrote it.
    pub fn read(text: &str) -> Option<PuzzleRecord> {
        let parsed = (text.len() <= Self::MAX_LENGTH).then(|| serde_json::from_str::<Value>(text));
        let root = parsed.and_then(Result::ok).unwrap_or_default();
        let version = root["version"].as_u64().or_else(|| leading_version(text));
        if version.is_some_and(|version| version > VERSION.into()) {
            return None;
        }
        Some(PuzzleRecord {
            practice: u32::deserialize(&root["practice"]).unwrap_or(0).min(MAX_COUNT),
            streaks: Runs::read(&root["streaks"]),
            others: Runs::read(&root["others"]),
            missed: Runs::read(&root["missed"]),
        })
    }

    pub fn write(&self) -> String {
        #[derive(Serialize)]
        struct Stored<'a> {
            version: u32,
            practice: u32,
            streaks: &'a Runs,
            others: &'a Runs,
            #[serde(skip_serializing_if = "Runs::is_empty")]
            missed: &'a Runs,
        }
        let PuzzleRecord { practice, streaks, others, missed } = self;
        let stored = Stored { version: VERSION, practice: *practice, streaks, others, missed };
        serde_json::to_string(&stored).unwrap_or_default()
    }

    /// Takes in what another tab has solved.
    pub fn merge(&mut self, other: &PuzzleRecord) {
        self.practice = self.practice.max(other.practice);
        self.streaks.add(&other.streaks.0);
        self.others.add(&other.others.0);
        self.missed.add(&other.missed.0);
    }

    /// Records a day's puzzle, which counts towards a streak if it is today's, or was a moment ago.
    pub fn solve_daily(&mut self, puzzle_day: Day, today: Day) {
        if puzzle_day.0.abs_diff(today.0) <= GRACE_DAYS {
            self.streaks.add(&[Run::of(puzzle_day)]);
        } else {
            self.solve_other_day(puzzle_day);
        }
    }

    /// Records a puzzle that was not today's when it was opened. Dates alone can't tell a link to
    /// yesterday's puzzle from a puzzle that was opened before midnight.
    pub fn solve_other_day(&mut self, puzzle_day: Day) {
        self.others.add(&[Run::of(puzzle_day)]);
    }

    pub(super) fn miss(&mut self, day: Day) {
        self.missed.add(&[Run::of(day)]);
    }

    pub(super) fn was_missed(&self, day: Day) -> bool {
        self.missed.holding(day).is_some()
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

/// Some days in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Run {
    first: Day,
    last: Day,
}

impl Run {
    fn of(day: Day) -> Run {
        Run { first: day, last: day }
    }

    fn days(self) -> u32 {
        self.first.0.abs_diff(self.last.0).saturating_add(1)
    }

    /// Whether at least one day lies between the end of this run and the start of `later`.
    fn is_well_before(self, later: Run) -> bool {
        self.last.0.saturating_add(1) < later.first.0
    }
}

/// A set of days, as runs in order with gaps between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
struct Runs(Vec<Run>);

impl Runs {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn read(list: &Value) -> Runs {
        let entries = list.as_array().into_iter().flatten();
        let runs = entries.filter_map(|entry| Run::deserialize(entry).ok());
        let valid: Vec<Run> = runs.filter(|run| run.first <= run.last).collect();
        let mut runs = Runs::default();
        runs.add(&valid);
        runs
    }

    fn holding(&self, day: Day) -> Option<Run> {
        self.0.iter().copied().find(|run| run.first <= day && day <= run.last)
    }

    fn add(&mut self, runs: &[Run]) {
        for mut new in runs.iter().copied() {
            let place = self.0.iter().take_while(|old| old.is_well_before(new)).count();
            while self.0.get(place).is_some_and(|&old| !new.is_well_before(old)) {
                let old = self.0.remove(place);
                new = Run { first: new.first.min(old.first), last: new.last.max(old.last) };
            }
            self.0.insert(place, new);
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_RUNS));
    }
}
