//! The journal's records, and the totals that follow from them.

use serde::{Deserialize, Serialize};

use super::{
    OwnGame, Pairing, PuzzleId, PuzzleRecord, PuzzleResult, RoundId, Scores, Tally, earns_star,
};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::{Game, Mark, Outcome};

/// Something that was played. `saving/record.rs` says how each kind is stored, and how two copies join.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Round(Box<Kept>),
    /// A match, with the round that it had reached.
    Match(Box<OwnGame>),
    Puzzle(PuzzleId, PuzzleResult),
    Balance(Balance),
    /// How many practice puzzles were solved before there was a journal.
    Practised(u32),
}

/// A round as it first ended, or as it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Kept {
    pub game: OwnGame,
    /// The player's own, if it was a live round.
    pub seat: Option<Mark>,
    /// Whether it adds to a tally. A live round doesn't, nor one that a balance stands for.
    pub counts: bool,
}

/// What one browser had counted for one pairing before there was a journal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    pub origin: String,
    pub game: Game,
    pub level: Option<Level>,
    /// With a level, both are empty. The person, or the first of these, is X in what follows.
    pub names: [String; 2],
    /// X's wins, the draws and O's wins.
    pub counts: [u32; 3],
    /// Those of its rounds that are records too, and so count for themselves. In order.
    pub rounds: Vec<(RoundId, Outcome)>,
}

/// A fold over all the records. It is stored only to save time, and can always be made again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub scores: Scores,
    pub puzzles: PuzzleRecord,
}

impl Kept {
    pub fn is_finished(&self) -> bool {
        self.game.history.counted.is_some_and(|counted| counted.stands)
    }
}

impl Record {
    /// Whether it is a round or a match that can be taken up.
    pub(super) fn is_under_way(&self) -> bool {
        match self {
            Record::Round(kept) => !kept.is_finished(),
            Record::Match(game) => game.has_open_match(),
            _ => false,
        }
    }

    /// What it adds to a tally.
    pub(super) fn score(&self) -> Option<(Pairing, Tally)> {
        match self {
            Record::Round(kept) if kept.counts => {
                let OwnGame { settings, history, .. } = &kept.game;
                let (pairing, owner) = Pairing::of(*settings, &kept.game.names());
                let mut tally = Tally::of(history.outcome()?, owner);
                tally.starred = u32::from(earns_star(&pairing, tally) && !history.had_stand_in);
                Some((pairing, tally))
            }
            Record::Balance(balance) => Some(balance.score()),
            _ => None,
        }
    }
}

impl Balance {
    const OUTCOMES: [Outcome; 3] = [Outcome::Win(Mark::X), Outcome::Draw, Outcome::Win(Mark::O)];

    /// How many of its rounds with this outcome are known only by their count.
    pub fn remainder(&self, outcome: Outcome) -> u32 {
        let column = Balance::OUTCOMES.iter().position(|&it| it == outcome).unwrap_or_default();
        let known = self.rounds.iter().filter(|(_, ending)| *ending == outcome).count();
        self.counts[column].saturating_sub(known as u32)
    }

    pub(super) fn add_round(&mut self, round: (RoundId, Outcome)) {
        let order = |&(id, outcome): &(RoundId, Outcome)| (id, outcome.name());
        if let Err(place) = self.rounds.binary_search_by_key(&order(&round), order) {
            self.rounds.insert(place, round);
        }
    }

    fn score(&self) -> (Pairing, Tally) {
        let (pairing, owner) = match self.level {
            Some(level) => (Pairing::against(self.game, level), Mark::X),
            None => Pairing::between(self.game, &self.names),
        };
        let [wins, draws, losses] =
            [Outcome::Win(owner), Outcome::Draw, Outcome::Win(owner.other())]
                .map(|outcome| self.remainder(outcome));
        let mut tally = Tally { wins, losses, draws, starred: 0 };
        tally.starred = earns_star(&pairing, tally).into();
        (pairing, tally)
    }
}

impl Totals {
    /// Takes in a record, in place of the copy of it that was known.
    pub fn follow(&mut self, known: Option<&Record>, new: &Record) {
        known.inspect(|known| self.scores.change(known, u32::wrapping_sub));
        self.scores.change(new, u32::wrapping_add);
        match *new {
            Record::Puzzle(id, result) => self.puzzles.set(id, result),
            Record::Practised(count) => self.puzzles.practised_before = count,
            _ => {}
        }
    }
}
