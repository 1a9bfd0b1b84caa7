//! The line under the status. Each notice must fit two lines of a small phone: about 95 characters.

use super::board::illegal;
use super::coach::{hint, mistake_on_view, retrying};
use super::setting;
use super::status::player;
use super::warnings::warning;
use crate::rules::{DrawCause, Game, Layout};
use crate::state::{Cause, Delivery, Notice, Refusal, Reminder, Setting};

pub fn rule(game: Game) -> &'static str {
    match game {
        Game::Classic => "Three in a row wins.",
        Game::Misere => "Three in a row loses.",
        Game::Vanishing => "Three in a row wins, but your fourth mark wipes out your oldest.",
        Game::Morris => {
            "Place three pieces, then slide them along the lines to get three in a row."
        }
        Game::Ultimate => {
            "Win three boards in a row. The cell you take picks your opponent's board."
        }
    }
}

pub fn reminder(reminder: Reminder) -> &'static str {
    match reminder {
        Reminder::Rule(game) => rule(game),
        Reminder::HowToSlide => "Pick one of your pieces, then slide it along a line.",
        Reminder::HowToReply => "A shared round: after your move, press Share and send it back.",
        Reminder::ValuesLegend => "▲ wins and ▼ loses in that many moves; = draws.",
    }
}

pub fn notice(notice: &Notice, layout: Layout) -> String {
    let text = match notice {
        Notice::Refused(Refusal::Illegal(cause)) => return illegal(*cause),
        Notice::Refused(Refusal::PieceStuck) => "That piece has nowhere to slide.",
        Notice::Refused(Refusal::ComputerThinking) => "Wait: it's the computer's turn.",
        Notice::Refused(Refusal::ComputerWaiting) => {
            "It's the computer's turn here. \"Play from here\" lets it move."
        }
        Notice::Picked(square) => {
            return format!("{} is picked. Now choose where it slides.", layout.notation(*square));
        }
        Notice::Rule(game) => rule(*game),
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
        Notice::Searching => "Looking for a good move…",
        Notice::Hint(given) => return hint(given, layout),
        Notice::Mistake(mistake) => return mistake_on_view(mistake, layout),
        Notice::Retrying(mistake) => return retrying(mistake, layout),
        Notice::RoundOver { cause, already_counted, flawless } => {
            return ending(*cause, layout)
                + if *already_counted { " This round was already counted." } else { "" }
                + if *flawless { " Flawless play!" } else { "" };
        }
    };
    text.into()
}

fn ending(cause: Cause, layout: Layout) -> String {
    let (who, what) = match cause {
        Cause::Line { maker, loses: true, .. } => {
            (player(maker), " made three in a row, and that loses.")
        }
        Cause::Line { maker, .. } if layout == Layout::Nested => {
            (player(maker), " won three boards in a row.")
        }
        Cause::Line { maker, count: 1, .. } => (player(maker), " made three in a row."),
        Cause::Line { maker, .. } => (player(maker), " made two lines at once."),
        Cause::NoRoom => ("", "No moves are left, and no line was made."),
        Cause::Rule(DrawCause::Repetition) => {
            ("", "Drawn by repetition: one position, three times.")
        }
        Cause::Rule(DrawCause::MoveLimit) => ("", "Drawn after 100 moves."),
        Cause::Resigned(loser) => (player(loser), " resigned."),
        Cause::TimedOut(loser) => (player(loser), " ran out of time."),
        Cause::Agreed => ("", "You agreed a draw."),
    };
    String::from(who) + what
}
