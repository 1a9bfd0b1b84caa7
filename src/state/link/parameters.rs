//! Finds a link's parameters, however it was passed on.

use percent_encoding::percent_decode_str;
use strum::{IntoStaticStr, VariantArray};

use super::escapes::plain;
use crate::named::Named;

const SEPARATORS: [char; 3] = ['&', '?', '#'];

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Key {
    Game,
    First,
    Moves,
    End,
    Vs,
    Opening,
    View,
    Puzzle,
    Challenge,
    Live,
    Practice,
    Lesson,
    Past,
}

/// The known parameters of a fragment, in order, with their values tidied.
pub(super) struct Parameters(Vec<(Key, String)>);

impl Parameters {
    pub fn of(fragment: &str) -> Parameters {
        Parameters(
            decoded(fragment, |part| !is_foreign(part))
                .split(SEPARATORS)
                .filter_map(parameter)
                .collect(),
        )
    }

    /// For a name that other sites use too, with values of their own.
    pub fn has(&self, key: Key, value: &str) -> bool {
        self.values(key).any(|given| given == value)
    }

    pub fn values(&self, wanted: Key) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| *key == wanted).map(|(_, value)| value.as_str())
    }
}

/// In lower case, and without any escapes.
pub fn unescaped(fragment: &str) -> String {
    decoded(fragment, |_| true)
}

/// Peels off one layer of encoding after another: each app on the way may have added one.
fn decoded(fragment: &str, is_ours: fn(&str) -> bool) -> String {
    let mut text = fragment.to_owned();
    loop {
        let layer = plain(&text);
        // What is encoded in another site's parameter is that site's business.
        let ours: String = layer.split_inclusive(SEPARATORS).filter(|part| is_ours(part)).collect();
        let next = percent_decode_str(&ours).decode_utf8_lossy();
        if next == text {
            return text;
        }
        text = next.into_owned();
    }
}

fn is_foreign(part: &str) -> bool {
    part.split_once('=').is_some_and(|(name, value)| {
        name.chars().all(is_in_name) && key(name).is_none() && !value.contains('=')
    })
}

/// Looks at every `=`, because to miss a parameter is to read another round.
fn parameter(mut part: &str) -> Option<(Key, String)> {
    loop {
        let (name, value) = part.split_once('=')?;
        if let Some(key) = key(name) {
            let value = value.trim_start_matches([' ', '+']).trim_end_matches(is_punctuation);
            return Some((key, value.to_owned()));
        }
        part = value;
    }
}

/// The key that `text` ends with, as in `/game`, or spells, as when a line break has split it.
fn key(text: &str) -> Option<Key> {
    let text = text.trim_matches(is_punctuation);
    let last_word = text.rsplit(|character| !is_in_name(character)).next()?;
    // `&amp` is an escape even without its semicolon.
    Key::from_name(last_word.trim_start_matches("amp")).or(Key::from_name(&text.replace(' ', "")))
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-')
}

/// A link in a sentence picks up what follows it. A letter, a digit or a garbled byte may be a move.
fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric() && character != char::REPLACEMENT_CHARACTER
}
