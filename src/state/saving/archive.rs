//! Joins the state to storage: the save is taken in before each input, and what the input changed is
//! written after it.
//!
//! The journal's database answers late, and drops a write that a closing page began. So a record
//! goes to the outbox at once, and an [`Errand`] of any tab's takes it from there.

use std::cell::RefCell;
use std::hash::BuildHasher;
use std::mem;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::save::{MAX_LENGTH, Save, beginning};
use super::storage::{
    DAMAGED_KEY, JOURNAL_KEY, KEY, OUTBOX_PREFIX, RESET_KEY, Storage, Unavailable,
};
use super::{Errand, old};
use crate::state::{
    Command, Input, Loss, Millis, News, OwnGame, Record, Saved, State, Warning, World,
};

/// Written and at once removed, to see whether storage works.
const PROBE_KEY: &str = "tic-tac-toe-probe";

pub struct Archive {
    storage: Rc<dyn Storage>,
    /// The tab's own storage, until the first input.
    tab: Option<Box<dyn Storage>>,
    save: Save,
    /// What the save's key and the reset's held when this tab last looked or wrote.
    seen: [Option<String>; 2],
    /// Why nothing may be written, while storage holds a save that must not be overwritten.
    lock: Option<Warning>,
    /// The records for which the outbox had no room.
    unsent: Rc<RefCell<Vec<String>>>,
    /// Whether the journal has yet to hear of something.
    is_behind: bool,
    /// Each of these is told only once.
    told: Vec<Warning>,
}

impl Archive {
    pub fn new(storage: Rc<dyn Storage>, tab: Box<dyn Storage>) -> Archive {
        let (save, seen, unsent, told) = Default::default();
        Archive { storage, tab: Some(tab), save, seen, lock: None, unsent, is_behind: false, told }
    }

    /// [`State::take`], between reading and writing.
    pub fn take(&mut self, state: &mut State, mut input: Input, world: World) -> Vec<Command> {
        let tab = self.tab.take();
        let old_games = tab.as_deref().map(|tab| old::take_tabs_save(tab, &*self.storage));
        let (saved, warning) = self.refresh(tab.is_none());
        old_games.iter().flatten().flat_map(OwnGame::records).for_each(|record| self.keep(&record));
        if let Input::News(News::Journal(findings)) = &mut input {
            findings.warnings.retain(|&warning| self.is_untold(warning));
        }
        let news = [saved.map(Box::new).map(News::Saved), warning.map(News::Warn)];
        let mut commands = state.take(news.into_iter().flatten().collect(), input, world);

        let probed = tab.map_or(Ok(()), |_| self.set(PROBE_KEY, ""));
        let written = self.write(state.saved(), &commands, world.now);
        if old_games.is_some() {
            self.storage.remove(PROBE_KEY);
        }
        if probed.and(written).is_err() && self.is_untold(Warning::CannotSave) && warning.is_none()
        {
            commands.extend(state.take(Vec::new(), News::Warn(Warning::CannotSave).into(), world));
        }
        commands.extend(mem::take(&mut self.is_behind).then_some(Command::Consult));
        commands
    }

    /// What [`Command::Consult`] asks for.
    pub fn errand(&self, state: &State) -> Errand {
        let (storage, unsent) = (self.storage.clone(), self.unsent.clone());
        Errand { storage, unsent, save: self.save.clone(), lock: self.lock, query: state.query() }
    }

    /// The save if it has changed, and what is wrong with it. A reset is marked before any save refers to it.
    fn refresh(&mut self, is_open: bool) -> (Option<Saved>, Option<Warning>) {
        let texts = [KEY, RESET_KEY].map(|key| self.storage.get(key));
        if texts == self.seen {
            return (None, None);
        }
        let ([seen, _], [text, marked]) = (mem::replace(&mut self.seen, texts.clone()), texts);
        let (before, marked) = (self.save.clone(), marked.and_then(|text| text.parse().ok()));
        let mut warning = None;
        if text != seen {
            let was_locked = self.lock.take();
            warning = text.and_then(|text| self.take_in(&text, marked.unwrap_or(0), is_open));
            warning.take_if(|warning| was_locked == Some(*warning));
        }
        if let Some(reset) = marked.filter(|&reset| reset != self.save.reset && self.lock.is_none())
        {
            self.save.start_again(reset);
        }
        if self.save.reset == before.reset {
            // The other tab has kept it too, unless its save has buried a move made here.
            self.keep_if_left(&before.saved);
        } else {
            self.unsent.take();
        }
        self.is_behind |=
            is_open && (self.save.reset != before.reset || self.save.counts != before.counts);
        if matches!(warning, Some(Warning::DamagedSave(_))) {
            _ = self.store();
        }
        (Some(self.save.saved.clone()).filter(|saved| *saved != before.saved), warning)
    }

