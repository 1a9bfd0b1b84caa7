//! Rates a position: the search finds the few moves worth a look, and the prover what is sure of them.

use super::board::Board;
use super::cells::Cell;
use super::deepening::{Choice, Deepening};
use super::prover::{Means, Prover};
use super::search::DECIDED;
use crate::engine::search::Proof;
use crate::engine::{RatedMove, Rating};
use crate::rules::Move;
use crate::rules::games::InARow;

/// A review must get through a whole round in a few seconds.
const REVIEW_NODES: u32 = 20_000;
const REVIEWED_MOVES: usize = 4;
/// For a proof that the search expects, and for one that it doesn't.
const PROOF_NODES: u32 = 20_000;
const GLANCE_NODES: u32 = 1_000;
const LONGEST_WIN: u8 = 15;
/// The search's scores are bolder than results bear out.
const SCORE_PER_LOG_ODDS: f32 = 300.0;

pub struct Coaching {
    board: Board<'static>,
    search: Deepening<'static>,
}

impl Coaching {
    /// For a hint, which looks at one move for as long as it is given. The round must not be over.
    pub fn for_hint(position: &InARow) -> Coaching {
        Coaching::new(position, 1, u32::MAX)
    }

    pub fn for_review(position: &InARow) -> Coaching {
        Coaching::new(position, REVIEWED_MOVES, REVIEW_NODES)
    }

    fn new(position: &InARow, wanted: usize, nodes: u32) -> Coaching {
        let (board, game) = (Board::new(position), position.game());
        let is_empty = board.empty().len() == game.move_limit();
        let cells = if is_empty {
            vec![board.cell(game.layout().centre())]
        } else {
            Deepening::sensible(&board)
        };
        let nodes = if cells.len() == 1 { REVIEW_NODES } else { nodes };
        Coaching { search: Deepening::new(board.clone(), cells, wanted, nodes, || 0), board }
    }

    /// Searches about this many more nodes, and says whether it has finished.
    pub fn run(&mut self, nodes: u32) -> bool {
        self.search.run(nodes)
    }

    pub fn nodes(&self) -> u32 {
        self.search.nodes()
    }

    pub fn rating(&self) -> Rating {
        let (choices, mut prover) =
            (self.search.best(), Prover::new(self.board.clone(), Means::Threats));
        let effort = |score: i32| if score > DECIDED { PROOF_NODES } else { GLANCE_NODES };
        let win = prover.allow(effort(choices[0].score)).quickest(LONGEST_WIN);
        let mut rated =
            Vec::from_iter(win.map(|(cell, _)| RatedMove::proved(self.placing(cell), Proof::Win)));
        for &Choice { cell, score, .. } in
            choices.iter().filter(|it| win.is_none_or(|(won, _)| won != it.cell))
        {
            let mv = self.placing(cell);
            rated.push(
                if score > DECIDED
                    && (1..=LONGEST_WIN)
                        .any(|moves| prover.allow(GLANCE_NODES).wins_by(cell, moves))
                {
                    RatedMove::proved(mv, Proof::Win)
                } else if prover.allow(effort(-score)).is_lost_by(cell) {
                    RatedMove::proved(mv, Proof::Loss)
                } else {
                    let chance = 100.0 / (1.0 + (-score as f32 / SCORE_PER_LOG_ODDS).exp());
                    RatedMove { mv, chance: (chance.round() as u8).clamp(1, 99), proof: None }
                },
            );
        }
        rated.sort_by_key(|rated| 100 - rated.chance);
        // Under a threat, every move but the defences loses at once.
        prover.allow(PROOF_NODES);
        let is_lost = rated[0].proof == Some(Proof::Loss)
            && self
                .board
                .defences()
                .is_some_and(|mut cells| cells.all(|cell| prover.is_lost_by(cell)));
        Rating::new(rated[0], rated[1..].iter().copied())
            .with(!is_lost, win.map(|(_, moves)| moves))
    }

    fn placing(&self, cell: Cell) -> Move {
        Move::place(self.board.square(cell))
    }
}

impl Prover<'_> {
    fn is_lost_by(&mut self, cell: Cell) -> bool {
        !self.wins_by(cell, 1) && self.after(cell, |it| it.fewest(LONGEST_WIN)).is_some()
    }
}
