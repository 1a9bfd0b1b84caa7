//! The four levels. The lower two play by eye, as people do; the others search.

use fastrand::Rng;

use super::board::Board;
use super::cells::Cell;
use super::deepening::Deepening;
use super::four::Four;
use super::memory::Memory;
use super::search::Search;
use super::shape::Threat;
use crate::engine::Level;
use crate::rules::Square;
use crate::rules::games::InARow;

/// Hard counts nodes, not time, so that it plays alike on every device.
const HARD_NODES: u32 = 50;
const HARD_WHIM: i32 = 520;
/// In Four in a row the search only picks the most trying of the perfect moves.
const SMALL_BOARD_NODES: u32 = 5_000;
/// While there are fewer marks than this, even Expert has whims.
const OPENING: usize = 5;

/// The choice of one move.
pub struct Choosing {
    board: Board,
    way: Way,
}

enum Way {
    Chosen(Cell),
    Searching(Box<Deepening<'static>>),
}

impl Choosing {
    /// The round must not be over.
    pub fn new(position: &InARow, level: Level, seed: u64) -> Choosing {
        Choosing::remembering(position, level, seed, None)
    }

    /// The same, but a search against the clock draws on `memory` and adds to it. One that counts
    /// nodes starts afresh, so that it always plays alike.
    pub fn remembering(
        position: &InARow,
        level: Level,
        seed: u64,
        memory: Option<&Memory>,
    ) -> Choosing {
        let (board, game, mut rng) = (Board::new(position), position.game(), Rng::with_seed(seed));
        let marks = game.move_limit() - board.empty().len();
        let sensible = match (level, marks) {
            (Level::Expert, 1..) if game.is_exact() => {
                Four::best_moves(position).into_iter().map(|square| board.cell(square)).collect()
            }
            _ => Deepening::sensible(&board),
        };
        let (nodes, whim) = match level {
            Level::Hard => (HARD_NODES, HARD_WHIM),
            _ if game.is_exact() => (SMALL_BOARD_NODES, 10),
            _ => (u32::MAX, if marks < OPENING { 40 } else { 0 }),
        };
        let way = match (level, &sensible[..]) {
            _ if marks == 0 => Way::Chosen(board.cell(game.layout().step(
                game.layout().centre(),
                rng.i8(-1..=1),
                rng.i8(-1..=1),
            ))),
            (Level::Easy, _) => Way::Chosen(easy(&board, &mut rng)),
            (Level::Medium, _) => Way::Chosen(medium(&board, &mut rng)),
            (_, &[only]) => Way::Chosen(only),
            _ => {
                let shared = memory.filter(|_| nodes == u32::MAX).cloned();
                let memory = shared.unwrap_or_else(|| Memory::for_nodes(nodes));
                let mut search =
                    Deepening::of(Search::trained(board.clone(), memory), sensible, 1, nodes);
                search.add_whims(|| rng.i32(0..=whim));
                Way::Searching(Box::new(search))
            }
        };
        Choosing { board, way }
    }

    /// Searches about this many more nodes, and says whether the choice is final.
    pub fn run(&mut self, nodes: u32) -> bool {
        match &mut self.way {
            Way::Chosen(_) => true,
            Way::Searching(search) => search.run(nodes),
        }
    }

    /// The best move so far, and the nodes that it took.
    pub fn best(&self) -> (Square, u32) {
        match &self.way {
            Way::Chosen(cell) => (self.board.square(*cell), 0),
            Way::Searching(search) => (self.board.square(search.best()[0].cell), search.nodes()),
        }
    }
}

/// Takes a win, sees two in five of the opponent's, and otherwise plays beside some mark.
fn easy(board: &Board, rng: &mut Rng) -> Cell {
    let block = board.waiter().find(Threat::Five).filter(|_| rng.u8(..5) < 2);
    let liking = |cell| {
        let own = board.mover().worth(cell).missing.min(4);
        1000 * i32::from(board.touches_mark(cell)) - 20 * i32::from(own) + rng.i32(0..100)
    };
    board.mover().find(Threat::Five).or(block).unwrap_or_else(|| favourite(board.near(), liking))
}

/// Stops every win in one and three in four of the open threes, but plans nothing.
fn medium(board: &Board, rng: &mut Rng) -> Cell {
    let (mover, waiter) = (board.mover(), board.waiter());
    let is_alert = rng.u8(..4) > 0;
    let urgent =
        mover.find(Threat::Five).or(waiter.find(Threat::Five)).or(mover.find(Threat::Winning));
    let liking = |cell| {
        let (own, theirs) = (mover.worth(cell), waiter.worth(cell));
        let danger = match theirs.threat {
            Threat::Winning if is_alert => 1000,
            _ => 20 * i32::from(4 - theirs.missing.clamp(2, 4)),
        };
        danger
            + 40 * i32::from(4 - own.missing.clamp(2, 4))
            + 8 * own.threat as i32
            + 30 * i32::from(board.touches_mark(cell))
            + rng.i32(0..50)
    };
    urgent.unwrap_or_else(|| favourite(board.near(), liking))
}

fn favourite(cells: impl Iterator<Item = Cell>, mut liking: impl FnMut(Cell) -> i32) -> Cell {
    cells
        .max_by_key(|&cell| liking(cell))
        .expect("an unfinished round has an empty cell near a mark")
}
