//! Who sits at the board, and what they may do there.

use super::{BestOf, Preferences, Switch, TableKind};
use crate::engine::Level;
use crate::rules::{Game, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Someone at this device.
    Person,
    Computer(Level),
    /// The computer as a puzzle's defender or a lesson's partner.
    Tutor,
    /// Someone at another device.
    Friend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allows {
    /// Tallies, matches and stars, and so resigning and agreed draws.
    pub scoring: bool,
    pub clock: bool,
    /// Hints and move values.
    pub coach: bool,
    /// Mistakes and the graph, once the round is over.
    pub review: bool,
    /// Undo, and playing on from an earlier move.
    pub travel: bool,
    pub new_game: bool,
    /// Whether its rounds have numbers.
    pub numbers: bool,
}

impl Allows {
    pub const NOTHING: Allows = Allows {
        scoring: false,
        clock: false,
        coach: false,
        review: false,
        travel: false,
        new_game: false,
        numbers: false,
    };
    pub const COACHING: Allows =
        Allows { coach: true, review: true, travel: true, ..Allows::NOTHING };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    pub kind: TableKind,
    pub allows: Allows,
    pub game: Game,
    /// How many moves someone else made, to set a position for the player.
    pub set_up: usize,
    /// In a past live round, the friend's mark. It can be played on with, but its moves were theirs.
    pub lent: Option<Mark>,
    /// X's and O's.
    pub(super) seats: [Seat; 2],
}

/// Whoever holds a mark, as the page names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    Friend,
    Mark(Mark),
}

impl Seating {
    /// People sit wherever `opponent` doesn't.
    pub fn new(
        kind: TableKind,
        allows: Allows,
        game: Game,
        opponent: Option<(Mark, Seat)>,
    ) -> Seating {
        let mut seats = [Seat::Person; 2];
        if let Some((mark, seat)) = opponent {
            seats[mark as usize] = seat;
        }
        Seating { kind, allows, game, set_up: 0, lent: None, seats }
    }

    /// Whether the computer is playing both sides, to show a solution.
    pub fn is_demonstration(self) -> bool {
        self.seats == [Seat::Tutor; 2]
    }

    pub fn is_watching(self) -> bool {
        self.seats == [Seat::Friend; 2]
    }

    pub fn shows_values(self, preferences: Preferences) -> bool {
        self.allows.coach && preferences.is_on(Switch::Values)
    }

    pub fn shows_match(self, best_of: BestOf) -> bool {
        self.allows.scoring && best_of != BestOf::Off
    }

    pub fn seat(self, mark: Mark) -> Seat {
        self.seats[mark as usize]
    }

    /// Whether a mark's moves were made at this device.
    pub fn was_played_here(self, mark: Mark) -> bool {
        self.seat(mark) == Seat::Person && self.lent != Some(mark)
    }

    /// The mark that the one person at this device plays against, if there is one.
    pub fn opponent(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| {
            self.seat(mark) != Seat::Person && self.seat(mark.other()) == Seat::Person
        })
    }

    pub fn computer(self) -> Option<Mark> {
        self.opponent().filter(|&mark| self.seat(mark) != Seat::Friend)
    }

    pub fn level(self) -> Option<Level> {
        match self.seat(self.computer()?) {
            Seat::Computer(level) => Some(level),
            Seat::Person | Seat::Tutor | Seat::Friend => None,
        }
    }

    pub fn player(self, mark: Mark) -> Player {
        match self.seat(mark) {
            _ if self.opponent().is_none() => Player::Mark(mark),
            Seat::Person => Player::You,
            Seat::Computer(_) | Seat::Tutor => Player::Computer,
            Seat::Friend => Player::Friend,
        }
    }
}
