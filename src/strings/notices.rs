//! The line under the status. Each notice must fit two lines of a small phone: about 95 characters.

use super::board::illegal;
use super::coach::{advice, hint, mistake_on_view, retrying};
use super::live::live_news;
use super::scores::named;
use super::study::puzzle_news;
use super::warnings::warning;
use super::{lesson_done, lesson_step, rule, setting};
use crate::rules::{DrawCause, Layout};
use crate::state::{
    Cause, Delivery, Notice, Profile, Refusal, Remark, Reminder, Replaced, Setting,
};

pub fn reminder(reminder: Reminder) -> &'static str {
    match reminder {
        Reminder::Rule(game) => rule(game),
        Reminder::HowToSlide => "Pick one of your pieces, then slide it along a line.",
        Reminder::HowToReply => "A shared round: after your move, press Share and send it back.",
        Reminder::ChancesLegend => {
            "Each number is a guess at your chances after that move, out of 100. A draw counts half."
        }
        Reminder::ValuesLegend => "▲ wins and ▼ loses in that many moves; = draws.",
    }
}

pub fn notice(notice: &Notice, layout: Layout) -> String {
    notice_among(notice, layout, &Profile::default())
}

/// A notice that calls two players by their names.
pub fn notice_among(notice: &Notice, layout: Layout, names: &Profile) -> String {
    let text = match notice {
        Notice::Refused(Refusal::Illegal(cause)) => return illegal(*cause),
        Notice::Refused(Refusal::PieceStuck) => "That piece has nowhere to slide.",
        Notice::Refused(Refusal::ComputerThinking) => "Wait: it's the computer's turn.",
        Notice::Refused(Refusal::ComputerWaiting) => {
            "The computer waits while you look back. \"Play from here\" lets it move."
        }
        Notice::Picked(square) => {
            return format!("{} is picked. Now choose where it slides.", layout.notation(*square));
        }
        Notice::Rule(game) => rule(*game),
        Notice::Replaced(Replaced::Round) => "A new round. Undo brings back the unfinished one.",
        Notice::Replaced(Replaced::Match) => "That ended your match. Undo brings it back.",
        Notice::Replacing(replaced, game) => {
            return format!("{} {}", rule(*game), way_back(*replaced));
        }
        Notice::LeftForNew(game, replaced) => {
            let game = setting(Setting::Game(*game));
            return match replaced {
                Some(replaced) => {
                    format!("A new round of your own: {game}. {}", way_back(*replaced))
                }
                None => format!("A new round of your own: {game}."),
            };
        }
        Notice::Wiped => "Scores, stars, past rounds and puzzle results are wiped.",
        Notice::LineVanished(_, gone) => {
            return format!(
                "That row doesn't count: the mark at {} vanished first.",
                layout.notation(*gone)
            );
        }
        Notice::FreeChoice => "A free choice: that board is closed, so play in any open one.",
        Notice::Invited => "Make a move, then press Share and send your friend the link.",
        Notice::BroughtBack => "Your unfinished game is back.",
        Notice::LinkOpened(game) => return format!("A shared round. {}", rule(*game)),
        Notice::OwnGame(game) => {
            return format!("Back to your own game: {}.", setting(Setting::Game(*game)));
        }
        Notice::LinkShared(Delivery::Copied) => "Link copied.",
        Notice::LinkShared(Delivery::ByHand) => {
            "The clipboard isn't available. Copy the link from its field."
        }
        Notice::Warning(cause) => return warning(*cause),
        Notice::Advice(given) => return advice(given, layout),
        Notice::Lesson(game, Some(step)) | Notice::Refused(Refusal::OffLesson(game, step)) => {
            lesson_step(*game, *step)
        }
        Notice::Lesson(game, None) => lesson_done(*game),
        Notice::Puzzle(news) => return puzzle_news(*news),
        Notice::Refused(Refusal::LookingBack) => {
            "You are looking back. Redo returns to the latest move."
        }
        Notice::Live(news) => live_news(*news),
        Notice::ByMessage => {
            "The round goes on by message. Press Share and send your friend the link."
        }
        Notice::Refused(Refusal::FriendsTurn) => "Wait: it's your friend's turn.",
        Notice::Searching => "Looking for a good move…",
        Notice::Hint(given) => return hint(given, layout),
        Notice::Mistake(mistake) => return mistake_on_view(mistake, layout),
        Notice::Retrying(mistake) => return retrying(mistake, layout),
        Notice::RoundOver { cause, already_counted, flawless } => {
            return ending(*cause, layout, names)
                + if *already_counted { " This round was already counted." } else { "" }
                + if *flawless { " Flawless play!" } else { "" };
        }
    };
    text.into()
}

fn way_back(replaced: Replaced) -> &'static str {
    match replaced {
        Replaced::Round => "Undo brings back your round.",
        Replaced::Match => "Undo brings back your match.",
    }
}

/// How a round ended, with the reward or offer that came with it.
pub fn remarked(ending: &str, remark: Remark) -> String {
    let name = |level| setting(Setting::Level(level));
    match remark {
        Remark::Star { by_draw: true, .. } => {
            "A new star! A draw is the best anyone can do against Expert here.".into()
        }
        Remark::Star { level, .. } => {
            format!("{ending} First win against {}: a new star.", name(level))
        }
        Remark::Easier(level) => {
            format!("{ending} A tough run. Would you like to try {}?", name(level))
        }
        Remark::Lesson => ending.into(),
        Remark::Unbeatable => {
            "Expert can't be beaten at this game, only held to a draw. Try another game?".into()
        }
    }
}

fn ending(cause: Cause, layout: Layout, names: &Profile) -> String {
    let player = |who| named(who, names);
    let (who, what) = match cause {
        Cause::Line { maker, loses: true, .. } => {
            (player(maker), " made three in a row, and that loses.")
        }
        Cause::Line { maker, .. } if layout == Layout::Nested => {
            (player(maker), " won three boards in a row.")
        }
        Cause::Line { maker, count: 1, .. } => (player(maker), " made three in a row."),
        Cause::Line { maker, .. } => (player(maker), " made two lines at once."),
        Cause::NoRoom if layout == Layout::Nested => {
            (String::new(), "No moves are left, and nobody won three boards in a row.")
        }
        Cause::NoRoom => (String::new(), "No moves are left, and no line was made."),
        Cause::Rule(DrawCause::Repetition) => {
            (String::new(), "Drawn by repetition: one position, three times.")
        }
        Cause::Rule(DrawCause::MoveLimit) => (String::new(), "Drawn after 100 moves."),
        Cause::Resigned(loser) => (player(loser), " resigned."),
        Cause::TimedOut(loser) => (player(loser), " ran out of time."),
        Cause::Agreed => (String::new(), "You agreed a draw."),
    };
    who + what
}
