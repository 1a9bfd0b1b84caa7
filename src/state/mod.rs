//! Everything that the game remembers, and how each [`Intent`] changes it.
//!
//! [`State::take`] is the way in. The time and chance arrive as values, and whatever should happen
//! outside comes back as [`Command`]s.

mod address;
mod clock;
mod command;
mod dialog;
mod event;
mod history;
mod inbox;
mod intent;
mod job;
mod journal;
pub mod link;
pub mod live;
mod model;
mod names;
mod news;
mod notice;
mod own_game;
pub mod pasted;
mod profile;
mod puzzle_record;
mod puzzles;
mod ratings;
mod record;
pub mod saving;
mod scores;
mod seating;
mod series;
mod settings;
mod standing;
mod stars;
mod tab;
mod tables;
mod turn;
mod update;
pub mod view;

pub use address::{Address, Place};
pub use clock::{Clock, Millis};
pub use command::{Command, Sound};
pub use dialog::{Dialog, Question};
pub use event::Event;
pub use history::{Counted, Ending, History, Review, RoundId};
pub use inbox::Inbox;
pub use intent::{Intent, Step, typed_key};
pub use job::{Job, Task};
pub use journal::{Added, Errands, Findings, Lists, Query, Restored};
pub use model::State;
#[cfg(feature = "store")]
pub(crate) use model::with_concerns;
pub use names::Names;
pub use news::{Input, News, World};
pub use notice::{
    BadBackup, Cause, Delivery, Lapse, LiveNews, Loss, Messages, Notice, PuzzleNews, Refusal,
    Remark, Reminder, Replaced, Request, Telling, Warning,
};
pub use own_game::{Home, OwnGame, Saved};
pub use profile::{Head, MAX_NAME_CHARS, Profile, fitted_name, name_key, shown_name};
pub use puzzle_record::{Medal, PuzzleRecord, PuzzleResult};
pub use puzzles::{PuzzleId, Puzzles};
pub use ratings::Ratings;
pub use record::{Balance, Kept, Record, Totals};
pub use scores::{MAX_COUNT, Opponent, Pairing, Scores, Tally};
pub use seating::{Allows, Player, Seat, Seating};
pub use series::Series;
pub use settings::{
    BestOf, Mode, MoveClock, Opening, Preferences, RoundSettings, Setting, Settings, Starter,
    Switch, Theme,
};
pub use standing::{Finale, Standing, Status};
use stars::earns_star;
pub use stars::{has_star, is_unbeatable, stars};
pub use tab::Tab;
pub use tables::*;
pub use turn::{Cursor, Help, Study, Turn};
pub use update::RoundIntent;
