//! What the page asks of the journal, and what comes back. The journal is too large to keep in
//! memory, so the state holds only its totals and whatever is being listed.

use super::{
    BadBackup, Dialog, Kept, OwnGame, Place, Preferences, Profile, RoundId, State, Totals, Warning,
};

/// What the page is waiting to hear from the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Errands {
    /// How many times this tab has changed it, so that totals from before the last can be told.
    pub changes: u32,
    /// The past round that the address names, and what had been done there.
    pub sought: Option<(RoundId, Option<Place>)>,
    /// The names before and after a nameless player got one, until their rounds have it too.
    pub naming: Option<[[String; 2]; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub changes: u32,
    /// The player's own game, which may have gone on elsewhere.
    pub game: OwnGame,
    /// How many pages of the lists are wanted.
    pub pages: usize,
    pub sought: Option<RoundId>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    pub asked: Query,
    /// None if the journal couldn't be read.
    pub totals: Option<Totals>,
    pub lists: Lists,
    pub found: Option<Kept>,
    /// The copy of the player's own game that has got further, if there is one.
    pub further: Option<OwnGame>,
    pub restored: Option<Result<Restored, BadBackup>>,
    pub warnings: Vec<Warning>,
}

/// The games that the open dialog lists, latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    /// How many pages have been read, and how many more have been asked for since.
    pub pages: usize,
    pub wants_more: bool,
    pub has_more: bool,
    pub unfinished: Vec<OwnGame>,
    pub past: Vec<Kept>,
    /// How many can't be read.
    pub damaged: usize,
}

/// A backup that has been merged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: Added,
    pub preferences: Preferences,
    pub profile: Profile,
}

/// What a backup had that was not here.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub rounds: u32,
    pub puzzles: u32,
    pub live_games: u32,
    pub settings: bool,
    /// Whether there are games to take up, and whether the one on the board has caught up.
    pub unfinished: bool,
    pub own_game: bool,
    /// Whether any record changed at all, if only by a better result.
    pub anything: bool,
}

impl State {
    pub fn query(&self) -> Query {
        let pages = match self.dialog {
            Some(Dialog::Past) => (self.lists.pages + usize::from(self.lists.wants_more)).max(1),
            _ => self.errands.naming.is_some().into(),
        };
        let sought = self.errands.sought.as_ref().map(|&(id, _)| id);
        Query { changes: self.errands.changes, game: self.own_game(), pages, sought }
    }
}
