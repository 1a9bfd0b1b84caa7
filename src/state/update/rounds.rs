//! Putting a game of the player's own on the board: a new one, an earlier one or the stored one.

use std::mem;

use super::{Route, Update};
use crate::state::profile::Offer;
use crate::state::{
    Command, Event, History, Notice, OwnGame, Puzzles, Ratings, Remark, Replaced, Saved, Scores,
    Table,
};

impl Update<'_> {
    pub(crate) fn new_game(&mut self) {
        self.start(self.state.own_game().next());
        self.state.clock.arm();
        self.put_cursor(self.state.layout().centre());
    }

    pub(crate) fn reset_match(&mut self) {
        self.start(OwnGame::new(self.state.settings.round));
    }

    pub(crate) fn reset_everything(&mut self) {
        self.reset_match();
        self.state.scores = Scores::default();
        self.state.home.replaced = None;
        self.state.profile.forget_offers();
        self.state.puzzles = Puzzles { today: self.world.today, ..Puzzles::default() };
        self.state.errands.naming = None;
        self.change_journal(Command::Wipe);
        self.tell(Notice::Wiped);
    }

    /// Starts a round, keeping for undo whatever unfinished round or match it replaces.
    pub(crate) fn start(&mut self, new: OwnGame) -> Option<Replaced> {
        let (replaced, was_away) = (self.keep_for_undo(&new), !self.state.table.is_own());
        self.seat(new);
        self.events.push(Event::RoundStarted);
        if was_away {
            self.tell(Notice::LeftForNew(self.state.game(), replaced));
        } else if let Some(replaced) = replaced {
            self.tell(Notice::Replaced(replaced));
        }
        replaced
    }

    /// The same, while another table keeps the board.
    pub(crate) fn start_waiting(&mut self, new: OwnGame) {
        self.keep_for_undo(&new);
        self.put_own(new);
    }

    /// Makes `game` the player's own, and leaves them at whichever table they are at.
    pub(crate) fn put_own(&mut self, game: OwnGame) {
        if self.state.table.is_own() {
            self.seat(game);
        } else {
            self.state.home.waiting = Some(self.unpack(game));
        }
    }

    fn keep_for_undo(&mut self, new: &OwnGame) -> Option<Replaced> {
        let old = self.state.own_game();
        let drops_match = old.has_open_match() && old.series != new.series;
        (drops_match || old.has_open_round()).then(|| {
            // After several slips in a row, it is the first that cost something.
            let kept = self.state.home.replaced.get_or_insert(old);
            let is_match = kept.has_open_match() && kept.series != new.series;
            if is_match { Replaced::Match } else { Replaced::Round }
        })
    }

    pub(crate) fn bring_back(&mut self, game: OwnGame) {
        // A game that was chosen by a slip has yet to be chosen.
        if self.state.messages.remark == Some(Remark::Lesson) {
            self.state.profile.withdraw(self.state.settings.round.game, Offer::Lesson);
        }
        self.state.home.replaced = None;
        self.seat(game);
        self.tell(Notice::BroughtBack);
        // It may have gone on elsewhere meanwhile.
        self.commands.push(Command::Consult);
    }

    pub(crate) fn take_up(&mut self, index: usize) -> Option<()> {
        let game = self.state.lists.unfinished.get(index)?.clone();
        self.close_dialogs();
        // A match that was left between two rounds goes on with the next.
        let is_between_rounds = game.history.counted.is_some();
        self.bring_back(if is_between_rounds { game.next_in_match() } else { game });
        Some(())
    }

    /// Takes in the save, on loading or after another tab has changed it.
    pub(crate) fn adopt(&mut self, Saved { preferences, profile, game, replaced }: Saved) {
        let (old, state) = (self.state.own_game(), &mut *self.state);
        if preferences.clock != state.settings.preferences.clock {
            state.clock.stand_by(preferences.clock, game.spent);
        } else if game.spent != old.spent {
            state.clock.wind(preferences.clock, game.spent);
        }
        if replaced.is_none() {
            state.messages.notice.take_if(|notice| notice.promises_undo());
        }
        state.settings.preferences = preferences;
        (state.profile, state.home.replaced) = (profile, replaced);
        if !game.is_like(&state.own_game()) {
            let has_gone_on = state.table.is_own()
                && state.tab.follows
                && game.history.round.len() > old.history.round.len();
            self.put_own(game);
            if has_gone_on {
                self.state.clock.arm();
            }
        }
    }

    /// Makes `game` the player's own and puts it on the board, with the clock waiting.
    pub(crate) fn seat(&mut self, game: OwnGame) {
        if !mem::replace(&mut self.state.table, Table::Own).is_own() {
            self.route = Route::Leaves;
        }
        // What the player was about to resign or agree is not this position.
        self.state.dialog.take_if(|dialog| dialog.is_about_round());
        self.state.home.waiting = None;
        let (history, played) = self.unpack(game);
        self.put_on_board(history, played);
    }

    /// Takes a game's settings, players, clock and match, and returns the part that goes on the board.
    fn unpack(&mut self, game: OwnGame) -> (History, usize) {
        let game = game.opened(self.world.chance);
        self.state.settings.round = game.settings;
        self.state.clock.stand_by(self.state.settings.preferences.clock, game.spent);
        game.players.into_iter().for_each(|names| self.state.profile.seat(names));
        (self.state.home.series, self.state.home.losses_running) =
            (game.series, game.losses_running);
        (game.history, game.current_move)
    }

    pub(crate) fn put_on_board(&mut self, history: History, played: usize) {
        let old = mem::replace(&mut self.state.history, history).round;
        if old != self.state.history.round || old.is_empty() {
            self.state.ratings = Ratings::default();
        }
        if old.layout() != self.state.layout() {
            self.state.cursor.0 = self.state.layout().centre();
        }
        self.show(played);
    }
}
