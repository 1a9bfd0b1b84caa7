//! Choices that have a fixed name in saves, links and forms.

use strum::VariantArray;

/// One of a short list of choices. The names are a released format: never change one.
pub trait Named: Copy + PartialEq + 'static {
    /// In the order that menus list them.
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|choice| choice.name() == name)
    }
}

/// A plain enum has all that it needs from `strum`'s two derives.
impl<T: VariantArray + Into<&'static str> + Copy + PartialEq> Named for T {
    const ALL: &'static [T] = T::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

/// Lets serde write and read these as their names. Each is [`Named`], or has those two methods itself.
macro_rules! serde_by_name {
    ($($choice:ty),+) => {$(
        impl serde::Serialize for $choice {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                #[allow(unused_imports)]
                use $crate::named::Named;
                to.serialize_str(self.name().as_ref())
            }
        }

        impl<'de> serde::Deserialize<'de> for $choice {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                #[allow(unused_imports)]
                use $crate::named::Named;
                let choice = Self::from_name(&String::deserialize(from)?);
                choice.ok_or_else(|| serde::de::Error::custom("unknown name"))
            }
        }
    )+};
}

pub(crate) use serde_by_name;
