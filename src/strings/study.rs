//! Puzzles, the graph and past rounds.

use super::catalog::{say, sentences, text};
use super::controls::{character, game_name, mark, rule, setting};
use super::scores::isolated;
use crate::engine::Level;
use crate::engine::puzzles::{Idea, practice_grade};
use crate::named::Named;
use crate::rules::{Game, Mark, Outcome};
use crate::state::view::{self, Sign, Try};
use crate::state::{
    Attempt, Kept, Medal, OwnGame, PuzzleId, PuzzleNews, PuzzleRecord, PuzzleResult, Puzzles,
    Scores, Setting, shown_name, stars,
};

/// A puzzle's title, and the line under it. Its game isn't known until it has come.
pub fn puzzle_heading(attempt: &Attempt, puzzles: &Puzzles) -> [String; 2] {
    let game = attempt.puzzle.as_ref().map_or("…", |puzzle| game_name(puzzle.game));
    let [todays, dated] = match attempt.id {
        PuzzleId::Challenge(_) => [say!("action-challenge"), say!("puzzle-challenge")],
        _ => [say!("action-puzzle"), say!("puzzle-daily")],
    };
    match (attempt.id.day(), attempt.grade()) {
        (Some(day), _) if day == puzzles.today => {
            [todays, with_streak(game.into(), attempt.id, puzzles)]
        }
        (Some(_), _) => [dated, game.into()],
        (None, level) => [say!("puzzle-practice"), dotted(game, &grade(level.unwrap_or(0)))],
    }
}

/// `grade` is counted from zero.
pub fn grade(grade: u8) -> String {
    say!("puzzle-grade", number = grade + 1)
}

/// How far practice has got.
pub fn practice_teaser(record: &PuzzleRecord) -> String {
    match record.practice_solved() {
        0 => say!("puzzle-waiting"),
        solved => dotted(&say!("puzzle-count", number = solved), &grade(practice_grade(solved))),
    }
}

/// How a puzzle went, in a few words.
pub fn puzzle_result(result: PuzzleResult) -> String {
    match result.medal() {
        _ if result.was_shown => say!("result-copied"),
        Some(Medal::Perfect) => say!("result-perfect"),
        Some(_) if result.was_hinted => {
            say!("result-hinted", number = u32::from(result.misses) + 1)
        }
        Some(_) => say!("result-tries", number = u32::from(result.misses) + 1),
        None => say!("result-unsolved"),
    }
}

pub(super) fn idea(idea: Idea) -> String {
    let words = match idea {
        Idea::WinNow => text!("idea-win-now"),
        Idea::Block => text!("idea-block"),
        Idea::Fork => text!("idea-fork"),
        Idea::Threat => text!("idea-threat"),
        Idea::Force => text!("idea-force"),
        Idea::Quiet => text!("idea-quiet"),
        Idea::Squeeze => text!("idea-squeeze"),
        Idea::TakeBoard => text!("idea-take-board"),
        Idea::Send | Idea::Hold => text!("idea-send"),
    };
    sentences(&[if idea == Idea::Hold { text!("idea-hold") } else { "" }, words])
}

/// What the games dialog says of today's puzzle.
pub fn puzzle_teaser(puzzles: &Puzzles) -> String {
    let id = PuzzleId::Daily(puzzles.today);
    let words = match puzzles.record.result(id) {
        result if result.was_shown => puzzle_result(result),
        result if result.is_done() => say!("puzzle-done"),
        _ => say!("puzzle-waiting"),
    };
    with_streak(words, id, puzzles)
}

pub fn challenge_teaser(Puzzles { record, today, .. }: &Puzzles) -> String {
    match record.result(PuzzleId::Challenge(*today)) {
        result if result.is_solved || result.was_shown => puzzle_result(result),
        _ => say!("challenge-waiting"),
    }
}

/// A puzzle whose solution was seen has no part in the streak.
fn with_streak(text: String, id: PuzzleId, puzzles: &Puzzles) -> String {
    match puzzles.record.streak(puzzles.today) {
        days if days == 0 || puzzles.record.result(id).was_shown => text,
        days => dotted(&text, &say!("puzzle-streak", count = days)),
    }
}

/// A day of the calendar: its date, and how its puzzle and its challenge went.
pub fn calendar_day(date: &str, results: [PuzzleResult; 2]) -> String {
    let [puzzle, challenge] = results.map(|result| match Sign::of(result) {
        Some(Sign::OffDay) => sign(Sign::OffDay).into(),
        _ => puzzle_result(result),
    });
    dotted(date, &say!("calendar-results", challenge = challenge, puzzle = puzzle))
}

pub fn sign(sign: Sign) -> &'static str {
    match sign {
        Sign::Perfect => text!("result-perfect"),
        Sign::Solved => text!("result-on-time"),
        Sign::OffDay => text!("result-off-day"),
        Sign::Shown => text!("result-copied"),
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
        PuzzleNews::Showing => say!("puzzle-showing"),
        PuzzleNews::Shown => say!("puzzle-shown"),
        PuzzleNews::Solved(Medal::Perfect) => say!("puzzle-first-try"),
        PuzzleNews::Solved(Medal::Solved) => say!("puzzle-solved"),
        PuzzleNews::Solved(Medal::Copied) => say!("puzzle-copied"),
    }
}

