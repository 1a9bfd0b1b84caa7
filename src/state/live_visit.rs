//! What the page knows of the live game on its board. The live module holds the game itself.

use super::Millis;
use super::live::{Connection, Footing, LiveRound, LiveTable, Person, Proposal, Trouble};
use crate::rules::Mark;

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
    /// The link as a QR code: its side, a space and an SVG path.
    pub code: Option<String>,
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

impl Live {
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
