//! All that one browser has to say of a game.

use std::cmp::Ordering;

use serde::Serialize;

use super::message::Message;
use super::roster::Roster;
use crate::live::json::{self, Json};
use crate::rules::Mark;
use crate::state::MAX_NAME_CHARS;
use crate::state::live::{Fault, Person};

/// In bytes. The longest transcript, roster and name fit.
pub const MAX_LETTER_LENGTH: usize = 11_500;
/// How many refusals a letter repeats. A claimant who has seen theirs stops asking.
const MAX_REFUSALS: usize = 16;
const VERSION: u64 = 2;
/// Of a letter whose round has changed its game, or speaks of a fair start. Any other is written as
/// version 2, which a friend can read before they have updated.
const LATEST_VERSION: u64 = 3;

/// How often it has been changed, the name and the face. Of two for one key, the greater is later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Name(pub u32, pub String, pub u8);

/// A request for a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Ask {
    /// When it was made, or zero for a guest who had the seat before seats had keys.
    pub at: u64,
    /// The seat that is claimed. None is a request for the open one.
    pub claim: Option<Mark>,
    /// How many grants there were.
    pub after: usize,
    pub is_declined: bool,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Letter {
    pub version: u64,
    pub roster: Roster,
    pub name: Name,
    pub ask: Option<Ask>,
    /// The claims that were declined, each after a number that orders them.
    pub declined: Vec<(u32, u32)>,
    /// From a host: O is kept for the guest who had it before seats had keys.
    pub is_reserved: bool,
    /// How often the writer has removed the game or brought it back. While it is odd, they are gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removals: Option<u32>,
    /// The round, if the writer has a seat under this roster.
    pub message: Option<Message>,
}

impl Name {
    pub fn new(changes: u32, (text, face): &Person) -> Name {
        Name(changes, text.chars().take(MAX_NAME_CHARS).collect(), *face)
    }

    /// A record of version 1 has no face.
    pub fn read(json: &Json) -> Option<Name> {
        let person = (json[1].as_str()?.into(), json[2].as_u8().unwrap_or(0));
        Some(Name::new(json[0].as_u32()?, &person))
    }

    pub fn person(&self) -> Person {
        (self.1.clone(), self.2)
    }
}

impl Ask {
    fn read(json: &Json) -> Option<Ask> {
        Some(Ask {
            at: json["at"].as_u64()?,
            claim: json::named(&json["claim"]),
            after: json["after"].as_usize()?,
            is_declined: json["is_declined"].as_bool()?,
        })
    }

    /// Tells one claim from every other.
    pub fn number(self, key: &str) -> u32 {
        key.bytes().fold(self.at as u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    }
}

impl Letter {
    pub fn new() -> Letter {
        let (roster, name) = Default::default();
        Letter {
            version: VERSION,
            roster,
            name,
            ask: None,
            declined: Vec::new(),
            is_reserved: false,
            removals: None,
            message: None,
        }
    }

    pub fn parse(text: &str) -> Result<Letter, Fault> {
        if text.len() > MAX_LETTER_LENGTH {
            return Err(Fault::Unreadable);
        }
        Letter::read(&json::parse(text))
    }

    pub fn read(json: &Json) -> Result<Letter, Fault> {
        if json["version"].as_u64().is_some_and(|version| version > LATEST_VERSION) {
            return Err(Fault::NewerRelease);
        }
        let message =
            Some(&json["message"]).filter(|it| !it.is_null()).map(Message::read).transpose()?;
        let shaped = || {
            Some(Letter {
                version: json["version"]
                    .as_u64()
                    .filter(|&version| version >= VERSION)
                    .and(Some(VERSION))?,
                roster: Roster::read(&json["roster"])?,
                name: Name::read(&json["name"])?,
                ask: Ask::read(&json["ask"]),
                declined: json::list(&json["declined"], |it| it[0].as_u32().zip(it[1].as_u32()))?,
                is_reserved: json["is_reserved"].as_bool()?,
                removals: json["removals"].as_u32(),
                message,
            })
        };
        shaped().ok_or(Fault::Unreadable)
    }

    pub fn text(&self) -> String {
        let is_beyond = self.message.as_ref().is_some_and(Message::is_beyond_version_2);
        let version = if is_beyond { LATEST_VERSION } else { VERSION };
        serde_json::to_string(&Letter { version, ..self.clone() }).unwrap_or_default()
    }

    pub fn is_removed(&self) -> bool {
        self.removals.is_some_and(|count| count % 2 == 1)
    }

    /// Takes in another letter from the same key, whether it is earlier or later.
    pub fn absorb(&mut self, other: &Letter) {
        self.absorb_remarks(other);
        match (other.roster.compare(&self.roster), &mut self.message, &other.message) {
            (Ordering::Equal, Some(mine), Some(theirs)) => mine.absorb(theirs),
            (Ordering::Less, ..) | (Ordering::Equal, _, None) => {}
            _ => (self.roster, self.message) = (other.roster.clone(), other.message.clone()),
        }
    }

    /// Likewise, but for the roster and the round.
    pub fn absorb_remarks(&mut self, other: &Letter) {
        if other.name > self.name {
            self.name = other.name.clone();
        }
        let age = |ask: Option<Ask>| {
            ask.map(|ask| (ask.at, ask.claim.map(|seat| seat as u8), ask.after, ask.is_declined))
        };
        if age(other.ask) > age(self.ask) {
            self.ask = other.ask;
        }
        self.is_reserved |= other.is_reserved;
        self.removals = self.removals.max(other.removals);
        other.declined.iter().for_each(|&refusal| self.add_refusal(refusal));
    }

    pub fn decline(&mut self, claim: u32) {
        self.add_refusal((self.declined.last().map_or(0, |last| last.0.saturating_add(1)), claim));
    }

    pub fn has_declined(&self, claim: u32) -> bool {
        self.declined.iter().any(|refusal| refusal.1 == claim)
    }

    fn add_refusal(&mut self, refusal: (u32, u32)) {
        if let Err(place) = self.declined.binary_search(&refusal) {
            self.declined.insert(place, refusal);
        }
        if self.declined.len() > MAX_REFUSALS {
            self.declined.remove(0);
        }
    }
}
