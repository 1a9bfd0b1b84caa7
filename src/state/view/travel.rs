//! Where the buttons that step through the history lead.

use crate::state::{History, Seat, Seating, Standing};

fn is_persons_move(history: &History, played: usize, seating: Seating) -> bool {
    seating.seat(history.round.position(played).turn()) == Seat::Person
}

pub fn undo_target(history: &History, Standing { played, seating, .. }: Standing) -> Option<usize> {
    (history.given..played).rfind(|&earlier| is_persons_move(history, earlier, seating))
}

pub fn redo_target(history: &History, Standing { played, seating, .. }: Standing) -> Option<usize> {
    let end = history.round.len();
    let is_stop = |later| seating.allows.travel && is_persons_move(history, later, seating);
    (played + 1..=end).find(|&later| later == end || is_stop(later))
}
