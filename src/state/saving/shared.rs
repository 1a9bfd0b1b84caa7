//! The save that all tabs share, as one tab sees it.
//!
//! Tabs see each other's writes late, so any of them may overwrite the save with an older one.
//! That loses no result: each has a key of its own, and the save lists those that it includes.
//! The true tallies are the save's, plus every result that is not on its list.

use std::mem;

use super::document::{Document, count};
use super::entry::{Entry, Kind};
use super::read::{Found, examine};
use super::storage::PROBE_KEY;
use super::write::write_document;
use super::{KEY, Loss, MAX_PAST_ROUNDS, PastRound, RESET_KEY, Saved, Storage, Unavailable, room};
use crate::state::{Millis, Scores, Switch, Table, Warning};

pub(super) struct SharedSave<S> {
    pub storage: S,
    pub document: Document,
    /// Whether the document is more than a blank, and so can mend a damaged save.
    has_copy: bool,
    /// The results that the document doesn't include yet.
    unlisted: Vec<Entry>,
    /// What the save's key and the reset's held when this tab last looked or wrote.
    seen_save: Option<String>,
    seen_reset: Option<String>,
    pub wants_rescan: bool,
    pub wants_writing: bool,
    /// Set while storage holds a save that must not be overwritten.
    pub locked: bool,
    /// What was found wrong, until the player is told.
    pub warning: Option<Warning>,
}

impl<S: Storage> SharedSave<S> {
    pub fn new(storage: S) -> SharedSave<S> {
        SharedSave {
            storage,
            document: Document::default(),
            has_copy: false,
            unlisted: Vec::new(),
            seen_save: None,
            seen_reset: None,
            wants_rescan: true,
            wants_writing: false,
            locked: false,
            warning: None,
        }
    }

    /// Takes a first look, with the tab's own copy to fall back on.
    pub fn open(&mut self, own: Option<Document>) {
        self.has_copy = own.is_some();
        self.document = own.unwrap_or_default();
        self.refresh();
        self.has_copy = true;
    }

    /// Takes in whatever has changed. The order of the reads matters: a result leaves storage
    /// before it leaves the save's list, and a reset is marked before any save refers to it.
    pub fn refresh(&mut self) {
        let (save, reset) = (self.storage.get(KEY), self.storage.get(RESET_KEY));
        let has_changed = save != self.seen_save || reset != self.seen_reset;
        if !mem::take(&mut self.wants_rescan) && !has_changed {
            return;
        }
        self.seen_reset = reset;
        if save != self.seen_save {
            self.take_in(save);
        }
        if self.locked {
            return;
        }
        if let Some(reset) = self.marked_reset().filter(|&reset| reset != self.document.reset) {
            self.document.start_again(reset);
        }
        let mut ids = Kind::Result.ids(&self.storage);
        ids.retain(|id| !self.document.added.contains(id));
        self.unlisted = Kind::Result.read_all(&self.storage, &ids, self.document.reset);
    }

    fn marked_reset(&self) -> Option<Millis> {
        self.seen_reset.as_ref()?.parse().ok()
    }

    fn take_in(&mut self, save: Option<String>) {
        self.seen_save.clone_from(&save);
        let was_locked = mem::take(&mut self.locked);
        let Some(text) = save else {
            return;
        };
        let Some(found) = examine(&text) else {
            self.locked = true;
            self.warning = self.warning.or((!was_locked).then_some(Warning::NewerSave));
            return;
        };
        let damage = found.damage;
        self.adopt(found);
        if let Some(loss) = damage {
            let loss = if self.has_copy { Loss::default() } else { loss };
            self.warning = Some(Warning::DamagedSave(loss));
            self.locked = room::set_aside(&self.storage, &text, &self.document).is_err();
            self.wants_writing = true;
        }
    }

    fn adopt(&mut self, Found { mut saved, added, reset, damage, is_version_1 }: Found) {
        let known = &self.document.saved;
        match damage.filter(|_| self.has_copy) {
            Some(Loss { scores: true, .. }) => return,
            Some(_) => saved = Saved { scores: saved.scores, ..known.clone() },
            // A tab that still runs the first release knows nothing of these.
            None if is_version_1 => {
                saved.profile = known.profile.clone();
                saved.preferences.set(Switch::Sound, known.preferences.is_on(Switch::Sound));
            }
            None => {}
        }
        let reset = reset.or(self.marked_reset()).unwrap_or_default();
        // Without the list, it is far likelier that a result was added than that it wasn't.
        let added = added.unwrap_or_else(|| self.results(reset).iter().map(|it| it.id).collect());
        self.document = Document { saved, added, reset };
    }

    fn results(&self, reset: Millis) -> Vec<Entry> {
        Kind::Result.read_all(&self.storage, &Kind::Result.ids(&self.storage), reset)
    }

    pub fn past(&self) -> Vec<PastRound> {
        let newest = self.results(self.document.reset).into_iter().rev().take(MAX_PAST_ROUNDS);
        newest.map(|Entry { at, table, .. }| PastRound { at, table }).collect()
    }

    pub fn scores(&self) -> Scores {
        let mut scores = self.document.saved.scores.clone();
        self.unlisted.iter().for_each(|result| count(&mut scores, &result.table));
        scores
    }

    /// The document with every result added in.
    pub fn complete(&self) -> Document {
        let mut document = self.document.clone();
        self.unlisted.iter().for_each(|result| document.add(&result.table));
        document
    }

    pub fn record(&mut self, table: &Table, now: Millis) {
        self.wants_rescan = true;
        self.refresh();
        let counted = self.complete().added;
        let Some(id) = table.history.id.filter(|id| !counted.contains(id)) else {
            return;
        };
        if !self.locked {
            room::remove_old_results(&self.storage, &mut self.document, now);
        }
        let result = Entry { id, at: now, table: table.clone() };
        match self.set(&Kind::Result.key(id), &result.write(self.document.reset)) {
            Ok(()) => self.unlisted.push(result),
            Err(Unavailable) => self.document.add(table),
        }
        self.wants_writing = true;
    }

    pub fn wipe(&mut self, now: Millis) {
        self.refresh();
        let reset = if now == self.document.reset { now.wrapping_add(1) } else { now };
        self.document.start_again(reset);
        self.unlisted.clear();
        self.wants_writing = true;
        if !self.locked {
            // The mark comes last, so that nothing counted after it is removed.
            room::remove_all(&self.storage);
            _ = self.set(RESET_KEY, &reset.to_string());
        }
    }

    pub fn write(&mut self) -> Result<(), Unavailable> {
        self.wants_writing = false;
        let document = self.complete();
        let text = write_document(&document);
        self.set(KEY, &text)?;
        (self.document, self.seen_save) = (document, Some(text));
        self.unlisted.clear();
        Ok(())
    }

    pub fn probe(&self) -> Result<(), Unavailable> {
        self.set(PROBE_KEY, "").inspect(|()| self.storage.remove(PROBE_KEY))
    }

    pub fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.locked {
            return Err(Unavailable);
        }
        room::set(&self.storage, key, text, &self.document)
    }
}
