//! Tries a list of rules against every line of play, with every choice that it leaves to chance.

use rustc_hash::FxHashMap;

use super::strategy::{Rule, choose};
use crate::engine::Solution;
use crate::rules::{Game, Mark, Move, Outcome, Position, Square};

/// One move of a game, with the board after it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub square: Square,
    /// The rule that chose it, unless the opponent did.
    pub rule: Option<Rule>,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub games: u32,
    pub lost: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Proof {
    pub count: Count,
    /// A game that the list loses. It is empty if there is none.
    pub defeat: Vec<Turn>,
    /// The list's move in it after which nothing could save it, if the opponent made no mistake.
    pub slip: Option<Turn>,
}

struct Trial<'a> {
    rules: &'a [Rule],
    seat: Mark,
    counted: FxHashMap<Position, Count>,
}

/// X starts.
pub fn prove(rules: &[Rule], seat: Mark) -> Proof {
    let mut trial = Trial { rules, seat, counted: FxHashMap::default() };
    let mut position = Game::Classic.start(Mark::X);
    let (count, mut defeat) = (trial.count(position), Vec::new());
    while let Some(turn) = trial.likeliest_loss(position) {
        position = turn.position;
        defeat.push(turn);
    }
    Proof { count, slip: slip(&defeat), defeat }
}

fn slip(defeat: &[Turn]) -> Option<Turn> {
    let solution = Solution::of(Game::Classic)?;
    let own = defeat.iter().rev().filter(|turn| turn.rule.is_some());
    own.take_while(|turn| solution.value(&turn.position).result() > 0).last().copied()
}

impl Proof {
    pub fn is_unbeatable(&self) -> bool {
        self.count.lost == 0
    }
}

impl Turn {
    /// None if the rules of the game forbid it.
    pub fn new(before: Position, square: Square, rule: Option<Rule>) -> Option<Turn> {
        Some(Turn { square, rule, position: before.play(Move::place(square)).ok()? })
    }

    /// Each move that a list may make.
    pub fn all_by(rules: &[Rule], before: Position) -> Vec<Turn> {
        let (rule, squares) = choose(rules, before);
        squares.filter_map(|square| Turn::new(before, square, Some(rule))).collect()
    }
}

impl Trial<'_> {
    fn turns(&self, position: Position) -> Vec<Turn> {
        if position.turn() == self.seat {
            return Turn::all_by(self.rules, position);
        }
        position.legal_moves().iter().filter_map(|mv| Turn::new(position, mv.to, None)).collect()
    }

    fn count(&mut self, position: Position) -> Count {
        if let Some(outcome) = position.outcome() {
            return Count { games: 1, lost: u32::from(outcome == Outcome::Win(self.seat.other())) };
        }
        if let Some(&count) = self.counted.get(&position) {
            return count;
        }
        let mut sum = Count::default();
        for turn in self.turns(position) {
            let Count { games, lost } = self.count(turn.position);
            sum = Count { games: sum.games + games, lost: sum.lost + lost };
        }
        self.counted.insert(position, sum);
        sum
    }

    /// Following these gives a game in which the winner wastes no move.
    fn likeliest_loss(&mut self, position: Position) -> Option<Turn> {
        let rated = self.turns(position).into_iter().map(|turn| (turn, self.count(turn.position)));
        let losing = rated.filter(|(_, count)| count.lost > 0);
        let worst = losing.min_by_key(|&(_, Count { games, lost })| (1000 * games / lost, games));
        worst.map(|(turn, _)| turn)
    }
}
