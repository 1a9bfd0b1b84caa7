//! Everything that the game remembers, and how each [`Intent`] changes it.
//!
//! [`State::take`] is the way in. Time arrives as an argument, and whatever should happen outside
//! comes back as [`Command`]s.

mod action;
mod clock;
mod command;
mod history;
mod intent;
mod job;
mod lessons;
pub mod link;
pub mod live;
mod lobby;
mod model;
mod notice;
mod profile;
mod puzzle_record;
mod ratings;
pub mod saving;
mod scores;
mod seating;
mod series;
mod session;
mod settings;
mod standing;
mod stars;
mod study;
mod table;
mod update;
pub(crate) mod view;

pub use action::Action;
pub use clock::{Clock, Millis};
pub use command::{Address, Command, Sound};
pub use history::{Counted, Ending, History, RoundId};
pub use intent::{Event, Intent, Step, typed_key};
pub use job::{Job, Task};
pub use lessons::{Lesson, LessonStep};
pub use lobby::{Lobby, QrCode};
pub use model::State;
pub use notice::{
    Cause, Delivery, LiveNews, Notice, PuzzleNews, Refusal, Remark, Reminder, Replaced, Warning,
};
pub use profile::{MAX_NAME_LENGTH, Profile};
pub use puzzle_record::PuzzleRecord;
pub use ratings::Ratings;
pub use scores::{MAX_COUNT, Pairing, Scores, Tally};
pub use seating::{Allows, Player, Seat, Seating, TableKind};
pub use series::Series;
pub use session::{Dialog, Question, Session};
pub use settings::{
    BestOf, Mode, MoveClock, Preferences, RoundSettings, Setting, Settings, Starter, Switch, Theme,
};
pub use standing::{Finale, Standing, Status};
pub use stars::has_star;
pub use study::{Attempt, Progress, Study};
pub use table::Table;
pub use view::{Buttons, CellView, EntryView, Offer, ScoreView};
