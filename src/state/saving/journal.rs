//! The journal during one transaction: what the database has, with this transaction's changes over it.
//!
//! Without a database it is only those changes, so the game plays on in memory by the same code.

use rustc_hash::FxHashMap;

use super::storage::{Database, Row, Unavailable};
use crate::state::{Millis, Record, Totals};

/// The row that says which reset the journal follows.
const RESET: &str = "reset";
/// Raise it whenever [`Totals`] or the way that they are worked out changes.
const TOTALS_VERSION: u8 = 1;

pub(super) struct Journal<D> {
    /// None once it has failed.
    database: Option<D>,
    /// Whether what the database has is from before the latest reset.
    is_void: bool,
    changes: FxHashMap<String, Row>,
    pub totals: Totals,
    /// How many records were read to make the totals again, if they had to be.
    recounted: Option<usize>,
    /// Whether any record was found that can't be read.
    pub has_damage: bool,
    pub reset: Millis,
}

impl<D: Database> Journal<D> {
    /// `reset` is the one that the save follows. Only one that `is_marked` empties the journal, so
    /// that no damage to the save can.
    pub async fn open(database: Option<D>, reset: Millis, is_marked: bool) -> Journal<D> {
        let (is_void, changes, totals, recounted, has_damage) = Default::default();
        let mut journal =
            Journal { database, is_void, changes, totals, recounted, has_damage, reset };
        let follows = journal.text(RESET).await.and_then(|text| text.parse().ok()).unwrap_or(0);
        if follows < reset {
            journal.is_void = is_marked;
            journal.note(RESET, reset.to_string());
        }
        journal.reset = reset.max(follows);
        let cached = journal.ask(async |database| database.totals().await).await.flatten();
        match cached.and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            Some((TOTALS_VERSION, totals)) => journal.totals = totals,
            _ => journal.recount().await,
        }
        journal
    }

    pub fn is_readable(&self) -> bool {
        self.database.is_some()
    }

    /// Whether the database has nothing at all, though no reset has emptied it.
    pub fn is_blank(&self) -> bool {
        self.is_readable() && !self.is_void && self.recounted == Some(0)
    }

    /// Joins each with the copy that is here, and returns those that are new or have changed by it.
    pub async fn merge(&mut self, records: Vec<Record>) -> Vec<Record> {
        let keys: Vec<_> = records.iter().map(Record::key).collect();
        let stored = self.ask(async |it| it.texts(&keys).await).await;
        let mut stored = stored.unwrap_or_default().into_iter();
        let (mut changed, mut has_replaced_damage) = (Vec::new(), false);
        for (key, record) in keys.into_iter().zip(records) {
            let stored = stored.next().flatten();
            let text = self.changes.get(&key).map(|row| row.text.clone()).or(stored);
            let known = text.as_deref().and_then(Record::read).filter(|known| known.key() == key);
            if let Some(text) = text.filter(|_| known.is_none()) {
                self.note(&format!("damaged/{key}"), text);
                has_replaced_damage = true;
            }
            let joined = known.clone().map_or(record.clone(), |known| known.join(record));
            if Some(&joined) != known.as_ref() {
                self.totals.follow(known.as_ref(), &joined);
                self.changes.insert(key, Row { text: joined.write(), place: Some(joined.place()) });
                changed.push(joined);
            }
        }
        // The totals still had whatever it said before it was damaged.
        if has_replaced_damage {
            self.recount().await;
        }
        changed
    }

    pub async fn text(&mut self, key: &str) -> Option<String> {
        match self.changes.get(key) {
            Some(row) => Some(row.text.clone()),
            None => self.ask(async |database| database.texts(&[key.into()]).await).await?.pop()?,
        }
    }

    /// Sets a row that is not a record.
    pub fn note(&mut self, key: &str, text: String) {
        self.changes.insert(key.into(), Row { text, place: None });
    }

    /// The texts at the start of a list. The list with no name has every record.
    pub async fn list(&mut self, list: &str, most: usize) -> Vec<String> {
        let wanted = most.saturating_add(self.changes.len()).min(i32::MAX as usize) as u32;
        let mut rows = self.ask(async |it| it.list(list, wanted).await).await.unwrap_or_default();
        // A place ends with its row's key.
        let key = |row: &Row| Some(row.place.as_ref()?.splitn(3, '/').nth(2)?.to_owned());
        rows.retain(|row| key(row).is_none_or(|key| !self.changes.contains_key(&key)));
        let is_listed = |row: &&Row| row.place.as_ref().is_some_and(|it| it.starts_with(list));
        for row in self.changes.values().filter(is_listed) {
            let place = rows.partition_point(|other| other.place < row.place);
            if place < most {
                rows.insert(place, row.clone());
            }
        }
        rows.into_iter().take(most).map(|row| row.text).collect()
    }

    /// Says whether there was anything to write.
    pub async fn commit(self) -> Result<bool, Unavailable> {
        if self.changes.is_empty() && self.recounted.unwrap_or(0) == 0 {
            return Ok(false);
        }
        let totals = postcard::to_allocvec(&(TOTALS_VERSION, self.totals)).or(Err(Unavailable))?;
        let (clears, rows) = (self.is_void, self.changes.into_iter().collect());
        self.database.ok_or(Unavailable)?.commit(clears, rows, totals).await.map(|()| true)
    }

    async fn recount(&mut self) {
        let texts = self.list("", usize::MAX).await;
        (self.totals, self.recounted) = (Totals::default(), Some(texts.len()));
        for text in texts {
            match Record::read(&text) {
                Some(record) => self.totals.follow(None, &record),
                None => self.has_damage = true,
            }
        }
    }

    async fn ask<T>(&mut self, read: impl AsyncFnOnce(&D) -> Result<T, Unavailable>) -> Option<T> {
        let answer = read(self.database.as_ref().filter(|_| !self.is_void)?).await;
        answer.inspect_err(|_| self.database = None).ok()
    }
}
