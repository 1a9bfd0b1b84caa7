//! The puzzle record's key, as one tab sees it.

use std::mem;

use super::read::beginning;
use super::save::Save;
use super::storage::{PUZZLES_BACKUP_KEY, PUZZLES_KEY};
use crate::state::{FoundRecord, PuzzleRecord, Warning};

#[derive(Default)]
pub(super) struct StoredPuzzles {
    /// What the key held when this tab last looked or wrote.
    seen: Option<String>,
    /// Set while it holds something that must not be overwritten, with the reason.
    lock: Option<Warning>,
}

impl StoredPuzzles {
    /// The record if it has changed, and what is wrong with it. `known` is the tab's own copy.
    pub fn refresh(
        &mut self,
        save: &Save,
        known: &PuzzleRecord,
    ) -> (Option<PuzzleRecord>, Option<Warning>) {
        let text = save.storage.get(PUZZLES_KEY);
        if mem::replace(&mut self.seen, text.clone()) == text {
            return (None, None);
        }
        self.lock = None;
        let Some(text) = text else {
            return (Some(PuzzleRecord::default()), None);
        };
        match PuzzleRecord::read(&text) {
            FoundRecord::Whole(record) => (Some(record), None),
            FoundRecord::Newer => {
                self.lock = Some(Warning::NewerPuzzles);
                (None, self.lock)
            }
            FoundRecord::Damaged(mut record) => {
                record.merge(known);
                let set_aside = save.set(PUZZLES_BACKUP_KEY, beginning(&text));
                self.lock = set_aside.err().map(|_| Warning::CannotSavePuzzles);
                _ = self.write(save, &record);
                (Some(record), Some(Warning::DamagedPuzzles))
            }
        }
    }

    pub fn write(&mut self, save: &Save, record: &PuzzleRecord) -> Result<(), Warning> {
        self.lock.map_or(Ok(()), Err)?;
        let text = record.write();
        let cause = if save.is_newer { Warning::NewerSave } else { Warning::CannotSavePuzzles };
        save.set(PUZZLES_KEY, &text).or(Err(cause))?;
        self.seen = Some(text);
        Ok(())
    }
}
