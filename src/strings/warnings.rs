//! What is said when a link, the save or the search goes wrong.

use super::board::illegal;
use super::live::fault;
use crate::rules::BadMove;
use crate::state::Warning;
use crate::state::link::BadLink;
use crate::state::saving::Loss;

pub(super) fn warning(warning: Warning) -> String {
    let text = match warning {
        Warning::BadLink(BadLink::TooLong) => {
            "This link is too long: the limit is 4,096 characters."
        }
        Warning::BadLink(BadLink::UnknownGame) => "This link names an unknown game.",
        Warning::BadLink(BadLink::UnknownFirst) => {
            "This link's first player is unknown: it must be x or o."
        }
        Warning::BadLink(BadLink::Move(BadMove { number, cause })) => {
            return format!("This link fails at move {number}. {}", illegal(cause));
        }
        Warning::BadLink(BadLink::UnknownEnding) => "This link names an unknown ending.",
        Warning::BadLink(BadLink::ImpossibleEnding) => "This link's ending doesn't fit its moves.",
        Warning::BadLink(BadLink::UnknownLevel) => {
            "This link's level is unknown: it must be easy, medium, hard or expert."
        }
        Warning::BadLink(BadLink::BadDate) => {
            "This link's puzzle needs a real date, written like 2027-01-31."
        }
        Warning::BadLink(BadLink::Conflict) => {
            "This link asks for two different things at once. Ask for it to be sent again."
        }
        Warning::Live(cause) => fault(cause),
        Warning::NoRelays => {
            "This link is to a live game, and this copy of the game isn't set up for those."
        }
        Warning::CannotSave => {
            "Storage is blocked or full. You can play on, but the game won't be saved."
        }
        Warning::NewerSave => {
            "Your save is from a newer version, so it is left alone and this game isn't saved."
        }
        Warning::HintFailed => {
            "The search for a hint failed, so the marked square is only a quick guess."
        }
        Warning::RatingFailed => {
            "The computer's search failed, so it can't rate this round's moves."
        }
        Warning::PuzzleFailed => {
            "The puzzle didn't load properly, so you are back at your own game. Try it again."
        }
        Warning::SearchFailed => "The computer's search failed, so it chose a quick move instead.",
        Warning::DamagedSave(loss) => return damage(loss),
    };
    text.into()
}

fn damage(Loss { scores, settings, round }: Loss) -> String {
    let parts = [(round, "the round"), (scores, "scores"), (settings, "settings")];
    let lost: Vec<_> = parts.into_iter().filter_map(|(lost, part)| lost.then_some(part)).collect();
    let lost = if lost.is_empty() { "nothing".into() } else { lost.join(", ") };
    format!("Your saved game was damaged. Lost: {lost}.")
}
