//! The messages of the language being spoken, and the macros that fill them in.

use std::cell::Cell;
use std::fmt::Display;

use intl_pluralrules::{PluralRuleType, PluralRules};
use serde_json::Value;
use unic_langid::LanguageIdentifier;

// `build/` writes `LANGUAGES` and `LANGUAGE_NAMES` from the files in `languages/`, and `number_of!`, which gives a
// message's place in a catalog.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// A message that has no places.
macro_rules! text {
    ($id:tt) => {
        $crate::strings::catalog::plain($crate::strings::catalog::number_of!($id))
    };
}

/// A message with its places filled in. They must be named in alphabetical order.
macro_rules! say {
    ($id:tt $(, $place:ident = $value:expr)* $(,)?) => {
        $crate::strings::catalog::filled($crate::strings::catalog::number_of!($id $($place)*), &[$(&$value),*])
    };
}

pub(crate) use number_of;
pub(crate) use say;
pub(crate) use text;

pub struct Language {
    /// The name of its file, and of its folder in the site.
    pub code: &'static str,
    pub tag: &'static str,
    pub direction: &'static str,
    messages: &'static str,
    /// The messages that the app needs once it runs, for the page to bring with it.
    pub app_messages: &'static str,
    /// The rest of those, which only the dialogs need.
    pub dialog_messages: &'static str,
    /// What the lab's page brings.
    pub lab_messages: &'static str,
}

impl Language {
    /// Makes this the language of all that this thread says.
    pub fn speak(&self) {
        let tag: LanguageIdentifier = self.tag.parse().unwrap_or_default();
        let without_region = LanguageIdentifier::from_parts(tag.language, None, None, &[]);
        let rules = PluralRules::create(without_region, PluralRuleType::CARDINAL).ok();
        speak(self.messages, move |count| {
            let form = rules.as_ref()?.select(count).ok()?;
            Some(format!("{form:?}").to_lowercase())
        });
    }
}

struct Catalog {
    /// A message is a text, the number of a place, a list of these, or a choice between them.
    messages: Vec<Value>,
    plural_form: &'static dyn Fn(u32) -> Option<String>,
}

thread_local! {
    static SPOKEN: Cell<Option<&'static Catalog>> = const { Cell::new(None) };
}

/// Takes up a language's compiled messages. `plural_form` names a number's form: `one`, `few` and so on.
pub(crate) fn speak(messages: &str, plural_form: impl Fn(u32) -> Option<String> + 'static) {
    let Ok(Value::Array(messages)) = serde_json::from_str(messages) else { return };
    // A page keeps its language for life.
    SPOKEN.set(Some(Box::leak(Box::new(Catalog {
        messages,
        plural_form: Box::leak(Box::new(plural_form)),
    }))));
}

/// Takes up more messages of the same language, in the places that were left empty.
#[cfg(feature = "hydrate")]
pub(crate) fn learn(more: &str) {
    let Ok(Value::Array(mut messages)) = serde_json::from_str(more) else { return };
    for (new, known) in messages.iter_mut().zip(&catalog().messages).filter(|(new, _)| *new == "") {
        new.clone_from(known);
    }
    SPOKEN.set(Some(Box::leak(Box::new(Catalog { messages, ..*catalog() }))));
}

fn catalog() -> &'static Catalog {
    if SPOKEN.get().is_none() && !cfg!(feature = "prerendered") {
        LANGUAGES[0].speak();
    }
    SPOKEN.get().expect("the page has its messages")
}

pub(crate) fn plain(number: usize) -> &'static str {
    catalog().messages[number].as_str().unwrap_or_default()
}

pub(crate) fn filled(number: usize, values: &[&dyn Display]) -> String {
    catalog().fill(&catalog().messages[number], values)
}

impl Catalog {
    fn fill(&self, message: &Value, values: &[&dyn Display]) -> String {
        match message {
            Value::String(text) => text.clone(),
            Value::Array(pieces) => pieces.iter().map(|piece| self.fill(piece, values)).collect(),
            Value::Object(choice) => {
                let value = self.fill(&choice["$"], values);
                let by_form = || choice.get(&(self.plural_form)(value.parse().ok()?)?);
                self.fill(choice.get(&value).or_else(by_form).unwrap_or(&choice["*"]), values)
            }
            place => {
                place.as_u64().map(|place| values[place as usize].to_string()).unwrap_or_default()
            }
        }
    }
}

/// Whole sentences, one after another. Empty ones are left out.
pub(super) fn sentences<S: AsRef<str>>(all: &[S]) -> String {
    let said: Vec<_> = all.iter().map(S::as_ref).filter(|sentence| !sentence.is_empty()).collect();
    said.join(text!("between-sentences"))
}

/// Fills a place that is to be an element of its own. [`around_gap`] then parts the message there.
pub const GAP: &str = "\0";

pub fn around_gap(message: &str) -> (String, String) {
    let (before, after) = message.split_once(GAP).unwrap_or((message, ""));
    (before.into(), after.into())
}
