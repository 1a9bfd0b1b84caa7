use serde::{Deserialize, Serialize};

use super::Remark;
use crate::named::Named;
use crate::rules::{Game, Mark};

/// The most letters that a name can have, as a reader counts them.
const MAX_NAME_LETTERS: usize = 20;
/// A flag or an accented letter is several characters. This bounds a name from anywhere, and
/// keeps the longest live message within its limit.
pub const MAX_NAME_CHARS: usize = 70;

/// What the game knows of its players, beside their scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// X's and O's, as they were typed.
    names: [String; 2],
    /// The offers that have been made, and are not to be made again.
    offered: Vec<String>,
}

impl Profile {
    pub fn typed_name(&self, mark: Mark) -> &str {
        &self.names[mark as usize]
    }

    pub fn set_name(&mut self, mark: Mark, typed: &str) {
        self.names[mark as usize] = typed.chars().take(MAX_NAME_CHARS).collect();
    }

    /// The name to show, if one has been given.
    pub fn name(&self, mark: Mark) -> Option<String> {
        shown_name(self.typed_name(mark))
    }

    /// Notes that an offer is being made in a game, and says whether it is new there.
    pub(super) fn offer_once(&mut self, game: Game, offer: Remark) -> bool {
        let key = key(game, offer);
        let is_new = !self.offered.contains(&key);
        if is_new {
            self.offered.push(key);
        }
        is_new
    }

    pub(super) fn withdraw(&mut self, game: Game, offer: Remark) {
        self.offered.retain(|made| *made != key(game, offer));
    }

    pub(super) fn forget_offers(&mut self) {
        self.offered.clear();
    }
}

/// As much of the letters on either side of a caret as a name has room for. Those after it come
/// first, as they were there already.
pub fn fitted_name(before: &[String], after: &[String]) -> [String; 2] {
    let (mut letters, mut chars) = (0, 0);
    let [after, before] = [after, before].map(|part| {
        let fits = |letter: &&String| {
            (letters, chars) = (letters + 1, chars + letter.chars().count());
            letters <= MAX_NAME_LETTERS && chars <= MAX_NAME_CHARS
        };
        part.iter().take_while(fits).cloned().collect()
    });
    [before, after]
}

/// A name without what would turn or break the text around it, unless nothing is left to see.
pub fn shown_name(typed: &str) -> Option<String> {
    let steers = |it: char| {
        it.is_control() || matches!(it, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let is_blank = |it: char| {
        it.is_whitespace() || matches!(it, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    let name = typed.replace(steers, "");
    (!name.chars().all(is_blank)).then(|| name.trim().into())
}

/// How an offer is named in the save.
fn key(game: Game, offer: Remark) -> String {
    let kind = match offer {
        Remark::Easier(level) => level.name(),
        Remark::Unbeatable => "unbeatable",
        Remark::Lesson => "lesson",
        Remark::Star { .. } | Remark::Unsent => "remark",
    };
    format!("{}-{kind}", game.name())
}
