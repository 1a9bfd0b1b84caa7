//! The save and the entries beside it, as one tab sees them.
//!
//! Tabs see each other's writes late, so two that act at once may overwrite each other's save.
//! That loses no play: each result and each game under way has a key of its own too, and the true
//! tallies are the save's plus every result that is not on its list.

use std::mem;

use super::document::Document;
use super::entry::{Kind, write_entry};
use super::ledger::{Ledger, NoLedger};
use super::read::{Found, examine};
use super::room::{self, MAX_PAST_ROUNDS};
use super::storage::{KEY, LEDGER_KEY, PROBE_KEY, RESET_KEY, Storage, Unavailable};
use super::write::write_document;
use crate::state::{Kept, Lists, Loss, Millis, OwnGame, Saved, Series, Unread, Warning};

pub(super) struct Save {
    pub storage: Box<dyn Storage>,
    pub document: Document,
    pub ledger: Ledger,
    /// Why the stored one can't be used, if it can't.
    pub no_ledger: Option<NoLedger>,
    /// What the save's key and the reset's held when this tab last looked or wrote.
    seen: Option<[Option<String>; 2]>,
    pub wants_rescan: bool,
    /// Set while storage holds a save that must not be overwritten.
    locked: bool,
    /// Whether that is because a newer release wrote it.
    pub is_newer: bool,
}

impl Save {
    pub fn new(storage: Box<dyn Storage>) -> Save {
        Save {
            storage,
            document: Document::default(),
            ledger: Ledger::default(),
            no_ledger: None,
            seen: None,
            wants_rescan: true,
            locked: false,
            is_newer: false,
        }
    }

    /// Takes in whatever has changed, and says what is wrong with it. The order of the reads
    /// matters: a result leaves storage before it leaves the save's list, and a reset is marked
    /// before any save refers to it.
    pub fn refresh(&mut self) -> Option<Warning> {
        let texts = [KEY, RESET_KEY].map(|key| self.storage.get(key));
        let seen = self.seen.replace(texts.clone());
        if !mem::take(&mut self.wants_rescan) && seen.as_ref() == Some(&texts) {
            return None;
        }
        let [save, reset] = texts;
        let (reset, mut warning) = (reset.and_then(|text| text.parse().ok()), None);
        if seen.as_ref().is_none_or(|[old, _]| *old != save) {
            let was_locked = mem::take(&mut self.locked);
            warning = save.and_then(|text| self.take_in(&text, reset, seen.is_some()));
            self.is_newer = warning == Some(Warning::NewerSave);
            warning.take_if(|warning| was_locked && *warning == Warning::NewerSave);
        }
        if !self.locked {
            if let Some(reset) = reset.filter(|&reset| reset != self.document.reset) {
                self.document.start_again(reset);
            }
            let unlisted =
                Kind::Result.read_all(&*self.storage, &self.document.added, self.document.reset);
            unlisted.iter().rev().for_each(|result| self.document.add(result));
            warning = warning.or(self.read_ledger());
        }
        if matches!(warning, Some(Warning::DamagedSave(_))) {
            _ = self.write();
        }
        warning
    }

    /// One that can't be read stays as it is, and the player is told once.
    fn read_ledger(&mut self) -> Option<Warning> {
        let text = self.storage.get(LEDGER_KEY);
        let (mut warning, was_unread) = (None, self.no_ledger.take().is_some());
        match text.map(|text| Ledger::read(&text, self.document.reset)) {
            None => self.ledger = Ledger::default(),
            Some(Ok(ledger)) => self.ledger = ledger,
            Some(Err(cause)) => {
                warning = (!was_unread).then_some(Warning::UnreadLedger);
                self.no_ledger = Some(cause);
            }
        }
        self.document.saved.scores.restored = self.ledger.sum();
        warning
    }

    /// A tab that is open already has its own copy of whatever is damaged.
    fn take_in(
        &mut self,
        text: &str,
        marked_reset: Option<Millis>,
        is_open: bool,
    ) -> Option<Warning> {
        let Some(Found { saved, added, reset, damage }) = examine(text) else {
            self.locked = true;
            return Some(Warning::NewerSave);
        };
        if damage.is_none() || !is_open {
            let reset = reset.or(marked_reset).unwrap_or_default();
            // Without the list, it is far likelier that a result was added than that it wasn't.
            let all = || {
                Kind::Result
                    .read_all(&*self.storage, &[], reset)
                    .iter()
                    .rev()
                    .map(|it| it.id)
                    .collect()
            };
            self.document = Document { saved, added: added.unwrap_or_else(all), reset };
        }
        let loss = damage?;
        self.locked = room::set_aside(&*self.storage, text, &self.document).is_err();
        Some(Warning::DamagedSave(if is_open { Loss::default() } else { loss }))
    }

