//! Decides what is read from and written to storage, and when to leave it alone.

use super::{Json, Loss, Reading, Saved, read, write};
use crate::state::{Intent, Warning};

/// The key of the save, on both shelves.
pub const KEY: &str = "tic-tac-toe";
/// The key that the latest damaged save is moved to.
pub const BACKUP_KEY: &str = "tic-tac-toe-damaged";

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unavailable;

/// Somewhere to keep text under keys.
pub trait Shelf {
    type Json: Json;

    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
}

/// One tab's view of the save.
///
/// The save goes on two shelves. The one that all tabs share is the authority on tallies and
/// preferences; the tab's own is the authority on its round.
pub struct Archive<S> {
    shared: S,
    own: S,
    /// What the shared shelf held when this tab last looked or wrote.
    last_seen: Option<String>,
    /// The game as it was last stored, so that an unchanged one is not written again.
    stored: Option<Saved>,
    /// Set when the shared shelf holds something that must not be overwritten.
    locked: bool,
    warned: bool,
}

impl<S: Shelf> Archive<S> {
    pub fn new(shared: S, own: S) -> Archive<S> {
        Archive { shared, own, last_seen: None, stored: None, locked: false, warned: false }
    }

    /// The game to start from, and what the player should be told about it.
    pub fn open(&mut self) -> (Saved, Option<Warning>) {
        let own = match self.own.get(KEY).map(|text| read::<S::Json>(&text)) {
            Some(Reading::Whole(own)) => Some(own),
            _ => None,
        };
        let found = self.look();
        let latest = self.last_seen.clone().filter(|_| matches!(found, Some(Reading::Whole(_))));
        let (saved, warning) = match (found, own) {
            (None, own) => (own.unwrap_or_default(), None),
            (Some(Reading::Newer), own) => (own.unwrap_or_default(), Some(Warning::NewerSave)),
            (Some(Reading::Whole(shared)), None) => (shared, None),
            (Some(Reading::Whole(Saved { scores, preferences, .. })), Some(own)) => {
                (Saved { scores, preferences, ..own }, None)
            }
            (Some(Reading::Damaged(shared, loss)), None) => {
                (shared, Some(Warning::DamagedSave(loss)))
            }
            (Some(Reading::Damaged(shared, loss)), Some(own)) => {
                let scores = if loss.scores { own.scores } else { shared.scores };
                (Saved { scores, ..own }, Some(Warning::DamagedSave(Loss::default())))
            }
        };
        // Writing at once shows whether storage works before there is anything to lose.
        // Merely loading a tab doesn't make its round the latest, so a whole save goes back as it was.
        let text = self.store_own(&saved);
        let is_saved = self.store_shared(latest.unwrap_or(text));
        (saved, warning.or_else(|| self.warn_unless(is_saved)))
    }

    /// What another tab has saved since this one last looked.
    pub fn news(&mut self) -> Option<Intent> {
        match self.look()? {
            Reading::Whole(Saved { scores, preferences, .. }) => {
                if let Some(stored) = &mut self.stored {
                    (stored.scores, stored.preferences) = (scores.clone(), preferences);
                }
                Some(Intent::Adopt(Box::new(scores), preferences))
            }
            Reading::Newer => Some(Intent::Warn(Warning::NewerSave)),
            Reading::Damaged(..) => {
                self.stored = None;
                Some(Intent::Warn(Warning::DamagedSave(Loss::default())))
            }
        }
    }

    /// Saves the game if it has changed. The first failure, and only that, gives a warning.
    pub fn store(&mut self, saved: &Saved) -> Option<Warning> {
        if self.stored.as_ref() == Some(saved) {
            return None;
        }
        let text = self.store_own(saved);
        let is_saved = self.store_shared(text);
        self.warn_unless(is_saved)
    }

    fn store_own(&mut self, saved: &Saved) -> String {
        self.stored = Some(saved.clone());
        let text = write(saved);
        if self.own.set(KEY, &text).is_err() {
            // An old copy would bring back an old round in place of the shared shelf's.
            self.own.remove(KEY);
        }
        text
    }

    fn store_shared(&mut self, text: String) -> bool {
        let is_saved = !self.locked && self.shared.set(KEY, &text).is_ok();
        if is_saved {
            self.last_seen = Some(text);
        }
        is_saved
    }

    fn warn_unless(&mut self, is_saved: bool) -> Option<Warning> {
        (!is_saved && !std::mem::replace(&mut self.warned, true)).then_some(Warning::CannotSave)
    }

    /// Reads the shared shelf if it has changed, and protects whatever is not a whole save of ours.
    fn look(&mut self) -> Option<Reading> {
        let text = self.shared.get(KEY);
        if text == self.last_seen {
            return None;
        }
        self.last_seen = text;
        self.locked = false;
        let text = self.last_seen.as_deref()?;
        let reading = read::<S::Json>(text);
        match reading {
            Reading::Whole(_) => {}
            Reading::Newer => (self.locked, self.warned) = (true, true),
            Reading::Damaged(..) => self.locked = self.set_aside(text).is_err(),
        }
        Some(reading)
    }

    /// Moves rather than copies, because a huge save leaves no room for a copy.
    fn set_aside(&self, text: &str) -> Result<(), Unavailable> {
        self.shared.remove(KEY);
        self.shared.set(BACKUP_KEY, text).inspect_err(|_| {
            _ = self.shared.set(KEY, text);
        })
    }
}
