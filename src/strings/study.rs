//! Puzzles, Ultimate's graph and past rounds.

use super::catalog::{say, sentences};
use super::controls::{game_name, mark, rule, setting};
use super::scores::match_sign;
use crate::engine::Day;
use crate::rules::{Game, Mark, Outcome};
use crate::state::{
    Attempt, Lesson, OwnGame, PuzzleNews, PuzzleRecord, PuzzleResult, Puzzles, Setting,
};

/// A lesson's title, and the line under it.
pub fn lesson_heading(lesson: &Lesson, game: Game, played: usize) -> [String; 2] {
    let (step, steps) = (lesson.step_at(played) + 1, lesson.steps.len());
    [say!("lesson-title", game = game_name(game)), say!("lesson-step", step = step, steps = steps)]
}

/// A puzzle's title, and the line under it. `date` writes a day as the player does.
pub fn puzzle_heading(
    attempt: &Attempt,
    game: Game,
    puzzles: &Puzzles,
    date: fn(Day) -> String,
) -> [String; 2] {
    let goal = say!("puzzle-goal", count = attempt.goal(), game = game_name(game));
    match attempt.day() {
        Some(day) if day == puzzles.today => [say!("action-puzzle"), with_streak(goal, puzzles)],
        Some(day) => [say!("puzzle-daily"), dotted(&date(day), &goal)],
        None => [say!("puzzle-practice"), goal],
    }
}

/// What the games dialog says of today's puzzle.
pub fn puzzle_teaser(puzzles: &Puzzles) -> String {
    let is_solved = puzzles.record.is_solved_on_time(puzzles.today);
    with_streak(if is_solved { say!("puzzle-done") } else { say!("puzzle-waiting") }, puzzles)
}

fn with_streak(text: String, puzzles: &Puzzles) -> String {
    match puzzles.record.streak(puzzles.today) {
        0 => text,
        days => dotted(&text, &say!("puzzle-streak", count = days)),
    }
}

fn dotted(first: &str, second: &str) -> String {
    say!("dotted", first = first, second = second)
}

pub(super) fn puzzle_news(news: PuzzleNews) -> String {
    match news {
        PuzzleNews::Fetching => say!("puzzle-fetching"),
        PuzzleNews::Set(game, goal) => {
            sentences(&[say!("puzzle-set", count = goal), rule(game).into()])
        }
        PuzzleNews::SetAgain(goal) => {
            sentences(&[say!("puzzle-again"), say!("puzzle-set", count = goal)])
        }
        PuzzleNews::OnTrack(left) => say!("puzzle-on-track", count = left),
        PuzzleNews::Refuted(goal) => say!("puzzle-refuted", count = goal),
        PuzzleNews::TooSlow(goal) => say!("puzzle-too-slow", count = goal),
        PuzzleNews::Solved { first_try: true } => say!("puzzle-first-try"),
        PuzzleNews::Solved { first_try: false } => say!("puzzle-solved"),
    }
}

/// What goes with a puzzle's link: how it went, and not the answer.
pub fn puzzle_boast(attempt: &Attempt, record: &PuzzleRecord) -> String {
    let result = match attempt.result(record) {
        PuzzleResult { is_solved: true, misses: 0 } => say!("boast-first-try"),
        PuzzleResult { is_solved: true, misses } => say!("boast-tries", count = misses + 1),
        _ => say!("boast-unsolved"),
    };
    sentences(&[say!("boast", count = attempt.goal()), result])
}

/// One point of the graph, as a screen reader says it.
pub fn chance_at(played: usize, for_x: Option<u8>) -> String {
    match for_x {
        Some(chance) => say!("graph-point", number = played, o = 100 - chance, x = chance),
        None => say!("graph-unrated", number = played),
    }
}

/// The whole graph in words: each change of who seemed to be ahead.
pub fn chances_summary(chances: &[u8]) -> String {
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

/// A stored game and its opponent.
pub fn pairing(OwnGame { settings, .. }: &OwnGame) -> String {
    let opponent = settings
        .computer()
        .map_or(Setting::Mode(settings.mode), |_| Setting::Level(settings.level));
    dotted(game_name(settings.game), &setting(opponent))
}

pub fn past_result(OwnGame { settings, history, .. }: &OwnGame) -> String {
    match (history.outcome().and_then(Outcome::winner), settings.computer()) {
        (None, _) => say!("past-draw"),
        (Some(winner), None) => say!("result-won", mark = mark(winner)),
        (winner, computer) if winner == computer => say!("past-lost"),
        _ => say!("past-won"),
    }
}

/// How far a game that was left under way has got: its round, and its match.
pub fn left_at(game: &OwnGame) -> [String; 2] {
    let played = game.history.round.len();
    let is_open = played > 0 && game.history.outcome().is_none();
    let signs: Vec<_> =
        game.series.results().iter().map(|&result| match_sign(Some(result))).collect();
    let series = dotted(&setting(Setting::BestOf(game.settings.best_of)), &signs.join(" "));
    [
        is_open.then(|| say!("past-left-at", number = played)),
        game.has_open_match().then_some(series),
    ]
    .map(Option::unwrap_or_default)
}
