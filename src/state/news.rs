//! What comes from the host rather than the player.

use super::link::{self, BadLink, Link};
use super::live::Report;
use super::{Address, Delivery, Findings, Intent, Job, Millis, Place, Saved, Warning};
use crate::engine::Day;
use crate::engine::worker::Answer;
use crate::rules::{Game, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Started {
        page: String,
        has_relays: bool,
    },
    /// This cell was tapped before the app had started.
    TappedEarly(Square),
    /// The player has opened this game's page, with no link to any table.
    PageOpened(Game),
    /// Where the page's address leads, on loading or after it has changed.
    Visit(Result<Option<Link>, BadLink>, Option<Box<Place>>),
    /// The stored game, on loading or after another tab has changed it.
    Saved(Box<Saved>),
    Journal(Box<Findings>),
    /// The answer to a [`Job`], or none if the worker failed.
    Answer(Job, Option<Answer>),
    /// The worker is slow to arrive, and this many percent of it have.
    Downloading(u8),
    /// Time has passed. It asks for nothing, but any input brings the clock and the tab up to date.
    Tick,
    Hidden(bool),
    /// The player has turned from a name that they were typing to something else.
    NameLeft,
    /// Whether this tab runs the computer and the clock of the player's own game.
    Leads(bool),
    LinkDelivered(Delivery),
    MovesDelivered(Delivery),
    Live(Report),
    Warn(Warning),
    UpdateReady,
    /// The browser is willing to install the game.
    Installable,
}

impl News {
    pub fn visit(Address { fragment, place }: Address) -> News {
        News::Visit(link::parse(&fragment), place.map(Box::new))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Intent(Intent),
    News(News),
}

/// What the state may know of the world while it takes an input.
#[derive(Clone, Copy, Default)]
pub struct World {
    pub now: Millis,
    /// Where the player is.
    pub today: Day,
    /// Another number each time.
    pub chance: u64,
}

impl From<Intent> for Input {
    fn from(intent: Intent) -> Input {
        Input::Intent(intent)
    }
}

impl From<News> for Input {
    fn from(news: News) -> Input {
        Input::News(news)
    }
}
