//! Four in a row, solved afresh from any position. As in the prover, "moves" are the winner's own.

use rustc_hash::FxHashMap;

use crate::engine::search::Proof;
use crate::engine::{RatedLine, Rating, Value};
use crate::rules::games::InARow;
use crate::rules::{Move, Rules, Square};

const SQUARES: usize = 25;
/// No side has more.
const ALL_MOVES: u8 = 13;
/// How many moves of a drawn line are shown.
const DRAWN_LINE: usize = 3;

/// In ordering a side's moves, its own lines count so many times the other's, as a threat leaves
/// only one reply to look at.
const ATTACKING: u16 = 8;
const DEFENDING: u16 = 2;

/// A bit for each square.
type Set = u32;

const LINES: [Set; 28] = {
    let (across, down, falling, rising) = (0xf, 0x8421, 0x4_1041, 0x8888);
    let mut lines = [0; 28];
    let mut index = 0;
    while index < 10 {
        lines[index] = across << (index / 2 * 5 + index % 2);
        lines[10 + index] = down << index;
        if index < 4 {
            lines[20 + index] = falling << (index / 2 * 5 + index % 2);
            lines[24 + index] = rising << (index / 2 * 5 + index % 2);
        }
        index += 1;
    }
    lines
};

/// Each line again, with a byte for each square, so that eight weights are added at once.
const SPREAD_LINES: [[u64; 4]; 28] = {
    let (mut spread, mut index) = ([[0; 4]; 28], 0);
    while index < 28 * SQUARES {
        let (line, square) = (index / SQUARES, index % SQUARES);
        spread[line][square / 8] |= (LINES[line] as u64 >> square & 1) << (square % 8 * 8);
        index += 1;
    }
    spread
};

