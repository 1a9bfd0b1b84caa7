//! A way to play Classic, as a list of rules. The first that finds a square chooses the move.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::{Mark, Position, Square, SquareSet};

const CENTRE: SquareSet = SquareSet(0b000_010_000);
const CORNERS: SquareSet = SquareSet(0b101_000_101);
const SIDES: SquareSet = SquareSet(0b010_101_010);

/// In the order of the cards that nobody has moved yet, which gives no answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    Win,
    Block,
    Side,
    Corner,
    Threat,
    Centre,
    TakeFork,
    Fork,
    OppositeCorner,
    StopForks,
    /// It ends every list.
    Anywhere,
}

/// The board as the side to move sees it.
#[derive(Clone, Copy)]
struct Sight {
    own: SquareSet,
    theirs: SquareSet,
}

/// The rule that chooses in this position, and the squares that it leaves to chance.
pub fn choose(rules: &[Rule], position: Position) -> (Rule, SquareSet) {
    let held = |mark: Mark| only(SquareSet::FULL, |square| position.mark_at(square) == Some(mark));
    let sight = Sight { own: held(position.turn()), theirs: held(position.turn().other()) };
    let mut choices = rules.iter().map(|&rule| (rule, rule.squares(sight)));
    choices.find(|(_, squares)| !squares.is_empty()).unwrap_or((Rule::Anywhere, sight.empty()))
}

impl Rule {
    fn squares(self, sight: Sight) -> SquareSet {
        let (empty, other) = (sight.empty(), sight.swapped());
        match self {
            Rule::Win => sight.wins(),
            Rule::Block => other.wins(),
            Rule::Threat => only(empty, |square| !sight.with(square).wins().is_empty()),
            Rule::Fork => sight.forks(),
            Rule::TakeFork => other.forks(),
            Rule::StopForks if other.forks().is_empty() => SquareSet::default(),
            Rule::StopForks => only(empty, |square| !sight.with(square).can_be_forked()),
            Rule::Centre => only(empty, |square| CENTRE.contains(square)),
            Rule::OppositeCorner => only(empty, |square| {
                CORNERS.contains(square) && sight.theirs.contains(Square(8 - square.0))
            }),
            Rule::Corner => only(empty, |square| CORNERS.contains(square)),
            Rule::Side => only(empty, |square| SIDES.contains(square)),
            Rule::Anywhere => empty,
        }
    }
}

impl Sight {
    fn empty(self) -> SquareSet {
        SquareSet::FULL.without(self.own).without(self.theirs)
    }

    fn swapped(self) -> Sight {
        Sight { own: self.theirs, theirs: self.own }
    }

    fn with(mut self, square: Square) -> Sight {
        self.own.insert(square);
        self
    }

    fn wins(self) -> SquareSet {
        only(self.empty(), |square| self.with(square).own.has_line())
    }

    fn forks(self) -> SquareSet {
        only(self.empty(), |square| self.with(square).wins().len() > 1)
    }

    /// A fork counts only if the other side has time for it, as when it also blocks a line.
    fn can_be_forked(self) -> bool {
        self.swapped().forks().any(|fork| self.swapped().with(fork).swapped().wins().is_empty())
    }
}

fn only(squares: SquareSet, is_wanted: impl Fn(Square) -> bool) -> SquareSet {
    SquareSet(squares.filter(|&square| is_wanted(square)).map(|square| 1 << square.0).sum())
}
