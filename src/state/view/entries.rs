use crate::engine::Mistake;
use crate::rules::{Move, Outcome, Position};
use crate::state::{History, Review, Seat, Standing};

/// One line of the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryView {
    pub position: Position,
    /// The position before and the move from it. The empty board has none.
    pub reached_by: Option<(Position, Move)>,
    pub mistake: Option<Mistake>,
    /// Not while the player is trying to find one.
    pub shows_better_move: bool,
    pub is_computers: bool,
    pub is_current: bool,
    /// On the last entry of a finished round: its number, if it scores, and how it ended.
    pub result: Option<(Option<u32>, Outcome)>,
}

pub fn entries(
    history: &History,
    Standing { seating, played: current_move, .. }: Standing,
    round_number: u32,
    mistakes: &[Mistake],
) -> Vec<EntryView> {
    let round = &history.round;
    let number = seating.allows.numbers.then_some(round_number);
    let result = history.outcome().map(|outcome| (number, outcome));
    let entry = |played: usize| {
        let position = round.position(played);
        EntryView {
            position,
            reached_by: round.move_to(played).map(|mv| (round.position(played - 1), mv)),
            mistake: mistakes.iter().find(|mistake| mistake.number == played).cloned(),
            shows_better_move: !matches!(history.review, Review::Retrying(_)),
            is_computers: seating.seat(position.turn().other()) != Seat::Person,
            is_current: played == current_move,
            result: result.filter(|_| played == round.len()),
        }
    };
    (0..=round.len()).map(entry).collect()
}
