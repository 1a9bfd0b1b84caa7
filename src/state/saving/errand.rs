//! One visit to the journal: it is given all that has been played, and answers the page's query.

use std::rc::Rc;

use super::backup::{self, Backup};
use super::guarded::Guarded;
use super::journal::Journal;
use super::old;
use super::record::{OPEN, PAST, match_key, round_key};
use super::save::Save;
use super::storage::{Database, JOURNAL_KEY, OUTBOX_PREFIX, RESET_KEY, Storage};
use crate::state::{
    BadBackup, BestOf, Findings, Kept, Lists, Loss, OwnGame, Query, Record, RoundId, Series,
    Warning,
};

/// How many finished rounds are listed at a time, and how many unfinished games.
const PAGE: [usize; 2] = [100, 200];

pub struct Errand {
    pub(super) storage: Rc<Guarded>,
    pub(super) save: Save,
    pub(super) query: Query,
}

impl Errand {
    pub async fn run(self, database: Option<impl Database>) -> Findings {
        let mut journal = self.open(database).await;
        let delivery = self.deliver(&mut journal).await;
        self.answer(journal, delivery, self.query.pages).await.0
    }

    /// The same, with a backup merged in. If that is refused, nothing at all is written.
    pub async fn restore(self, database: Option<impl Database>, file: &str) -> Findings {
        let found = self.merge(database, file).await;
        found.unwrap_or_else(|cause| Findings { restored: Some(Err(cause)), ..Findings::default() })
    }

    async fn merge(
        &self,
        database: Option<impl Database>,
        file: &str,
    ) -> Result<Findings, BadBackup> {
        let mut backup = Backup::read(file)?;
        let mut journal = self.open(database).await;
        let delivery = self.deliver(&mut journal).await;
        backup.merge(&mut journal).await?;
        let (findings, is_kept) = self.answer(journal, delivery, self.query.pages.max(1)).await;
        if self.storage.lock.get() == Some(Warning::NewerSave) {
            return Err(BadBackup::StoredIsNewer);
        } else if !is_kept {
            return Err(BadBackup::NoRoom);
        }
        Ok(Findings { restored: Some(backup.finish(&*self.storage, &findings.lists)), ..findings })
    }

    /// Also writes the journal, and says whether it could.
    async fn answer(
        &self,
        mut journal: Journal<impl Database>,
        (delivered, mut warnings): (Vec<String>, Vec<Warning>),
        pages: usize,
    ) -> (Findings, bool) {
        let Query { game, sought, .. } = &self.query;
        let furthest = journal.furthest(game.clone()).await;
        let lists = journal.lists(&furthest, pages).await;
        let further = Some(furthest).filter(|furthest| furthest != game);
        let found = journal.round(*sought).await.filter(Kept::is_finished);
        let totals = self.has_all(&journal).then(|| journal.totals.clone());
        warnings.extend(journal.has_damage.then_some(Warning::DamagedRecords));

        let is_kept = self.storage.lock.get().is_none() && self.commit(journal, &delivered).await;
        warnings.extend((!is_kept || totals.is_none()).then_some(Warning::CannotKeep));
        let asked = self.query.clone();
        (Findings { asked, totals, lists, found, further, restored: None, warnings }, is_kept)
    }

    /// A backup of all that the player has, unless part of it can't be read just now.
    pub async fn export(self, database: Option<impl Database>) -> Option<String> {
        let mut journal = self.open(database).await;
        self.deliver(&mut journal).await;
        let mut records = journal.list("", usize::MAX).await;
        records.retain(|text| Record::read(text).is_some());
        self.has_all(&journal).then(|| backup::write(&self.save.saved, &records, &*self.storage))
    }

    async fn open<D: Database>(&self, database: Option<D>) -> Journal<D> {
        Journal::open(database, self.save.reset, self.storage.get(RESET_KEY).is_some()).await
    }

    /// Without its database, a journal is whole only if that never had anything.
    fn has_all(&self, journal: &Journal<impl Database>) -> bool {
        journal.is_readable() || self.storage.get(JOURNAL_KEY).is_none()
    }