    /// Takes over the copy of the save that each tab once had, and says whether it is safe now.
    pub fn take_over(&mut self, copy: Document, now: Millis) -> Result<(), Unavailable> {
        if copy.reset != self.document.reset {
            return Ok(());
        }
        if self.storage.get(KEY).is_none() {
            self.document = copy;
            return self.write();
        }
        [Some(copy.saved.game), copy.saved.replaced]
            .iter()
            .flatten()
            .try_for_each(|game| self.shelve_once(game, now))
    }

    pub fn lists(&self) -> Lists {
        let (storage, Document { saved, added, reset }) = (&*self.storage, &self.document);
        let mut unread = Unread::default();
        let mut past = Kind::Result.survey(storage, &[], *reset, &mut unread);
        let counted: Vec<_> = past.iter().map(|kept| kept.id).collect();
        for kept in Kind::Uncounted.survey(storage, &counted, *reset, &mut unread) {
            past.insert(past.partition_point(|other| other.at > kept.at), kept);
        }
        past.truncate(MAX_PAST_ROUNDS);
        let mut unfinished =
            Kind::Unfinished.survey(storage, saved.game.id().as_slice(), *reset, &mut unread);
        unfinished.retain(|kept| {
            let history = &kept.game.history;
            let has_ended_since = history.counted.is_none()
                && history
                    .id
                    .is_some_and(|id| added.contains(&id) || past.iter().any(|it| it.id == id));
            kept.game.is_under_way() && !has_ended_since
        });
        Lists { unfinished, past, unread }
    }

    /// Counts a round that has just scored, unless another tab was first.
    pub fn record(&mut self, game: &OwnGame, names: &[String; 2], now: Millis) {
        if let Some(id) = game.history.id.filter(|id| !self.document.added.contains(id)) {
            if !self.locked {
                room::remove_old_results(&*self.storage, &mut self.document, now);
            }
            let result = Kept { id, at: now, game: game.clone(), names: names.clone(), seat: None };
            _ = self.keep(Kind::Result, &result);
            self.document.add(&result);
        }
    }

    pub fn remember(&self, round: &Kept) {
        if self.keep(Kind::Uncounted, round).is_ok() {
            room::remove_old_uncounted(&*self.storage, self.document.reset);
        }
    }

    pub fn keep(&self, kind: Kind, entry: &Kept) -> Result<(), Unavailable> {
        self.set(&kind.key(entry.id), &write_entry(entry, self.document.reset))
    }

    pub fn wipe(&mut self, now: Millis) {
        let reset = if now == self.document.reset { now.wrapping_add(1) } else { now };
        self.document.start_again(reset);
        self.ledger = Ledger::default();
        if !self.locked {
            // The mark comes last, so that nothing counted after it is removed.
            room::remove_all(&*self.storage);
            _ = self.set(RESET_KEY, &reset.to_string());
        }
    }

    /// Writes the save, and keeps whatever game it holds or displaces that is under way.
    pub fn store(&mut self, saved: Saved, now: Millis) -> Result<(), Unavailable> {
        let Saved { game: old, replaced, .. } = mem::replace(&mut self.document.saved, saved);
        let new = &self.document.saved.game;
        if *new != old && !self.locked {
            if new.id() != old.id() {
                room::remove_old_games(&*self.storage, self.document.reset);
            }
            // A match that goes on gives up only the round.
            let round = OwnGame { series: Series::default(), ..old.clone() };
            let left = if new.id() == old.id() { round } else { old };
            let is_left = |game: &&OwnGame| game.id() != new.id() && game.id() != new.history.id;
            for game in [&left].into_iter().chain(&replaced).filter(is_left) {
                _ = self.shelve_once(game, now);
            }
            for id in [new.id(), new.history.id].into_iter().flatten() {
                self.storage.remove(&Kind::Unfinished.key(id));
            }
            _ = self.shelve_once(new, now);
        }
        self.write()
    }

    /// Gives a game that is under way an entry, unless it has one.
    fn shelve_once(&self, game: &OwnGame, now: Millis) -> Result<(), Unavailable> {
        let is_new =
            |id: &_| game.is_under_way() && self.storage.get(&Kind::Unfinished.key(*id)).is_none();
        let Some(id) = game.id().filter(is_new) else { return Ok(()) };
        let names = self.document.saved.profile.names().clone();
        self.keep(Kind::Unfinished, &Kept { id, at: now, game: game.clone(), names, seat: None })
    }

    pub fn write(&mut self) -> Result<(), Unavailable> {
        let text = write_document(&self.document);
        self.set(KEY, &text)?;
        self.seen.get_or_insert_default()[0] = Some(text);
        Ok(())
    }

    /// Shows whether storage works, before there is anything to lose.
    pub fn probe(&self) -> Result<(), Unavailable> {
        self.set(PROBE_KEY, "").inspect(|()| self.storage.remove(PROBE_KEY))
    }

    pub fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        if self.locked {
            return Err(Unavailable);
        }
        room::set(&*self.storage, key, text, &self.document)
    }
}
