use super::live::{Connection, LiveRound, LiveTable};
use crate::rules::Mark;

/// What the page knows of live play. The live module holds the games themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lobby {
    /// Whether this build has any relays to play through.
    pub has_relays: bool,
    /// The live game on the board, once the module has opened it.
    pub table: Option<LiveTable>,
    /// Whether its link should be handed over as soon as there is one.
    pub is_inviting: bool,
    /// That link, to be scanned.
    pub code: Option<QrCode>,
    /// The games under way, for the games dialog.
    pub games: Vec<LiveTable>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    pub side: u8,
    /// An SVG path.
    pub outline: String,
}

impl QrCode {
    /// As the live module writes it: the side, a space and the path.
    pub(super) fn read(text: &str) -> Option<QrCode> {
        let (side, outline) = text.split_once(' ')?;
        Some(QrCode { side: side.parse().ok()?, outline: outline.into() })
    }
}

impl Lobby {
    pub fn round(&self) -> Option<&LiveRound> {
        self.table.as_ref().map(|table| &table.round)
    }

    pub fn connection(&self) -> Connection {
        self.table.as_ref().map_or(Connection::Connecting, |table| table.connection)
    }

    /// Whether the player is the host of a game that nobody has joined.
    pub fn awaits_guest(&self) -> bool {
        self.round().is_some_and(|round| round.mark == Mark::X && round.friend.is_none())
    }
}
