//! The line under the status.

use super::analysis::bad_moves;
use super::board::illegal;
use super::catalog::{say, sentences, text};
use super::coach::{advice, lapse, second_try};
use super::controls::{character, game_name, rule};
use super::lessons::{lesson_done, lesson_step};
use super::live::{claim, live_news};
use super::scores::{name_of, who};
use super::study::{idea, puzzle_news};
use super::warnings::warning;
use crate::rules::{DrawCause, Layout};
use crate::state::{Added, Cause, Delivery, Names, Notice, Refusal, Remark, Reminder, Replaced};

pub fn reminder(reminder: Reminder) -> &'static str {
    match reminder {
        Reminder::Rule(game) => rule(game),
        Reminder::HowToSlide => text!("remind-slide"),
        Reminder::FairStart => text!("remind-fair"),
        Reminder::ChancesLegend(false) => text!("remind-chances"),
        Reminder::ChancesLegend(true) => text!("remind-best-few"),
        Reminder::ValuesLegend => text!("remind-values"),
    }
}

/// Notices one after another. They call two players by their names.
pub fn notices(all: &[Notice], layout: Layout, names: &Names) -> String {
    sentences(&all.iter().map(|one| notice(one, layout, names)).collect::<Vec<_>>())
}

pub fn notice(notice: &Notice, layout: Layout, names: &Names) -> String {
    match notice {
        Notice::Refused(cause) => refusal(*cause),
        Notice::Picked(square) => say!("picked", square = layout.notation(*square)),
        Notice::Aimed(square) => say!("aimed", square = layout.notation(*square)),
        Notice::Rule(game) => rule(*game).into(),
        Notice::Replaced(Replaced::Round) => say!("replaced-round"),
        Notice::Replaced(Replaced::Match) => say!("replaced-match"),
        Notice::Replacing(replaced, game) => sentences(&[rule(*game), way_back(*replaced)]),
        Notice::LeftForNew(game, replaced) => {
            let left = say!("own-new-round", game = game_name(*game));
            sentences(&[left.as_str(), replaced.map_or("", way_back)])
        }
        Notice::NewPair { keeps_game: false } => say!("new-pair"),
        Notice::NewPair { keeps_game: true } => {
            sentences(&[text!("new-pair"), text!("new-pair-kept")])
        }
        Notice::MarksSwapped => say!("marks-swapped"),
        Notice::CaughtUp => say!("caught-up"),
        Notice::Restored(added) => restored(*added),
        Notice::Idea(given) => idea(*given),
        Notice::Whereabouts(row) => say!("idea-row", number = layout.row(row.squares[0]) + 1),
        Notice::Wiped => say!("wiped"),
        Notice::LineVanished(_, gone) => say!("line-vanished", square = layout.notation(*gone)),
        Notice::FreeChoice => say!("free-choice"),
        Notice::Invited => say!("invited"),
        Notice::ByMessage => say!("by-message"),
        Notice::BroughtBack => say!("brought-back"),
        Notice::LinkOpened(game) => sentences(&[text!("link-opened"), rule(*game)]),
        Notice::OwnGame(game) => say!("own-game", game = game_name(*game)),
        Notice::LinkShared(Delivery::Copied) => say!("link-copied"),
        Notice::LinkShared(Delivery::ByHand) => say!("link-not-copied"),
        Notice::Warning(cause) => warning(*cause),
        Notice::Lesson(game, Some(step)) => lesson_step(*game, *step),
        Notice::Lesson(game, None) => lesson_done(*game).into(),
        Notice::Puzzle(news) => puzzle_news(*news),
        Notice::Live(news) => live_news(*news, names),
        Notice::Claim(name) => claim(name.as_deref()),
        Notice::Searching => say!("hint-searching"),
        Notice::Advice(given) => advice(given, layout),
        Notice::Downloading(percent) => say!("downloading", percent = percent),
        Notice::Mistake(told) => lapse(told, layout, names),
        Notice::Tried(verdict) => second_try(*verdict),
        Notice::BadMoves(fault) => bad_moves(fault),
        Notice::MovesCopied(Delivery::Copied) => say!("moves-copied"),
        Notice::MovesCopied(Delivery::ByHand) => say!("moves-not-copied"),
        Notice::RoundOver { cause, already_counted, flawless, remark } => remarked(
            sentences(&[
                ending(*cause, layout, names).as_str(),
                if *already_counted { text!("end-counted") } else { "" },
                if *flawless { text!("end-flawless") } else { "" },
            ]),
            *remark,
        ),
    }
}

