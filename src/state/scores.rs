use std::ops::{Index, IndexMut};

use super::RoundSettings;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::{Game, Mark, Outcome};

/// A count stops here, and a save with a larger one is damaged.
pub const MAX_COUNT: u32 = 999_999;

/// Wins and losses are the person's against the computer, and X's between two players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// A game and an opponent: one of the computer's levels, or none for two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub game: Game,
    pub level: Option<Level>,
}

/// A tally for each pairing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores([[Tally; Level::ALL.len() + 1]; Game::ALL.len()]);

impl Tally {
    pub fn rounds(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub(super) fn count(&mut self, outcome: Outcome, settings: RoundSettings) {
        let count = match outcome {
            Outcome::Win(winner) if winner == owner(settings) => &mut self.wins,
            Outcome::Win(_) => &mut self.losses,
            Outcome::Draw => &mut self.draws,
        };
        *count = (*count + 1).min(MAX_COUNT);
    }

    /// The wins of whoever holds `mark` now.
    pub fn wins_of(self, mark: Mark, settings: RoundSettings) -> u32 {
        if mark == owner(settings) { self.wins } else { self.losses }
    }
}

/// The mark whose wins are the tally's wins.
fn owner(settings: RoundSettings) -> Mark {
    settings.computer().map_or(Mark::X, Mark::other)
}

impl Pairing {
    pub fn of(settings: RoundSettings) -> Pairing {
        Pairing { game: settings.game, level: settings.computer().map(|_| settings.level) }
    }

    fn column(self) -> usize {
        self.level.map_or(0, |level| level as usize + 1)
    }
}

impl Index<Pairing> for Scores {
    type Output = Tally;

    fn index(&self, pairing: Pairing) -> &Tally {
        &self.0[pairing.game as usize][pairing.column()]
    }
}

impl IndexMut<Pairing> for Scores {
    fn index_mut(&mut self, pairing: Pairing) -> &mut Tally {
        &mut self.0[pairing.game as usize][pairing.column()]
    }
}
