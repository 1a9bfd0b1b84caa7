//! What a search found, as plain data: the page reads it without the search's code.

use serde::{Deserialize, Serialize};

use super::search::Proof;
use crate::rules::{Engine, Move, Position, Square};

/// The moves of one position, with their chances: in Ultimate all, and in the rest the best few.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Rating {
    /// Never empty.
    moves: Vec<RatedMove>,
    /// Whether a move that is left out might be as good as these.
    is_partial: bool,
    /// How many of the mover's moves the best is proved to win within, if that is known.
    win_in: Option<u8>,
}

/// The moves are a flat list of three numbers each, the best first: the square, the chance, and 0
/// for no proof or 1, 2 or 3 for a proved loss, draw or win.
type Written = (Vec<u8>, bool, Option<u8>);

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
        Rating {
            moves: std::iter::once(best).chain(others).collect(),
            is_partial: false,
            win_in: None,
        }
    }

    pub(super) fn with(self, is_partial: bool, win_in: Option<u8>) -> Rating {
        Rating { is_partial, win_in, ..self }
    }

    pub fn win_in(&self) -> Option<u8> {
        self.win_in
    }

    /// The chance of the side to move, which is that of its best move.
    pub fn chance(&self) -> u8 {
        self.moves[0].chance
    }

    /// The result for the side to move, if one move is a proved win or every move is proved.
    pub fn proof(&self) -> Option<Proof> {
        let all_proved = !self.is_partial && self.moves.iter().all(|rated| rated.proof.is_some());
        self.moves[0].proof.filter(|&best| best == Proof::Win || all_proved)
    }

    pub fn best(&self) -> Move {
        self.moves[0].mv
    }

    /// The best first.
    pub fn moves(&self) -> &[RatedMove] {
        &self.moves
    }

    pub fn of(&self, mv: Move) -> Option<RatedMove> {
        self.moves.iter().copied().find(|rated| rated.mv == mv)
    }

    /// Whether its moves are legal in `position`, and in Ultimate all that are.
    pub fn fits(&self, position: Position) -> bool {
        if position.game().engine() == Engine::Rows {
            return self.moves.iter().all(|rated| position.play(rated.mv).is_ok());
        }
        let legal = position.legal_moves();
        legal.len() == self.moves.len() && legal.iter().all(|&mv| self.of(mv).is_some())
    }
}

impl From<Rating> for Written {
    fn from(rating: Rating) -> Written {
        let numbers = |rated: &RatedMove| {
            let code = PROOF_BY_CODE.iter().position(|&proof| proof == rated.proof);
            [rated.mv.to.0, rated.chance, code.unwrap_or_default() as u8]
        };
        (rating.moves.iter().flat_map(numbers).collect(), rating.is_partial, rating.win_in)
    }
}

impl TryFrom<Written> for Rating {
    type Error = &'static str;

    fn try_from((numbers, is_partial, win_in): Written) -> Result<Rating, Self::Error> {
        let mut moves = Vec::new();
        for numbers in numbers.chunks(3) {
            moves.push(read_move(numbers).ok_or("not a rated move")?);
        }
        if moves.is_empty() {
            Err("no rated moves")
        } else {
            Ok(Rating { moves, is_partial, win_in })
        }
    }
}

fn read_move(numbers: &[u8]) -> Option<RatedMove> {
    let &[square, chance @ 0..=100, code] = numbers else { return None };
    let (to, &proof) = (Square(square), PROOF_BY_CODE.get(usize::from(code))?);
    Some(RatedMove { mv: Move::place(to), chance, proof })
}
