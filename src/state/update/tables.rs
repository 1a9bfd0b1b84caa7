//! Going from table to table, while the player's own game waits as they left it.

use super::{Route, Update};
use crate::engine::Level;
use crate::rules::Round;
use crate::state::link::{BadLink, Link};
use crate::state::live::Act;
use crate::state::{
    Attempt, Command, Event, History, Kept, LiveNews, Notice, Place, Remark, Table, Versus, Warning,
};

impl Update<'_> {
    pub(super) fn sit_at(&mut self, table: Table, history: History) {
        let own = self.state.own_game();
        self.state.home.waiting = Some((own.history, own.current_move));
        (self.state.table, self.route) = (table, Route::Leaves);
        self.state.errands.sought = None;
        self.close_dialogs();
        let played = history.round.len();
        self.put_on_board(history, played);
    }

    pub(super) fn go_home(&mut self) {
        if !self.state.table.is_own() {
            let visited = self.state.game();
            let had_seat = self.has_live_seat();
            // The clock has only been paused.
            let clock = self.state.clock;
            self.seat(self.state.own_game());
            self.state.clock = clock;
            if had_seat {
                self.tell(Notice::Live(LiveNews::Kept));
            } else if self.state.game() != visited {
                self.tell(Notice::OwnGame(self.state.game()));
            }
        }
    }

    /// Leaves a table that failed to load, but not its address, so that a reload tries again.
    pub(super) fn give_up(&mut self, warning: Warning) {
        self.go_home();
        self.route = Route::Stays;
        self.warn(warning);
    }

    pub(super) fn visit(&mut self, link: Result<Option<Link>, BadLink>, place: Option<Place>) {
        self.state.errands.sought = None;
        self.arrive(place.clone(), |update| match link {
            Ok(None) => update.go_home(),
            Ok(Some(Link::Round { history, vs })) => update.open_shared(history, vs),
            Ok(Some(Link::Puzzle(id))) => update.open_puzzle(id),
            Ok(Some(Link::Lesson(game))) => update.open_lesson(game),
            Ok(Some(Link::Live(invitation))) => update.open_live(invitation),
            Ok(Some(Link::Past(id))) => {
                update.state.errands.sought = Some((id, place));
                update.commands.push(Command::Consult);
            }
            Err(cause) => update.warn(Warning::BadLink(cause)),
        });
    }

    /// Lays the table that the address has led to.
    pub(super) fn arrive(&mut self, place: Option<Place>, lay: impl FnOnce(&mut Self)) {
        let turn = self.state.turn.number;
        lay(self);
        if let Some(place) = place.filter(|_| self.state.turn.number != turn) {
            self.return_to(place);
        }
        self.route = Route::Stays;
    }

    /// Does again what the player had done at the table that has just been laid.
    fn return_to(&mut self, place: Place) -> Option<()> {
        let Place { moves, view, helped, review, versus, puzzle } = place;
        let start =
            puzzle.as_ref().map_or(Some(self.state.history.round.clone()), |it| it.0.round())?;
        let round = Round::read(start.game(), start.first(), moves.as_bytes()).ok()?;
        match (&mut self.state.table, puzzle) {
            (Table::Shared(seats), None) => *seats = versus,
            (Table::Puzzle(attempt), Some((puzzle, progress))) => {
                let left = Attempt { id: attempt.id, puzzle: Some(puzzle), progress };
                *attempt = left.agrees_with(&self.state.puzzles.record).then_some(left)?;
            }
            (Table::Lesson(lesson), None) if lesson.passes_through(&round) => {}
            (Table::Past(..), None) => {}
            _ => return None,
        }
        let (mut history, view) = (self.state.history.clone(), view.min(round.len()));
        if round != history.round {
            history.branch(round);
        }
        history.helped |= helped;
        if history.outcome().is_some() {
            history.review = review;
        }
        self.put_on_board(history, view);
        Some(())
    }

    /// Against a level, the visitor takes the side to move.
    fn open_shared(&mut self, history: History, vs: Option<Level>) {
        let mark = history.round.last().turn().other();
        // A finished round sets no position: its moves are the players' own.
        let set_up = if history.outcome().is_some() { 0 } else { history.round.len() };
        self.sit_at(Table::Shared(vs.map(|level| Versus { level, mark, set_up })), history);
        if self.state.history.outcome().is_none() {
            self.tell(Notice::LinkOpened(self.state.game()));
        }
    }

    /// Without relays, a friend elsewhere is played by passing links.
    pub(super) fn invite(&mut self) {
        if self.state.tab.has_relays {
            return self.host_live();
        }
        self.start_shared(Round::new(self.state.game(), self.state.settings.round.opener()), None);
        self.tell(Notice::Invited);
    }

    pub(super) fn rematch(&mut self) {
        let seating = self.state.seating();
        let first = seating.computer().unwrap_or(self.state.history.round.first()).other();
        self.start_shared(Round::new(seating.game, first), seating.level());
    }

    /// The friend is told as soon as a relay can be reached.
    pub(super) fn go_on_by_message(&mut self) {
        self.act(Act::Leave);
        self.start_shared(self.state.history.round.clone(), None);
        self.tell(Notice::ByMessage);
    }

    fn start_shared(&mut self, round: Round, vs: Option<Level>) {
        self.open_shared(History::new(round), vs);
        self.put_cursor(self.state.layout().centre());
    }

    pub(super) fn share(&mut self) {
        if let Some(link) = self.state.link_to_share() {
            let link = self.state.tab.page.clone() + &link.fragment();
            self.state.messages.link = Some(link.clone());
            self.state.messages.remark.take_if(|remark| *remark == Remark::Unsent);
            self.commands.push(Command::Share(link));
        }
    }

    pub(super) fn open_listed_past(&mut self, index: usize) -> Option<()> {
        self.open_past(self.state.lists.past.get(index)?.clone());
        Some(())
    }

    pub(super) fn open_past(&mut self, past: Kept) {
        let history = History { counted: None, ..past.game.history.clone() };
        self.sit_at(Table::Past(Box::new(past)), history);
        self.events.push(Event::Noticed);
    }
}
