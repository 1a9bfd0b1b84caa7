//! Where the player is.

use serde::{Deserialize, Serialize};

use super::{Attempt, Kept, Lesson, Live, RoundSettings, Seat, Seating, TableKind};
use crate::engine::Level;
use crate::rules::{Game, Mark};

/// What is on the board. Every table but the first belongs to one tab, and has an address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Table {
    /// The browser's one game, which every tab shows.
    #[default]
    Own,
    /// A round from a link, between two people or against a level.
    Shared(Option<Versus>),
    Live(Box<Live>),
    Puzzle(Attempt),
    Lesson(Lesson),
    Past(Box<Kept>),
}

/// The computer's part in a shared round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub level: Level,
    pub mark: Mark,
    /// How many moves someone else made, to set a position for the player.
    pub set_up: usize,
}

impl Table {
    pub fn is_own(&self) -> bool {
        matches!(self, Table::Own)
    }

    /// `own` are the settings of the player's own game.
    pub fn seating(&self, game: Game, own: RoundSettings) -> Seating {
        let computer = |settings: RoundSettings| {
            settings.computer().map(|mark| (mark, Seat::Computer(settings.level)))
        };
        let tutor = Some((Mark::O, Seat::Tutor));
        match self {
            Table::Own => Seating::new(TableKind::Own, game, computer(own)),
            Table::Past(past) => {
                let mut seating = Seating::new(TableKind::Past, game, computer(past.game.settings));
                seating.lent = past.seat.map(Mark::other);
                seating
            }
            Table::Shared(None) => Seating::new(TableKind::Shared, game, None),
            &Table::Shared(Some(Versus { level, mark, set_up })) => {
                let mut seating =
                    Seating::new(TableKind::Shared, game, Some((mark, Seat::Computer(level))));
                seating.set_up = set_up;
                seating
            }
            Table::Live(live) => match live.side() {
                Some(side) => {
                    Seating::new(TableKind::Live, game, Some((side.other(), Seat::Friend)))
                }
                None => Seating::watching(game),
            },
            Table::Puzzle(_) => Seating::new(TableKind::Puzzle, game, tutor),
            Table::Lesson(_) => Seating::new(TableKind::Lesson, game, tutor),
        }
    }

    pub fn live(&self) -> Option<&Live> {
        if let Table::Live(live) = self { Some(live) } else { None }
    }

    pub fn live_mut(&mut self) -> Option<&mut Live> {
        if let Table::Live(live) = self { Some(live) } else { None }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        if let Table::Puzzle(attempt) = self { Some(attempt) } else { None }
    }
}
