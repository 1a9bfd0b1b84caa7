use strum::{IntoStaticStr, VariantArray};

use crate::named::serde_by_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

serde_by_name!(Level);
