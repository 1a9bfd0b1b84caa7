//! What the line under the status can say, as data. `strings` has the words.

use super::link::BadLink;
use super::live::{Answer, Fault, Footing, Trouble};
use super::pasted::BadMoves;
use super::{Added, Event, Medal, Player};
use crate::engine::puzzles::Idea;
use crate::engine::search::Proof;
use crate::engine::{Advice, Level, Mistake, SecondTry};
use crate::rules::{DrawCause, Game, Illegal, Line, Square, Start};

/// What the player has been told.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Messages {
    /// That data is at risk. They stand until the player goes on.
    pub warnings: Vec<Warning>,
    /// What passes: the next notice takes its place.
    pub notice: Option<Notice>,
    pub remark: Option<Remark>,
    /// The link last shared. It stays through the computer's reply, so that it can be copied.
    pub link: Option<String>,
    /// The latest events that a listener should hear of.
    pub bulletin: Vec<Event>,
    /// How many there have been, so that the same bulletin twice is heard twice.
    pub bulletins: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    Picked(Square),
    Aimed(Square),
    Rule(Game),
    /// A new round has taken the place of something that undo can bring back.
    Replaced(Replaced),
    /// The same, by a round of another game.
    Replacing(Replaced, Game),
    /// The player has left another table for a new round of their own.
    LeftForNew(Game, Option<Replaced>),
    BroughtBack,
    Wiped,
    /// Other names have been typed, and whether a game of the last pair's waits for them.
    NewPair {
        keeps_game: bool,
    },
    /// The same two go on with their match.
    MarksSwapped,
    /// The player's own game had gone on elsewhere.
    CaughtUp,
    Restored(Added),
    /// What a puzzle's next move is about.
    Idea(Idea),
    /// The row in which it is.
    Whereabouts(Line),
    /// The row that failed, and the square whose mark vanished from it.
    LineVanished(Line, Square),
    FreeChoice,
    Invited,
    ByMessage,
    LinkOpened(Game),
    /// Leaving a link has changed the game to the player's own.
    OwnGame(Game),
    LinkShared(Delivery),
    Warning(Warning),
    Searching,
    /// This many percent of the worker have come.
    Downloading(u8),
    Advice(Advice),
    /// A lesson's step, or with none its end.
    Lesson(Game, Option<usize>),
    Puzzle(PuzzleNews),
    Live(LiveNews),
    /// Someone, by this name, asks for the friend's seat.
    Claim(Option<String>),
    Mistake(Lapse),
    /// What the move is worth that was just tried in a mistake's place.
    Tried(SecondTry),
    BadMoves(BadMoves),
    MovesCopied(Delivery),
    RoundOver {
        cause: Cause,
        already_counted: bool,
        flawless: bool,
        remark: Option<Remark>,
    },
}

/// A mistake as the coach tells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse {
    pub mistake: Mistake,
    pub by: Player,
    pub telling: Telling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Telling {
    WithBetterMove,
    /// The player is mending a mistake, and has looked at another move meanwhile.
    Withheld,
    /// The position before it is on view, for another try.
    TryAgain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaced {
    Round,
    Match,
}

/// A reward or an offer that goes with the player's next move or step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Star {
        level: Level,
        by_draw: bool,
    },
    /// The round would have earned one, but for a move that stood in for the computer's.
    NoStar,
    /// An offer of this level, after a run of losses to the one above.
    Easier(Level),
    /// Expert can't be beaten at this game, so another is offered.
    Unbeatable,
    /// An offer of a fair start, to whoever has lost going second.
    Fair,
    /// An offer of the lesson, for a game that is chosen for the first time.
    Lesson,
    /// The move that ended a shared round has yet to be sent.
    Unsent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveNews {
    Footing(Footing),
    /// The seat is open, and it is its turn.
    MayMove,
    /// What keeps the game from the relays.
    Trouble(Trouble),
    /// No relay can be reached, and the player has no move to make meanwhile.
    Unreachable,
    /// A question for the player, and one of theirs.
    Asked(Request),
    Asking(Request),
    /// The move that the friend would take back has been answered.
    ReplyWouldGo,
    /// How one ended, and whether it was the player's.
    Answered(Request, bool, Answer),
    NextGame(Start),
    /// The round has begun again, in this game.
    Switched(Start),
    FriendLeft,
    FriendJoined,
    Seated,
    SeatRegained,
    ClaimAnswered(bool),
    /// X is claimed, and nobody has joined who could agree.
    ClaimAwaitsGuest,
    /// A round setting was changed, which only the player's own game has.
    OwnSetting,
    /// The player has left a game in which they have a seat.
    Kept,
    /// It has become the player's move in a game that is not on the board.
    Waiting,
    /// A round has ended there.
    Ended,
}

