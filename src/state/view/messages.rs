//! The status, and the line under it.

use super::board::are_losing;
use super::mistakes::lapse;
use crate::engine::{Level, Mistake};
use crate::rules::{Mark, Outcome, Round, SquareSet, Zone};
use crate::state::live::Footing;
use crate::state::{
    Cause, Ending, History, Messages, Notice, Player, Preferences, PuzzleRecord, Refusal, Remark,
    Reminder, RoundSettings, Seat, Seating, Series, Standing, Status, Tab, Table,
};

/// The match's result, if it was this round's last entry that decided it.
pub fn match_outcome(
    history: &History,
    series: &Series,
    settings: RoundSettings,
) -> Option<Outcome> {
    series
        .outcome(settings.best_of)
        .filter(|_| history.counted.is_some_and(|counted| counted.stands))
}

pub fn status(
    winner: Option<Mark>,
    is_draw: bool,
    next: Mark,
    of_match: Option<Outcome>,
    standing: Standing,
) -> Status {
    let Standing { seating, is_at_end, .. } = standing;
    let name = |winner: Option<Mark>| winner.map(|mark| seating.player(mark));
    let is_over = is_at_end && (winner.is_some() || is_draw);
    match (of_match, seating.player(next)) {
        (Some(of_match), _) if is_over => Status::MatchOver(name(of_match.winner())),
        _ if is_over => Status::RoundOver(name(winner)),
        (_, Player::You) if standing.is_persons_turn() => Status::YourTurn(next),
        (_, Player::Computer) if is_at_end => Status::Thinking,
        (_, Player::Friend) if is_at_end => Status::FriendsTurn,
        _ => Status::ToMove(next),
    }
}

/// What the line under the status says: what stands, and after it what passes.
pub fn notices(
    history: &History,
    standing: Standing,
    table: &Table,
    messages: &Messages,
    mistakes: &[Mistake],
    record: &PuzzleRecord,
) -> Vec<Notice> {
    let coach = coachs_comment(history, standing, mistakes, messages.remark);
    let mut all = table.rules().comments(&history.round, standing, record, coach);
    let is_alone = messages.warnings.is_empty() && messages.notice.is_none();
    all.retain(|comment| is_alone || comment.stands());
    all.extend(messages.warnings.iter().copied().map(Notice::Warning));
    all.extend(messages.notice.clone());
    all
}

fn coachs_comment(
    history: &History,
    standing: Standing,
    mistakes: &[Mistake],
    remark: Option<Remark>,
) -> Option<Notice> {
    let Standing { seating, played, .. } = standing;
    if let Some(outcome) = standing.outcome {
        return Some(Notice::RoundOver {
            cause: cause(history, seating),
            already_counted: history.counted.is_some_and(|counted| !counted.stands),
            flawless: is_flawless(history, outcome, seating, mistakes),
            remark,
        });
    }
    // A review has a place of its own to speak in.
    if standing.is_reviewing {
        return None;
    }
    if let Some(lapse) = lapse(history, standing, mistakes) {
        return Some(Notice::Mistake(lapse));
    }
    if standing.computer_waits() {
        return Some(Notice::Refused(Refusal::ComputerWaiting));
    }
    if standing.mover().is_none() {
        return Some(Notice::Refused(Refusal::LookingBack));
    }
    let in_play = Zone::in_play(&history.round.position(played).zones());
    let is_free = played > 0 && in_play.len() > 1 && standing.is_persons_turn();
    vanished_line(&history.round, played).or(is_free.then_some(Notice::FreeChoice))
}

/// The row that the move on view would have made, had its oldest mark stayed.
pub fn vanished_line(round: &Round, played: usize) -> Option<Notice> {
    let (mv, before) = (round.move_to(played)?, round.position(played - 1));
    let (gone, mark) = (before.fading()?, before.turn());
    let mut held = SquareSet::default();
    for square in SquareSet::FULL {
        if square == mv.to || before.mark_at(square) == Some(mark) {
            held.insert(square);
        }
    }
    let line = held.lines(mark).into_iter().find(|line| line.squares.contains(&gone))?;
    Some(Notice::LineVanished(line, gone))
}

/// The link to show: the last that was shared, or an invitation until it has been taken up.
pub fn link(messages: &Messages, table: &Table, tab: &Tab) -> Option<String> {
    let invitation = || table.live().filter(|live| live.footing() == Footing::Inviting)?.link();
    messages.link.clone().or_else(|| Some(tab.page.clone() + &invitation()?.fragment()))
}

pub fn reminder(history: &History, standing: Standing, preferences: Preferences) -> Reminder {
    let (position, seating) = (history.round.position(standing.played), standing.seating);
    let shows_values = seating.shows_values(preferences);
    if shows_values && !seating.game.is_exact() {
        Reminder::ChancesLegend(position.layout().is_open())
    } else if shows_values {
        Reminder::ValuesLegend
    } else if history.given > 0 && standing.played <= history.given + 1 {
        Reminder::FairStart
    } else if position.is_sliding() {
        Reminder::HowToSlide
    } else {
        Reminder::Rule(seating.game)
    }
}

fn cause(history: &History, seating: Seating) -> Cause {
    let round = &history.round;
    let lines = round.last().strikes();
    match (history.ending, round.draw_cause(), lines.first()) {
        (Some(Ending::Resigned(mark)), ..) => Cause::Resigned(seating.player(mark)),
        (Some(Ending::TimedOut(mark)), ..) => Cause::TimedOut(seating.player(mark)),
        (Some(Ending::Agreed), ..) => Cause::Agreed,
        (_, Some(cause), _) => Cause::Rule(cause),
        (.., Some(line)) => Cause::Line {
            maker: seating.player(line.mark),
            count: lines.len(),
            length: lines.iter().map(|line| line.squares.len()).max().unwrap_or_default(),
            loses: are_losing(&lines, round.outcome().and_then(Outcome::winner)),
        },
        _ => Cause::NoRoom,
    }
}

fn is_flawless(
    history: &History,
    outcome: Outcome,
    seating: Seating,
    mistakes: &[Mistake],
) -> bool {
    let is_person = |mark: Mark| seating.seat(mark) == Seat::Person;
    seating.game.is_solved()
        && seating.allows.review
        && history.ending.is_none()
        && !history.helped
        && (seating.level() != Some(Level::Easy) || outcome == Outcome::Draw)
        && !outcome.winner().is_some_and(|winner| is_person(winner.other()))
        && !mistakes.iter().any(|mistake| is_person(mistake.mark))
}
