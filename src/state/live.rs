//! What the page and the live module say to each other, as JSON. The module is a download of its
//! own, and holds the protocol, the keys and the sockets.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Ending, History, Millis};
use crate::named::serde_by_name;
use crate::rules::{Game, Mark, Move, Round, Start};

/// Starts the key of every live game in storage: it is the first format's prefix, and starts the
/// later one's. `web/live-loader.js` knows it too.
pub const FIRST_KEY_PREFIX: &str = "tic-tac-toe-live-";
pub const MAX_GAMES: usize = 50;

/// From the page. A game is known by its invitation, the value of its link's `live` parameter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Order {
    /// Follow this browser's games, and list them.
    List,
    /// Who the player is. It goes to the open game, and to any that is opened later.
    Me(Person),
    Invite(Game),
    Open(String),
    /// The player has left the table.
    Close,
    Forget(String),
    /// Ask for the open seat, or for one that another browser holds.
    Sit(Option<Mark>),
    /// Yes or no to the claim with this number.
    Rule(u32, bool),
    Act(Act),
}

/// A name, which may be empty, and the number of a face.
pub type Person = (String, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Act {
    Play(Move),
    Propose(Proposal),
    /// It names its question, so that it can never answer another.
    Answer(Proposal, bool),
    Resign,
    /// The player is carrying the round on by message.
    Leave,
}

/// What only both can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Take back the asker's last move, and the reply to it if there is one.
    Undo,
    Draw,
    /// Another round, begun so: at once if this one is over or has no move, and otherwise next.
    Rematch(Start),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Answer {
    Accepted,
    /// Before the asker's next move arrived, which therefore doesn't count.
    AcceptedFirst,
    Declined,
    /// Play went on before it was answered.
    Lapsed,
}

/// From the module.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The open game, whenever anything about it changes, and at once after every order about it.
    Table(Box<LiveTable>),
    Fault(Fault),
    /// This browser's games, whenever one changes.
    List(Vec<LiveTable>),
    /// How the open game fares with the relays.
    Line(Connection, Option<Trouble>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveTable {
    pub invitation: String,
    /// The seat that this browser holds.
    pub mark: Option<Mark>,
    pub footing: Footing,
    /// X's and O's, as far as they are known.
    pub people: [Option<Person>; 2],
    /// Someone who asks for the friend's seat, and the number of their claim.
    pub claim: Option<(u32, Person)>,
    /// Whether this browser has said something that no relay has yet accepted.
    pub is_unsent: bool,
    /// Whether the round has ended since the game was last open.
    pub is_unseen: bool,
    /// When the round last changed.
    pub changed_at: Millis,
    pub round: LiveRound,
}

/// Where this browser stands among the people at a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Footing {
    /// A visitor who has yet to hear from a relay.
    Arriving,
    /// O can still be taken.
    Open,
    /// The host, with nobody in the other seat.
    Inviting,
    /// The same, when the link has grown too old to be taken up.
    Expired,
    /// A guest who has heard nothing from the host.
    Alone,
    /// Seated in a game from an earlier release, in which the friend has yet to go on.
    Migrating,
    Playing,
    /// The friend has removed the game.
    Abandoned,
    Watching,
    /// Someone else joined first.
    Beaten,
    /// The seat that this browser held has gone to another.
    Displaced,
    ClaimingX,
    ClaimingO,
    ClaimDeclined,
    /// The seat went to someone else who claimed it.
    ClaimLapsed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveRound {
    pub start: Start,
    /// As in a link.
    pub moves: String,
    pub ending: Option<Ending>,
    /// Counted from one.
    pub number: u32,
    /// X's wins, the draws and O's wins, with this round's result if it has one.
    pub score: [u32; 3],
    /// What a rematch would be like.
    pub next_start: Start,
    /// The open proposal, and who made it.
    pub proposal: Option<(Proposal, Mark)>,
    /// The last one that ended, who made it and how, until this seat has acted again.
    pub answered: Option<(Proposal, Mark, Answer)>,
    /// Whether the friend has carried the round on by message.
    pub has_friend_left: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Connection {
    #[default]
    Connecting,
    Online,
    Offline,
}

/// Why a relay is of no use just now. Of several, the last is the most worth telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    Unreachable,
    /// For a cause that it doesn't name, or that this release doesn't know.
    Refused,
    Blocked,
    WantsWork,
    WantsSignIn,
    /// Most often because of the device's clock.
    Invalid,
    RateLimited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// The module could not be fetched. No game is open.
    NoModule,
    /// The invitation is mangled or cut short. No game is open.
    BadInvitation,
    /// The invitation is too old, and nobody took it up. No game is open.
    Expired,
    /// This browser has as many games as it keeps, and can spare none.
    TooManyGames,
    TooManyQuestions,
    TooManyClaims,
    /// The friend's message can't be read, or is too long.
    Unreadable,
    IllegalMove,
    RewrittenHistory,
    NewerRelease,
    /// This seat played another move on another device, and that one stands.
    Overruled,
    CannotSave,
    /// The stored game is damaged, and its key is gone.
    LostKey,
}

/// What a listed game waits for. Its name is the row's `data-turn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Awaited {
    You,
    Friend,
    Invited,
}

impl LiveTable {
    /// Whoever has the other seat, or for a visitor the host.
    pub fn friend(&self) -> Option<&Person> {
        self.people[self.mark.map_or(Mark::X, Mark::other) as usize].as_ref()
    }

    pub fn friends_proposal(&self) -> Option<Proposal> {
        let (proposal, asker) = self.round.proposal?;
        (self.mark? != asker).then_some(proposal)
    }

    pub fn awaits_guest(&self) -> bool {
        matches!(self.footing, Footing::Inviting | Footing::Expired)
    }

    pub fn awaited(&self) -> Awaited {
        let is_asked = self.friends_proposal().is_some() || self.claim.is_some();
        if self.awaits_guest() {
            Awaited::Invited
        } else if self.footing == Footing::Abandoned {
            Awaited::Friend
        } else if is_asked || self.mark.is_some_and(|mark| self.round.next() == Some(mark)) {
            Awaited::You
        } else {
            Awaited::Friend
        }
    }
}

impl LiveRound {
    /// The host opens the first round, and openings then alternate.
    pub fn opener(number: u32) -> Mark {
        if number % 2 == 1 { Mark::X } else { Mark::O }
    }

    /// Its moves, replayed through the rules.
    pub fn history(&self) -> Option<History> {
        let first = LiveRound::opener(self.number);
        let round = Round::read(self.start.game, first, self.moves.as_bytes()).ok()?;
        Some(History {
            ending: self.ending,
            given: self.start.given().min(round.len()),
            ..History::new(round)
        })
    }

    /// The score has a round's result as soon as there is one.
    pub fn is_over(&self) -> bool {
        self.score.iter().sum::<u32>() == self.number
    }

    /// Who is to move, unless the round is over.
    pub fn next(&self) -> Option<Mark> {
        (!self.is_over()).then(|| LiveRound::opener(self.number + self.played()))
    }

    /// How many moves the players have chosen.
    pub fn played(&self) -> u32 {
        self.moves.split_terminator(',').skip(self.start.given()).count() as u32
    }
}

impl Proposal {
    pub fn name(self) -> String {
        match self {
            Proposal::Undo => "undo".into(),
            Proposal::Draw => "draw".into(),
            Proposal::Rematch(start) => start.name(),
        }
    }

    pub fn from_name(name: &str) -> Option<Proposal> {
        match name {
            "undo" => Some(Proposal::Undo),
            "draw" => Some(Proposal::Draw),
            _ => Start::from_name(name).map(Proposal::Rematch),
        }
    }
}

serde_by_name!(Proposal, Answer, Footing, Connection, Trouble, Fault);
