//! What the player has done with puzzles, stored apart from the main save.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::runs::{Run, Runs};
use super::{Diary, MAX_COUNT, PuzzleId, PuzzleResult};
use crate::engine::Day;

/// The format that this release writes.
const VERSION: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct PuzzleRecord {
    practice: u32,
    #[serde(flatten)]
    pub daily: Diary,
    #[serde(skip_serializing_if = "Diary::is_blank")]
    pub challenges: Diary,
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
    pub const MAX_LENGTH: usize = 128 * 1024;

    pub fn read(text: &str) -> FoundRecord {
        let (root, mut is_whole) = parse(text);
        let version = root["version"].as_u64().or_else(|| leading_version(text));
        if version.is_some_and(|version| version > VERSION.into()) {
            return FoundRecord::Newer;
        }
        let practice = u32::deserialize(&root["practice"]).ok().filter(|&it| it <= MAX_COUNT);
        is_whole &= version.is_some() && practice.is_some() && root["streaks"].is_array();
        is_whole &= root["challenges"].is_object() || root["challenges"].is_null();
        let [daily, challenges] =
            [&root, &root["challenges"]].map(|it| Diary::read(it, &mut is_whole));
        let record = PuzzleRecord { practice: practice.unwrap_or(0), daily, challenges };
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
        self.daily.merge(&other.daily);
        self.challenges.merge(&other.challenges);
    }

    /// Where a puzzle's result is kept, unless it is for practice.
    pub fn diary(&mut self, id: PuzzleId) -> Option<(&mut Diary, Day)> {
        match id {
            PuzzleId::Daily(day) => Some((&mut self.daily, day)),
            PuzzleId::Challenge(day) => Some((&mut self.challenges, day)),
            PuzzleId::Practice(..) | PuzzleId::Drill(..) => None,
        }
    }

    /// What a day of the calendar opens and shows: its puzzle, or if that is past and unsolved, a
    /// challenge that was solved.
    pub fn on_calendar(&self, day: Day, today: Day) -> (PuzzleId, PuzzleResult) {
        if day != today && self.challenges.is_solved(day) && !self.daily.is_solved(day) {
            (PuzzleId::Challenge(day), self.challenges.result(day))
        } else {
            (PuzzleId::Daily(day), self.daily.result(day))
        }
    }

    /// Either of a day's two puzzles keeps a streak going.
    fn streaks(&self) -> Runs {
        let mut streaks = self.daily.streaks.clone();
        streaks.add(&self.challenges.streaks.0);
        streaks
    }

    /// How many days in a row were solved on time, if they reach today or a day next to it.
    pub fn streak(&self, today: Day) -> u32 {
        // Tomorrow's is solved already for someone who has since travelled west.
        let mut near = [0, -1, 1].into_iter().map(|days| Day(today.0.saturating_add(days)));
        let streaks = self.streaks();
        near.find_map(|day| streaks.holding(day)).map_or(0, Run::days)
    }

    pub fn best_streak(&self) -> u32 {
        self.streaks().0.iter().map(|run| run.days()).max().unwrap_or(0)
    }

    pub fn has_solved_any(&self) -> bool {
        self.practice > 0 || self.daily.has_solved_any() || self.challenges.has_solved_any()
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
    let mut closed = ends
        .take(2)
        .flat_map(|at| ["", "}", "]}", "}}", "]}}"].map(|rest| [&text[..=at], rest].concat()));
    (closed.find_map(|text| serde_json::from_str(&text).ok()).unwrap_or_default(), false)
}
