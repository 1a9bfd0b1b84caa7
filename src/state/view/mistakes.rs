//! The mistakes of a finished round, and which of them the coach turns to.

use crate::engine::search::Proof;
use crate::engine::{self, Mistake, Variation};
use crate::rules::{Mark, Move, Outcome};
use crate::state::{History, Lapse, Player, Ratings, Review, Seating, Standing, Telling};

/// Whether the round is over, and the coach knows all that it will of it.
pub fn is_judged(history: &History, ratings: &Ratings, seating: Seating) -> bool {
    let round = &history.round;
    let is_rated = || engine::chances_for_x(round, &ratings.along(round)).len() > round.len();
    seating.allows.review && history.outcome().is_some() && (round.game().is_solved() || is_rated())
}

/// In order. There are none until the whole round is rated, as a later move may have cost more.
pub fn mistakes(history: &History, ratings: &Ratings, seating: Seating) -> Vec<Mistake> {
    let round = &history.round;
    if !is_judged(history, ratings, seating) {
        return Vec::new();
    } else if round.game().is_solved() {
        return engine::mistakes(round);
    }
    let ratings = ratings.along(round);
    let mut mistakes = engine::turning_points(round, &ratings, history.given);
    // A loss always has something to look at.
    let set_up = set_up(history, seating);
    if let Some(loser) = losing_person(history, seating)
        && !mistakes.iter().any(|mistake| mistake.mark == loser && mistake.number > set_up)
        && let Some(slight) = engine::costliest(round, &ratings, loser, set_up)
    {
        mistakes.insert(mistakes.partition_point(|other| other.number < slight.number), slight);
    }
    mistakes
}

/// How many moves were there before anyone here played.
fn set_up(history: &History, seating: Seating) -> usize {
    seating.set_up.max(history.given)
}

/// Who lost, if they are at this device.
fn losing_person(history: &History, seating: Seating) -> Option<Mark> {
    let loser = history.outcome().and_then(Outcome::winner)?.other();
    seating.was_played_here(loser).then_some(loser)
}

fn is_persons(mistake: &Mistake, seating: Seating) -> bool {
    seating.was_played_here(mistake.mark) && mistake.number > seating.set_up
}

/// Who played the move with this number. A position that was set was played by nobody here.
pub(super) fn player_of(history: &History, number: usize, seating: Seating) -> Player {
    let mark = history.round.position(number - 1).turn();
    if number > seating.set_up { seating.player(mark) } else { Player::Mark(mark) }
}

/// The number of the move that a review opens at: the one that lost the round for good, or else the
/// one that cost the player most.
pub fn key_move(
    history: &History,
    seating: Seating,
    ratings: &Ratings,
    mistakes: &[Mistake],
) -> usize {
    let (loser, winner) =
        (losing_person(history, seating), history.outcome().and_then(Outcome::winner));
    let costliest = |counts: &dyn Fn(&Mistake) -> bool| {
        // Of two alike, the later had the last word.
        let worst = mistakes.iter().filter(|it| counts(it)).max_by_key(|it| it.cost);
        worst.map(|mistake| mistake.number)
    };
    costliest(&|it| it.is_decisive && it.number > seating.set_up && Some(it.mark.other()) == winner)
        .or_else(|| {
            costliest(&|it| is_persons(it, seating) && loser.is_none_or(|loser| loser == it.mark))
        })
        .or_else(|| Some(lost_from(history, seating, ratings, mistakes)?.0))
        .or_else(|| costliest(&|_| true))
        .unwrap_or(history.round.len())
}

/// The move after which a person who lost without a mistake first had the turn and no way out, and
/// how best play goes on from there.
pub(super) fn lost_from(
    history: &History,
    seating: Seating,
    ratings: &Ratings,
    mistakes: &[Mistake],
) -> Option<(usize, Variation)> {
    let (round, loser) = (&history.round, losing_person(history, seating)?);
    if mistakes.iter().any(|it| it.mark == loser && is_persons(it, seating)) {
        return None;
    }
    let first =
        (set_up(history, seating)..round.len()).find(|&it| round.position(it).turn() == loser)?;
    let before = round.up_to(first);
    let win = match (
        engine::exact_values(&before).iter().map(|it| it.1).max(),
        ratings.of(before.last()),
    ) {
        (Some(best), _) if best.result() < 0 => Variation::best_from(&before),
        (_, Some(rating)) if rating.proof() == Some(Proof::Loss) => {
            Variation { first: loser, moves: rating.best_line().moves.clone() }
        }
        _ => return None,
    };
    Some((first, win))
}

/// The better move that a tap would try. Where the board takes moves anyway, a tap is one of those.
pub fn better_to_try(standing: Standing, lapse: Option<&Lapse>) -> Option<Move> {
    let shown =
        lapse.filter(|it| it.telling == Telling::WithBetterMove && !standing.is_persons_turn());
    shown.map(|lapse| lapse.mistake.better)
}

pub fn mistake_before(played: usize, mistakes: &[Mistake]) -> Option<&Mistake> {
    mistakes.iter().rfind(|mistake| mistake.number < played)
}

pub fn mistake_after(played: usize, mistakes: &[Mistake]) -> Option<&Mistake> {
    mistakes.iter().find(|mistake| mistake.number > played)
}

/// Where "Fix my mistake" leads: to the person's mistake that is on view, or else to their last.
/// Whoever beat the computer is not sent looking for one.
pub fn mistake_to_retry<'a>(
    history: &History,
    Standing { seating, played, .. }: Standing,
    mistakes: &'a [Mistake],
) -> Option<&'a Mistake> {
    let winner = history.outcome()?.winner();
    let has_won = winner.is_some_and(|winner| seating.computer() == Some(winner.other()));
    let mut own = mistakes.iter().filter(|mistake| is_persons(mistake, seating));
    let on_view = own.clone().find(|mistake| mistake.number == played);
    on_view.or(own.next_back().filter(|_| !has_won))
}

/// The mistake that the board and the words are about: the one on view, or the one being mended.
pub fn lapse(history: &History, standing: Standing, mistakes: &[Mistake]) -> Option<Lapse> {
    let Standing { seating, played, .. } = standing;
    let (number, telling) = match history.review {
        Review::Retrying(number) if number == played + 1 => (number, Telling::TryAgain),
        // The last entry has the ending to tell.
        _ if standing.is_at_end && !standing.is_reviewing => return None,
        Review::Retrying(_) => (played, Telling::Withheld),
        _ => (played, Telling::WithBetterMove),
    };
    let mut mistake = mistakes.iter().find(|mistake| mistake.number == number)?.clone();
    if telling != Telling::WithBetterMove {
        mistake = mistake.without_clues();
    }
    Some(Lapse { mistake, by: player_of(history, number, seating), telling })
}
