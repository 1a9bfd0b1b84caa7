//! A game with a friend elsewhere. The page only asks: the board shows what the live module reports.

use super::Update;
use crate::rules::{Game, Mark, Round};
use crate::state::live::{Act, LiveTable, Order, Report};
use crate::state::{Event, History, LiveNews, Notice, Seat, Seating, TableKind, Warning};

impl Update<'_> {
    pub(super) fn host_live(&mut self) {
        let (game, name) = (self.state.seating().game, self.name_of(Mark::X));
        self.await_live(game, Order::Invite { game, name });
        self.state.session.lobby.is_inviting = true;
    }

    pub(super) fn open_live(&mut self, invitation: String) {
        if !self.state.session.lobby.has_relays {
            return self.tell(Notice::Warning(Warning::NoRelays));
        }
        let (host_name, guest_name) = (self.name_of(Mark::X), self.name_of(Mark::O));
        self.await_live(
            self.state.seating().game,
            Order::Open { invitation, host_name, guest_name },
        );
    }

    /// One of the games under way that the games dialog lists.
    pub(super) fn resume_live(&mut self, index: usize) {
        if let Some(table) = self.state.session.lobby.games.get(index).cloned() {
            self.close_all();
            self.open_live(table.invitation);
        }
    }

    pub(super) fn act(&mut self, act: Act) {
        self.events.push(Event::Ordered(Order::Act(act)));
    }

    fn name_of(&self, mark: Mark) -> String {
        self.state.session.profile.name(mark).unwrap_or_default().into()
    }

    /// Shows an empty board, on which it isn't the player's turn, until the module reports.
    fn await_live(&mut self, game: Game, order: Order) {
        self.visit(seating(game, Mark::O), History::new(Round::new(game, Mark::X)));
        self.events.push(Event::Ordered(order));
    }

    pub(super) fn hear(&mut self, report: Report) {
        match report {
            Report::List(mut games) => {
                games
                    .retain(|table| table.round.next().is_some() || table.round.proposal.is_some());
                self.state.session.lobby.games = games;
            }
            _ if self.state.seating().kind != TableKind::Live => {}
            Report::Table(table) => _ = self.follow_live(*table),
            Report::Fault(fault) => {
                // The module reports a game's table before its faults, so this one never opened.
                if self.state.session.lobby.table.is_none() {
                    self.go_home();
                }
                self.tell(Notice::Warning(Warning::Live(fault)));
            }
        }
    }

    fn follow_live(&mut self, table: LiveTable) -> Option<()> {
        let now = &table.round;
        let history = now.history()?;
        let is_inviting = self.state.session.lobby.is_inviting;
        match self.state.session.lobby.table.take() {
            Some(old) if old.round.number == now.number => {
                self.play_on_live(history);
                let talk = |table: &LiveTable| {
                    (table.connection, table.round.proposal, table.round.declined)
                };
                if talk(&old) != talk(&table) {
                    // What the player was told before must not hide a question.
                    self.state.session.notice = None;
                }
                if old.round.mark == Mark::X && old.round.friend.is_none() && now.friend.is_some() {
                    self.state.session.link = None;
                    self.events.push(Event::FriendJoined);
                    if now.proposal.is_none() && self.state.outcome().is_none() {
                        self.tell(Notice::Live(LiveNews::Joined));
                    }
                }
            }
            old => {
                self.visit(seating(now.game, now.mark), history);
                self.events.push(if old.is_some() { Event::Rematched } else { Event::Visited });
                self.events.extend(is_inviting.then_some(Event::ShareWanted));
            }
        }
        self.state.session.lobby.table = Some(table);
        Some(())
    }

    fn play_on_live(&mut self, history: History) {
        let (old, new) = (&self.state.history, &history.round);
        if history == *old {
            return;
        }
        let goes_on = new.moves().starts_with(old.round.moves());
        // Looking back is private, so the friend's move doesn't turn the page.
        let played =
            if goes_on && !self.state.is_at_end() { self.state.current_move } else { new.len() };
        let last_move = new.move_to(new.len()).filter(|_| new.len() > old.round.len());
        self.events
            .extend(last_move.map(|mv| Event::Moved { before: new.position(new.len() - 1), mv }));
        self.events.extend((new.len() < old.round.len()).then_some(Event::Travelled));
        self.events.extend(history.outcome().map(Event::RoundEnded));
        if history.outcome().is_some() {
            self.state.session.dialog.take_if(|dialog| dialog.is_about_round());
        }
        self.state.history = history;
        self.show(played);
    }
}

fn seating(game: Game, mark: Mark) -> Seating {
    Seating::new(TableKind::Live, game, Some((mark.other(), Seat::Friend)))
}
