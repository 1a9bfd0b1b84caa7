//! Reads a Fluent file, and writes its messages as the JSON that the game fills in.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::parser;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Value, json};

pub struct Language {
    pub messages: BTreeMap<String, Message>,
}

pub struct Message(Vec<Piece>);

pub enum Piece {
    Text(String),
    Place(String),
    /// The place whose value chooses, the variants by their keys, and the default's key.
    Choice(String, BTreeMap<String, Message>, String),
}

type Sources<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

impl Language {
    pub fn parse(text: &str) -> Result<Language, String> {
        // Some editors begin a file with a byte order mark.
        let text = text.trim_start_matches('\u{feff}');
        let resource = parser::parse(text).map_err(|(_, errors)| {
            let line = |end| text.bytes().take(end).filter(|&byte| byte == b'\n').count() + 1;
            let faults =
                errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start)));
            faults.collect::<Vec<_>>().join("\n")
        })?;
        let mut sources = Sources::new();
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let pattern = message.value.as_ref().ok_or(format!("{id} has no text"))?;
            if sources.insert(id, pattern).is_some() {
                return Err(format!("{id} stands twice"));
            }
        }
        let messages = sources.iter().map(|(&id, pattern)| {
            let message = Message::read(pattern, &sources).map_err(|why| format!("{id} {why}"))?;
            Ok((id.into(), message))
        });
        Ok(Language { messages: messages.collect::<Result<_, String>>()? })
    }

    pub fn text(&self, id: &str) -> String {
        self.messages.get(id).map(Message::text).unwrap_or_default()
    }

    /// A list in English's order, with an empty text for each message that isn't wanted.
    pub fn to_json(&self, english: &Language, is_wanted: impl Fn(&str) -> bool) -> String {
        let isolates = self.text("language-direction") == "rtl";
        let messages = english.messages.iter().map(|(id, original)| match self.messages.get(id) {
            Some(message) if is_wanted(id) => message.to_json(&original.places(), isolates),
            _ => json!(""),
        });
        // So that no message can end the element that holds them.
        Value::from_iter(messages).to_string().replace('<', "\\u003c")
    }
}

impl Message {
    fn read(pattern: &Pattern<&str>, sources: &Sources) -> Result<Message, String> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            let piece = match element {
                PatternElement::TextElement { value } => Piece::Text(value.replace('\n', " ")),
                PatternElement::Placeable { expression } => Piece::read(expression, sources)?,
            };
            match (pieces.last_mut(), piece) {
                (Some(Piece::Text(before)), Piece::Text(text)) => *before += &text,
                (_, piece) => pieces.push(piece),
            }
        }
        Ok(Message(pieces))
    }

    /// Every piece, with those inside its choices.
    pub fn pieces(&self) -> Vec<&Piece> {
        let mut all = Vec::new();
        for piece in &self.0 {
            all.push(piece);
            if let Piece::Choice(_, variants, _) = piece {
                all.extend(variants.values().flat_map(Message::pieces));
            }
        }
        all
    }

    /// The names of the places that it shows or chooses by, in alphabetical order.
    pub fn places(&self) -> Vec<&str> {
        let names = self.pieces().into_iter().filter_map(|piece| match piece {
            Piece::Text(_) => None,
            Piece::Place(name) | Piece::Choice(name, ..) => Some(name.as_str()),
        });
        let mut names: Vec<_> = names.collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Its words, without its places and choices.
    pub fn text(&self) -> String {
        self.0.iter().map(|piece| if let Piece::Text(text) = piece { text } else { "" }).collect()
    }

    /// A place that `isolates` keeps its own direction, and leaves that of the words around it.
    fn to_json(&self, places: &[&str], isolates: bool) -> Value {
        let number = |name: &str| places.iter().position(|place| *place == name);
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => json!(text),
            Piece::Place(name) if isolates => json!(["\u{2068}", number(name), "\u{2069}"]),
            Piece::Place(name) => json!(number(name)),
            Piece::Choice(name, variants, default) => {
                let mut choice = json!({ "$": number(name) });
                for (key, variant) in variants {
                    let key = if key == default { "*" } else { key };
                    choice[key] = variant.to_json(places, isolates);
                }
                choice
            }
        });
        match pieces.collect::<Vec<_>>().as_slice() {
            [only] => only.clone(),
            several => json!(several),
        }
    }
}

impl Piece {
    fn read(expression: &Expression<&str>, sources: &Sources) -> Result<Piece, String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        Ok(match expression {
            Expression::Inline(VariableReference { id }) => Piece::Place(id.name.into()),
            Expression::Inline(StringLiteral { value }) => {
                Piece::Text(unescape_unicode_to_string(value).into())
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                match sources.get(id.name).map(|pattern| pattern.elements.as_slice()) {
                    Some([PatternElement::TextElement { value }]) => Piece::Text((*value).into()),
                    _ => return Err(format!("quotes {}, which is no plain message", id.name)),
                }
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let (mut read, mut default) = (BTreeMap::new(), String::new());
                for Variant { key, value, default: is_default } in variants {
                    let (VariantKey::Identifier { name }
                    | VariantKey::NumberLiteral { value: name }) = *key;
                    read.insert(name.into(), Message::read(value, sources)?);
                    if *is_default {
                        default = name.into();
                    }
                }
                Piece::Choice(id.name.into(), read, default)
            }
            _ => return Err("uses a function, a term or an attribute; the game has none".into()),
        })
    }
}
