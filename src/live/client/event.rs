//! What is said to a relay and heard from it (NIP-01).

use base64::prelude::*;
use sha2::{Digest, Sha256};

use super::device::{Device, random};
use super::keys::{Keys, to_hex};
use super::time::{LIFETIME, SECOND};
use crate::live::json::Json;
use crate::live::protocol::Notary;
use crate::state::live::Trouble;

pub const MAX_FRAME_LENGTH: usize = 16_384;
/// Our own, among those of which a relay keeps each author's latest for each `d` tag.
const KIND: u64 = 36_339;

/// Asks for an event that doesn't exist, to see whether the relay still answers.
pub const PROBE_ID: &str = "probe";
pub const PROBE: &str = r#"["REQ","probe",{"ids":["0000000000000000000000000000000000000000000000000000000000000000"]}]"#;

/// An event as it arrives, with its signature yet to be checked.
pub struct Event<'a> {
    pub id: String,
    pub author: &'a str,
    pub topic: &'a str,
    /// In seconds. Of one author's events, a relay keeps that with the highest.
    pub created_at: u64,
    content: &'a str,
    signed: String,
    signature: &'a str,
}

/// An event of this browser's, ready to be sent.
pub struct Sealed {
    pub id: String,
    pub created_at: u64,
    pub frame: String,
}

/// Each has the id of what it answers.
pub enum Frame<'a> {
    Event(Event<'a>),
    /// The relay has sent all that it had.
    CaughtUp(&'a str),
    /// With the cause, if the event was refused.
    Verdict(&'a str, Option<Trouble>),
    /// The relay has ended a subscription.
    Closed(&'a str, Trouble),
}

/// Matches the events of these authors, or with these tags. `field` is `authors` or `#d`.
pub fn filter(field: &str, values: &[&str], limit: usize) -> String {
    if values.is_empty() {
        return String::new();
    }
    format!(r#",{{"kinds":[{KIND}],"{field}":["{}"],"limit":{limit}}}"#, values.join(r#"",""#))
}

pub fn subscribe(id: &str, filters: &str) -> String {
    format!(r#"["REQ","{id}"{filters}]"#)
}

pub fn unsubscribe(id: &str) -> String {
    format!(r#"["CLOSE","{id}"]"#)
}

/// Encrypts and signs a letter.
pub fn seal(letter: &str, created_at: u64, keys: &Keys, device: &impl Device) -> Option<Sealed> {
    let tags = tags(&keys.topic, &((device.now() + LIFETIME) / SECOND).to_string());
    let content = BASE64_STANDARD.encode(keys.encrypt(letter, &random(device))?);
    let pubkey = keys.key();
    let signed = signed_text(pubkey, created_at, &tags, &content);
    let (id, sig) = (to_hex(&Sha256::digest(&signed)), keys.sign(&signed));
    let frame = format!(
        r#"["EVENT",{{"id":"{id}","pubkey":"{pubkey}","created_at":{created_at},"kind":{KIND},"tags":{tags},"content":"{content}","sig":"{sig}"}}]"#
    );
    Some(Sealed { id, created_at, frame })
}

impl Frame<'_> {
    pub fn read(frame: &Json) -> Option<Frame<'_>> {
        let why = |place: usize| frame[place].as_str().unwrap_or_default();
        let id = frame[1].as_str()?;
        Some(match frame[0].as_str()? {
            "EVENT" => Frame::Event(Event::read(&frame[2])?),
            "EOSE" => Frame::CaughtUp(id),
            "CLOSED" => Frame::Closed(id, cause(why(2))),
            // Some relays say no to an event that they already have.
            "OK" if frame[2].as_bool()? || why(3).starts_with("duplicate:") => {
                Frame::Verdict(id, None)
            }
            "OK" => Frame::Verdict(id, Some(cause(why(3)))),
            _ => return None,
        })
    }
}

impl Event<'_> {
    fn read(event: &Json) -> Option<Event<'_>> {
        let (author, content) = (event["pubkey"].as_str()?, event["content"].as_str()?);
        let created_at =
            event["created_at"].as_u64().filter(|_| event["kind"].as_u64() == Some(KIND))?;
        let (topic, signature) = (event["tags"][0][1].as_str()?, event["sig"].as_str()?);
        let signed =
            signed_text(author, created_at, &tags(topic, event["tags"][1][1].as_str()?), content);
        Some(Event {
            id: to_hex(&Sha256::digest(&signed)),
            author,
            topic,
            created_at,
            content,
            signed,
            signature,
        })
    }

    /// None if the author didn't sign it, and empty if they signed what can't be decrypted.
    pub fn open(&self, keys: &Keys) -> Option<String> {
        let letter = || keys.decrypt(&BASE64_STANDARD.decode(self.content).ok()?);
        keys.has_signed(self.author, &self.signed, self.signature)
            .then(|| letter().unwrap_or_default())
    }
}

/// From the prefix of a relay's refusal.
fn cause(refusal: &str) -> Trouble {
    match refusal.split(':').next() {
        Some("rate-limited") => Trouble::RateLimited,
        Some("blocked" | "restricted") => Trouble::Blocked,
        Some("pow") => Trouble::WantsWork,
        Some("auth-required") => Trouble::WantsSignIn,
        Some("invalid") => Trouble::Invalid,
        _ => Trouble::Refused,
    }
}

fn tags(topic: &str, expiry: &str) -> String {
    format!(r#"[["d","{topic}"],["expiration","{expiry}"]]"#)
}

/// What an event's id is the hash of. Nothing is escaped: no event of ours needs it, and any other
/// then fails its signature.
fn signed_text(pubkey: &str, created_at: u64, tags: &str, content: &str) -> String {
    format!(r#"[0,"{pubkey}",{created_at},{KIND},{tags},"{content}"]"#)
}