/// What goes with a puzzle's link: how it went, as words and as squares, and not the answer.
pub fn puzzle_boast(attempt: &Attempt, puzzles: &Puzzles) -> String {
    let result = attempt.result(&puzzles.record);
    let words = match result.medal() {
        _ if result.was_shown => say!("boast-copied"),
        Some(Medal::Perfect) => say!("boast-first-try"),
        Some(_) => say!("boast-tries", count = u32::from(result.misses) + 1),
        None => say!("boast-unsolved"),
    };
    let square = |step| match step {
        Try::Missed => '🟥',
        Try::Hinted => '🟨',
        Try::Shown => '⬜',
        Try::Solved => '🟩',
    };
    let squares = view::tries(result).into_iter().map(square).collect();
    let has_streak = attempt.id.day() == Some(puzzles.today) && result.is_solved;
    // The title alone would have a friend expect a small board.
    let game = attempt.puzzle.as_ref().map(|it| it.game).filter(|it| it.layout().is_open());
    let other_game = game.map(|game| say!("boast-game", game = game_name(game)));
    let hinted = (result.was_hinted && result.is_earned()).then(|| say!("boast-hinted"));
    sentences(&[
        say!("boast", count = attempt.goal()),
        other_game.unwrap_or_default(),
        words,
        hinted.unwrap_or_default(),
        if has_streak { with_streak(squares, attempt.id, puzzles) } else { squares },
    ])
}

/// What the signs on the analysis board mean.
pub fn analysis_legend(game: Game) -> String {
    let guesses = if game.is_exact() { "" } else { text!("tools-legend-guess") };
    sentences(&[text!("tools-legend"), guesses])
}

/// One point of the graph, as a screen reader says it.
pub fn chance_at(played: usize, for_x: Option<u8>) -> String {
    match for_x {
        Some(chance) => say!("graph-point", number = played, o = 100 - chance, x = chance),
        None => say!("graph-unrated", number = played),
    }
}

/// The whole graph in words: each change of who seemed to be ahead, or was proved to be.
pub fn chances_summary(chances: &[u8]) -> String {
    let (mut all, mut leader, mut was_proved) = (Vec::new(), None, false);
    for (played, chance) in chances.iter().enumerate() {
        // The gaps between the bands keep a wobble from being told as news.
        let now = match chance {
            0..=35 => Some(Mark::O),
            45..=55 => None,
            65.. => Some(Mark::X),
            _ => leader.filter(|_| !was_proved),
        };
        let is_proved = matches!(chance, 0 | 100);
        if (now, is_proved) != (leader, was_proved) || played == 0 {
            all.push(match (now, played) {
                (Some(side), _) if is_proved => {
                    say!("graph-won", mark = mark(side), number = played)
                }
                (Some(side), 0) => say!("graph-start-ahead", mark = mark(side)),
                (Some(side), _) => say!("graph-ahead", mark = mark(side), number = played),
                (None, 0) => say!("graph-start"),
                (None, _) => say!("graph-even", number = played),
            });
        }
        (leader, was_proved) = (now, is_proved);
    }
    sentences(&all)
}

/// A stored game and its players. `seat` is the player's own, in a live round.
pub fn pairing(game: &OwnGame, seat: Option<Mark>) -> String {
    let settings = game.settings;
    let names = game.names().map(|name| shown_name(&name).as_deref().map(isolated));
    let players = match (settings.computer(), seat, names) {
        (Some(_), ..) => character(settings.level).into(),
        (_, Some(seat), names) => {
            names[seat.other() as usize].clone().unwrap_or(say!("action-invite"))
        }
        (.., [None, None]) => setting(Setting::Mode(settings.mode)),
        (.., [x, o]) => {
            say!("past-pair", name = x.unwrap_or("X".into()), other = o.unwrap_or("O".into()))
        }
    };
    dotted(game_name(settings.game), &players)
}

pub fn past_result(Kept { game, seat, .. }: &Kept) -> String {
    let own = seat.or(game.settings.computer().map(Mark::other));
    match (game.history.outcome().and_then(Outcome::winner), own) {
        (None, _) => say!("rounds-draw"),
        (Some(winner), None) => {
            say!(
                "result-won",
                mark = shown_name(&game.names()[winner as usize])
                    .as_deref()
                    .map_or(mark(winner).into(), isolated)
            )
        }
        (winner, own) if winner == own => say!("rounds-won"),
        _ => say!("rounds-lost"),
    }
}

/// How far a game that was left under way has got: its match, or else its round.
pub fn left_at(game: &OwnGame) -> String {
    if !game.has_open_match() {
        return say!("rounds-left-at", number = game.history.round.len());
    }
    let [x, o] = Mark::BOTH.map(|mark| game.series.wins(mark));
    let [first, second] = if game.settings.computer() == Some(Mark::X) { [o, x] } else { [x, o] };
    dotted(&setting(Setting::BestOf(game.settings.best_of)), &format!("{first}–{second}"))
}

pub fn star_total(scores: &Scores) -> String {
    let won: usize = Game::all().map(|game| stars(scores, game)).sum();
    say!("progress-stars", count = Game::ALL.len() * Level::ALL.len(), number = won)
}
