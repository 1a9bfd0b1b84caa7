//! One visit to the journal: it is given all that has been played, and answers the page's query.

use std::cell::RefCell;
use std::rc::Rc;

use super::backup::{self, Backup};
use super::journal::Journal;
use super::old;
use super::record::{OPEN, PAST, match_key, round_key};
use super::save::Save;
use super::storage::{Database, JOURNAL_KEY, OUTBOX_PREFIX, RESET_KEY, Storage};
use crate::state::{BadBackup, Findings, Kept, Lists, OwnGame, Query, Record, Series, Warning};

/// How many finished rounds are listed at a time, and how many unfinished games.
const PAGE: [usize; 2] = [100, 200];

pub struct Errand {
    pub(super) storage: Rc<dyn Storage>,
    pub(super) unsent: Rc<RefCell<Vec<String>>>,
    pub(super) save: Save,
    pub(super) lock: Option<Warning>,
    pub(super) query: Query,
}

/// What has been handed to the journal, and can be dropped once that has it for good.
#[derive(Default)]
struct Delivered {
    keys: Vec<String>,
    unsent: Vec<String>,
}

impl Errand {
    /// `file` is a backup to merge in. If it is refused, nothing at all is written.
    pub async fn run(self, database: Option<impl Database>, file: Option<&str>) -> Findings {
        let mut findings = Findings { asked: self.query.clone(), ..Findings::default() };
        let refusal = |cause| Findings { restored: Some(Err(cause)), ..Findings::default() };
        let mut journal = Journal::open(database, self.save.reset).await;
        let delivered = self.deliver(&mut journal, &mut findings.warnings).await;
        let mut restored = None;
        if let Some(text) = file {
            let backup = match Backup::read(text) {
                Ok(_) if self.lock == Some(Warning::NewerSave) => Err(BadBackup::StoredIsNewer),
                Ok(backup) => backup.merge_into(&mut journal).await,
                Err(cause) => Err(cause),
            };
            restored = Some(match backup {
                Ok(merged) => merged,
                Err(cause) => return refusal(cause),
            });
        }

        let Query { game, pages, sought, .. } = &self.query;
        let furthest = journal.furthest(game.clone()).await;
        findings.lists = journal.lists(&furthest, (*pages).max(restored.is_some().into())).await;
        findings.further = Some(furthest).filter(|furthest| furthest != game);
        findings.found = journal.round(sought.map(round_key)).await.filter(Kept::is_finished);
        findings.warnings.extend((journal.damaged > 0).then_some(Warning::DamagedRecords));
        // Without the database, the totals are whole only if it never had anything.
        let is_whole = journal.is_readable() || self.storage.get(JOURNAL_KEY).is_none();
        findings.totals = is_whole.then(|| journal.totals.clone());

        let is_kept = self.lock.is_none() && self.commit(journal, delivered).await;
        findings.warnings.extend((!is_kept || !is_whole).then_some(Warning::CannotKeep));
        if let Some(merged) = restored {
            if !is_kept {
                return refusal(BadBackup::NoRoom);
            }
            findings.restored = Some(merged.finish(&*self.storage, &findings.lists));
        }
        findings
    }

    /// A backup of all that the player has, unless part of it can't be read just now.
    pub async fn export(self, database: Option<impl Database>) -> Option<String> {
        let mut journal = Journal::open(database, self.save.reset).await;
        self.deliver(&mut journal, &mut Vec::new()).await;
        let mut records = journal.list("", usize::MAX).await;
        records.retain(|text| Record::read(text).is_some());
        (journal.is_readable() || self.storage.get(JOURNAL_KEY).is_none())
            .then(|| backup::write(&self.save.saved, &records, &*self.storage))
    }

    async fn deliver(
        &self,
        journal: &mut Journal<impl Database>,
        warnings: &mut Vec<Warning>,
    ) -> Delivered {
        let Save { saved, reset, counts } = &self.save;
        if journal.reset != *reset {
            // This tab has missed a reset. With the mark, its next input takes that in.
            _ = self.storage.set(RESET_KEY, &journal.reset.to_string());
            return Delivered::default();
        }
        let mut records = old::news(journal, &*self.storage, counts, *reset, warnings).await;
        let prefix = format!("{OUTBOX_PREFIX}{reset}-");
        let mut delivered =
            Delivered { keys: self.storage.keys(), unsent: self.unsent.borrow().clone() };
        // One that can't be read stays, as it may be a newer release's.
        delivered.keys.retain(|key| {
            let text = key.starts_with(&prefix).then(|| self.storage.get(key)).flatten();
            text.and_then(|text| Record::read(&text)).map(|record| records.push(record)).is_some()
        });
        records.extend(delivered.unsent.iter().filter_map(|text| Record::read(text)));
        records.extend([&saved.game].into_iter().chain(&saved.replaced).flat_map(OwnGame::records));
        journal.merge(records).await;
        delivered
    }

    async fn commit(&self, journal: Journal<impl Database>, delivered: Delivered) -> bool {
        let Ok(has_changed) = journal.commit().await else { return false };
        delivered.keys.iter().for_each(|key| self.storage.remove(key));
        self.unsent.borrow_mut().retain(|text| !delivered.unsent.contains(text));
        if has_changed {
            let changes =
                self.storage.get(JOURNAL_KEY).and_then(|text| text.parse().ok()).unwrap_or(0u32);
            _ = self.storage.set(JOURNAL_KEY, &changes.wrapping_add(1).to_string());
        }
        true
    }
}

impl<D: Database> Journal<D> {
    async fn record(&mut self, key: Option<String>) -> Option<Record> {
        Record::read(&self.text(&key?).await?)
    }

    async fn round(&mut self, key: Option<String>) -> Option<Kept> {
        if let Record::Round(kept) = self.record(key).await? { Some(*kept) } else { None }
    }

    async fn match_of(&mut self, game: &OwnGame) -> Option<OwnGame> {
        let record = self.record(game.series.id.map(match_key)).await?;
        if let Record::Match(game) = record { Some(*game) } else { None }
    }

    /// A game as far as it has got anywhere. A round may have begun a match, and that another round.
    async fn furthest(&mut self, mut game: OwnGame) -> OwnGame {
        for _ in 0..2 {
            if let Some(kept) = self.round(game.history.id.map(round_key)).await {
                game = game.caught_up_with(kept.game);
            }
            game =
                self.match_of(&game).await.filter(|it| it.is_ahead_in_match(&game)).unwrap_or(game);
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
                    if self
                        .match_of(&game)
                        .await
                        .is_some_and(|it| it.series.rank() > game.series.rank())
                    {
                        game.series = Series::default();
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
