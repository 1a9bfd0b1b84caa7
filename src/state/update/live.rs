//! What a player does in a game with a friend elsewhere. The page only asks: the board shows what
//! the live module reports.

use super::Update;
use crate::rules::{Game, Mark, Round};
use crate::state::live::{Act, Order, Proposal};
use crate::state::{Asked, Command, History, Live, LiveNews, Notice, Table, Warning};

impl Update<'_> {
    pub(super) fn host_live(&mut self) {
        self.await_live(None, Order::Invite(self.state.game()));
    }

    pub(super) fn open_live(&mut self, invitation: String) {
        if !self.state.tab.has_relays {
            return self.warn(Warning::NoRelays);
        }
        self.await_live(Some(invitation.clone()), Order::Open(invitation));
    }

    fn await_live(&mut self, invitation: Option<String>, order: Order) {
        let is_nameless = self.state.profile.my_name().is_none();
        let table = Table::Live(Box::new(Live { invitation, is_nameless, ..Live::default() }));
        self.sit_at(table, History::new(Round::new(self.state.game(), Mark::X)));
        self.order(Order::Close);
        self.commands.extend(self.state.profile.me().map(Order::Me).map(Command::Order));
        self.order(order);
    }

    /// One of the games that the games dialog lists.
    pub(super) fn resume_live(&mut self, index: usize) -> Option<()> {
        self.open_live(self.state.inbox.games.get(index)?.invitation.clone());
        Some(())
    }

    /// The one in which a friend has waited least long.
    pub(super) fn resume_waiting(&mut self) -> Option<()> {
        let invitation = self.state.inbox.waiting().next()?.invitation.clone();
        self.open_live(invitation);
        Some(())
    }

    pub(super) fn forget_live(&mut self, index: usize) -> Option<()> {
        let invitation = self.state.inbox.games.get(index)?.invitation.clone();
        if self.state.table.live().is_some_and(|live| live.invitation.as_ref() == Some(&invitation))
        {
            self.go_home();
            self.state.messages.notice = None;
        }
        self.order(Order::Forget(invitation));
        Some(())
    }

    pub(super) fn list_live(&mut self) {
        self.state.inbox.tidy(self.world.now);
        self.commands.extend(self.state.tab.has_relays.then_some(Command::Order(Order::List)));
    }

    pub(super) fn order(&mut self, order: Order) {
        self.commands.push(Command::Order(order));
    }

    pub(super) fn act(&mut self, act: Act) {
        self.order(Order::Act(act));
    }

    /// Answers the question that is on view.
    pub(super) fn answer(&mut self, is_yes: bool) {
        match self.state.table.live().and_then(Live::asked) {
            Some(Asked::Proposal(proposal)) => self.act(Act::Answer(proposal, is_yes)),
            Some(Asked::Claim(number)) => {
                self.order(Order::Rule(number, is_yes));
                self.tell(Notice::Live(LiveNews::ClaimAnswered(is_yes)));
            }
            None => {}
        }
    }

    /// Proposes the next round: in this game, or else in the one that was last proposed.
    pub(super) fn propose_round(&mut self, game: Option<Game>) -> Option<()> {
        let round = self.state.table.live()?.round()?;
        // The tile of the game on the board asks for nothing, unless it takes back another.
        if game != Some(round.game) || round.next_game != round.game {
            self.act(Act::Propose(Proposal::Rematch(game.unwrap_or(round.next_game))));
        }
        Some(())
    }

    pub(super) fn has_live_seat(&self) -> bool {
        self.state.table.live().and_then(Live::mark).is_some()
    }

    pub(super) fn finish_name(&mut self) {
        if let Some(live) = self.state.table.live_mut() {
            live.is_nameless &= self.state.profile.my_name().is_none();
        }
    }
}
