//! Adding to the journal, and taking in what it says.

use super::Update;
use crate::state::link::BadLink;
use crate::state::{
    Added, Command, Dialog, Findings, Notice, OwnGame, Record, Restored, Totals, Warning,
};

impl Update<'_> {
    pub(crate) fn keep(&mut self, record: Record) {
        self.change_journal(Command::Keep(record));
    }

    pub(crate) fn change_journal(&mut self, change: Command) {
        self.state.errands.changes = self.state.errands.changes.wrapping_add(1);
        self.commands.push(change);
    }

    pub(crate) fn list_more(&mut self) {
        if self.state.lists.has_more {
            self.state.lists.wants_more = true;
            self.commands.push(Command::Consult);
        }
    }

    /// Whatever answers an older question is dropped, as the answer to the newer one is coming.
    pub(crate) fn hear_journal(&mut self, findings: Findings) {
        let Findings { asked, totals, lists, found, further, restored, warnings } = findings;
        let wanted = self.state.query();
        if let Some(Totals { scores, puzzles }) = totals.filter(|_| asked.changes == wanted.changes)
        {
            self.state.scores = scores;
            self.adopt_record(puzzles);
        }
        // A tab that only follows may not have seen the latest move yet.
        let is_due =
            asked.game.is_like(&wanted.game) && (!self.state.tab.follows || restored.is_some());
        // The line of play on the board gives way to another only as a backup or Undo brings it.
        let may_part =
            restored.is_some() || self.state.messages.notice == Some(Notice::BroughtBack);
        let further = further.filter(|game| is_due && (may_part || !game.parts_from(&wanted.game)));
        let has_caught_up = further.is_some_and(|game| self.catch_up(game));
        if asked.pages >= wanted.pages && asked.changes == wanted.changes {
            self.name_earlier_rounds(&lists.past);
            if self.state.dialog == Some(Dialog::Past) {
                self.state.lists = lists;
            }
        }
        if let Some((_, place)) = self.state.errands.sought.take_if(|it| asked.sought == Some(it.0))
        {
            match found {
                Some(past) => self.arrive(place, |update| update.open_past(past)),
                None => self.give_up(Warning::BadLink(BadLink::UnknownPast)),
            }
        }
        if let Some(restored) = restored {
            self.close_dialogs();
            self.list_live();
            let notice = match restored {
                Ok(restored) => Notice::Restored(self.take_settings(restored, has_caught_up)),
                Err(cause) => Notice::Warning(Warning::BadBackup(cause)),
            };
            self.tell(notice);
            self.commands.push(Command::ShowBoard);
        }
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    /// Says whether play had gone on, rather than only a name.
    fn catch_up(&mut self, game: OwnGame) -> bool {
        let old = self.state.own_game();
        let has_gone_on = (&old.history.round, old.history.ending, old.series.results())
            != (&game.history.round, game.history.ending, game.series.results());
        self.put_own(game);
        if has_gone_on && self.state.table.is_own() {
            self.tell(Notice::CaughtUp);
        }
        has_gone_on
    }

    /// A backup's settings fill in whatever has not been set here.
    fn take_settings(&mut self, restored: Restored, own_game: bool) -> Added {
        let has_players = self.state.own_game().players.is_some();
        let state = &mut *self.state;
        let before = (state.settings.preferences, state.profile.clone());
        state.settings.preferences.fill_from(restored.preferences);
        state.profile.fill_from(restored.profile, has_players);
        if state.settings.preferences.clock != before.0.clock {
            state.clock.stand_by(state.settings.preferences.clock, 0);
        }
        let settings = before != (state.settings.preferences, state.profile.clone());
        Added { settings, own_game, ..restored.added }
    }
}
