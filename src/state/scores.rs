use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Record, RoundSettings, name_key};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::{Game, Mark, Outcome};

/// The largest count that is shown.
pub const MAX_COUNT: u32 = 999_999;

/// Wins and losses are the person's against the computer, and between two players the first name's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// How many of its records earn the star.
    pub starred: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Opponent {
    Level(Level),
    /// The [keys](name_key) of two names, in order.
    Pair([String; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pairing {
    pub game: Game,
    pub opponent: Opponent,
}

/// A tally for each pairing that has been played, in order. It is shared, so that a copy of the
/// state costs the same however many there are.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scores(Arc<Vec<(Pairing, Tally)>>);

impl Tally {
    pub fn rounds(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    pub(super) fn of(outcome: Outcome, owner: Mark) -> Tally {
        let [wins, losses, draws] =
            [Outcome::Win(owner), Outcome::Win(owner.other()), Outcome::Draw]
                .map(|it| u32::from(it == outcome));
        Tally { wins, losses, draws, starred: 0 }
    }

    fn zip(self, other: Tally, combine: fn(u32, u32) -> u32) -> Tally {
        Tally {
            wins: combine(self.wins, other.wins),
            losses: combine(self.losses, other.losses),
            draws: combine(self.draws, other.draws),
            starred: combine(self.starred, other.starred),
        }
    }

    fn shown(self) -> Tally {
        self.zip(self, |count, _| count.min(MAX_COUNT))
    }
}

impl Pairing {
    /// The pairing under these settings, and the mark whose wins are its tally's wins. `names` are
    /// X's and O's.
    pub fn of(settings: RoundSettings, names: &[String; 2]) -> (Pairing, Mark) {
        match settings.computer() {
            Some(computer) => (Pairing::against(settings.game, settings.level), computer.other()),
            None => Pairing::between(settings.game, names),
        }
    }

    pub fn against(game: Game, level: Level) -> Pairing {
        Pairing { game, opponent: Opponent::Level(level) }
    }

    /// With the mark that the first of the pair holds.
    pub fn between(game: Game, names: &[String; 2]) -> (Pairing, Mark) {
        let [x, o] = names.each_ref().map(|name| name_key(name));
        let (pair, owner) = if x <= o { ([x, o], Mark::X) } else { ([o, x], Mark::O) };
        (Pairing { game, opponent: Opponent::Pair(pair) }, owner)
    }
}

impl Scores {
    pub fn of(&self, pairing: &Pairing) -> Tally {
        self.place_of(pairing).map(|place| self.0[place].1.shown()).unwrap_or_default()
    }

    /// All the rounds of a game, or only those between two players.
    pub fn rounds(&self, game: Game, only_pairs: bool) -> u32 {
        let counts = |pairing: &Pairing| {
            pairing.game == game && (!only_pairs || matches!(pairing.opponent, Opponent::Pair(_)))
        };
        let all = self.0.iter().filter(|(pairing, _)| counts(pairing));
        all.fold(0, |sum, (_, tally)| (sum + tally.shown().rounds()).min(3 * MAX_COUNT))
    }

    pub fn all_rounds(&self) -> u32 {
        Game::all().map(|game| self.rounds(game, false)).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a record's part to its tally, or takes it off.
    pub(super) fn change(&mut self, record: &Record, by: fn(u32, u32) -> u32) {
        let Some((pairing, part)) = record.score() else { return };
        let (place, tallies) = (self.place_of(&pairing), Arc::make_mut(&mut self.0));
        let (place, known) = match place {
            Ok(place) => (place, tallies.remove(place).1),
            Err(place) => (place, Tally::default()),
        };
        let tally = known.zip(part, by);
        if tally != Tally::default() {
            tallies.insert(place, (pairing, tally));
        }
    }

    fn place_of(&self, pairing: &Pairing) -> Result<usize, usize> {
        self.0.binary_search_by(|(known, _)| known.cmp(pairing))
    }
}