fn squares(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let square = set.trailing_zeros() as usize;
        set &= set.wrapping_sub(1);
        (square < SQUARES).then_some(square)
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Marks {
    mover: Set,
    waiter: Set,
}

impl Marks {
    fn of(position: &InARow) -> Marks {
        let [mover, waiter] = [position.turn(), position.turn().other()].map(|mark| {
            let owned = (0..SQUARES as u8).filter(|&it| position.mark_at(Square(it)) == Some(mark));
            owned.map(|square| 1 << square).sum()
        });
        Marks { mover, waiter }
    }

    fn after(self, square: usize) -> Marks {
        Marks { mover: self.waiter, waiter: self.mover | 1 << square }
    }

    /// Whether the waiter has made a line.
    fn is_over(self) -> bool {
        LINES.iter().any(|line| line & !self.waiter == 0)
    }

    fn empty(self) -> Set {
        !(self.mover | self.waiter) & ((1 << SQUARES) - 1)
    }

    /// The mover's and the waiter's, over the lines that so many moves could finish.
    fn prospects(self, moves: u8) -> [Prospects; 2] {
        [
            Prospects::of(self.mover, self.waiter, moves),
            Prospects::of(self.waiter, self.mover, moves),
        ]
    }
}

/// What one side has in the lines that are not blocked. A line's weight doubles with each mark.
#[derive(Default)]
struct Prospects {
    winning: Set,
    total: u16,
    by_square: [u64; 4],
}

impl Prospects {
    /// The weight of a finished line.
    const LINE: u16 = 16;

    fn of(own: Set, other: Set, moves: u8) -> Prospects {
        let mut prospects = Prospects::default();
        for (line, spread) in LINES.into_iter().zip(&SPREAD_LINES) {
            let missing = (line & !own).count_ones();
            let is_live = (line & other == 0) & (missing <= moves.into());
            let weight = u16::from(is_live) * (Prospects::LINE >> missing);
            prospects.total += weight;
            prospects.winning |= if weight == Prospects::LINE / 2 { line & !own } else { 0 };
            for (sums, squares) in prospects.by_square.iter_mut().zip(spread) {
                *sums += squares * u64::from(weight);
            }
        }
        prospects
    }

    /// Of the lines through an empty square.
    fn weight(&self, square: usize) -> u16 {
        self.by_square[square / 8].to_le_bytes()[square % 8].into()
    }
}

/// The mover's squares, the heaviest first. Against a threat, only the block is any use.
fn candidates(
    marks: Marks,
    [mover, waiter]: &[Prospects; 2],
    boldness: u16,
) -> impl Iterator<Item = usize> + use<> {
    let open = if waiter.winning == 0 { marks.empty() } else { waiter.winning };
    let mut ranks = [0; 32];
    for square in squares(open) {
        let weight = boldness * mover.weight(square) + waiter.weight(square);
        ranks[square] = (weight << 5 | (31 - square as u16)) as i16;
    }
    // Mostly the first is enough, so they are never sorted.
    std::iter::from_fn(move || {
        let top = ranks.into_iter().fold(0, i16::max);
        let square = 31 - top as usize % 32;
        ranks[square] = 0;
        (top > 0).then_some(square)
    })
}

#[derive(Default)]
pub struct Four {
    /// With the attacker to move: the most moves that were too few, and the fewest that were enough.
    known: FxHashMap<Marks, (u8, u8)>,
}

impl Four {
    /// The moves that best play may choose from. The round must not be over, here or below.
    pub fn best_moves(position: &InARow) -> Vec<Square> {
        let (mut four, marks) = (Four::default(), Marks::of(position));
        let mut moves = in_order(marks);
        // How soon a move loses takes long to find, and matters only if they all do.
        moves.retain(|&it| marks.after(it).is_over() || !four.wins(marks.after(it), ALL_MOVES));
        let values = four.values(marks, if moves.is_empty() { in_order(marks) } else { moves });
        let best = values.iter().map(|&(_, value)| value).max();
        let best_moves = values.into_iter().filter(|&(_, value)| Some(value) == best);
        best_moves.map(|(square, _)| Square(square as u8)).collect()
    }

    /// Every move, proved.
    pub fn rating(position: &InARow) -> Rating {
        let (mut four, marks) = (Four::default(), Marks::of(position));
        let values = four.values(marks, in_order(marks));
        let rate = |(square, value): (usize, Value)| {
            let line = four.line(marks, square, value).into_iter();
            let moves = line.map(|square| Move::place(Square(square as u8)));
            RatedLine::proved(moves.collect(), Proof::from(value))
        };
        Rating::new(values.into_iter().map(rate).collect(), false)
    }

    fn values(&mut self, marks: Marks, moves: Vec<usize>) -> Vec<(usize, Value)> {
        moves.into_iter().map(|square| (square, self.value(marks, square))).collect()
    }

    fn value(&mut self, marks: Marks, square: usize) -> Value {
        let after = marks.after(square);
        if after.is_over() {
            Value::Win(1)
        } else if let Some(moves) = fewest(|moves| self.wins(after, moves)) {
            Value::Loss(2 * moves)
        } else {
            fewest(|moves| self.loses(after, moves))
                .map_or(Value::Draw, |it| Value::Win(2 * it + 1))
        }
    }

    /// Best play from a move of this value: to the end, or for a few moves of a draw.
    fn line(&mut self, mut marks: Marks, first: usize, mut value: Value) -> Vec<usize> {
        let mut line = vec![first];
        while line.len() < DRAWN_LINE && value == Value::Draw || value.plies() > Some(1) {
            marks = marks.after(line[line.len() - 1]);
            let mut replies = in_order(marks).into_iter().map(|it| (it, self.value(marks, it)));
            let Some(next) = replies.find(|(_, it)| it.one_move_earlier() == value) else { break };
            line.push(next.0);
            value = next.1;
        }
        line
    }

    /// Whether the mover wins within so many moves.
    fn wins(&mut self, marks: Marks, moves: u8) -> bool {
        let moves = moves.min(marks.empty().count_ones().div_ceil(2) as u8);
        let (too_few, enough) = self.known.get(&marks).copied().unwrap_or((0, u8::MAX));
        if moves <= too_few || moves >= enough {
            return moves >= enough;
        }
        let prospects @ [mover, _] = &marks.prospects(moves);
        // Erdős and Selfridge: once the lines weigh less than one that is finished, a defender who
        // always takes the heaviest square keeps them so.
        let is_heavy = |&square: &usize| mover.total + mover.weight(square) >= Prospects::LINE;
        let mut attacks = candidates(marks, prospects, ATTACKING).filter(is_heavy);
        let wins = mover.winning != 0 || attacks.any(|it| self.loses(marks.after(it), moves - 1));
        self.known.insert(marks, if wins { (too_few, moves) } else { (moves, enough) });
        wins
    }

    /// Whether the waiter wins within so many moves, whatever the mover does.
    fn loses(&mut self, marks: Marks, moves: u8) -> bool {
        if moves == 0 || marks.empty() == 0 {
            return false;
        }
        let prospects @ [mover, waiter] = &marks.prospects(moves);
        mover.winning == 0
            && waiter.total >= Prospects::LINE
            && candidates(marks, prospects, DEFENDING).all(|it| self.wins(marks.after(it), moves))
    }
}

/// Every empty square, the heaviest first.
fn in_order(marks: Marks) -> Vec<usize> {
    let [mover, waiter] = marks.prospects(ALL_MOVES);
    candidates(marks, &[mover, Prospects { winning: 0, ..waiter }], 1).collect()
}

/// Asking for any win first saves proving a draw once for each length.
fn fewest(mut are_enough: impl FnMut(u8) -> bool) -> Option<u8> {
    are_enough(ALL_MOVES).then(|| (1..=ALL_MOVES).find(|&moves| are_enough(moves)))?
}
