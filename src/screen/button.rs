use crate::engine::Level;
use crate::state::Intent;

/// A label, a picture and an intent.
#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    /// Its `data-action`, and the name of its icon in `components/drawings.svg`.
    pub name: &'static str,
    pub label: String,
    /// A part of the label, which is all that a small place shows.
    pub short: Option<&'static str>,
    /// The character that it leads to, whose face it shows in place of an icon.
    pub face: Option<Level>,
    pub count: Option<usize>,
    pub intent: Intent,
    /// One that doesn't apply is dimmed, and keeps its place.
    pub applies: bool,
    /// The one that the player most likely wants next.
    pub is_filled: bool,
    /// For a button that switches something.
    pub is_pressed: Option<bool>,
    /// The open dialog has a button of the same name, which scripts should find instead.
    pub is_covered: bool,
}

impl Button {
    pub fn new(name: &'static str, label: &str, intent: impl Into<Intent>) -> Button {
        Button {
            name,
            label: label.into(),
            short: None,
            face: None,
            count: None,
            intent: intent.into(),
            applies: true,
            is_filled: false,
            is_pressed: None,
            is_covered: false,
        }
    }

    pub(super) fn short(self, words: &'static str) -> Button {
        Button { short: Some(words), ..self }
    }

    pub(super) fn filled_if(self, is_wanted: bool) -> Button {
        Button { is_filled: is_wanted && self.applies, ..self }
    }

    pub(super) fn filled(self) -> Button {
        self.filled_if(true)
    }

    /// For the card, which has only buttons that apply.
    pub(super) fn if_it_applies(self) -> Option<Button> {
        self.applies.then_some(self)
    }
}
