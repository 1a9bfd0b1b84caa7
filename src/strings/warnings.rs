//! What is said when a link, the save or the search goes wrong.

use super::board::illegal;
use super::catalog::{say, sentences, text};
use super::live::fault;
use crate::rules::BadMove;
use crate::state::link::BadLink;
use crate::state::{BadBackup, Loss, Warning};

pub(super) fn warning(warning: Warning) -> String {
    match warning {
        Warning::BadLink(cause) => bad_link(cause),
        Warning::Live(cause) => fault(cause).into(),
        Warning::NoRelays => say!("link-no-relays"),
        Warning::CannotSave => say!("cannot-save"),
        Warning::NewerSave => say!("newer-save"),
        Warning::DamagedSave(loss) => damage(loss),
        Warning::DamagedPuzzles => say!("damaged-puzzles"),
        Warning::DamagedRecords => say!("damaged-records"),
        Warning::CannotKeep => say!("cannot-keep"),
        Warning::NoBackup => say!("backup-unread"),
        Warning::HintFailed => say!("hint-failed"),
        Warning::RatingFailed => say!("rating-failed"),
        Warning::StudyFailed => say!("analysis-failed"),
        Warning::PuzzleFailed => say!("puzzle-failed"),
        Warning::SearchFailed => say!("search-failed"),
        Warning::UnreadLedger => say!("unread-ledger"),
        Warning::BadBackup(BadBackup::TooLarge) => say!("backup-too-large"),
        Warning::BadBackup(BadBackup::Foreign) => say!("backup-foreign"),
        Warning::BadBackup(BadBackup::Damaged) => say!("backup-damaged"),
        Warning::BadBackup(BadBackup::Newer) => say!("backup-newer"),
        Warning::BadBackup(BadBackup::StoredIsNewer) => say!("newer-save"),
        Warning::BadBackup(BadBackup::NoRoom) => say!("backup-no-room"),
        Warning::LanguageFailed => say!("language-failed"),
    }
}

pub fn bad_link(cause: BadLink) -> String {
    match cause {
        BadLink::TooLong => say!("link-too-long"),
        BadLink::UnknownGame => say!("link-unknown-game"),
        BadLink::UnknownFirst => say!("link-unknown-first"),
        BadLink::Move(BadMove { number, cause }) => {
            sentences(&[say!("link-bad-move", number = number), illegal(cause)])
        }
        BadLink::UnknownEnding => say!("link-unknown-ending"),
        BadLink::ImpossibleEnding => say!("link-impossible-ending"),
        BadLink::UnknownLevel => say!("link-unknown-level"),
        BadLink::BadDate => say!("link-bad-date", date = "2027-01-31"),
        BadLink::UnknownPuzzle => say!("link-unknown-puzzle"),
        BadLink::UnknownPast => say!("link-unknown-past"),
        BadLink::Conflict => say!("link-conflict"),
    }
}

fn damage(Loss { scores, settings, round }: Loss) -> String {
    let parts = [
        (round, text!("lost-round")),
        (scores, text!("lost-scores")),
        (settings, text!("lost-settings")),
        (!(round || scores || settings), text!("lost-nothing")),
    ];
    let lost: Vec<_> = parts.into_iter().filter_map(|(lost, part)| lost.then_some(part)).collect();
    say!("damaged-save", parts = lost.join(text!("between-items")))
}
