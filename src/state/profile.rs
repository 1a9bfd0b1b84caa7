use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::live::Person;
use crate::named::Named;
use crate::rules::{Game, Mark};
use crate::unicode::caseless;

/// The most letters that a name can have, as a reader counts them.
const MAX_NAME_LETTERS: usize = 20;
/// A flag or an accented letter is several characters. This bounds a name from anywhere, and
/// keeps the longest live message within its limit.
pub const MAX_NAME_CHARS: usize = 70;

/// Among the offers that have been made, the one to install the game.
const INSTALL: &str = "install";

/// What is offered only once in each game.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Offer {
    Lesson,
    Unbeatable,
}

/// What the game knows of its players, beside their scores.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// X's and O's, as they were typed.
    names: [String; 2],
    /// The offers that have been made, and are not to be made again.
    offered: Vec<String>,
    /// The player's own name, as it was typed, and face. None until either has been set.
    #[serde(skip_serializing_if = "Option::is_none")]
    me: Option<Person>,
}

/// The faces that a player can have. One is stored and sent as its place here, so only ever add
/// to the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Head {
    #[default]
    Person,
    Friend,
    Curls,
    Cap,
    Bun,
    Spikes,
}

impl Head {
    /// A later release may have more.
    pub fn of((_, face): &Person) -> Head {
        Head::ALL.get(usize::from(*face)).copied().unwrap_or_default()
    }
}

impl Profile {
    pub fn typed_name(&self, mark: Mark) -> &str {
        &self.names[mark as usize]
    }

    /// X's and O's, as they were typed.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    pub(super) fn seat(&mut self, names: [String; 2]) {
        self.names = names;
    }

    /// Takes from a backup whatever has not been set here. Nameless players who have begun a game
    /// keep their seats.
    pub(super) fn fill_from(&mut self, other: Profile, has_players: bool) {
        if self.names == <[String; 2]>::default() && !has_players {
            self.names = other.names;
        }
        if let Some((name, face)) = other.me {
            let me = self.me.get_or_insert_default();
            me.0 = if me.0.is_empty() { name } else { me.0.clone() };
            me.1 = if me.1 == 0 { face } else { me.1 };
        }
    }

    pub fn was_offered_install(&self) -> bool {
        self.offered.iter().any(|made| made == INSTALL)
    }

    pub(super) fn offer_install(&mut self) {
        self.offered.push(INSTALL.into());
    }

    pub fn set_name(&mut self, mark: Mark, typed: &str) {
        self.names[mark as usize] = cut_name(typed);
    }

    /// The name to show, if one has been given.
    pub fn name(&self, mark: Mark) -> Option<String> {
        shown_name(self.typed_name(mark))
    }

    /// The player as a friend elsewhere sees them, once they have said who they are.
    pub fn me(&self) -> Option<Person> {
        self.me.as_ref().map(|&(_, face)| (self.my_name().unwrap_or_default(), face))
    }

    pub fn my_typed_name(&self) -> &str {
        self.me.as_ref().map_or("", |(name, _)| name)
    }

    pub fn my_name(&self) -> Option<String> {
        shown_name(self.my_typed_name())
    }

    pub fn my_head(&self) -> Head {
        self.me.as_ref().map(Head::of).unwrap_or_default()
    }

    pub fn set_my_name(&mut self, typed: &str) {
        self.me.get_or_insert_default().0 = cut_name(typed);
    }

    pub(super) fn set_my_head(&mut self, head: Head) {
        self.me.get_or_insert_default().1 = head as u8;
    }

    /// Cuts every name to length, as after reading them from somewhere.
    pub(super) fn clamp(&mut self) {
        for name in self.names.iter_mut().chain(self.me.as_mut().map(|(name, _)| name)) {
            *name = cut_name(name);
        }
    }

    /// Notes that an offer is being made in a game, and says whether it is new there.
    pub(super) fn offer_once(&mut self, game: Game, offer: Offer) -> bool {
        let key = key(game, offer);
        let is_new = !self.offered.contains(&key);
        if is_new {
            self.offered.push(key);
        }
        is_new
    }

    pub(super) fn withdraw(&mut self, game: Game, offer: Offer) {
        self.offered.retain(|made| *made != key(game, offer));
    }

    pub(super) fn forget_offers(&mut self) {
        self.offered.retain(|made| made == INSTALL);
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
    let name = typed.replace(steers, "");
    (!name.chars().all(|it| it.is_whitespace() || is_invisible(it))).then(|| name.trim().into())
}

/// The same for all names that are alike, and empty for none. A phone's keyboard adds capitals
/// and spaces by itself.
pub fn name_key(typed: &str) -> String {
    let name = caseless(&shown_name(typed).unwrap_or_default());
    name.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn cut_name(name: &str) -> String {
    name.chars().take(MAX_NAME_CHARS).collect()
}

fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' | '\u{feff}')
}

/// How an offer is named in the save.
fn key(game: Game, offer: Offer) -> String {
    format!("{}-{}", game.name(), offer.name())
}