    /// A tab that is open already has its own copy of whatever is damaged.
    fn take_in(&mut self, text: &str, reset: Millis, is_open: bool) -> Option<Warning> {
        let Some((save, damage)) = Save::read(text, reset, &*self.storage) else {
            self.lock = Some(Warning::NewerSave);
            self.is_untold(Warning::CannotSave);
            return self.lock;
        };
        if damage.is_none() || !is_open {
            self.save = save;
        }
        let mut loss = damage?;
        // It is moved rather than copied, because a huge one leaves no room for a copy.
        self.storage.remove(KEY);
        let mut aside = [text, beginning(text, MAX_LENGTH)].into_iter();
        if !aside.any(|text| self.storage.set(DAMAGED_KEY, text).is_ok()) {
            (self.lock, _) = (Some(Warning::CannotSave), self.storage.set(KEY, text));
        }
        // Once there is a journal, the scores are there.
        loss.scores &= self.storage.get(JOURNAL_KEY).is_none();
        Some(Warning::DamagedSave(if is_open { Loss::default() } else { loss }))
    }

    fn write(
        &mut self,
        saved: Saved,
        commands: &[Command],
        now: Millis,
    ) -> Result<(), Unavailable> {
        let (before, is_wiped) =
            (mem::replace(&mut self.save.saved, saved), commands.contains(&Command::Wipe));
        if is_wiped {
            self.wipe(now);
        } else {
            self.keep_if_left(&before);
            for command in commands {
                if let Command::Keep(record) = command {
                    self.keep(record);
                }
            }
        }
        if is_wiped || before != self.save.saved { self.store() } else { Ok(()) }
    }

    /// Keeps a round or a match that has just gone from the save.
    fn keep_if_left(&mut self, Saved { game, replaced, .. }: &Saved) {
        let has_left = |old: &OwnGame, new: Option<&OwnGame>| {
            let [old, new] = [Some(old), new]
                .map(|it| it.map(|it| [it.history.id, it.series.id]).unwrap_or_default());
            old.into_iter().zip(new).any(|(old, new)| old.is_some() && old != new)
        };
        let now = &self.save.saved;
        let left = [(Some(game), Some(&now.game)), (replaced.as_ref(), now.replaced.as_ref())];
        let left = left.into_iter().filter_map(|(old, new)| old.filter(|old| has_left(old, new)));
        left.flat_map(OwnGame::records).collect::<Vec<_>>().iter().for_each(|it| self.keep(it));
    }

    /// Under a key that is made from the text, so that no tab can write over another's.
    fn keep(&mut self, record: &Record) {
        let text = record.write();
        let key = format!("{OUTBOX_PREFIX}{}-{:x}", self.save.reset, FxBuildHasher.hash_one(&text));
        if self.set(&key, &text).is_err() {
            self.unsent.borrow_mut().push(text);
        }
        self.is_behind = true;
    }

    /// The next errand finds the journal to be from before this reset, and empties it.
    fn wipe(&mut self, now: Millis) {
        (self.save.reset, self.save.counts) = (now.max(self.save.reset + 1), Default::default());
        (self.is_behind, _) = (true, self.unsent.take());
        if self.lock.is_none() {
            let is_play = |key: &String| {
                old::is_old(key) || key.starts_with(OUTBOX_PREFIX) || key.starts_with(DAMAGED_KEY)
            };
            // The mark comes last, so that nothing played after it is removed.
            self.storage
                .keys()
                .into_iter()
                .filter(is_play)
                .for_each(|key| self.storage.remove(&key));
            _ = self.set(RESET_KEY, &self.save.reset.to_string());
        }
    }

    fn store(&mut self) -> Result<(), Unavailable> {
        let text = self.save.write();
        self.set(KEY, &text)?;
        self.seen[0] = Some(text);
        Ok(())
    }

    /// Nothing gives way for it but the far end of a huge damaged save.
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.lock.map_or(Ok(()), |_| Err(Unavailable))?;
        self.storage.set(key, text).or_else(|full| {
            let damaged = self.storage.get(DAMAGED_KEY).ok_or(full)?;
            self.storage.set(DAMAGED_KEY, beginning(&damaged, MAX_LENGTH))?;
            self.storage.set(key, text)
        })
    }

    /// Blocked storage fails in both ways at once, and one warning is enough.
    fn is_untold(&mut self, warning: Warning) -> bool {
        let warning = if warning == Warning::CannotKeep { Warning::CannotSave } else { warning };
        let is_untold = !self.told.contains(&warning);
        self.told.extend(is_untold.then_some(warning));
        is_untold
    }
}
