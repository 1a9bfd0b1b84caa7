use super::saving::PastRound;
use super::{
    Clock, Event, History, Lobby, Notice, Profile, Ratings, Remark, Seating, Series, Study, Table,
};
use crate::engine::{Advice, Hint};
use crate::rules::Square;

/// The rest of what one tab remembers.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub series: Series,
    /// What a new round swept away, for undo to bring back until the person's next move.
    pub replaced: Option<Table>,
    pub losses_running: u8,
    /// Who sits at the board, while it shows something other than the player's own game.
    pub visit: Option<Seating>,
    /// The player's own history and current move, during a visit.
    pub parked: Option<(History, usize)>,
    pub clock: Clock,
    /// Changes with the position on view, so that a late answer can be told from a wanted one.
    pub turn: u32,
    /// Whether the move on view came from another tab, whose computer is about to reply there.
    pub is_following: bool,
    /// The piece that is about to slide.
    pub picked: Option<Square>,
    /// Whether the piece that last slid was carried there by hand.
    pub was_dragged: bool,
    pub hint: Option<Hint>,
    /// The hint with what was said of it, to say again.
    pub advice: Option<Advice>,
    pub ratings: Ratings,
    pub study: Study,
    pub lobby: Lobby,
    /// Only while their dialog is open.
    pub past: Vec<PastRound>,
    /// Whether a hint is being searched for.
    pub wants_hint: bool,
    pub notice: Option<Notice>,
    pub remark: Option<Remark>,
    /// The square last refused.
    pub refused: Option<Square>,
    pub refusals: u32,
    /// The address last shared. It stays through the computer's reply, so that it can be copied.
    pub link: Option<String>,
    /// The board's one tab stop.
    pub cursor: Square,
    pub dialog: Option<Dialog>,
    pub page_hidden: bool,
    pub update_ready: bool,
    /// The latest events that a listener should hear of.
    pub bulletin: Vec<Event>,
    /// How many there have been, so that the same bulletin twice is heard twice.
    pub bulletins: u32,
    pub profile: Profile,
    /// A random number of this tab's, so that no other tab gives a round the same identity.
    pub salt: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Confirm(Question),
    Games,
    Opponent,
    Past,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    OfferDraw,
    ResetEverything,
}

impl Dialog {
    /// The dialog that stays open beneath this one.
    pub fn beneath(self) -> Option<Dialog> {
        (self == Dialog::Confirm(Question::ResetEverything)).then_some(Dialog::Settings)
    }

    pub(crate) fn question(self) -> Option<Question> {
        match self {
            Dialog::Confirm(question) => Some(question),
            _ => None,
        }
    }

    pub(super) fn is_about_round(self) -> bool {
        matches!(self.question(), Some(Question::Resign | Question::OfferDraw))
    }
}

impl Default for Session {
    fn default() -> Session {
        Session {
            series: Series::default(),
            replaced: None,
            losses_running: 0,
            visit: None,
            is_following: false,
            remark: None,
            parked: None,
            clock: Clock::default(),
            turn: 0,
            picked: None,
            was_dragged: false,
            hint: None,
            advice: None,
            ratings: Ratings::default(),
            study: Study::default(),
            lobby: Lobby::default(),
            past: Vec::new(),
            wants_hint: false,
            notice: None,
            refused: None,
            refusals: 0,
            link: None,
            cursor: History::default().round.layout().centre(),
            dialog: None,
            page_hidden: false,
            update_ready: false,
            bulletin: Vec::new(),
            bulletins: 0,
            profile: Profile::default(),
            salt: 0,
        }
    }
}
