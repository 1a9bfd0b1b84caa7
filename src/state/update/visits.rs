//! Visiting another table, while the player's own round is parked as they left it.

use super::Update;
use crate::engine::Level;
use crate::rules::Round;
use crate::state::link::{self, Link};
use crate::state::{Event, History, Notice, Seat, Seating, TableKind, Warning};

impl Update<'_> {
    pub(super) fn visit(&mut self, seating: Seating, history: History) {
        let own = self.state.own_table();
        let session = &mut self.state.session;
        session.parked = Some((own.history, own.current_move));
        session.visit = Some(seating);
        let played = history.round.len();
        self.put_on_board(history, played);
    }

    pub(super) fn go_home(&mut self) {
        if let Some(visited) = self.state.session.visit {
            self.seat(self.state.own_table());
            let own = self.state.history.round.game();
            if own != visited.game {
                self.tell(Notice::OwnGame(own));
            }
        }
    }

    pub(super) fn follow_link(&mut self, fragment: &str) {
        match link::parse(fragment) {
            Ok(Some(Link::Round { history, vs })) => self.open_shared(history, vs),
            Ok(Some(Link::Puzzle(day))) => self.open_daily(day),
            Ok(Some(Link::Live(invitation))) => self.open_live(invitation),
            Ok(None) => return self.go_home(),
            Err(cause) => return self.tell(Notice::Warning(Warning::BadLink(cause))),
        }
        self.state.session.dialog = None;
    }

    /// Against a level, the visitor takes the side to move.
    fn open_shared(&mut self, history: History, vs: Option<Level>) {
        let (game, next) = (history.round.game(), history.round.last().turn());
        let opponent = vs.map(|level| (next.other(), Seat::Computer(level)));
        let mut seating = Seating::new(TableKind::Shared, game, opponent);
        seating.set_up = vs.map_or(0, |_| history.round.len());
        self.visit(seating, history);
        if self.state.outcome().is_none() {
            self.tell(Notice::LinkOpened(game));
        }
    }

    /// Without relays, a friend elsewhere is played by passing links.
    pub(super) fn invite(&mut self) {
        if self.state.session.lobby.has_relays {
            return self.host_live();
        }
        let round = Round::new(self.state.seating().game, self.state.settings.round.opener());
        self.start_shared(round, None);
        self.tell(Notice::Invited);
    }

    pub(super) fn rematch(&mut self) {
        let seating = self.state.seating();
        let first = seating.computer().unwrap_or(self.state.history.round.first()).other();
        self.start_shared(Round::new(seating.game, first), seating.level());
    }

    pub(super) fn go_on_by_message(&mut self) {
        self.start_shared(self.state.history.round.clone(), None);
        self.tell(Notice::ByMessage);
    }

    fn start_shared(&mut self, round: Round, vs: Option<Level>) {
        self.open_shared(History::new(round), vs);
        self.events.push(Event::Visited);
        self.put_cursor(self.state.layout().centre());
    }

    pub(super) fn open_past(&mut self, index: usize) {
        if let Some(past) = self.state.session.past.get(index).cloned() {
            let mut seating = Seating::own(past.table.settings);
            seating.kind = TableKind::Past;
            self.visit(seating, History { counted: None, id: None, ..past.table.history });
            self.close_all();
            self.events.extend([Event::Visited, Event::Noticed]);
        }
    }
}
