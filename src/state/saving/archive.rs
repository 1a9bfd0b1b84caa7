//! Joins the state to storage: the save is read before each input, and what the input changed is
//! written after it.
//!
//! The journal's database answers late, and drops a write that a closing page began. So a record
//! goes to the outbox at once, and an [`Errand`] of any tab's takes it from there.

use std::hash::BuildHasher;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::guarded::Guarded;
use super::save::{MAX_LENGTH, Save, beginning};
use super::storage::{DAMAGED_KEY, JOURNAL_KEY, KEY, OUTBOX_PREFIX, RESET_KEY, Storage};
use super::{Errand, old};
use crate::state::{Command, Input, Loss, Millis, News, OwnGame, Record, State, Warning, World};

/// Written and at once removed, to see whether storage works.
const PROBE_KEY: &str = "tic-tac-toe-probe";

pub struct Archive {
    storage: Rc<Guarded>,
    /// The tab's own storage, until the first reading.
    tab: Option<Box<dyn Storage>>,
    save: Save,
    /// What the save's key and the reset's held when this tab last looked or wrote.
    seen: [Option<String>; 2],
    has_failed: bool,
    /// Whether the journal has yet to hear of something.
    is_behind: bool,
    /// Each warning is told only once.
    told: Vec<Warning>,
}

impl Archive {
    pub fn new(storage: Box<dyn Storage>, tab: Box<dyn Storage>) -> Archive {
        let (lock, held, save, seen, told) = Default::default();
        let storage = Rc::new(Guarded { storage, lock, held });
        let has_failed = storage.set(PROBE_KEY, "").is_err();
        storage.remove(PROBE_KEY);
        Archive { storage, tab: Some(tab), save, seen, has_failed, is_behind: false, told }
    }

    /// The save if it has changed, and what is wrong with it.
    fn read(&mut self) -> Vec<News> {
        let tabs_games = self.tab.take().map(|tab| old::take_tabs_save(&*tab, &*self.storage));
        // In this order, since a reset is marked before any save refers to it.
        let texts = [KEY, RESET_KEY].map(|key| self.storage.get(key));
        let mut news = Vec::new();
        if texts != self.seen {
            let ([seen, _], [text, reset]) = (mem::replace(&mut self.seen, texts.clone()), texts);
            let (before, reset) = (self.save.clone(), reset.and_then(|text| text.parse().ok()));
            let text = text.filter(|text| Some(text) != seen.as_ref());
            let loss = text.and_then(|text| self.take_in(&text, reset, tabs_games.is_none()));
            if let Some(reset) = reset.filter(|&reset| reset != self.save.reset) {
                self.save.start_again(reset);
            }
            if self.save.reset == before.reset {
                // The other tab has kept it too, unless its save has buried a move made here.
                self.keep_if_left(&before.saved.game);
            }
            self.is_behind |= tabs_games.is_none()
                && (self.save.reset != before.reset || self.save.counts != before.counts);
            if self.save.saved != before.saved {
                news.push(News::Saved(Box::new(self.save.saved.clone())));
            }
            if loss.is_some() {
                self.store();
            }
            let lock = self.storage.lock.get().filter(|&lock| self.is_untold(lock));
            news.extend(loss.map(Warning::DamagedSave).into_iter().chain(lock).map(News::Warn));
        }
        tabs_games.iter().flatten().flat_map(OwnGame::records).for_each(|it| self.keep(&it));
        news
    }

    /// The reading, [`State::take`], and then the writing.
    pub fn take(&mut self, state: &mut State, input: Input, world: World) -> Vec<Command> {
        if self.tab.is_some() {
            // Each game's page begins with its own, and any other save is news to it.
            self.save.saved = state.saved();
        }
        let read = self.read();
        self.take_by(State::take, state, read, input, world)
    }

    /// The same on a first visit, which has nothing to read, by [`State::take_early`].
    pub fn take_early(&mut self, state: &mut State, input: Input, world: World) -> Vec<Command> {
        self.take_by(State::take_early, state, Vec::new(), input, world)
    }

