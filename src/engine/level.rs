use strum::{IntoStaticStr, VariantArray};

use crate::named::serde_by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub fn next(self) -> Option<Level> {
        Level::VARIANTS.get(self as usize + 1).copied()
    }
}

serde_by_name!(Level);
