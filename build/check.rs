//! What a language must have in common with English.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use super::compile::{Language, Message, Piece};

/// Each thing that is wrong with a language, as a line for its translator.
pub fn faults(language: &Language, english: &Language) -> Vec<String> {
    let Some(plurals) = plural_forms(&language.text("language-tag")) else {
        return vec!["language-tag is not that of a language with known plural rules".into()];
    };
    let mut faults = Vec::new();
    if !["ltr", "rtl"].contains(&language.text("language-direction").as_str()) {
        faults.push("language-direction must be ltr or rtl".into());
    }
    for id in language.messages.keys().filter(|id| !english.messages.contains_key(*id)) {
        faults.push(format!("{id} is not one of the game's messages"));
    }
    for (id, original) in &english.messages {
        let differences = match language.messages.get(id) {
            Some(message) => differences(message, original, &plurals),
            None => vec!["is missing".into()],
        };
        faults.extend(differences.iter().map(|difference| format!("{id} {difference}")));
    }
    faults
}

fn differences(message: &Message, original: &Message, plurals: &BTreeSet<String>) -> Vec<String> {
    let mut found = Vec::new();
    for place in message.places().iter().filter(|place| !original.places().contains(place)) {
        found.push(format!("has ${place}, which English doesn't"));
    }
    for place in shown(original).difference(&shown(message)) {
        found.push(format!("leaves out ${place}"));
    }
    for (place, key) in keys(message).difference(&keys(original)) {
        let is_for_number = plurals.contains(*key) || key.parse::<u32>().is_ok();
        if !(is_for_number && *place == "count") {
            found.push(format!("has [{key}], which ${place} never is"));
        }
    }
    for (place, key) in keys(original).difference(&keys(message)) {
        if *place != "count" {
            found.push(format!("has no [{key}] for ${place}"));
        }
    }
    found
}

fn shown(message: &Message) -> BTreeSet<&str> {
    let pieces = message.pieces().into_iter();
    pieces
        .filter_map(|piece| if let Piece::Place(name) = piece { Some(&**name) } else { None })
        .collect()
}

/// Each variant's key, with the place that chooses it.
fn keys(message: &Message) -> BTreeSet<(&str, &str)> {
    let mut keys = BTreeSet::new();
    for piece in message.pieces() {
        if let Piece::Choice(place, variants, _) = piece {
            keys.extend(variants.keys().map(|key| (place.as_str(), key.as_str())));
        }
    }
    keys
}

/// The names of the forms that whole numbers take.
fn plural_forms(tag: &str) -> Option<BTreeSet<String>> {
    let language = LanguageIdentifier::from_parts(
        tag.parse::<LanguageIdentifier>().ok()?.language,
        None,
        None,
        &[],
    );
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let forms = (0..200).filter_map(|count: u32| rules.select(count).ok());
    Some(forms.map(|form| format!("{form:?}").to_lowercase()).chain(["other".into()]).collect())
}
