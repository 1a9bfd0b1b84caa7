//! What a search found, as plain data: the page reads it without the search's code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Value;
use super::search::Proof;
use crate::rules::{Engine, Move, Position, Square};

/// How many lines an analysis shows.
pub const STUDIED_LINES: usize = 3;
/// The most moves of a line that isn't proved. Beyond them a search has hardly looked.
pub const LONGEST_GUESS: usize = 7;

/// The moves of one position, with their chances: in Five in a row and Gomoku, only the best few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Rating {
    /// The best first, and never empty. Shared, as the state is copied for every input.
    lines: Arc<Vec<RatedLine>>,
    /// Whether a move that is left out might not lose.
    is_partial: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    pub mv: Move,
    /// The points that its side can expect from 100 rounds, with 1 for a win and ½ for a draw.
    pub chance: u8,
    pub proof: Option<Proof>,
}

/// A move, and the play that is expected of both sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedLine {
    pub first: RatedMove,
    /// From that move on. Those of a proved win or loss go to the end, against the longest defence.
    pub moves: Vec<Move>,
}

/// A line is its chance; 0 for no proof, or 1, 2 or 3 for a proved loss, draw or win; and two
/// squares for each move, which are the same unless it is a slide.
type Written = (Vec<Vec<u8>>, bool);

const PROOF_BY_CODE: [Option<Proof>; 4] =
    [None, Some(Proof::Loss), Some(Proof::Draw), Some(Proof::Win)];

impl RatedLine {
    /// This and the next need at least one move.
    pub(super) fn proved(moves: Vec<Move>, proof: Proof) -> RatedLine {
        let chance = (50 + 50 * proof as i8) as u8;
        RatedLine { first: RatedMove { mv: moves[0], chance, proof: Some(proof) }, moves }
    }

    pub(super) fn estimated(moves: Vec<Move>, chance: u8) -> RatedLine {
        RatedLine { first: RatedMove { mv: moves[0], chance, proof: None }, moves }
    }

    /// Within how many of the mover's own moves the round is won or lost, if that is proved.
    pub fn own_moves(&self) -> Option<usize> {
        self.first.proof.filter(|&proof| proof != Proof::Draw).map(|_| self.moves.len().div_ceil(2))
    }

    /// What is proved, with the length of this line.
    pub fn value(&self) -> Option<Value> {
        self.first.proof.map(|proof| match proof {
            Proof::Win => Value::Win(self.moves.len() as u8),
            Proof::Draw => Value::Draw,
            Proof::Loss => Value::Loss(self.moves.len() as u8),
        })
    }

    /// Greater for a better chance, a quicker win or a slower loss.
    fn merit(&self) -> (u8, isize) {
        let sign = self.first.proof.map_or(0, |proof| proof as isize);
        (self.first.chance, -sign * self.moves.len() as isize)
    }
}

impl Rating {
    /// There must be a line. Of two that are as good, the earlier stays first.
    pub(super) fn new(lines: Vec<RatedLine>, is_partial: bool) -> Rating {
        let mut ordered: Vec<RatedLine> = Vec::new();
        for line in lines {
            ordered.insert(ordered.partition_point(|other| other.merit() >= line.merit()), line);
        }
        Rating { lines: Arc::new(ordered), is_partial }
    }

    /// The chance of the side to move, which is that of its best move.
    pub fn chance(&self) -> u8 {
        self.best_line().first.chance
    }

    /// The result for the side to move, if one move is a proved win or every move is proved.
    pub fn proof(&self) -> Option<Proof> {
        let all_proved = !self.is_partial && self.moves().all(|rated| rated.proof.is_some());
        self.best_line().first.proof.filter(|&best| best == Proof::Win || all_proved)
    }

    pub fn best(&self) -> Move {
        self.best_line().first.mv
    }

    pub fn best_line(&self) -> &RatedLine {
        &self.lines[0]
    }

    /// The best first.
    pub fn lines(&self) -> &[RatedLine] {
        &self.lines
    }

    pub fn moves(&self) -> impl Iterator<Item = RatedMove> {
        self.lines.iter().map(|line| line.first)
    }

    pub fn of(&self, mv: Move) -> Option<RatedMove> {
        self.moves().find(|rated| rated.mv == mv)
    }

    /// Whether its moves are legal in `position`, and in Ultimate all that are.
    pub fn fits(&self, position: Position) -> bool {
        let is_whole = || position.legal_moves().len() == self.lines.len();
        self.moves().all(|rated| position.play(rated.mv).is_ok())
            && (position.game().engine() != Engine::TreeSearch || is_whole())
    }

    /// Takes in what the rating of the position after `mv` has proved, and this one could not.
    pub fn learn(&mut self, mv: Move, next: &Rating) {
        let is_known = self.of(mv).is_some_and(|rated| rated.proof.is_some());
        if let Some(proof) = next.proof().filter(|_| !is_known) {
            let mut lines = self.lines.to_vec();
            lines.retain(|line| line.first.mv != mv);
            lines.push(RatedLine::proved([&[mv], &next.best_line().moves[..]].concat(), -proof));
            *self = Rating::new(lines, self.is_partial);
        }
    }
}

impl From<Rating> for Written {
    fn from(rating: Rating) -> Written {
        let numbers = |RatedLine { first, moves }: &RatedLine| {
            let code = PROOF_BY_CODE.iter().position(|&proof| proof == first.proof);
            let squares = moves.iter().flat_map(|mv| [mv.from.unwrap_or(mv.to).0, mv.to.0]);
            [first.chance, code.unwrap_or_default() as u8].into_iter().chain(squares).collect()
        };
        (rating.lines.iter().map(numbers).collect(), rating.is_partial)
    }
}

impl TryFrom<Written> for Rating {
    type Error = &'static str;

    fn try_from((written, is_partial): Written) -> Result<Rating, Self::Error> {
        let mut lines = Vec::new();
        for numbers in written {
            lines.push(read_line(&numbers).ok_or("not a rated line")?);
        }
        if lines.is_empty() { Err("no rated lines") } else { Ok(Rating::new(lines, is_partial)) }
    }
}

fn read_line(numbers: &[u8]) -> Option<RatedLine> {
    let ([[chance @ 0..=100, code], squares @ ..], []) = numbers.as_chunks() else { return None };
    let read =
        |&[from, to]: &[u8; 2]| Move { from: (from != to).then_some(Square(from)), to: Square(to) };
    let (moves, &proof) =
        (Vec::from_iter(squares.iter().map(read)), PROOF_BY_CODE.get(usize::from(*code))?);
    Some(RatedLine { first: RatedMove { mv: *moves.first()?, chance: *chance, proof }, moves })
}
