//! Rates a position: the search finds the few moves worth a look, and the prover what is sure of them.

use super::board::Board;
use super::cells::Cell;
use super::deepening::{Choice, Deepening};
use super::prover::{Means, Prover};
use super::search::DECIDED;
use crate::engine::search::Proof;
use crate::engine::{LONGEST_GUESS, RatedLine, Rating, STUDIED_LINES};
use crate::rules::Move;
use crate::rules::games::InARow;

/// A review must get through a whole round in a few seconds.
const REVIEW_NODES: u32 = 10_000;
const REVIEWED_MOVES: usize = 4;
/// For a proof that the search expects, and for one that it doesn't.
const PROOF_NODES: u32 = 20_000;
const GLANCE_NODES: u32 = 1_000;
/// For playing a proof out, and for refuting all the moves that the search has passed over.
const THOROUGH_NODES: u32 = 100_000;
const LONGEST_WIN: u8 = 15;
/// The search's scores are bolder than results bear out. The benchmark's `chances` checks this.
const SCORE_PER_LOG_ODDS: f32 = 380.0;

pub struct Coaching {
    board: Board,
    search: Deepening<'static>,
    wanted: usize,
}

impl Coaching {
    /// For a hint, which looks at one move for as long as it is given. The round must not be over.
    pub fn for_hint(position: &InARow) -> Coaching {
        let is_forced = Deepening::sensible(&Board::new(position)).len() == 1;
        Coaching::new(position, 1, if is_forced { REVIEW_NODES } else { u32::MAX })
    }

    pub fn for_review(position: &InARow) -> Coaching {
        Coaching::new(position, REVIEWED_MOVES, REVIEW_NODES)
    }

    pub fn for_study(position: &InARow) -> Coaching {
        Coaching::new(position, STUDIED_LINES, u32::MAX)
    }

    fn new(position: &InARow, wanted: usize, nodes: u32) -> Coaching {
        let (board, layout) = (Board::new(position), position.game().layout());
        let (cells, nodes) = match board.near().has_any() {
            true => (Deepening::sensible(&board), nodes),
            // Beside the centre, all the squares are like these two.
            false => {
                let first = [(0, 0), (0, 1), (1, 1)]
                    .map(|(down, right)| layout.step(layout.centre(), down, right));
                let cells = first.iter().take(wanted).map(|&square| board.cell(square));
                (cells.collect(), if wanted == 1 { REVIEW_NODES } else { nodes })
            }
        };
        Coaching { search: Deepening::new(board.clone(), cells, wanted, nodes), board, wanted }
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
        let win = prover.allow(effort(choices[0].score)).quickest(LONGEST_WIN);
        let mut lines = Vec::from_iter(win.map(|(cell, moves)| self.win(&mut prover, cell, moves)));
        for &choice in choices.iter().filter(|it| win.is_none_or(|(won, _)| won != it.cell)) {
            lines.push(self.rate(&mut prover, choice));
        }
        let is_partial = win.is_some() || self.seek_ways_out(&mut prover, &mut lines);
        Rating::new(lines, is_partial)
    }

    fn rate(&self, prover: &mut Prover, Choice { cell, score, .. }: Choice) -> RatedLine {
        let wins_in =
            |&moves: &u8| score > DECIDED && prover.allow(GLANCE_NODES).wins_by(cell, moves);
        if let Some(moves) = (1..=LONGEST_WIN).find(wins_in) {
            return self.win(prover, cell, moves);
        }
        let loss = prover.allow(effort(-score)).loses_by(cell);
        loss.and_then(|moves| self.loss(prover, cell, moves)).unwrap_or_else(|| {
            let chance = 100.0 / (1.0 + (-score as f32 / SCORE_PER_LOG_ODDS).exp());
            self.guess(cell, (chance.round() as u8).clamp(1, 99))
        })
    }

    /// Goes on through the other moves until two are not proved to lose, so that a review has one
    /// to set against whichever was played. Says whether any is left over.
    fn seek_ways_out(&self, prover: &mut Prover, lines: &mut Vec<RatedLine>) -> bool {
        let is_rated = |&cell: &Cell| lines.iter().any(|line| line.first.mv == self.placing(cell));
        let others = Deepening::sensible(&self.board).into_iter().filter(|cell| !is_rated(cell));
        let (others, mut longest) = (prover.allow(THOROUGH_NODES).by_weight(others), None);
        for cell in others {
            let hopes = lines.iter().filter(|line| line.first.proof != Some(Proof::Loss));
            if hopes.count() >= self.wanted.min(2) {
                return true;
            }
            match prover.loses_by(cell) {
                Some(moves) if longest.is_none_or(|(_, most)| moves > most) => {
                    longest = Some((cell, moves))
                }
                Some(_) => {}
                None => lines.push(self.guess(cell, 1)),
            }
        }
        lines.extend(longest.and_then(|(cell, moves)| self.loss(prover, cell, moves)));
        false
    }

    fn win(&self, prover: &mut Prover, cell: Cell, moves: u8) -> RatedLine {
        let line = prover.allow(THOROUGH_NODES).winning_line(cell, moves);
        RatedLine::proved(self.placings(line), Proof::Win)
    }

    fn loss(&self, prover: &mut Prover, cell: Cell, moves: u8) -> Option<RatedLine> {
        let line = prover.allow(THOROUGH_NODES).losing_line(cell, moves)?;
        Some(RatedLine::proved(self.placings(line), Proof::Loss))
    }

    fn guess(&self, cell: Cell, chance: u8) -> RatedLine {
        RatedLine::estimated(
            self.placings(self.search.principal_variation(cell, LONGEST_GUESS)),
            chance,
        )
    }

    fn placing(&self, cell: Cell) -> Move {
        Move::place(self.board.square(cell))
    }

    fn placings(&self, cells: Vec<Cell>) -> Vec<Move> {
        cells.into_iter().map(|cell| self.placing(cell)).collect()
    }
}

fn effort(score: i32) -> u32 {
    if score > DECIDED { PROOF_NODES } else { GLANCE_NODES }
}

impl Prover {
    /// In how many moves the opponent wins after `cell`.
    fn loses_by(&mut self, cell: Cell) -> Option<u8> {
        (!self.wins_by(cell, 1)).then(|| self.after(cell, |it| it.fewest(LONGEST_WIN)))?
    }
}
