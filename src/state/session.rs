use super::{Clock, Event, History, Notice, Profile, RoundId, RoundSettings, Series};
use crate::engine::Hint;
use crate::rules::{Round, Square};

/// The rest of what one tab remembers.
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub series: Series,
    /// What a new round swept away, for undo to bring back until the person's next move.
    pub replaced: Option<Table>,
    /// The player's own history and current move, while a link's round has the board.
    pub parked: Option<(History, usize)>,
    pub clock: Clock,
    /// Changes with the position on view, so that a late answer can be told from a wanted one.
    pub turn: u32,
    /// The piece that is about to slide.
    pub picked: Option<Square>,
    pub hint: Option<Hint>,
    /// Whether a hint is being searched for.
    pub wants_hint: bool,
    pub notice: Option<Notice>,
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

/// A round with everything needed to take it up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub settings: RoundSettings,
    pub history: History,
    pub current_move: usize,
    pub series: Series,
    /// How many rounds in a row the person has lost to the computer under these settings.
    pub losses_running: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help,
    Keys,
    Settings,
    Confirm(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Resign,
    OfferDraw,
    ResetEverything,
}

impl Table {
    pub fn new(settings: RoundSettings) -> Table {
        let history = History::new(Round::new(settings.game, settings.opener()));
        Table { settings, history, ..Table::default() }
    }

    /// What copies of this table in other tabs share with it: its match, or else its round.
    pub fn id(&self) -> Option<RoundId> {
        self.series.id.or(self.history.id)
    }
}

impl Dialog {
    /// The dialog that stays open beneath this one.
    pub fn beneath(self) -> Option<Dialog> {
        (self == Dialog::Confirm(Question::ResetEverything)).then_some(Dialog::Settings)
    }
}

impl Default for Session {
    fn default() -> Session {
        Session {
            series: Series::default(),
            replaced: None,
            parked: None,
            clock: Clock::default(),
            turn: 0,
            picked: None,
            hint: None,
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
