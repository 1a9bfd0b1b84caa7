//! Four in a row, solved afresh from any position. As in the prover, "moves" are the winner's own.

use std::cmp::Reverse;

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
    by_square: [u16; SQUARES],
}

impl Prospects {
    /// The weight of a finished line.
    const LINE: u16 = 16;

    fn of(own: Set, other: Set, moves: u8) -> Prospects {
        let mut prospects = Prospects::default();
        for line in LINES.into_iter().filter(|line| line & other == 0) {
            let missing = (line & !own).count_ones();
            if missing <= moves.into() {
                let weight = Prospects::LINE >> missing;
                prospects.total += weight;
                prospects.winning |= if missing == 1 { line & !own } else { 0 };
                squares(line & !own).for_each(|square| prospects.by_square[square] += weight);
            }
        }
        prospects
    }
}

/// The mover's squares, the heaviest first. Against a threat, only the block is any use.
fn candidates(marks: Marks, [mover, waiter]: &[Prospects; 2]) -> Vec<usize> {
    let open = if waiter.winning == 0 { marks.empty() } else { waiter.winning };
    let mut candidates = Vec::from_iter(squares(open));
    candidates.sort_by_key(|&it| Reverse(mover.by_square[it] + waiter.by_square[it]));
    candidates
}

#[derive(Default)]
pub struct Four {
    /// With the attacker to move: the most moves that were too few, and the fewest that were enough.
    known: FxHashMap<Marks, (u8, u8)>,
}

impl Four {
    /// The moves that best play may choose from. The round must not be over, here or below.
    pub fn best_moves(position: &InARow) -> Vec<Square> {
        let values = Four::default().values(Marks::of(position));
        let best = values.iter().map(|&(_, value)| value).max();
        let best_moves = values.into_iter().filter(|&(_, value)| Some(value) == best);
        best_moves.map(|(square, _)| Square(square as u8)).collect()
    }

    /// Every move, proved.
    pub fn rating(position: &InARow) -> Rating {
        let (mut four, marks) = (Four::default(), Marks::of(position));
        let values = four.values(marks);
        let rate = |(square, value): (usize, Value)| {
            let line = four.line(marks, square, value).into_iter();
            let moves = line.map(|square| Move::place(Square(square as u8)));
            RatedLine::proved(moves.collect(), Proof::from(value))
        };
        Rating::new(values.into_iter().map(rate).collect(), false)
    }

    fn values(&mut self, marks: Marks) -> Vec<(usize, Value)> {
        in_order(marks).into_iter().map(|square| (square, self.value(marks, square))).collect()
    }

    fn value(&mut self, marks: Marks, square: usize) -> Value {
        let after = marks.after(square);
        if LINES.iter().any(|line| line & !after.waiter == 0) {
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
        let is_heavy = |&square: &usize| mover.total + mover.by_square[square] >= Prospects::LINE;
        let mut attacks = candidates(marks, prospects).into_iter().filter(is_heavy);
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
            && candidates(marks, prospects).into_iter().all(|it| self.wins(marks.after(it), moves))
    }
}

/// Every empty square, the heaviest first.
fn in_order(marks: Marks) -> Vec<usize> {
    let [mover, waiter] = marks.prospects(ALL_MOVES);
    candidates(marks, &[mover, Prospects { winning: 0, ..waiter }])
}

/// Asking for any win first saves proving a draw once for each length.
fn fewest(mut are_enough: impl FnMut(u8) -> bool) -> Option<u8> {
    are_enough(ALL_MOVES).then(|| (1..=ALL_MOVES).find(|&moves| are_enough(moves)))?
}
