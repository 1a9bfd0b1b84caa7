//! A game with a friend elsewhere. The page only asks: the board shows what the live module reports.

use super::{Route, Update};
use crate::rules::{Mark, Round};
use crate::state::live::{Act, LiveTable, Order, Report};
use crate::state::{Command, Event, History, Live, LiveNews, Notice, Table, Warning};

impl Update<'_> {
    pub(super) fn host_live(&mut self) {
        self.await_live(
            None,
            Order::Invite { game: self.state.game(), name: self.name_of(Mark::X) },
        );
    }

    pub(super) fn open_live(&mut self, invitation: String) {
        if !self.state.tab.has_relays {
            return self.warn(Warning::NoRelays);
        }
        let (host_name, guest_name) = (self.name_of(Mark::X), self.name_of(Mark::O));
        self.await_live(
            Some(invitation.clone()),
            Order::Open { invitation, host_name, guest_name },
        );
    }

    /// One of the games under way that the games dialog lists.
    pub(super) fn resume_live(&mut self, index: usize) -> Option<()> {
        self.open_live(self.state.lists.live.get(index)?.invitation.clone());
        Some(())
    }

    pub(super) fn act(&mut self, act: Act) {
        self.commands.push(Command::Order(Order::Act(act)));
    }

    fn name_of(&self, mark: Mark) -> String {
        self.state.profile.name(mark).unwrap_or_default()
    }

    fn await_live(&mut self, invitation: Option<String>, order: Order) {
        let table = Table::Live(Box::new(Live { invitation, ..Live::default() }));
        self.sit_at(table, History::new(Round::new(self.state.game(), Mark::X)));
        self.commands.push(Command::Order(order));
    }

    pub(super) fn hear_live(&mut self, report: Report) {
        match (report, self.state.table.live()) {
            (Report::List(mut games), _) => {
                games
                    .retain(|table| table.round.next().is_some() || table.round.proposal.is_some());
                self.state.lists.live = games;
            }
            (_, None) => {}
            (Report::Table(table), _) => _ = self.follow_live(*table),
            // The module reports a game's table before its faults, so this one never opened.
            (Report::Fault(fault), Some(Live { reported: None, .. })) => {
                self.give_up(Warning::Live(fault))
            }
            (Report::Fault(fault), _) => self.warn(Warning::Live(fault)),
        }
    }

    fn follow_live(&mut self, new: LiveTable) -> Option<()> {
        let (history, Table::Live(live)) = (new.round.history()?, &mut self.state.table) else {
            return None;
        };
        let awaited_guest = live.awaits_guest();
        let is_new_invitation = live.invitation.replace(new.invitation.clone()).is_none();
        let old = live.reported.replace(new.clone());
        let has_guest_come = awaited_guest && !live.awaits_guest();
        match old {
            Some(old) if old.round.number == new.round.number => {
                self.play_on_live(history);
                let talk = |table: &LiveTable| {
                    (table.connection, table.round.proposal, table.round.declined)
                };
                if talk(&old) != talk(&new) {
                    self.state.messages.notice = None;
                }
            }
            old => {
                let played = history.round.len();
                self.put_on_board(history, played);
                self.events.extend(old.map(|_| Event::RoundStarted));
            }
        }
        if is_new_invitation {
            self.route = Route::Leaves;
            self.share();
        }
        if has_guest_come {
            self.state.messages.link = None;
            // The invitation may have scrolled the players and the board away.
            self.commands.push(Command::ShowTop);
            if new.round.proposal.is_none() && self.state.standing().outcome.is_none() {
                self.tell(Notice::Live(LiveNews::Joined));
            }
        }
        Some(())
    }

    fn play_on_live(&mut self, mut history: History) {
        let History { round, ending, helped, .. } = &self.state.history;
        if (&history.round, &history.ending) == (round, ending) {
            return;
        }
        history.helped = *helped || !history.round.moves().starts_with(round.moves());
        let old = std::mem::replace(&mut self.state.history, history).round;
        let new = self.state.history.round.clone();
        // Looking back is private, so the friend's move doesn't turn the page.
        let stays = new.moves().starts_with(old.moves()) && self.state.current_move < old.len();
        self.show(if stays { self.state.current_move } else { new.len() });
        if let Some(mv) = new.move_to(new.len()).filter(|_| new.len() > old.len()) {
            self.note_move(new.position(new.len() - 1), mv);
        }
        self.events.extend((new.len() < old.len()).then_some(Event::Travelled));
        if self.state.history.outcome().is_some() {
            self.state.dialog.take_if(|dialog| dialog.is_about_round());
        }
        self.end_if_over();
    }
}
