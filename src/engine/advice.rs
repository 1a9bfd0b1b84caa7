//! A hint together with how the round stands, so that it promises no more than is true.

use super::coach::best_hint;
use super::search::Proof;
use super::small_boards::{block, capture, captures, destinations, new_threat};
use super::tactics::blocked_lines;
use super::threats::{Threats, open_threes};
use super::{Hint, RatedMove, Rating, Reason, Value, Variation, exact_values};
use crate::rules::{Line, Move, Position, Round, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub hint: Hint,
    /// What best play brings the side to move, where that is known.
    pub outlook: Option<Proof>,
    pub effect: Option<Effect>,
    /// The win that it speaks of, if that takes more than one move.
    pub win: Option<Variation>,
    /// What a search made of the move.
    pub rated: Option<RatedMove>,
}

/// What a hinted move does that its [`Reason`] doesn't tell. Small boards are numbered 0–8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It completes a line that loses, as every other move would.
    LosesNow,
    TakesBoard(u8),
    /// It blocks the opponent's last way to take the board with one move.
    SavesBoard(u8),
    /// The opponent can take the board with the reply.
    GivesBoard(u8),
    /// Every reply lets the player take a board.
    ForcesCapture,
    /// It leaves the player one mark short of the board, as they weren't before.
    ThreatensBoard(u8),
    /// The boards that the opponent may reply in, none of which they can take.
    SendsTo(SquareSet),
    /// The rest are on an open board. This one stops a win with the next move.
    BlocksFour,
    MakesTwoThreats,
    MakesFour,
    BlocksOpenThree,
    MakesOpenThree,
    /// The opponent could have made two threats there.
    StopsTwoThreats,
    /// It shares an unblocked line with one of the player's marks, or else blocks the opponent's.
    Builds,
    Hinders,
}

/// The advice at the end of an unfinished round of a solved game.
pub fn advise(round: &Round) -> Option<Advice> {
    let values = exact_values(round);
    let best = values.iter().map(|&(_, value)| value).max()?;
    let outlook = Proof::from(best);
    let mut hint = best_hint(round, &values)?;
    // A fork is no use when the opponent wins first.
    if outlook == Proof::Loss && hint.reason == Reason::BlocksAndForks {
        hint.reason = Reason::Blocks;
        hint.lines = blocked_lines(round.last(), hint.mv);
    }
    let effect = (best == Value::Loss(1)).then_some(Effect::LosesNow);
    let win =
        matches!(hint.reason, Reason::WinsIn(_)).then(|| Variation::best_after(round, hint.mv));
    Some(Advice { hint, outlook: Some(outlook), effect, win, rated: None })
}

impl Advice {
    /// The advice in a position of an unsolved game, unless the rating is of some other position.
    pub fn from_rating(position: Position, rating: &Rating) -> Option<Advice> {
        if !rating.fits(position) {
            return None;
        }
        let mut advice = Advice::from(Hint::from_search(position, rating.best(), rating.proof()));
        if position.after(rating.best()).outcome().is_none() {
            let found = match position {
                Position::InARow(_) => effect_on_rows(position, rating.best()),
                _ => Some(effect_on_boards(position, rating.best())),
            };
            let (effect, lines) = found.unzip();
            (advice.effect, advice.hint.lines) = (effect, lines.unwrap_or_default());
            if rating.proof() == Some(Proof::Win) {
                let win =
                    Variation { first: position.turn(), moves: rating.best_line().moves.clone() };
                // Ultimate's search stops at the first win that it proves, however long that is.
                if position.layout().is_open() {
                    advice.hint.reason = Reason::WinsIn(win.own_moves() as u8);
                }
                advice.win = Some(win);
            }
        }
        advice.rated = Some(rating.best_line().first);
        Some(advice)
    }
}

/// With only as much of an outlook as the hint's reason states.
impl From<Hint> for Advice {
    fn from(hint: Hint) -> Advice {
        let outlook = match hint.reason {
            Reason::WinsNow | Reason::WinsIn(_) | Reason::ForcesWin => Some(Proof::Win),
            Reason::HoldsDraw => Some(Proof::Draw),
            Reason::LastsLongest | Reason::BestTry => Some(Proof::Loss),
            Reason::BlocksAndForks | Reason::Blocks | Reason::Forks | Reason::Suggested => None,
        };
        Advice { hint, outlook, effect: None, win: None, rated: None }
    }
}

fn effect_on_boards(position: Position, mv: Move) -> (Effect, Vec<Line>) {
    let after = position.after(mv);
    if let Some(taken) = capture(position, mv) {
        (Effect::TakesBoard(taken.board), taken.lines)
    } else if let Some(blocked) = block(position, mv) {
        (Effect::SavesBoard(blocked.board), blocked.lines)
    } else if let Some(given) = captures(after).pop() {
        (Effect::GivesBoard(given.board), given.lines)
    } else if after.legal_moves().into_iter().all(|reply| !captures(after.after(reply)).is_empty())
    {
        (Effect::ForcesCapture, Vec::new())
    } else if let Some(threat) = new_threat(position, mv) {
        (Effect::ThreatensBoard(threat.board), threat.lines)
    } else {
        (Effect::SendsTo(destinations(after)), Vec::new())
    }
}

fn effect_on_rows(position: Position, mv: Move) -> Option<(Effect, Vec<Line>)> {
    let (own, theirs) = (Threats::of(position, mv), Threats::of(position.passed(), mv));
    let (four, three) = (position.passed().after(mv).strikes(), open_threes(position.passed()));
    Some(if own.fours.len() > 1 || (own.are_two() && four.is_empty()) {
        (Effect::MakesTwoThreats, own.lines())
    } else if !four.is_empty() {
        (Effect::BlocksFour, four)
    } else if !own.fours.is_empty() {
        (Effect::MakesFour, own.fours)
    } else if !three.is_empty() && open_threes(position.after(mv)).is_empty() {
        (Effect::BlocksOpenThree, three)
    } else if !own.open_threes.is_empty() {
        (Effect::MakesOpenThree, own.open_threes)
    } else if theirs.are_two() {
        (Effect::StopsTwoThreats, theirs.lines())
    } else if !own.beginnings.is_empty() {
        (Effect::Builds, own.beginnings)
    } else if !theirs.beginnings.is_empty() {
        (Effect::Hinders, theirs.beginnings)
    } else {
        return None;
    })
}
