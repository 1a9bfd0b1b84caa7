//! Going from table to table, while the player's own game waits as they left it.

use super::{Route, Update};
use crate::rules::Round;
use crate::state::{Command, Event, History, LiveNews, Notice, Place, Remark, Table, Warning};

impl Update<'_> {
    pub(crate) fn sit_at(&mut self, table: Table, history: History) {
        let own = self.state.own_game();
        self.state.home.waiting = Some((own.history, own.current_move));
        (self.state.table, self.route) = (table, Route::Leaves);
        self.state.errands.sought = None;
        self.close_dialogs();
        let played = history.round.len();
        self.put_on_board(history, played);
    }

    pub(crate) fn go_home(&mut self) {
        if !self.state.table.is_own() {
            let visited = self.state.game();
            let had_seat = self.has_live_seat();
            // The clock has only been paused.
            let clock = self.state.clock;
            self.seat(self.state.own_game());
            self.state.clock = clock;
            if had_seat {
                self.tell(Notice::Live(LiveNews::Kept));
            } else if self.state.game() != visited && self.state.has_played() {
                self.tell(Notice::OwnGame(self.state.game()));
            }
        }
    }

    /// Leaves a table that failed to load, but not its address, so that a reload tries again.
    pub(crate) fn give_up(&mut self, warning: Warning) {
        self.go_home();
        self.route = Route::Stays;
        self.warn(warning);
    }

    /// Lays the table that the address has led to.
    pub(crate) fn arrive(&mut self, place: Option<Place>, lay: impl FnOnce(&mut Self)) {
        let turn = self.state.turn.number;
        lay(self);
        if let Some(place) = place.filter(|_| self.state.turn.number != turn) {
            self.return_to(place);
        }
        self.route = Route::Stays;
    }

    /// Does again what the player had done at the table that has just been laid.
    fn return_to(&mut self, place: Place) -> Option<()> {
        let laid = Some(self.state.history.round.clone());
        let start = place.puzzle.as_ref().map_or(laid, |(puzzle, _)| puzzle.round())?;
        let round = Round::read(start.game(), start.first(), place.moves.as_bytes()).ok()?;
        self.state.table = self.state.table.rules().as_left(self.state, &place, &round)?;
        let (mut history, view) = (self.state.history.clone(), place.view.min(round.len()));
        if round != history.round {
            history.branch(round);
        }
        history.helped |= place.helped;
        if history.outcome().is_some() {
            history.review = place.review;
        }
        self.put_on_board(history, view);
        Some(())
    }

    /// Begins again from a position that the table has set.
    pub(crate) fn set_up(&mut self, round: Round) {
        let played = round.len();
        self.put_on_board(History::new(round), played);
        self.events.push(Event::Noticed);
    }

    pub(crate) fn share(&mut self) {
        if let Some(link) = self.state.table.rules().link_to_share(self.state) {
            let link = self.state.tab.page.clone() + &link.fragment();
            self.state.messages.link = Some(link.clone());
            self.state.messages.remark.take_if(|remark| *remark == Remark::Unsent);
            self.commands.push(Command::Share(link));
        }
    }
}
