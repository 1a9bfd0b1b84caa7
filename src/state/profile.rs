use serde::{Deserialize, Serialize};

use crate::rules::Mark;

/// The most characters that a name can have.
pub const MAX_NAME_LENGTH: usize = 20;

/// What the game knows of its players, beside their scores. All tabs share it.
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
}
