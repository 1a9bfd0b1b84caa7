//! The dialogs' buttons.

use super::Button;
use crate::state::{Dialog, Intent, LessonIntent, LiveIntent, PuzzleIntent, Question};
use crate::strings::text;

pub(super) fn buttons(dialog: Dialog) -> Vec<Button> {
    let mut all = match dialog {
        Dialog::Confirm(question) => return answers(question).into(),
        Dialog::Games => [todays().as_slice(), &ways_on()].concat(),
        Dialog::Puzzles => todays().into(),
        Dialog::Opponent => vec![invite()],
        Dialog::Settings => [backups().as_slice(), &[reset()]].concat(),
        _ => Vec::new(),
    };
    all.push(close());
    all
}

pub fn close() -> Button {
    Button::new("close", text!("action-close"), Intent::Close)
}

pub fn answers(question: Question) -> [Button; 2] {
    let yes = match question {
        Question::Resign | Question::ResignLive => text!("action-resign"),
        Question::OfferDraw => text!("action-agree"),
        Question::Solution => text!("action-show-solution"),
        Question::ResetEverything => text!("action-reset"),
    };
    [
        Button::new("cancel", text!("action-cancel"), Intent::Close),
        Button::new("confirm", yes, Intent::Confirm).filled(),
    ]
}

pub fn todays() -> [Button; 2] {
    [
        Button::new("puzzle", text!("action-puzzle"), PuzzleIntent::Today),
        Button::new("challenge", text!("action-challenge"), PuzzleIntent::Challenge),
    ]
}

/// Under the games.
pub fn ways_on() -> [Button; 4] {
    [
        Button::new("lesson", text!("action-lesson"), LessonIntent::Begin),
        puzzles(),
        Button::new("progress", text!("action-progress"), Intent::Open(Dialog::Progress)),
        past(),
    ]
}

pub(super) fn puzzles() -> Button {
    Button::new("puzzles", text!("action-puzzles"), Intent::Open(Dialog::Puzzles))
}

pub(super) fn past() -> Button {
    Button::new("past", text!("action-past"), Intent::Open(Dialog::Past))
}

/// Beside a link that was shared.
pub fn code() -> Button {
    Button::new("qr", text!("tools-qr"), Intent::Open(Dialog::Code))
}

pub fn invite() -> Button {
    Button::new("invite", text!("action-invite"), LiveIntent::Invite)
}

pub fn backups() -> [Button; 2] {
    [
        Button::new("export", text!("action-export"), Intent::Export { by_sheet: false }),
        Button::new(
            "export-by-sheet",
            text!("action-export-by-sheet"),
            Intent::Export { by_sheet: true },
        ),
    ]
}

pub fn reset() -> Button {
    let question = Dialog::Confirm(Question::ResetEverything);
    Button::new("reset-everything", text!("action-reset-everything"), Intent::Open(question))
}
