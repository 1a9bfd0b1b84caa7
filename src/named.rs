//! Choices that have a fixed name in saves, links and forms.

/// One of a short list of choices. The names are a released format: never change one.
pub trait Named: Copy + PartialEq + 'static {
    /// Every choice with its name, in the order that menus list them.
    const NAMES: &'static [(Self, &'static str)];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|&(choice, _)| choice)
    }

    fn name(self) -> &'static str {
        let entry = Self::NAMES.iter().find(|(choice, _)| *choice == self);
        entry.map_or("", |&(_, name)| name)
    }

    fn from_name(name: &str) -> Option<Self> {
        let entry = Self::NAMES.iter().find(|(_, known)| *known == name);
        entry.map(|&(choice, _)| choice)
    }
}

/// Lets serde write and read these choices as their names.
macro_rules! serde_by_name {
    ($($choice:ty),+) => {$(
        impl serde::Serialize for $choice {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str($crate::named::Named::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $choice {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let choice = $crate::named::Named::from_name(&String::deserialize(from)?);
                choice.ok_or_else(|| serde::de::Error::custom("unknown name"))
            }
        }
    )+};
}

pub(crate) use serde_by_name;
