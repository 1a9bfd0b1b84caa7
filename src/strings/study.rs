//! Puzzles, Ultimate's graph and past rounds.

use super::catalog::{say, sentences};
use super::controls::{game_name, mark, rule, setting};
use crate::rules::{Game, Mark, Outcome};
use crate::state::{Attempt, Progress, PuzzleNews, Setting, Study, Table};

/// The title of the puzzle or lesson on the board, and the line under it.
pub(crate) fn study_heading(study: &Study, game: Game, steps: usize) -> (String, String) {
    let game = game_name(game);
    let Some(attempt) = &study.attempt else {
        let step = study.lesson_step.map_or(0, |step| step + 1);
        return (
            say!("lesson-title", game = game),
            say!("lesson-step", step = step, steps = steps),
        );
    };
    let goal = say!("puzzle-goal", count = attempt.goal(), game = game);
    match attempt.day() {
        Some(day) if day == study.today => (say!("action-puzzle"), with_streak(goal, study)),
        Some(day) => (say!("puzzle-daily"), say!("dotted", first = day, second = goal)),
        None => (say!("puzzle-practice"), goal),
    }
}

/// What the games dialog says of today's puzzle.
pub(crate) fn puzzle_teaser(study: &Study) -> String {
    let is_solved = study.record.is_solved_on_time(study.today);
    with_streak(if is_solved { say!("puzzle-done") } else { say!("puzzle-waiting") }, study)
}

fn with_streak(text: String, study: &Study) -> String {
    match study.record.streak(study.today) {
        0 => text,
        days => say!("dotted", first = text, second = say!("puzzle-streak", count = days)),
    }
}

pub(super) fn puzzle_news(news: PuzzleNews) -> String {
    match news {
        PuzzleNews::Fetching => say!("puzzle-fetching"),
        PuzzleNews::Set(game, goal) => {
            sentences(&[say!("puzzle-set", count = goal), rule(game).into()])
        }
        PuzzleNews::OnTrack(left) => say!("puzzle-on-track", count = left),
        PuzzleNews::Refuted(goal) => say!("puzzle-refuted", count = goal),
        PuzzleNews::TooSlow(goal) => say!("puzzle-too-slow", count = goal),
        PuzzleNews::Solved { first_try: true } => say!("puzzle-first-try"),
        PuzzleNews::Solved { first_try: false } => say!("puzzle-solved"),
    }
}

/// What goes with a puzzle's link: how it went, and not the answer.
pub(crate) fn puzzle_boast(attempt: &Attempt) -> String {
    let result = match (attempt.progress, attempt.misses) {
        (Progress::Solved, 0) => say!("boast-first-try"),
        (Progress::Solved, misses) => say!("boast-tries", count = misses + 1),
        _ => say!("boast-unsolved"),
    };
    sentences(&[say!("boast", count = attempt.goal()), result])
}

/// One point of the graph, as a screen reader says it.
pub(crate) fn chance_at(played: usize, for_x: Option<u8>) -> String {
    match for_x {
        Some(chance) => say!("graph-point", number = played, o = 100 - chance, x = chance),
        None => say!("graph-unrated", number = played),
    }
}

/// The whole graph in words: each change of who seemed to be ahead.
pub(crate) fn chances_summary(chances: &[u8]) -> String {
    let mut all = vec![say!("graph-start")];
    let mut leader = None;
    for (played, chance) in chances.iter().enumerate() {
        // The gaps between the bands keep a wobble from being told as news.
        let now = match chance {
            0..=35 => Some(Mark::O),
            45..=55 => None,
            65.. => Some(Mark::X),
            _ => leader,
        };
        if now != leader {
            all.push(match now {
                Some(side) => say!("graph-ahead", mark = mark(side), number = played),
                None => say!("graph-even", number = played),
            });
        }
        leader = now;
    }
    sentences(&all)
}

/// A past round's game and opponent, and its result.
pub(crate) fn past_round(Table { settings, history, .. }: &Table) -> (String, String) {
    let computer = settings.computer();
    let opponent =
        computer.map_or(Setting::Mode(settings.mode), |_| Setting::Level(settings.level));
    let result = match (history.outcome().and_then(Outcome::winner), computer) {
        (None, _) => say!("past-draw"),
        (Some(winner), None) => say!("result-won", mark = mark(winner)),
        (winner, _) if winner == computer => say!("past-lost"),
        _ => say!("past-won"),
    };
    (say!("dotted", first = game_name(settings.game), second = setting(opponent)), result)
}
