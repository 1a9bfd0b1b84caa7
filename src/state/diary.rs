//! How one series of daily puzzles has gone, day by day.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::runs::{Run, Runs};
use super::{MAX_COUNT, PuzzleResult};
use crate::engine::Day;

/// How many days' misses are kept. The oldest go first.
const MOST_MISSED_DAYS: usize = 1500;

/// How far the date can move while a puzzle is open: past midnight, or into another time zone.
const GRACE_DAYS: u32 = 1;

/// The most precious fields come first, so that they survive a record that is cut short.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Diary {
    /// The days whose puzzles were solved on time.
    pub(super) streaks: Runs,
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

impl Diary {
    /// Clears `is_whole` if any entry can't be read.
    pub(super) fn read(root: &Value, is_whole: &mut bool) -> Diary {
        let mut runs = |name| {
            let (mut runs, mut all) = (Runs::default(), entries::<Run>(&root[name], is_whole));
            *is_whole &= all.iter().all(|run| run.first <= run.last);
            all.retain(|run| run.first <= run.last);
            runs.add(&all);
            runs
        };
        let [streaks, others, opened, hinted, shown, missed] =
            ["streaks", "others", "opened", "hinted", "shown", "missed"].map(&mut runs);
        let mut diary = Diary { streaks, others, opened, hinted, shown, misses: Vec::new() };
        // Version 1 knew only that a day was missed, and not how often.
        let days = missed.0.iter().rev().flat_map(|run| (run.first.0..=run.last.0).rev());
        let once = days.take(MOST_MISSED_DAYS).map(|day| (Day(day), 1));
        for (day, misses) in once.chain(entries(&root["misses"], is_whole)) {
            diary.raise_misses(day, misses);
        }
        diary
    }

    pub(super) fn is_blank(&self) -> bool {
        *self == Diary::default()
    }

    pub(super) fn merge(&mut self, other: &Diary) {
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

    pub fn was_opened(&self, day: Day) -> bool {
        self.opened.holding(day).is_some()
    }

    /// Whether there is nothing more to earn on this day. One solved early must yet be opened.
    pub fn is_done(&self, today: Day) -> bool {
        self.is_solved_on_time(today) || (self.is_solved(today) && self.was_opened(today))
    }

    pub(super) fn has_solved_any(&self) -> bool {
        !self.streaks.0.is_empty() || !self.others.0.is_empty()
    }
}

/// Every valid entry of a list, which may be missing.
fn entries<T: DeserializeOwned>(list: &Value, is_whole: &mut bool) -> Vec<T> {
    let all = list.as_array().map_or(&[][..], Vec::as_slice);
    let valid: Vec<T> = all.iter().filter_map(|entry| T::deserialize(entry).ok()).collect();
    *is_whole &= valid.len() == all.len() && (list.is_array() || list.is_null());
    valid
}
