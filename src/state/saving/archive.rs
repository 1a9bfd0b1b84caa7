//! Joins the state to storage: what is stored is taken in before each input, and what the input
//! changed is written after it.

use std::mem;

use super::puzzles::StoredPuzzles;
use super::read::examine;
use super::save::Save;
use super::storage::{KEY, Storage, Unavailable};
use crate::state::{Command, Input, News, State, Warning, World};

pub struct Archive {
    pub(super) save: Save,
    /// The tab's own storage, until its copy of the save has been looked for.
    tab: Option<Box<dyn Storage>>,
    puzzles: StoredPuzzles,
    /// Whether the player has been told that nothing is saved.
    warned: bool,
}

impl Archive {
    pub fn new(shared: Box<dyn Storage>, tab: Box<dyn Storage>) -> Archive {
        Archive {
            save: Save::new(shared),
            tab: Some(tab),
            puzzles: StoredPuzzles::default(),
            warned: false,
        }
    }

    /// Makes the next input look at every key. Call it when storage has changed.
    pub fn rescan(&mut self) {
        self.save.wants_rescan = true;
    }

    /// [`State::take`], between reading and writing.
    pub fn take(&mut self, state: &mut State, input: Input, world: World) -> Vec<Command> {
        let warning = self.save.refresh();
        self.warned |= warning == Some(Warning::NewerSave);
        let opened = self.tab.take().map_or(Ok(()), |tab| self.open(&*tab, world));
        let stored = &self.save.document.saved;
        let saved = (*stored != state.saved()).then(|| News::Saved(Box::new(stored.clone())));
        let (puzzles, of_puzzles) = self.puzzles.refresh(&self.save, &state.puzzles.record);
        let record = puzzles.clone().unwrap_or_else(|| state.puzzles.record.clone());

        let news = [
            saved,
            puzzles.map(Box::new).map(News::Puzzles),
            warning.map(News::Warn),
            of_puzzles.map(News::Warn),
        ]
        .into_iter()
        .flatten()
        .collect();
        let mut commands = state.take(news, input, World { kept: &|| self.save.lists(), ..world });

        let written = self.write(state, &commands, world);
        let mut failure = None;
        if opened.and(written).is_err()
            && warning.is_none()
            && !mem::replace(&mut self.warned, true)
        {
            failure = Some(Warning::CannotSave);
        }
        if state.puzzles.record != record && !commands.contains(&Command::Wipe) {
            failure = failure.or(self.puzzles.write(&self.save, &state.puzzles.record).err());
        }
        if let Some(failure) = failure {
            commands.extend(state.take(Vec::new(), News::Warn(failure).into(), world));
        }
        commands
    }

    fn open(&mut self, tab: &dyn Storage, world: World) -> Result<(), Unavailable> {
        if let Some(copy) = tab.get(KEY).and_then(|text| examine(&text)?.whole()) {
            self.save.take_over(copy, world.now)?;
            tab.remove(KEY);
        }
        self.save.probe()
    }

    fn write(
        &mut self,
        state: &mut State,
        commands: &[Command],
        world: World,
    ) -> Result<(), Unavailable> {
        let mut has_changed = state.saved() != self.save.document.saved;
        for command in commands {
            match command {
                Command::Record(game) => self.save.record(game, state.profile.names(), world.now),
                Command::Remember(round) => self.save.remember(round),
                Command::Wipe => self.save.wipe(world.now),
                _ => continue,
            }
            // Only the save knows whether another tab has counted the round already.
            (state.scores, has_changed) = (self.save.document.saved.scores.clone(), true);
        }
        if has_changed { self.save.store(state.saved(), world.now) } else { Ok(()) }
    }
}
