//! Puzzles, Ultimate's graph and past rounds.

use super::board::moves;
use super::{TITLE, TODAYS_PUZZLE, mark, rule, setting};
use crate::rules::{Game, Mark, Outcome};
use crate::state::{Attempt, Progress, PuzzleNews, Setting, Study, Table};

pub const NO_PAST_ROUNDS: &str = "Finish a round, and it will be here to look at again.";
pub(crate) const CHANCES: &str = "Who stood better, move by move";

/// The title of the puzzle or lesson on the board, and the line under it.
pub(crate) fn study_heading(study: &Study, game: Game, steps: usize) -> (String, String) {
    let name = setting(Setting::Game(game));
    let Some(attempt) = &study.attempt else {
        let step = study.lesson_step.map_or(0, |step| step + 1);
        return (format!("How to play {name}"), format!("Step {step} of {steps}"));
    };
    let goal = format!("{name} · X to win in {}", attempt.goal());
    match attempt.day() {
        Some(day) if day == study.today => (TODAYS_PUZZLE.into(), goal + &streak(study)),
        Some(day) => ("A daily puzzle".into(), format!("{day} · {goal}")),
        None => ("Practice puzzle".into(), goal),
    }
}

/// What the games dialog says of today's puzzle.
pub(crate) fn puzzle_teaser(study: &Study) -> String {
    let is_solved = study.record.is_solved(study.today);
    let state =
        if is_solved { "Solved. A new one comes tomorrow" } else { "Can you find the win?" };
    state.to_owned() + &streak(study)
}

fn streak(study: &Study) -> String {
    match study.record.streak(study.today) {
        0 => String::new(),
        1 => " · 1 day in a row".into(),
        days => format!(" · {days} days in a row"),
    }
}

pub(super) fn puzzle_news(news: PuzzleNews) -> String {
    match news {
        PuzzleNews::Fetching => "Fetching the puzzle…".into(),
        PuzzleNews::Set(game, goal) => format!("Win in {}. {}", moves(goal), rule(game)),
        PuzzleNews::OnTrack(left) => format!("Right! Now win in {}.", moves(left)),
        PuzzleNews::Refuted(goal) => {
            format!("That way doesn't win in {}. Try again.", moves(goal))
        }
        PuzzleNews::TooSlow(goal) => {
            format!("You won, but it can be done in {}. Try again.", moves(goal))
        }
        PuzzleNews::Solved { first_try: true } => "Solved at the first try!".into(),
        PuzzleNews::Solved { first_try: false } => "Solved!".into(),
    }
}

/// What goes with a puzzle's link: how it went, and not the answer.
pub(crate) fn puzzle_boast(attempt: &Attempt) -> String {
    let result = match (attempt.progress, attempt.misses) {
        (Progress::Solved, 0) => "I solved it at the first try.".into(),
        (Progress::Solved, misses) => format!("I solved it in {} tries.", misses + 1),
        _ => "I haven't solved it yet.".into(),
    };
    format!("A {TITLE} puzzle: win in {}. {result}", moves(attempt.goal()))
}

/// One point of the graph, as a screen reader says it.
pub(crate) fn chance_at(played: usize, for_x: Option<u8>) -> String {
    match for_x {
        Some(chance) => {
            format!("Move {played}: X about {chance}, O about {}, out of 100", 100 - chance)
        }
        None => format!("Move {played}: not rated yet"),
    }
}

/// The whole graph in words: each change of who seemed to be ahead.
pub(crate) fn chances_summary(chances: &[u8]) -> String {
    let mut text = String::from("It starts about even.");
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
            let who =
                now.map_or("it looks even".into(), |side| format!("{} looks ahead", mark(side)));
            text += &format!(" From move {played} {who}.");
        }
        leader = now;
    }
    text
}

/// A past round's game and opponent, and its result.
pub(crate) fn past_round(Table { settings, history, .. }: &Table) -> (String, &'static str) {
    let computer = settings.computer();
    let opponent =
        computer.map_or(Setting::Mode(settings.mode), |_| Setting::Level(settings.level));
    let result = match (history.outcome().and_then(Outcome::winner), computer) {
        (None, _) => "Draw",
        (Some(Mark::X), None) => "X won",
        (Some(Mark::O), None) => "O won",
        (winner, _) if winner == computer => "You lost",
        _ => "You won",
    };
    (format!("{} · {}", setting(Setting::Game(settings.game)), setting(opponent)), result)
}
