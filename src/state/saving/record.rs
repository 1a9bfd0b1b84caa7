//! Each kind of record: its key, its list, its text, and how two copies of it join.

use serde::Deserialize;
use serde_json::{Value, json};

use super::game::{StoredGame, read_game};
use crate::state::link::{self, Link};
use crate::state::{Balance, Kept, MAX_COUNT, Millis, OwnGame, PuzzleResult, Record, RoundId};

const VERSION: u32 = 1;
/// The lists of finished rounds, and of whatever was left under way.
pub(super) const PAST: &str = "past/";
pub(super) const OPEN: &str = "open/";

pub(super) fn round_key(id: RoundId) -> String {
    format!("round/{}", id.0)
}

pub(super) fn match_key(id: RoundId) -> String {
    format!("match/{}", id.0)
}

fn text_of(game: &OwnGame) -> String {
    written(&StoredGame::of(game))
}

/// The lesser, and then the greater. Of two alike, that is the second.
pub(super) fn ranked<T, R: Ord>([one, other]: [T; 2], rank: impl Fn(&T) -> R) -> [T; 2] {
    if rank(&one) <= rank(&other) { [one, other] } else { [other, one] }
}

impl Record {
    /// The same for all copies of it, in any browser.
    pub(super) fn key(&self) -> String {
        match self {
            Record::Round(kept) => kept.game.history.id.map(round_key).unwrap_or_default(),
            Record::Match(game) => game.series.id.map(match_key).unwrap_or_default(),
            Record::Puzzle(id, _) => format!("puzzle/{}", Link::Puzzle(*id).fragment()),
            Record::Balance(Balance { origin, game, level, names, .. }) => {
                format!("balance/{}", json!([origin, game, level, names]))
            }
            Record::Practised(_) => "practised".into(),
        }
    }

    /// Its list, and where it comes there: the latest first.
    pub(super) fn place(&self) -> String {
        let (list, at) = match self {
            Record::Round(kept) if kept.is_finished() => (PAST, kept.game.history.at),
            Record::Round(kept) => (OPEN, kept.game.history.at),
            Record::Match(it) if it.has_open_match() => (OPEN, it.history.at.max(it.series.at)),
            _ => ("rest/", 0),
        };
        format!("{list}{:020}/{}", Millis::MAX - at, self.key())
    }

    /// It gives the same in any order and however often. Text settles whatever rank doesn't.
    pub fn join(self, other: Record) -> Record {
        match (self, other) {
            (Record::Round(one), Record::Round(other)) => {
                let [lesser, greater] = ranked([*one, *other], |Kept { game, seat, .. }| {
                    // A live round's ending is the two players' to settle, and they may do so again.
                    let live = seat.map(|seat| (game.history.at, seat as u8));
                    (live, game.round_rank(), game.spent, text_of(game))
                });
                let game = greater.game.named_by(lesser.game.names());
                Record::Round(Box::new(Kept {
                    game,
                    counts: greater.counts || lesser.counts,
                    ..greater
                }))
            }
            (Record::Match(one), Record::Match(other)) => {
                let [lesser, greater] =
                    ranked([*one, *other], |game| (game.match_rank(), game.spent, text_of(game)));
                Record::Match(Box::new(greater.named_by(lesser.names())))
            }
            (Record::Puzzle(id, one), Record::Puzzle(_, it)) => Record::Puzzle(id, one.joined(it)),
            // One browser's counts only ever grew, so the greater is the later.
            (Record::Balance(mut one), Record::Balance(other)) => {
                one.counts = [0, 1, 2].map(|column| one.counts[column].max(other.counts[column]));
                other.rounds.into_iter().for_each(|round| one.add_round(round));
                Record::Balance(one)
            }
            (Record::Practised(one), Record::Practised(other)) => Record::Practised(one.max(other)),
            (_, other) => other,
        }
    }

    pub fn write(&self) -> String {
        let fields = match self {
            Record::Round(kept) => {
                let (game, seat) = (text_of(&kept.game), written(&kept.seat));
                format!(r#""round":{game},"seat":{seat},"counts":{}"#, kept.counts)
            }
            Record::Match(game) => format!(r#""match":{}"#, text_of(game)),
            Record::Puzzle(id, result) => {
                let (link, result) = (Link::Puzzle(*id).fragment(), written(result));
                format!(r#""puzzle":"{link}","result":{result}"#)
            }
            Record::Balance(balance) => format!(r#""balance":{}"#, written(balance)),
            Record::Practised(count) => format!(r#""practised":{count}"#),
        };
        format!(r#"{{"version":{VERSION},{fields}}}"#)
    }

    pub fn read(text: &str) -> Option<Record> {
        let json = Some(parsed(text)).filter(|json| json["version"] == VERSION)?;
        let is_count = |count: &u32| *count <= MAX_COUNT;
        let record = if let Some(game) = read_game(&json["round"]) {
            let seat = Option::deserialize(&json["seat"]).ok()?;
            let counts = json["counts"].as_bool()?;
            let is_true = game.history.counted.map_or(!counts, |counted| counted.stands);
            Record::Round(Box::new(is_true.then_some(Kept { game, seat, counts })?))
        } else if let Some(game) = read_game(&json["match"]) {
            Record::Match(Box::new(game))
        } else if let Some(Ok(Some(Link::Puzzle(id)))) = json["puzzle"].as_str().map(link::parse) {
            let result = PuzzleResult::deserialize(&json["result"]).ok();
            Record::Puzzle(id.key(), result.filter(|it| it.is_earned() || !it.is_on_time)?)
        } else if let Ok(balance) = Balance::deserialize(&json["balance"]) {
            Record::Balance(Some(balance).filter(|it| it.counts.iter().all(is_count))?)
        } else {
            Record::Practised(u32::deserialize(&json["practised"]).ok().filter(is_count)?)
        };
        Some(record).filter(|record| !record.key().is_empty())
    }
}

/// Null if it is not JSON.
pub(super) fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

/// Only a map whose keys aren't strings can fail to be written, and there is none.
pub(super) fn written(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