    fn take_by(
        &mut self,
        take: fn(&mut State, Vec<News>, Input, World) -> Vec<Command>,
        state: &mut State,
        read: Vec<News>,
        mut input: Input,
        world: World,
    ) -> Vec<Command> {
        if let Input::News(News::Journal(findings)) = &mut input {
            findings.warnings.retain(|&warning| self.is_untold(warning));
        }
        let mut commands = take(state, read, input, world);
        let before = mem::replace(&mut self.save.saved, state.saved());
        if commands.contains(&Command::Wipe) {
            self.wipe(world.now);
        } else {
            self.keep_if_left(&before.game);
            for command in &commands {
                if let Command::Keep(record) = command {
                    self.keep(record);
                }
            }
            if before != self.save.saved {
                self.store();
            }
        }
        if mem::take(&mut self.has_failed) && self.is_untold(Warning::CannotSave) {
            commands.extend(take(state, Vec::new(), News::Warn(Warning::CannotSave).into(), world));
        }
        commands.extend(mem::take(&mut self.is_behind).then_some(Command::Consult));
        commands
    }

    /// What [`Command::Consult`] asks for.
    pub fn errand(&self, state: &State) -> Errand {
        Errand { storage: self.storage.clone(), save: self.save.clone(), query: state.query() }
    }

    /// If it is damaged, says what was lost. A tab that is open already has its own copy of that.
    fn take_in(&mut self, text: &str, reset: Option<Millis>, is_open: bool) -> Option<Loss> {
        let Guarded { storage, lock, .. } = &*self.storage;
        let read = Save::read(text, reset.unwrap_or(0), &**storage);
        lock.set(read.is_none().then_some(Warning::NewerSave));
        let (save, damage) = read?;
        if damage.is_none() || !is_open {
            self.save = save;
        }
        let mut loss = damage?;
        // It is moved rather than copied, because a huge one leaves no room for a copy.
        storage.remove(KEY);
        let is_set_aside = |text| storage.set(DAMAGED_KEY, text).is_ok();
        if !is_set_aside(text) && !is_set_aside(beginning(text, MAX_LENGTH)) {
            _ = storage.set(KEY, text);
            lock.set(Some(Warning::CannotSave));
        }
        // Once there is a journal, the scores are there.
        loss.scores &= storage.get(JOURNAL_KEY).is_none();
        Some(if is_open { Loss::default() } else { loss })
    }

    /// Keeps a round or a match that has just gone from the save.
    fn keep_if_left(&mut self, old: &OwnGame) {
        let new = &self.save.saved.game;
        let ids = [(old.history.id, new.history.id), (old.series.id, new.series.id)];
        if ids.iter().any(|(old, new)| old.is_some() && old != new) {
            old.records().iter().for_each(|record| self.keep(record));
        }
    }

    /// Under a key that is made from the text, so that no tab can write over another's.
    fn keep(&mut self, record: &Record) {
        let text = record.write();
        let key = format!("{OUTBOX_PREFIX}{}-{:x}", self.save.reset, FxBuildHasher.hash_one(&text));
        _ = self.storage.set(&key, &text);
        self.is_behind = true;
    }

    /// The next errand finds the journal to be from before this reset, and empties it.
    fn wipe(&mut self, now: Millis) {
        self.save.start_again(now.max(self.save.reset.saturating_add(1)));
        for key in self.storage.keys() {
            if old::is_old(&key) || key.starts_with(OUTBOX_PREFIX) || key.starts_with(DAMAGED_KEY) {
                self.storage.remove(&key);
            }
        }
        // The mark comes after that, so that nothing played since it is removed.
        _ = self.storage.set(RESET_KEY, &self.save.reset.to_string());
        self.store();
        self.is_behind = true;
    }

    fn store(&mut self) {
        let text = self.save.write();
        self.has_failed = self.storage.set(KEY, &text).is_err();
        if !self.has_failed {
            self.seen[0] = Some(text);
        }
    }

    /// Storage that can't be written fails in several ways at once, and one warning is enough.
    fn is_untold(&mut self, warning: Warning) -> bool {
        use Warning::{CannotKeep, CannotSave, NewerSave};
        let is_failure = |it: &Warning| matches!(it, CannotSave | CannotKeep | NewerSave);
        let is_told = match warning {
            CannotSave | CannotKeep => self.told.iter().any(is_failure),
            _ => self.told.contains(&warning),
        };
        self.told.extend((!is_told).then_some(warning));
        !is_told
    }
}
