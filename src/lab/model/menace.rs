//! MENACE, Donald Michie's machine of 1961, which learns to play X with beads in matchboxes.
//!
//! Boards that are alike but for turning and mirroring share a box, and so do such moves a colour.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::engine::{Solution, symmetry_key};
use crate::rules::{Game, Mark, Move, Outcome, Position, Round};

const VERSION: u8 = 1;
/// The chart keeps about this many points, however long it has learnt.
const POINTS: u32 = 120;

/// Each board on which X has a choice, by how many marks it has.
pub static BOXES: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let (mut all, mut seen, mut done) =
        (vec![Game::Classic.start(Mark::X)], FxHashSet::default(), 0);
    while let Some(&position) = all.get(done) {
        let next = position.legal_moves().into_iter().map(|mv| position.after(mv));
        all.extend(next.filter(|next| seen.insert(symmetry_key(next))));
        done += 1;
    }
    all.retain(has_box);
    all
});

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trainer {
    Random,
    /// It picks at random among the moves with the best result.
    Perfect,
}

/// A number for each way that a game can end for the matchboxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ByResult<T> {
    pub win: T,
    pub draw: T,
    pub loss: T,
}

/// The chances of losing after so many games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub games: u32,
    pub to_random: f32,
    pub to_perfect: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menace {
    version: u8,
    /// The beads that each move of a game gains.
    pub rewards: ByResult<i8>,
    pub results: ByResult<u32>,
    pub curve: Vec<Point>,
    /// By the keys of the boards before and after a move. A box that isn't here is as it began.
    boxes: BTreeMap<u32, BTreeMap<u32, u16>>,
}

impl<T> ByResult<T> {
    pub fn of(&mut self, outcome: Outcome) -> &mut T {
        match outcome {
            Outcome::Win(Mark::X) => &mut self.win,
            Outcome::Draw => &mut self.draw,
            Outcome::Win(Mark::O) => &mut self.loss,
        }
    }
}

impl Point {
    pub fn against(self, trainer: Trainer) -> f32 {
        match trainer {
            Trainer::Random => self.to_random,
            Trainer::Perfect => self.to_perfect,
        }
    }
}

impl Trainer {
    fn moves(self, position: Position) -> Vec<Move> {
        let mut moves = position.legal_moves();
        if let (Trainer::Perfect, Some(solution)) = (self, Solution::of(Game::Classic)) {
            let best = solution.value(&position).result();
            moves.retain(|&mv| -solution.value(&position.after(mv)).result() == best);
        }
        moves
    }
}

/// As Michie's began.
impl Default for Menace {
    fn default() -> Menace {
        let (rewards, (results, curve, boxes)) =
            (ByResult { win: 3, draw: 1, loss: -1 }, Default::default());
        let mut menace = Menace { version: VERSION, rewards, results, curve, boxes };
        menace.plot();
        menace
    }
}

impl Menace {
    pub fn read(text: &str) -> Option<Menace> {
        serde_json::from_str(text).ok().filter(|menace: &Menace| menace.version == VERSION)
    }

    pub fn write(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn forget(&mut self) {
        *self = Menace { rewards: self.rewards, ..Menace::default() };
    }

    pub fn games(&self) -> u32 {
        self.results.win.saturating_add(self.results.draw).saturating_add(self.results.loss)
    }

    /// Each different move, and its beads. A box that has run out is filled as it was at first.
    pub fn beads(&self, position: Position) -> Vec<(Move, u16)> {
        let (moves, mut seen) = (position.legal_moves(), FxHashSet::default());
        let at_first = (moves.len() as u16 / 2).max(1);
        let learnt = self.boxes.get(&symmetry_key(&position));
        let keyed = moves.into_iter().map(|mv| (mv, symmetry_key(&position.after(mv))));
        let count = |key| learnt.and_then(|beads| beads.get(&key)).copied().unwrap_or(0);
        let mut beads = Vec::from_iter(
            keyed.filter(|&(_, key)| seen.insert(key)).map(|(mv, key)| (mv, count(key))),
        );
        if total(&beads) == 0 {
            beads.iter_mut().for_each(|(_, count)| *count = at_first);
        }
        beads
    }

    /// Takes a bead without looking.
    pub fn draw(&self, position: Position, dice: &mut Rng) -> Option<Move> {
        let beads = self.beads(position);
        let (drawn, mut passed) = (dice.choice(0..total(&beads))?, 0);
        beads.into_iter().find_map(|(mv, count)| {
            passed += u32::from(count);
            (drawn < passed).then_some(mv)
        })
    }

    /// Rewards each of its moves in a finished round.
    pub fn learn(&mut self, round: &Round) {
        let Some(outcome) = round.outcome() else { return };
        let (reward, count) = (i16::from(*self.rewards.of(outcome)), self.results.of(outcome));
        *count = count.saturating_add(1);
        for played in (0..round.len()).filter(|&played| has_box(&round.position(played))) {
            let (position, chosen) = (round.position(played), round.position(played + 1));
            let rewarded = self.beads(position).into_iter().map(|(mv, count)| {
                let key = symmetry_key(&position.after(mv));
                let change = if key == symmetry_key(&chosen) { reward } else { 0 };
                (key, count.saturating_add_signed(change))
            });
            self.boxes.insert(symmetry_key(&position), rewarded.collect());
        }
    }

    pub fn train(&mut self, trainer: Trainer, games: u32, dice: &mut Rng) {
        for _ in 0..games {
            let mut round = Round::new(Game::Classic, Mark::X);
            while let Some(mv) = match round.last().turn() {
                Mark::X => self.draw(round.last(), dice),
                Mark::O => dice.choice(trainer.moves(round.last())),
            } {
                _ = round.play(mv);
            }
            self.learn(&round);
        }
    }

    /// Adds the present to the curve.
    pub fn plot(&mut self) {
        let games = self.games();
        // The newest point stays only if it is far enough from the one before.
        let span = (games / POINTS).next_power_of_two();
        self.curve.dedup_by_key(|point| point.games / span);
        let [to_random, to_perfect] = [Trainer::Random, Trainer::Perfect]
            .map(|trainer| self.chance_of_losing(trainer) as f32);
        self.curve.push(Point { games, to_random, to_perfect });
    }

    /// In its next game, worked out from every bead rather than by playing.
    pub fn chance_of_losing(&self, trainer: Trainer) -> f64 {
        self.chance_from(Game::Classic.start(Mark::X), trainer, &mut FxHashMap::default())
    }

    fn chance_from(&self, at: Position, trainer: Trainer, known: &mut FxHashMap<u32, f64>) -> f64 {
        if let Some(outcome) = at.outcome() {
            return f64::from(outcome == Outcome::Win(Mark::O));
        }
        if let Some(&chance) = known.get(&symmetry_key(&at)) {
            return chance;
        }
        let odds = match at.turn() {
            Mark::X => self.beads(at),
            Mark::O => trainer.moves(at).into_iter().map(|mv| (mv, 1)).collect(),
        };
        let weighed = |&(mv, count): &(Move, u16)| {
            f64::from(count) * self.chance_from(at.after(mv), trainer, known)
        };
        let chance = odds.iter().map(weighed).sum::<f64>() / f64::from(total(&odds));
        known.insert(symmetry_key(&at), chance);
        chance
    }
}

pub fn has_box(position: &Position) -> bool {
    position.turn() == Mark::X && position.legal_moves().len() > 1
}

pub fn total(beads: &[(Move, u16)]) -> u32 {
    beads.iter().map(|&(_, count)| u32::from(count)).sum()
}
