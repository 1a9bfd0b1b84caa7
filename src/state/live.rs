//! What the page and the live module say to each other, as JSON. The module is a download of its
//! own, and holds the protocol, the keys and the sockets.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Ending, History};
use crate::named::serde_by_name;
use crate::rules::{Game, Mark, Move, Round};

/// From the page. A name is the player's own, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Invite {
        game: Game,
        name: String,
    },
    /// `invitation` is the value of a link's `live` parameter.
    Open {
        invitation: String,
        host_name: String,
        guest_name: String,
    },
    Act(Act),
    /// The player has left the table.
    Close,
    List,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Play(Move),
    Propose(Proposal),
    Accept,
    Decline,
    Resign,
}

/// What only both can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Proposal {
    /// Take back the asker's last move, and the reply to it if there is one.
    Undo,
    Draw,
    Rematch,
}

/// From the module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The open game, whenever anything about it changes, and at once after every order about it.
    Table(Box<LiveTable>),
    Fault(Fault),
    /// The games that this browser has under way, latest first.
    List(Vec<LiveTable>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveTable {
    pub invitation: String,
    pub connection: Connection,
    /// Whether this seat has said something that no relay has yet accepted.
    pub is_unsent: bool,
    pub round: LiveRound,
}

/// The round as one seat sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRound {
    pub game: Game,
    /// This seat's mark: X for the host, and O for the guest.
    pub mark: Mark,
    pub first: Mark,
    /// As in a link.
    pub moves: String,
    pub ending: Option<Ending>,
    /// Counted from one.
    pub number: u32,
    /// X's wins, the draws and O's wins, with this round's result if it has one.
    pub score: [u32; 3],
    /// None until the friend has been heard from, and empty if they gave no name.
    pub friend: Option<String>,
    /// The open proposal, and who made it.
    pub proposal: Option<(Proposal, Mark)>,
    /// This seat's last proposal, if the friend declined it and nothing has happened since.
    pub declined: Option<Proposal>,
}

/// Its name is the page's `data-live`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Connection {
    Connecting,
    /// For the friend to join.
    Waiting,
    Playing,
    Offline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// The module could not be fetched. No game is open.
    NoModule,
    /// The invitation is mangled or cut short. No game is open.
    BadInvitation,
    /// The invitation is too old, and this browser has no copy of its game. No game is open.
    Expired,
    /// The friend's message can't be read, or is too long.
    Unreadable,
    IllegalMove,
    RewrittenHistory,
    NewerRelease,
    /// This seat played another move on another device, and that one stands.
    Overruled,
    CannotSave,
}

impl LiveRound {
    /// Its moves, replayed through the rules.
    pub(crate) fn history(&self) -> Option<History> {
        let round = Round::read(self.game, self.first, self.moves.as_bytes()).ok()?;
        Some(History { ending: self.ending, ..History::new(round) })
    }

    /// Who is to move, unless the round is over.
    pub(crate) fn next(&self) -> Option<Mark> {
        let history = self.history()?;
        history.outcome().is_none().then(|| history.round.last().turn())
    }
}

serde_by_name!(Proposal, Connection, Fault);
