//! Decides what is read from and written to storage, and when to leave it alone.

use std::mem;

use super::copies::{Watch, is_same_play, publish};
use super::document::Document;
use super::puzzles::PuzzleWatch;
use super::read::examine;
use super::shared::SharedSave;
use super::write::write_document;
use super::{KEY, PastRound, Saved, Storage, Unavailable};
use crate::state::{Intent, Millis, PuzzleRecord, State, Table, Warning};

/// One tab's view of the save.
///
/// The save goes in two places. The one that all tabs share is the authority on tallies,
/// preferences and the profile; the tab's own says which round is on its board.
///
/// A page calls [`open`](Self::open) once. Before each intent it takes in all the
/// [`news`](Self::news). After each, it passes on what happened with [`record`](Self::record) and
/// [`wipe`](Self::wipe), and then calls [`store`](Self::store).
pub struct Archive<S> {
    shared: SharedSave<S>,
    own: S,
    /// The game as the page last stored it, so that an unchanged one is not written again.
    stored: Saved,
    /// The same with the news since then. Where the page differs from this, it made the change.
    held: Saved,
    table_watch: Watch,
    replaced_watch: Watch,
    puzzles: PuzzleWatch,
    warned: bool,
}

impl<S: Storage> Archive<S> {
    pub fn new(shared: S, own: S) -> Archive<S> {
        Archive {
            shared: SharedSave::new(shared),
            own,
            stored: Saved::default(),
            held: Saved::default(),
            table_watch: Watch::default(),
            replaced_watch: Watch::default(),
            puzzles: PuzzleWatch::default(),
            warned: false,
        }
    }

    /// The game to start from, and what the player should be told about it.
    pub fn open(&mut self) -> (Saved, Option<Warning>) {
        let own = self.own.get(KEY).and_then(|text| examine(&text)?.whole());
        self.shared.open(own.clone());
        self.held = self.shared.complete().saved;
        if let Some(Document { saved, .. }) = own {
            (self.held.table, self.held.replaced) = (saved.table, saved.replaced);
        }
        self.held = self.caught_up();
        self.store_own();
        // Trying at once shows whether storage works before there is anything to lose.
        let tried =
            if self.shared.wants_writing { self.shared.write() } else { self.shared.probe() };
        (self.held.clone(), self.shared_warning().or_else(|| self.warn_once(tried)))
    }

    /// The game as it would be had the tab been open all along.
    fn caught_up(&mut self) -> Saved {
        let mut state = State::default();
        state.apply(Intent::Restore(Box::new(self.held.clone())), 0);
        while let Some(intent) = self.table_news() {
            state.apply(intent, 0);
        }
        state.saved()
    }

    /// One thing that other tabs have done. Ask again until there is none.
    pub fn news(&mut self) -> Option<Intent> {
        self.shared.refresh();
        // The table comes first: until it has caught up, its clock may be running wrongly.
        self.table_news()
            .or_else(|| self.shared_warning().map(Intent::Warn))
            .or_else(|| self.shared_news())
            .or_else(|| self.puzzles.news(&self.shared.storage).map(Intent::AdoptPuzzles))
    }

    /// Makes the next [`news`](Self::news) look at every key. Call it when storage has changed.
    pub fn rescan(&mut self) {
        self.shared.wants_rescan = true;
    }

    fn table_news(&mut self) -> Option<Intent> {
        let Saved { table, replaced, .. } = &mut self.held;
        let newer = self.table_watch.catch_up(table, &self.shared).or_else(|| {
            let replaced = replaced.as_mut().filter(|replaced| replaced.id() != table.id())?;
            self.replaced_watch.catch_up(replaced, &self.shared)
        });
        Some(Intent::CatchUp(Box::new(newer?)))
    }

    fn shared_news(&mut self) -> Option<Intent> {
        let Saved { preferences, profile, .. } = &self.shared.document.saved;
        let (scores, held) = (self.shared.scores(), &mut self.held);
        if held.scores != scores || held.preferences != *preferences {
            (held.scores, held.preferences) = (scores.clone(), *preferences);
            Some(Intent::Adopt(Box::new(scores), *preferences))
        } else if held.profile != *profile {
            held.profile = profile.clone();
            Some(Intent::AdoptProfile(profile.clone()))
        } else {
            None
        }
    }

    /// Keeps the result of a round that has just scored, unless another tab was first.
    pub fn record(&mut self, table: &Table, now: Millis) {
        self.shared.record(table, now);
    }

    /// Wipes the tallies, past rounds and puzzle record of every tab.
    pub fn wipe(&mut self, now: Millis) {
        self.shared.wipe(now);
    }

    pub fn store_puzzles(&self, record: &PuzzleRecord) {
        self.puzzles.store(&self.shared.storage, record);
    }

    /// The latest finished rounds of all tabs, newest first.
    pub fn past(&self) -> Vec<PastRound> {
        self.shared.past()
    }

    /// Saves whatever the page has changed. The first failure, and only that, gives a warning.
    pub fn store(&mut self, saved: &Saved) -> Option<Warning> {
        let before = mem::replace(&mut self.held, saved.clone());
        if *saved == before && *saved == self.stored && !self.shared.wants_writing {
            return None;
        }
        self.shared.refresh();
        self.share_changes(&before, saved);
        self.store_own();
        let written = if self.shared.wants_writing { self.shared.write() } else { Ok(()) };
        self.shared_warning().or_else(|| self.warn_once(written))
    }

    /// Changes only those parts of the shared save that the page has changed.
    fn share_changes(&mut self, before: &Saved, saved: &Saved) {
        let prefers = saved.preferences != before.preferences;
        let renames = saved.profile != before.profile;
        let table = &saved.table;
        let mut tables_before = [&before.table].into_iter().chain(&before.replaced);
        let earlier = tables_before.find(|old| old.id() == table.id());
        // Switching on the move values marks the round as helped, which doesn't make it the latest.
        let only_prefers = prefers && is_same_play(table, &before.table);
        let plays =
            *table != before.table && !only_prefers && publish(table, earlier, &self.shared);
        // Where no results can be listed, the page's own count is the only one.
        let counts = saved.scores != before.scores
            && saved.scores != self.shared.scores()
            && self.shared.storage.keys().is_empty();

        let latest = &mut self.shared.document.saved;
        if plays {
            (latest.table, latest.replaced) = (table.clone(), saved.replaced.clone());
        }
        if counts {
            latest.scores = saved.scores.clone();
        }
        if prefers {
            latest.preferences = saved.preferences;
        }
        if renames {
            latest.profile = saved.profile.clone();
        }
        self.shared.wants_writing |= plays || counts || prefers || renames;
    }

    fn store_own(&mut self) {
        self.stored = self.held.clone();
        let mut own = self.shared.complete();
        own.saved = Saved { scores: own.saved.scores, ..self.held.clone() };
        if self.own.set(KEY, &write_document(&own)).is_err() {
            // An old copy would bring back an old round in place of the shared save's.
            self.own.remove(KEY);
        }
    }

    fn shared_warning(&mut self) -> Option<Warning> {
        let warning = self.shared.warning.take();
        // That warning says already that nothing is saved.
        self.warned |= warning == Some(Warning::NewerSave);
        warning
    }

    fn warn_once(&mut self, written: Result<(), Unavailable>) -> Option<Warning> {
        (written.is_err() && !mem::replace(&mut self.warned, true)).then_some(Warning::CannotSave)
    }
}
