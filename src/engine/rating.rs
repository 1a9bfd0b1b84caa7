//! What a search found, as plain data: the page reads it without the search's code.

use serde::{Deserialize, Serialize};

use super::search::Proof;
use crate::rules::{Move, Position, Square};

/// Every legal move of one position, with its chance.
///
/// It is written as a flat list of three numbers a move, the best move first: the square, the
/// chance, and 0 for no proof or 1, 2 or 3 for a proved loss, draw or win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Rating {
    /// Never empty.
    moves: Vec<RatedMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatedMove {
    pub mv: Move,
    /// The points that its side can expect from 100 rounds, with 1 for a win and ½ for a draw.
    pub chance: u8,
    pub proof: Option<Proof>,
}

const PROOF_BY_CODE: [Option<Proof>; 4] =
    [None, Some(Proof::Loss), Some(Proof::Draw), Some(Proof::Win)];

impl RatedMove {
    pub(super) fn proved(mv: Move, proof: Proof) -> RatedMove {
        let chance = match proof {
            Proof::Loss => 0,
            Proof::Draw => 50,
            Proof::Win => 100,
        };
        RatedMove { mv, chance, proof: Some(proof) }
    }
}

impl Rating {
    pub(super) fn new(best: RatedMove, others: impl Iterator<Item = RatedMove>) -> Rating {
        Rating { moves: std::iter::once(best).chain(others).collect() }
    }

    /// The chance of the side to move, which is that of its best move.
    pub fn chance(&self) -> u8 {
        self.moves[0].chance
    }

    /// The result for the side to move, if one move is a proved win or every move is proved.
    pub fn proof(&self) -> Option<Proof> {
        let all_proved = self.moves.iter().all(|rated| rated.proof.is_some());
        self.moves[0].proof.filter(|&best| best == Proof::Win || all_proved)
    }

    pub fn best(&self) -> Move {
        self.moves[0].mv
    }

    /// Each legal move, the best first.
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    pub fn of(&self, mv: Move) -> Option<RatedMove> {
        self.moves.iter().copied().find(|rated| rated.mv == mv)
    }

    /// Whether its moves are exactly the legal moves of `position`.
    pub fn fits(&self, position: Position) -> bool {
        let legal = position.legal_moves();
        legal.len() == self.moves.len() && legal.iter().all(|&mv| self.of(mv).is_some())
    }
}

impl From<Rating> for Vec<u8> {
    fn from(rating: Rating) -> Vec<u8> {
        let numbers = |rated: &RatedMove| {
            let code = PROOF_BY_CODE.iter().position(|&proof| proof == rated.proof);
            [rated.mv.to.0, rated.chance, code.unwrap_or_default() as u8]
        };
        rating.moves.iter().flat_map(numbers).collect()
    }
}

impl TryFrom<Vec<u8>> for Rating {
    type Error = &'static str;

    fn try_from(numbers: Vec<u8>) -> Result<Rating, Self::Error> {
        let mut moves = Vec::new();
        for numbers in numbers.chunks(3) {
            moves.push(read_move(numbers).ok_or("not a rated move")?);
        }
        if moves.is_empty() { Err("no rated moves") } else { Ok(Rating { moves }) }
    }
}

fn read_move(numbers: &[u8]) -> Option<RatedMove> {
    let &[square, chance @ 0..=100, code] = numbers else { return None };
    let (to, &proof) = (Square(square), PROOF_BY_CODE.get(usize::from(code))?);
    Some(RatedMove { mv: Move::place(to), chance, proof })
}
