//! The status, and the line under it.

use super::board::is_losing_line;
use super::live::live_news;
use crate::engine::{self, Mistake};
use crate::rules::{Mark, Outcome, Position, Round, SquareSet, Zone};
use crate::state::{
    BestOf, Cause, Ending, History, Lobby, Notice, Player, Progress, PuzzleNews, Refusal, Reminder,
    Seat, Seating, Series, Standing, Status, Study, TableKind,
};

/// What has been decided at the move on view that the squares can't show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Verdict {
    /// By resigning, agreement, the clock or repetition.
    round: Option<Outcome>,
    of_match: Option<Outcome>,
}

pub fn verdict(history: &History, played: usize, series: &Series, best_of: BestOf) -> Verdict {
    if played != history.round.len() {
        return Verdict::default();
    }
    let scored_here = history.counted.is_some_and(|counted| counted.stands);
    Verdict {
        round: history.outcome().filter(|_| history.round.last().outcome().is_none()),
        of_match: series.outcome(best_of).filter(|_| scored_here),
    }
}

pub fn status(
    winner: Option<Mark>,
    is_draw: bool,
    next: Mark,
    verdict: Verdict,
    Standing { seating, is_at_end, .. }: Standing,
) -> Status {
    let on_board = winner.map(Outcome::Win).or(is_draw.then_some(Outcome::Draw));
    let name = |outcome: Outcome| outcome.winner().map(|mark| seating.player(mark));
    match (on_board.or(verdict.round), verdict.of_match, seating.player(next)) {
        (Some(_), Some(of_match), _) => Status::MatchOver(name(of_match)),
        (Some(outcome), None, _) => Status::RoundOver(name(outcome)),
        (None, _, Player::You) if is_at_end || seating.allows().travel => Status::YourTurn(next),
        (None, _, Player::Computer) if is_at_end => Status::Thinking,
        (None, _, Player::Friend) if is_at_end => Status::FriendsTurn,
        (None, ..) => Status::ToMove(next),
    }
}

/// What there is to say of the move on view, while the player has been told nothing else.
pub fn comment(
    history: &History,
    played: usize,
    standing: Standing,
    mistakes: &[Mistake],
    study: &Study,
    lobby: &Lobby,
) -> Option<Notice> {
    let news = match standing.seating.kind {
        TableKind::Puzzle | TableKind::Lesson => {
            return tutors_comment(&history.round, standing, study);
        }
        TableKind::Live => live_news(lobby, standing).map(Notice::Live),
        TableKind::Own | TableKind::Shared | TableKind::Past => None,
    };
    news.or_else(|| coachs_comment(history, played, standing, mistakes))
}

fn coachs_comment(
    history: &History,
    played: usize,
    standing: Standing,
    mistakes: &[Mistake],
) -> Option<Notice> {
    if let Some(outcome) = standing.outcome {
        return Some(ending(history, outcome, standing.seating, mistakes));
    }
    let numbered = |number| mistakes.iter().find(|mistake| mistake.number == number);
    // Undo and redo skip the computer's turns, and the last entry has the ending to tell, so a
    // mistake that leads to either is told one move early.
    let is_early = played + 1 == history.round.len()
        || (standing.seating.computer().is_some() && standing.is_persons_turn());
    let next = numbered(played + 1).filter(|_| is_early);
    if let Some(mistake) = next.or(numbered(played)) {
        return Some(Notice::Mistake(mistake.clone()));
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

fn tutors_comment(round: &Round, standing: Standing, study: &Study) -> Option<Notice> {
    if !standing.is_at_end {
        return Some(Notice::Refused(Refusal::LookingBack));
    }
    let Some(attempt) = &study.attempt else {
        return Some(Notice::Lesson(
            round.game(),
            study.lesson_step.filter(|_| standing.outcome.is_none()),
        ));
    };
    let is_won = standing.outcome == Some(Outcome::Win(Mark::X));
    Some(Notice::Puzzle(match attempt.progress {
        _ if attempt.puzzle.is_none() => PuzzleNews::Fetching,
        Progress::Solved => PuzzleNews::Solved { first_try: attempt.misses == 0 },
        Progress::Missed if is_won => PuzzleNews::TooSlow(attempt.goal()),
        Progress::Missed => PuzzleNews::Refuted(attempt.goal()),
        Progress::Open if round.len() == attempt.start => {
            PuzzleNews::Set(round.game(), attempt.goal())
        }
        // Whether the move was right isn't known until the defender has answered.
        Progress::Open if !standing.is_persons_turn() => return None,
        Progress::Open => PuzzleNews::OnTrack(attempt.moves_left(round)),
    }))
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

pub fn reminder(position: Position, seating: Seating, shows_values: bool) -> Reminder {
    if shows_values && !engine::is_solved(seating.game) {
        Reminder::ChancesLegend
    } else if shows_values {
        Reminder::ValuesLegend
    } else if seating.kind == TableKind::Shared && seating.computer().is_none() {
        Reminder::HowToReply
    } else if position.is_sliding() {
        Reminder::HowToSlide
    } else {
        Reminder::Rule(seating.game)
    }
}

fn ending(history: &History, outcome: Outcome, seating: Seating, mistakes: &[Mistake]) -> Notice {
    let round = &history.round;
    let lines = round.last().strikes();
    let cause = match (history.ending, round.draw_cause(), lines.first()) {
        (Some(Ending::Resigned(mark)), ..) => Cause::Resigned(seating.player(mark)),
        (Some(Ending::TimedOut(mark)), ..) => Cause::TimedOut(seating.player(mark)),
        (Some(Ending::Agreed), ..) => Cause::Agreed,
        (_, Some(cause), _) => Cause::Rule(cause),
        (.., Some(line)) => Cause::Line {
            maker: seating.player(line.mark),
            count: lines.len(),
            loses: is_losing_line(round.last()),
        },
        _ => Cause::NoRoom,
    };
    let is_person = |mark: Mark| seating.seat(mark) == Seat::Person;
    let is_judged = engine::is_solved(round.game());
    let flawless = is_judged
        && history.ending.is_none()
        && !history.helped
        && !outcome.winner().is_some_and(|winner| is_person(winner.other()))
        && !mistakes.iter().any(|mistake| is_person(mistake.mark));
    let already_counted = history.counted.is_some_and(|counted| !counted.stands);
    Notice::RoundOver { cause, already_counted, flawless }
}
