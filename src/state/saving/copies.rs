//! Keeps the tabs that hold one table in step, through its latest copy in storage.

use super::entry::{Entry, Kind};
use super::shared::SharedSave;
use super::{Storage, room};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Pairing, Scores, Table};

/// Watches for one table going on in another tab.
#[derive(Default)]
pub(super) struct Watch {
    /// The text of its copy and of its round's result, so that only a change is parsed.
    seen: [Option<String>; 2],
}

impl Watch {
    /// Brings `table` up to date, and returns it if it was behind.
    pub fn catch_up(
        &mut self,
        table: &mut Table,
        shared: &SharedSave<impl Storage>,
    ) -> Option<Table> {
        let uncounted = table.history.id.filter(|_| table.history.counted.is_none());
        let places = [(Kind::Result, uncounted), (Kind::Copy, table.id())];
        let texts = places.map(|(kind, id)| shared.storage.get(&kind.key(id?)));
        if shared.locked || texts == self.seen {
            return None;
        }
        self.seen = texts;
        let mut was_behind = false;
        for (kind, id) in places {
            let entry = id.and_then(|id| kind.read(&shared.storage, id, shared.document.reset));
            if let Some(entry) = entry.filter(|entry| supersedes(&entry.table, table)) {
                (*table, was_behind) = (entry.table, true);
            }
        }
        was_behind.then(|| table.clone())
    }
}

/// Makes `table` the latest copy, unless another tab has gone on from `before`, its last state here.
/// Returns whether `table` is up to date.
pub(super) fn publish(
    table: &Table,
    before: Option<&Table>,
    shared: &SharedSave<impl Storage>,
) -> bool {
    let is_before = |other: &Table| before.is_some_and(|before| is_same_play(before, other));
    let Some(id) = table.id().filter(|_| !shared.locked) else {
        return true;
    };
    let (storage, reset) = (&shared.storage, shared.document.reset);
    let latest = Kind::Copy.read(storage, id, reset).map(|copy| copy.table);
    if latest.as_ref().is_some_and(|latest| supersedes(latest, table) && !is_before(latest)) {
        return false;
    }
    if !is_before(table) {
        if latest.is_none() {
            room::remove_old_copies(storage, reset);
        }
        let copy = Entry { id, at: rounds_counted(&shared.scores()), table: table.clone() };
        if shared.set(&Kind::Copy.key(id), &copy.write(reset)).is_err() {
            // The old copy would pass for a newer one.
            storage.remove(&Kind::Copy.key(id));
        }
    }
    true
}

/// Looking back, or at a hint, is not going on.
pub(super) fn is_same_play(one: &Table, other: &Table) -> bool {
    let mut other = Table { current_move: one.current_move, ..other.clone() };
    other.history.helped = one.history.helped;
    *one == other
}

/// Every change is published, so a stored copy that differs is the later one, even if it has
/// fewer moves. Only a result can't be taken back.
fn supersedes(stored: &Table, held: &Table) -> bool {
    let results =
        |table: &Table| table.series.results().len().max(table.history.counted.iter().len());
    results(stored) >= results(held) && !is_same_play(stored, held)
}

fn rounds_counted(scores: &Scores) -> u64 {
    let levels = || Level::all().map(Some).chain([None]);
    let pairings = Game::all().flat_map(|game| levels().map(move |level| Pairing { game, level }));
    pairings.map(|pairing| u64::from(scores[pairing].rounds())).sum()
}
