use serde::{Deserialize, Serialize};

use super::Remark;
use crate::named::Named;
use crate::rules::{Game, Mark};

/// The most characters that a name can have.
pub const MAX_NAME_LENGTH: usize = 20;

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
        self.names[mark as usize] = typed.chars().take(MAX_NAME_LENGTH).collect();
    }

    /// The name to show, if one has been given.
    pub fn name(&self, mark: Mark) -> Option<&str> {
        Some(self.typed_name(mark).trim()).filter(|name| !name.is_empty())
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

/// How an offer is named in the save.
fn key(game: Game, offer: Remark) -> String {
    let kind = match offer {
        Remark::Easier(level) => level.name(),
        Remark::Unbeatable => "unbeatable",
        Remark::Lesson => "lesson",
        Remark::Star { .. } => "star",
    };
    format!("{}-{kind}", game.name())
}