    /// Returns the keys that the outbox can do without once the journal is written, and what is amiss.
    async fn deliver(&self, journal: &mut Journal<impl Database>) -> (Vec<String>, Vec<Warning>) {
        let Save { saved, reset, .. } = &self.save;
        if journal.reset != *reset {
            // This tab has missed a reset. With the mark, its next input takes that in.
            _ = self.storage.set(RESET_KEY, &journal.reset.to_string());
            return Default::default();
        }
        let (mut records, mut warnings) = old::news(journal, &*self.storage, &self.save).await;
        // A browser starts a database that it finds corrupt afresh.
        if journal.is_blank() && self.storage.get(JOURNAL_KEY).is_some() {
            self.storage.remove(JOURNAL_KEY);
            warnings.push(Warning::DamagedSave(Loss { scores: true, ..Loss::default() }));
        }
        let (prefix, mut keys) = (format!("{OUTBOX_PREFIX}{reset}-"), self.storage.keys());
        // One that can't be read stays, as it may be a newer release's.
        keys.retain(|key| {
            let text = key.starts_with(&prefix).then(|| self.storage.get(key)).flatten();
            text.and_then(|text| Record::read(&text)).map(|record| records.push(record)).is_some()
        });
        records.extend(saved.game.records());
        records.extend(saved.replaced.as_ref().map(OwnGame::records).unwrap_or_default());
        journal.merge(records).await;
        (keys, warnings)
    }

    async fn commit(&self, journal: Journal<impl Database>, delivered: &[String]) -> bool {
        let Ok(has_changed) = journal.commit().await else { return false };
        delivered.iter().for_each(|key| self.storage.remove(key));
        if has_changed {
            let known = self.storage.get(JOURNAL_KEY).and_then(|text| text.parse::<u64>().ok());
            _ = self.storage.set(JOURNAL_KEY, &known.unwrap_or(0).wrapping_add(1).to_string());
        }
        true
    }
}

impl<D: Database> Journal<D> {
    async fn round(&mut self, id: Option<RoundId>) -> Option<Kept> {
        let record = Record::read(&self.text(&round_key(id?)).await?)?;
        if let Record::Round(kept) = record { Some(*kept) } else { None }
    }

    /// A game's match, if it has gone on from there.
    async fn match_ahead_of(&mut self, game: &OwnGame) -> Option<OwnGame> {
        let record = Record::read(&self.text(&match_key(game.series.id?)).await?)?;
        if let Record::Match(it) = record {
            it.is_ahead_in_match(game).then_some(*it)
        } else {
            None
        }
    }

    /// A game as far as it has got anywhere. A round may have begun a match, and that another round.
    async fn furthest(&mut self, mut game: OwnGame) -> OwnGame {
        for _ in 0..2 {
            if let Some(kept) = self.round(game.history.id).await {
                game = game.caught_up_with(kept.game);
            }
            game = self.match_ahead_of(&game).await.unwrap_or(game);
        }
        game
    }

    /// `own` is on the board, and so is not listed.
    async fn lists(&mut self, own: &OwnGame, pages: usize) -> Lists {
        let mut lists = Lists { pages, ..Lists::default() };
        let mut records = Vec::new();
        for (list, page) in [PAST, OPEN].into_iter().zip(PAGE).filter(|_| pages > 0) {
            let texts = self.list(list, pages * page + 1).await;
            lists.has_more |= texts.len() > pages * page;
            records.extend(texts.iter().take(pages * page).map(|text| Record::read(text)));
        }
        // Each game under way, and whether it stands for its match.
        let mut games = vec![(own.clone(), true)];
        for record in records {
            match record {
                Some(Record::Round(kept)) if kept.is_finished() => lists.past.push(*kept),
                Some(Record::Round(kept)) => {
                    let mut game = kept.game;
                    // If its match has gone on without it, it is a round alone.
                    if self.match_ahead_of(&game).await.is_some() {
                        (game.series, game.settings.best_of) = (Series::default(), BestOf::Off);
                    }
                    games.push((game, false));
                }
                Some(Record::Match(game)) if game.series.id == own.series.id => {}
                Some(Record::Match(game)) => games.push((self.furthest(*game).await, true)),
                _ => lists.damaged += 1,
            }
        }
        let shown: Vec<_> =
            games.iter().filter(|it| it.1).map(|(game, _)| game.history.id).collect();
        games.retain(|(game, is_match)| *is_match || !shown.contains(&game.history.id));
        lists.unfinished = games.into_iter().skip(1).map(|(game, _)| game).collect();
        lists
    }
}
