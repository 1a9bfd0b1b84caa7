//! What the page knows of the live game on its board. The live module holds the game itself.

mod intents;
mod notices;
mod reports;

pub use intents::LiveIntent;

use super::{HouseRules, Table, TableKind};
use crate::rules::{Game, Mark, Round, Square};
use crate::state::link::Link;
use crate::state::live::{Connection, Footing, LiveRound, LiveTable, Person, Proposal, Trouble};
use crate::state::{
    Address, Allows, Intent, Millis, Notice, Profile, PuzzleRecord, Refusal, RoundSettings, Seat,
    Seating, Standing, State, shown_name,
};

/// By the time that this many moves are played, whoever has given no name doesn't want to.
const MOVES_TO_ASK_NAME: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Live {
    /// None while the module is making one.
    pub invitation: Option<String>,
    /// The module's latest report.
    pub reported: Option<LiveTable>,
    pub connection: Connection,
    pub trouble: Option<Trouble>,
    /// Whether the player came with no name, and has yet to finish giving one.
    pub is_nameless: bool,
    /// When a question last went away without this player's answer.
    pub lapsed_at: Option<Millis>,
    /// Until then no answer is taken, as it may be meant for the question before.
    pub guarded_until: Option<Millis>,
}

/// What Accept and Decline answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Proposal(Proposal),
    Claim(u32),
}

impl HouseRules for Live {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        let allows = Allows { review: true, numbers: true, ..Allows::NOTHING };
        let seat = |mark| if self.side() == Some(mark) { Seat::Person } else { Seat::Friend };
        let set_up = self.round().map_or(0, |round| round.start.given());
        Seating {
            seats: Mark::BOTH.map(seat),
            set_up,
            ..Seating::new(TableKind::Live, allows, game, None)
        }
    }

    fn address(&self, _: &State) -> Option<Address> {
        Some(Address { fragment: self.link()?.fragment(), place: None })
    }

    fn link_to_share(&self, _: &State) -> Option<Link> {
        self.link().filter(|_| !matches!(self.footing(), Footing::Arriving | Footing::Expired))
    }

    fn refusal(&self, state: &State, _: Square) -> Option<Refusal> {
        match self.footing() {
            Footing::Arriving => Some(Refusal::NotArrived),
            Footing::Abandoned if !state.standing().is_persons_turn() => Some(Refusal::FriendGone),
            _ => self.side().is_none().then_some(Refusal::Watching),
        }
    }

    fn comments(
        &self,
        _: &Round,
        standing: Standing,
        _: &PuzzleRecord,
        coach: Option<Notice>,
    ) -> Vec<Notice> {
        notices::live_notices(self, standing, coach)
    }

    fn name(&self, mark: Mark, _: &Profile) -> Option<String> {
        shown_name(&self.person(mark)?.0)
    }

    fn undo(&self) -> Intent {
        LiveIntent::AskUndo.into()
    }
}

impl Table {
    pub fn live(&self) -> Option<&Live> {
        if let Table::Live(live) = self { Some(live) } else { None }
    }

    pub fn awaits_guest(&self) -> bool {
        self.live().is_some_and(Live::awaits_guest)
    }

    pub(crate) fn live_mut(&mut self) -> Option<&mut Live> {
        if let Table::Live(live) = self { Some(live) } else { None }
    }
}

impl Live {
    pub(crate) fn link(&self) -> Option<Link> {
        self.invitation.clone().map(Link::Live)
    }

    pub fn round(&self) -> Option<&LiveRound> {
        self.reported.as_ref().map(|table| &table.round)
    }

    pub fn footing(&self) -> Footing {
        self.reported.as_ref().map_or(Footing::Arriving, |table| table.footing)
    }

    /// The seat that this browser holds.
    pub fn mark(&self) -> Option<Mark> {
        self.reported.as_ref()?.mark
    }

    /// The side that a tap on the board plays for. A move takes the open seat.
    pub fn side(&self) -> Option<Mark> {
        self.mark().or((self.footing() == Footing::Open).then_some(Mark::O))
    }

    /// Whether the game has come, and both seats are other browsers'.
    pub fn is_watching(&self) -> bool {
        self.side().is_none() && self.footing() != Footing::Arriving
    }

    pub fn person(&self, seat: Mark) -> Option<&Person> {
        self.reported.as_ref()?.people[seat as usize].as_ref()
    }

    pub fn claimed(&self) -> Option<Mark> {
        match self.footing() {
            Footing::ClaimingX => Some(Mark::X),
            Footing::ClaimingO => Some(Mark::O),
            _ => None,
        }
    }

    /// Whether the player is the host of a game that nobody has joined.
    pub fn awaits_guest(&self) -> bool {
        self.reported.as_ref().is_some_and(LiveTable::awaits_guest)
    }

    /// The friend comes first, so that no stranger's claim can hold up a game.
    pub fn asked(&self) -> Option<Asked> {
        let table = self.reported.as_ref()?;
        let claim = table.claim.as_ref().map(|&(number, _)| Asked::Claim(number));
        table.friends_proposal().map(Asked::Proposal).or(claim)
    }

    /// The seat at which the player is asked for a name, if they are.
    pub fn unnamed_seat(&self) -> Option<Mark> {
        let is_early = self.round()?.score == [0; 3] && self.round()?.played() < MOVES_TO_ASK_NAME;
        self.side().filter(|_| is_early).or(self.claimed()).filter(|_| self.is_nameless)
    }

    /// The page's `data-live`.
    pub fn state_name(&self) -> &'static str {
        match (self.connection, self.footing()) {
            (Connection::Offline, _) => "offline",
            (Connection::Connecting, _) | (_, Footing::Arriving) => "connecting",
            (_, Footing::Open | Footing::Inviting | Footing::Expired) => "waiting",
            _ => "playing",
        }
    }

    /// The page's `data-seat`, once it is known.
    pub fn seat_name(&self) -> Option<&'static str> {
        match (self.mark(), self.footing()) {
            (Some(mark), _) => Some(mark.into()),
            (_, Footing::Arriving) => None,
            (_, Footing::Open) => Some("open"),
            _ => Some("watching"),
        }
    }
}
