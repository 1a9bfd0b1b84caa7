//! The state, by concern.

use super::{
    Clock, Cursor, Dialog, Errands, History, Home, Inbox, Lists, Messages, OwnGame, Profile,
    Puzzles, Ratings, Saved, Scores, Seating, Settings, Standing, Tab, Table, Turn,
};
use crate::rules::{Game, Layout, Position, Round};

/// Hands the list of concerns to another macro. This file makes a field of each, and
/// `store/signals.rs` a signal.
macro_rules! with_concerns {
    ($declare:ident) => {
        $declare! {
            /// The round on the board.
            history: History,
            /// How many of its moves are on view.
            current_move: usize,
            scores: Scores,
            /// Where the player is.
            table: Table,
            home: Home,
            settings: Settings,
            profile: Profile,
            puzzles: Puzzles,
            turn: Turn,
            cursor: Cursor,
            clock: Clock,
            ratings: Ratings,
            messages: Messages,
            dialog: Option<Dialog>,
            lists: Lists,
            errands: Errands,
            inbox: Inbox,
            tab: Tab,
        }
    };
}
#[cfg(feature = "store")]
pub(crate) use with_concerns;

macro_rules! declare_state {
    ($($(#[$doc:meta])* $name:ident: $concern:ty,)*) => {
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct State {
            $($(#[$doc])* pub $name: $concern,)*
        }
    };
}
with_concerns!(declare_state);

impl State {
    /// As a game's page is prerendered.
    pub fn first_visit(game: Game) -> State {
        let mut state = State::default();
        state.settings.round.game = game;
        state.history = OwnGame::new(state.settings.round).history;
        state.cursor.0 = game.layout().centre();
        state
    }

    pub fn game(&self) -> Game {
        self.history.round.game()
    }

    pub fn layout(&self) -> Layout {
        self.history.round.layout()
    }

    pub fn position(&self) -> Position {
        self.history.round.position(self.current_move)
    }

    /// The round up to the move on view.
    pub fn round_on_view(&self) -> Round {
        self.history.round.up_to(self.current_move)
    }

    pub fn seating(&self) -> Seating {
        self.table.seating(self.game(), self.settings.round)
    }

    pub fn standing(&self) -> Standing {
        let (history, played) = (&self.history, self.current_move);
        let outcome = history.outcome_at(played, self.position());
        Standing::new(outcome, self.position().turn(), history, played, self.seating())
    }

    /// The player's own game, even while another table has the board.
    pub fn own_game(&self) -> OwnGame {
        let Home { waiting, series, losses_running, .. } = self.home.clone();
        let (history, current_move) =
            waiting.unwrap_or_else(|| (self.history.clone(), self.current_move));
        let Settings { round: settings, preferences } = self.settings;
        let spent =
            if history.outcome().is_none() { self.clock.spent(preferences.clock) } else { 0 };
        OwnGame { settings, history, current_move, series, losses_running, spent, players: None }
            .played_by(self.profile.names())
    }

    pub fn saved(&self) -> Saved {
        Saved {
            preferences: self.settings.preferences,
            profile: self.profile.clone(),
            game: self.own_game(),
            replaced: self.home.replaced.clone(),
        }
    }
}