fn refusal(cause: Refusal) -> String {
    match cause {
        Refusal::Illegal(cause) => illegal(cause),
        Refusal::PieceStuck => say!("refused-stuck"),
        Refusal::ComputerThinking => say!("refused-computers-turn"),
        Refusal::ComputerWaiting => say!("refused-computer-waits"),
        Refusal::FriendsTurn => say!("refused-friends-turn"),
        Refusal::FriendGone => say!("refused-friend-gone"),
        Refusal::NotArrived => say!("refused-not-arrived"),
        Refusal::Watching => say!("refused-watching"),
        Refusal::LookingBack => say!("refused-looking-back"),
        Refusal::Showing => say!("puzzle-showing"),
        Refusal::Reviewing => say!("refused-reviewing"),
        Refusal::TooManyBranches => say!("refused-too-many-branches"),
        Refusal::OffLesson(game, step) => lesson_step(game, step),
    }
}

fn restored(added: Added) -> String {
    let parts = [
        (added.rounds > 0).then(|| say!("restored-rounds", count = added.rounds)),
        (added.puzzles > 0).then(|| say!("restored-puzzles", count = added.puzzles)),
        (added.live_games > 0).then(|| say!("restored-live", count = added.live_games)),
        added.settings.then(|| say!("restored-settings")),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    let new = match parts.is_empty() {
        false => say!("restored-added", parts = parts.join(text!("between-items"))),
        true if added.anything || added.own_game => String::new(),
        true => say!("restored-nothing"),
    };
    // There is room for one, and the way to the other is a button.
    let games = match added {
        Added { own_game: true, .. } => text!("restored-own-game"),
        Added { unfinished: true, .. } => text!("restored-unfinished"),
        _ => "",
    };
    sentences(&[text!("restored"), &new, games])
}

fn way_back(replaced: Replaced) -> &'static str {
    match replaced {
        Replaced::Round => text!("way-back-round"),
        Replaced::Match => text!("way-back-match"),
    }
}

/// How a round ended, with the reward or offer that came with it.
fn remarked(ending: String, remark: Option<Remark>) -> String {
    match remark {
        Some(Remark::Star { by_draw: true, .. }) => say!("end-star-for-draw"),
        Some(Remark::Star { level, .. }) => {
            sentences(&[ending, say!("end-star", name = character(level))])
        }
        Some(Remark::Easier(_)) => sentences(&[ending, say!("end-easier")]),
        Some(Remark::Fair) => sentences(&[ending, say!("end-fair")]),
        Some(Remark::NoStar) => sentences(&[ending, say!("end-no-star")]),
        Some(Remark::Unbeatable) => say!("end-unbeatable"),
        Some(Remark::Unsent) => sentences(&[ending, say!("end-unsent")]),
        Some(Remark::Lesson) | None => ending,
    }
}

fn ending(cause: Cause, layout: Layout, names: &Names) -> String {
    let name = |player| name_of(player, names);
    match cause {
        Cause::Line { maker, loses: true, .. } => {
            say!("end-losing-line", name = name(maker), who = who(maker, names))
        }
        Cause::Line { maker, .. } if layout == Layout::Nested => {
            say!("end-boards", name = name(maker), who = who(maker, names))
        }
        Cause::Line { maker, count, length, .. } if layout.is_open() && count != 2 => {
            say!("end-row", name = name(maker), number = length, who = who(maker, names))
        }
        Cause::Line { maker, count: 1, .. } => {
            say!("end-line", name = name(maker), who = who(maker, names))
        }
        Cause::Line { maker, .. } => {
            say!("end-two-lines", name = name(maker), who = who(maker, names))
        }
        Cause::NoRoom if layout == Layout::Nested => say!("end-boards-full"),
        Cause::NoRoom => say!("end-full"),
        Cause::Rule(DrawCause::Repetition) => say!("end-repetition"),
        Cause::Rule(DrawCause::MoveLimit) => say!("end-move-limit"),
        Cause::Resigned(loser) => say!("end-resigned", name = name(loser), who = who(loser, names)),
        Cause::TimedOut(loser) => {
            say!("end-timed-out", name = name(loser), who = who(loser, names))
        }
        Cause::Agreed => say!("end-agreed"),
    }
}
