use super::{RoundSettings, shown_name};
use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome};

/// A count stops here, and a save with a larger one is damaged.
pub const MAX_COUNT: u32 = 999_999;
/// Roughly how much of a save the tallies may fill: some 400 of them.
const MAX_BYTES: usize = 48_000;

/// Wins and losses are the person's against the computer, and between two players the first name's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Level(Level),
    /// Two names in alphabetical order, without capitals. No name is an empty one.
    Pair([String; 2]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub game: Game,
    pub opponent: Opponent,
}

/// A tally for each pairing that has been played, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tallies(pub Vec<(Pairing, Tally)>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// What was played in this browser.
    pub own: Tallies,
    /// What was played in others, and restored from their backups.
    pub restored: Tallies,
}

impl Tally {
    pub fn rounds(self) -> u32 {
        self.wins + self.losses + self.draws
    }

    /// Joins each count with the other's.
    pub fn joined(self, other: Tally, join: fn(u32, u32) -> u32) -> Tally {
        let count = |one, other| join(one, other).min(MAX_COUNT);
        Tally {
            wins: count(self.wins, other.wins),
            losses: count(self.losses, other.losses),
            draws: count(self.draws, other.draws),
        }
    }

    fn of(outcome: Outcome, owner: Mark) -> Tally {
        let [wins, losses, draws] =
            [Outcome::Win(owner), Outcome::Win(owner.other()), Outcome::Draw]
                .map(|it| u32::from(it == outcome));
        Tally { wins, losses, draws }
    }
}

impl Pairing {
    /// The pairing under these settings, and the mark whose wins are its tally's wins. `names` are
    /// X's and O's.
    pub fn of(settings: RoundSettings, names: &[String; 2]) -> (Pairing, Mark) {
        let (opponent, owner) = match settings.computer() {
            Some(computer) => (Opponent::Level(settings.level), computer.other()),
            None => Opponent::pair(names),
        };
        (Pairing { game: settings.game, opponent }, owner)
    }

    pub fn against(game: Game, level: Level) -> Pairing {
        Pairing { game, opponent: Opponent::Level(level) }
    }

    fn is_pair(&self) -> bool {
        matches!(self.opponent, Opponent::Pair(_))
    }

    /// The most that its tally takes in a save, where escaping may double a name.
    fn stored_bytes(&self) -> usize {
        const WITHOUT_NAMES: usize = 110;
        match &self.opponent {
            Opponent::Pair([first, second]) => WITHOUT_NAMES + 2 * (first.len() + second.len()),
            Opponent::Level(_) => WITHOUT_NAMES,
        }
    }
}

impl Opponent {
    /// With the mark that the first of the pair holds.
    pub fn pair(names: &[String; 2]) -> (Opponent, Mark) {
        // A phone's keyboard adds capitals and spaces by itself.
        let [x, o] =
            names.each_ref().map(|name| shown_name(name).unwrap_or_default().to_ascii_lowercase());
        if x <= o { (Opponent::Pair([x, o]), Mark::X) } else { (Opponent::Pair([o, x]), Mark::O) }
    }
}

impl Tallies {
    pub fn of(&self, pairing: &Pairing) -> Tally {
        self.0
            .iter()
            .find(|(known, _)| known == pairing)
            .map(|&(_, tally)| tally)
            .unwrap_or_default()
    }

    pub fn join(&mut self, pairing: &Pairing, tally: Tally, join: fn(u32, u32) -> u32) {
        match self.0.iter_mut().find(|(known, _)| known == pairing) {
            Some((_, known)) => *known = known.joined(tally, join),
            None => self.0.push((pairing.clone(), tally)),
        }
    }

    /// Gives up the pairs that have played least, but never the latest, until the rest fit a save.
    fn trim(&mut self) {
        while self.0.iter().map(|(pairing, _)| pairing.stored_bytes()).sum::<usize>() > MAX_BYTES {
            let earlier = self.0[..self.0.len() - 1].iter().enumerate();
            let pairs = earlier.filter(|(_, (pairing, _))| pairing.is_pair());
            let Some((least, _)) = pairs.min_by_key(|(_, (_, tally))| tally.rounds()) else {
                break;
            };
            self.0.remove(least);
        }
    }
}

impl Scores {
    pub fn of(&self, pairing: &Pairing) -> Tally {
        self.own.of(pairing).joined(self.restored.of(pairing), u32::saturating_add)
    }

    /// All the rounds of a game, or only those between two players.
    pub fn rounds(&self, game: Game, only_pairs: bool) -> u32 {
        let counts = |pairing: &Pairing| pairing.game == game && (!only_pairs || pairing.is_pair());
        let all = self.own.0.iter().chain(&self.restored.0);
        all.filter(|(pairing, _)| counts(pairing))
            .fold(0, |sum, (_, tally)| sum.saturating_add(tally.rounds()))
    }

    pub fn is_empty(&self) -> bool {
        self.own.0.is_empty() && self.restored.0.is_empty()
    }

    /// Counts a round, and returns its pairing's tally.
    pub(super) fn count(
        &mut self,
        outcome: Outcome,
        settings: RoundSettings,
        names: &[String; 2],
    ) -> Tally {
        let (pairing, owner) = Pairing::of(settings, names);
        self.own.join(&pairing, Tally::of(outcome, owner), u32::saturating_add);
        self.own.trim();
        self.of(&pairing)
    }
}
