//! What a player does in a game with a friend elsewhere. The page only asks: the board shows what
//! the live module reports.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{Asked, Live};
use crate::engine::openings::fair_start;
use crate::rules::{Mark, Round};
use crate::state::live::{Act, Connection, Footing, LiveTable, Order, Proposal};
use crate::state::update::Update;
use crate::state::view::undo_target;
use crate::state::{
    Command, History, Intent, LiveNews, Notice, Opening, Setting, State, Table, TableIntent,
    Warning,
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
    /// Begin again with a fair start: a round that nobody has played in, or the next.
    StartFair,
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
            LiveIntent::OfferDraw => is_playing && may_ask && state.history.has_begun(),
            LiveIntent::Rematch => may_ask && standing.outcome.is_some(),
            LiveIntent::StartFair => {
                let is_free = live
                    .round()
                    .is_some_and(|it| it.proposal.is_none() && !it.next_start.is_fair());
                let is_unplayed = state.game().has_fair_start() && state.history.round.is_empty();
                is_seated
                    && is_free
                    && live.footing() != Footing::Abandoned
                    && (is_unplayed || state.has_lost_going_second())
            }
            LiveIntent::Answer(_) => live.asked().is_some() && live.guarded_until.is_none(),
            LiveIntent::Resign => is_playing && state.history.has_begun(),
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
            LiveIntent::StartFair => _ = self.propose_round(Some(Setting::Opening(Opening::Fair))),
            LiveIntent::Answer(is_yes) => self.answer(is_yes),
            LiveIntent::Resign => self.act(Act::Resign),
            LiveIntent::ByMessage => self.go_on_by_message(),
        }
    }

    /// The friend is told as soon as a relay can be reached.
    fn go_on_by_message(&mut self) {
        self.act(Act::Leave);
        self.open_shared(self.state.history_up_to(self.state.history.round.len()), None);
        self.focus_board();
        self.tell(Notice::ByMessage);
    }

    /// Without relays, a friend elsewhere is played by passing links.
    fn invite(&mut self) {
        if !self.state.tab.has_relays {
            self.start_shared(Round::new(self.state.game(), self.state.settings.round.opener()));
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
    pub(crate) fn open_listed_live(&mut self, index: usize) -> Option<()> {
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

    /// Proposes the next round: with another game or opening, or else like the last that was proposed.
    pub(crate) fn propose_round(&mut self, change: Option<Setting>) -> Option<()> {
        let table = self.state.table.live()?.reported.as_ref()?;
        let (round, next) = (&table.round, table.round.next_start);
        let likes_fair = self.state.settings.round.opening == Opening::Fair;
        let (game, is_fair) = match change {
            Some(Setting::Game(game)) if !next.game.has_fair_start() => (game, likes_fair),
            Some(Setting::Game(game)) => (game, next.is_fair()),
            Some(Setting::Opening(opening)) => (next.game, opening == Opening::Fair),
            _ => (next.game, next.is_fair()),
        };
        let is_at_once = !round.is_over() && (round.played() == 0 || table.awaits_guest());
        // Both friends pick the same, and pick it for two rounds, which they take turns to start.
        let pair = (round.number - u32::from(is_at_once)) / 2;
        let start = match is_fair {
            true => fair_start(game, FxBuildHasher.hash_one((&table.invitation, pair))),
            false => game.into(),
        };
        // To choose what is on the board asks for nothing, unless it takes back another choice.
        if change.is_none() || !start.is_like(round.start) || !next.is_like(round.start) {
            self.act(Act::Propose(Proposal::Rematch(start)));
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