/// A proposal as it is put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Undo,
    Draw,
    Rematch,
    Game(Start),
    /// The same, for this round, which has no move yet.
    Switch(Start),
}

/// Each number is of the player's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleNews {
    Fetching,
    Set(Game, u8),
    SetAgain(u8),
    OnTrack(u8),
    Refuted(u8),
    TooSlow(u8),
    Solved(Medal),
    /// The solution is being played out, or has been.
    Showing,
    Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    PieceStuck,
    ComputerThinking,
    FriendsTurn,
    /// It is the turn of a friend who has removed the game.
    FriendGone,
    Watching,
    /// The live game has yet to come from a relay.
    NotArrived,
    /// It is the computer's turn, on an earlier move.
    ComputerWaiting,
    /// An earlier move is on view, at a table where play can't branch.
    LookingBack,
    Reviewing,
    TooManyBranches,
    Showing,
    /// Another move than this step of the lesson asks for.
    OffLesson(Game, usize),
}

/// How a link reached the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Copied,
    /// The clipboard is missing or refused, so the link must be copied from its field.
    ByHand,
}

/// Something went wrong outside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    BadLink(BadLink),
    CannotSave,
    DamagedSave(Loss),
    NewerSave,
    DamagedPuzzles,
    /// Some stored rounds or results can't be read.
    DamagedRecords,
    /// The journal can't be read or written.
    CannotKeep,
    SearchFailed,
    HintFailed,
    RatingFailed,
    StudyFailed,
    PuzzleFailed,
    Live(Fault),
    /// A live game was opened in a build without relays.
    NoRelays,
    /// The page of a chosen language couldn't be fetched.
    LanguageFailed,
    /// The scores that an earlier release restored from other browsers are damaged.
    UnreadLedger,
    BadBackup(BadBackup),
    /// One can't be made, because the journal can't be read.
    NoBackup,
}

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadBackup {
    TooLarge,
    /// It is some other kind of file.
    Foreign,
    /// Most often, cut short.
    Damaged,
    Newer,
    /// A newer release has written what is in storage.
    StoredIsNewer,
    NoRoom,
}

/// The parts of a damaged save that could not be used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loss {
    pub scores: bool,
    pub settings: bool,
    pub round: bool,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Who made the line, how many lines, how long the longest is, and whether making one loses.
    Line {
        maker: Player,
        count: usize,
        length: usize,
        loses: bool,
    },
    NoRoom,
    Rule(DrawCause),
    Resigned(Player),
    TimedOut(Player),
    Agreed,
}

/// What the same line says while there is no notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    Rule(Game),
    HowToSlide,
    FairStart,
    ValuesLegend,
    /// Whether only the best few moves have one.
    ChancesLegend(bool),
}

impl Warning {
    pub(super) fn is_about_data(self) -> bool {
        use Warning::*;
        matches!(
            self,
            CannotSave
                | DamagedSave(_)
                | NewerSave
                | Live(Fault::CannotSave | Fault::LostKey)
                | CannotKeep
                | DamagedPuzzles
                | DamagedRecords
                | UnreadLedger
        )
    }
}

impl Notice {
    /// Whether it stays on view beside a notice that passes.
    pub(super) fn stands(&self) -> bool {
        use Notice::{Claim, Live, Puzzle, RoundOver};
        matches!(
            self,
            RoundOver { .. }
                | Puzzle(PuzzleNews::Solved(_))
                | Claim(_)
                | Live(
                    LiveNews::Asked(_) | LiveNews::Footing(Footing::Inviting | Footing::Abandoned)
                )
        )
    }

    /// The computer replies too soon for these to be read, so its move leaves them up.
    pub(super) fn outlasts_reply(&self) -> bool {
        use Notice::*;
        matches!(
            self,
            Warning(_)
                | Rule(_)
                | OwnGame(_)
                | LinkShared(_)
                | LineVanished(..)
                | Wiped
                | Replaced(_)
                | Replacing(..)
                | LeftForNew(..)
                | Restored(_)
                | CaughtUp
                | Tried(_)
        )
    }

    pub(super) fn promises_undo(&self) -> bool {
        matches!(self, Notice::Replaced(_) | Notice::Replacing(..) | Notice::LeftForNew(_, Some(_)))
    }

    /// Whether the announcement of the move has said as much already.
    pub fn repeats_move(&self) -> bool {
        matches!(self, Notice::LineVanished(..) | Notice::FreeChoice)
    }

    /// What best play brings, if this is a hint that knows.
    pub fn outlook(&self) -> Option<Proof> {
        if let Notice::Advice(advice) = self { advice.outlook } else { None }
    }

    /// Whether its words name a square, so that the board should show its letters and numbers.
    pub fn names_square(&self) -> bool {
        use Notice::*;
        matches!(self, Picked(_) | Advice(_) | Mistake(_) | LineVanished(..) | Whereabouts(_))
    }
}
