//! What a player does in a game with a friend elsewhere. The page only asks: the board shows what
//! the live module reports.

use super::{Asked, Live};
use crate::rules::{Game, Mark, Round};
use crate::state::live::{Act, Connection, Footing, LiveTable, Order, Proposal};
use crate::state::update::Update;
use crate::state::view::undo_target;
use crate::state::{
    Command, History, Intent, LiveNews, Notice, State, Table, TableIntent, Warning,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveIntent {
    Invite,
    /// Open the game in which a friend has waited least long.
    Resume,
    Join,
    /// Say that a seat is one's own, on a new browser.
    Claim(Mark),
    AskUndo,
    OfferDraw,
    Rematch,
    /// Yes or no to the question on view.
    Answer(bool),
    Resign,
    ByMessage,
}

impl LiveIntent {
    pub(crate) fn applies(self, state: &State) -> bool {
        let Some(live) = state.table.live() else {
            return matches!(self, LiveIntent::Invite | LiveIntent::Resume);
        };
        let (standing, is_seated) = (state.standing(), live.mark().is_some());
        let is_playing = is_seated && standing.is_under_way();
        let may_ask = is_seated
            && !live.awaits_guest()
            && live.footing() != Footing::Abandoned
            && live.round().is_some_and(|round| round.proposal.is_none());
        match self {
            LiveIntent::Invite | LiveIntent::Resume => true,
            LiveIntent::Join => live.footing() == Footing::Open,
            // The host may have opened their own link on another browser.
            LiveIntent::Claim(Mark::X) if live.footing() == Footing::Open => true,
            LiveIntent::Claim(mark) => live.is_watching() && live.claimed() != Some(mark),
            LiveIntent::AskUndo => {
                is_playing && may_ask && undo_target(&state.history, standing).is_some()
            }
            LiveIntent::OfferDraw => is_playing && may_ask && standing.played > 0,
            LiveIntent::Rematch => may_ask && standing.outcome.is_some(),
            LiveIntent::Answer(_) => live.asked().is_some() && live.guarded_until.is_none(),
            LiveIntent::Resign => is_playing && standing.played > 0,
            LiveIntent::ByMessage => is_playing && live.connection == Connection::Offline,
        }
    }
}

impl From<LiveIntent> for Intent {
    fn from(intent: LiveIntent) -> Intent {
        Intent::Table(TableIntent::Live(intent))
    }
}

impl State {
    /// The games, besides any on the board, in which a friend is waiting for the player.
    pub fn waiting_elsewhere(&self) -> impl Iterator<Item = &LiveTable> {
        let open = self.table.live().and_then(|live| live.invitation.as_ref());
        self.inbox.waiting().filter(move |game| Some(&game.invitation) != open)
    }
}

impl Update<'_> {
    pub(crate) fn do_at_live(&mut self, intent: LiveIntent) {
        match intent {
            LiveIntent::Invite => self.invite(),
            LiveIntent::Resume => _ = self.resume_waiting(),
            LiveIntent::Join => self.order(Order::Sit(None)),
            LiveIntent::Claim(mark) => self.order(Order::Sit(Some(mark))),
            LiveIntent::AskUndo => self.act(Act::Propose(Proposal::Undo)),
            LiveIntent::OfferDraw => self.act(Act::Propose(Proposal::Draw)),
            LiveIntent::Rematch => _ = self.propose_round(None),
            LiveIntent::Answer(is_yes) => self.answer(is_yes),
            LiveIntent::Resign => self.act(Act::Resign),
            LiveIntent::ByMessage => self.go_on_by_message(),
        }
    }

    /// The friend is told as soon as a relay can be reached.
    fn go_on_by_message(&mut self) {
        self.act(Act::Leave);
        self.start_shared(self.state.history.round.clone(), None);
        self.tell(Notice::ByMessage);
    }

    /// Without relays, a friend elsewhere is played by passing links.
    fn invite(&mut self) {
        if !self.state.tab.has_relays {
            self.start_shared(
                Round::new(self.state.game(), self.state.settings.round.opener()),
                None,
            );
            return self.tell(Notice::Invited);
        }
        self.await_live(None, Order::Invite(self.state.game()));
    }

    pub(crate) fn open_live(&mut self, invitation: String) {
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
    pub(crate) fn resume_live(&mut self, index: usize) -> Option<()> {
        self.open_live(self.state.inbox.games.get(index)?.invitation.clone());
        Some(())
    }

    fn resume_waiting(&mut self) -> Option<()> {
        let invitation = self.state.waiting_elsewhere().next()?.invitation.clone();
        self.open_live(invitation);
        Some(())
    }

    pub(crate) fn forget_live(&mut self, index: usize) -> Option<()> {
        let invitation = self.state.inbox.games.get(index)?.invitation.clone();
        if self.state.table.live().is_some_and(|live| live.invitation.as_ref() == Some(&invitation))
        {
            self.go_home();
            self.state.messages.notice = None;
        }
        self.order(Order::Forget(invitation));
        Some(())
    }

    pub(crate) fn list_live(&mut self) {
        self.state.inbox.tidy(self.world.now);
        self.commands.extend(self.state.tab.has_relays.then_some(Command::Order(Order::List)));
    }

    pub(crate) fn order(&mut self, order: Order) {
        self.commands.push(Command::Order(order));
    }

    fn act(&mut self, act: Act) {
        self.order(Order::Act(act));
    }

    /// Answers the question that is on view.
    fn answer(&mut self, is_yes: bool) {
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
    pub(crate) fn propose_round(&mut self, game: Option<Game>) -> Option<()> {
        let round = self.state.table.live()?.round()?;
        // The tile of the game on the board asks for nothing, unless it takes back another.
        if game != Some(round.game) || round.next_game != round.game {
            self.act(Act::Propose(Proposal::Rematch(game.unwrap_or(round.next_game))));
        }
        Some(())
    }

    pub(crate) fn has_live_seat(&self) -> bool {
        self.state.table.live().and_then(Live::mark).is_some()
    }

    pub(crate) fn finish_name(&mut self) {
        if let Some(live) = self.state.table.live_mut() {
            live.is_nameless &= self.state.profile.my_name().is_none();
        }
    }
}
