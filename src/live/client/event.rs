//! What is said to a relay and heard from it (NIP-01).

use base64::prelude::*;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::device::{Device, random};
use super::keys::{Keys, from_hex, to_hex};
use super::time::{LIFETIME, SECOND};
use crate::rules::Mark;

pub const MAX_FRAME_LENGTH: usize = 16_384;
/// An app's own data, of which a relay keeps each author's latest (NIP-78).
const KIND: u64 = 30078;

/// A seat's message, as relays know it.
#[derive(Clone, PartialEq, Eq)]
pub struct Event {
    pub id: String,
    /// In seconds. Of one seat's events, a relay keeps that with the highest.
    pub created_at: u64,
    pub author: Mark,
    /// None if the author signed something that can't be decrypted.
    pub message: Option<String>,
}

pub enum Frame {
    Event(Event),
    /// The relay has sent all that it had.
    CaughtUp,
    Verdict {
        id: String,
        is_accepted: bool,
    },
    /// The relay has ended the subscription.
    Closed,
}

/// Asks for both seats' events, now and as they come.
pub fn subscription(keys: &Keys) -> String {
    let [host, guest] = Mark::BOTH.map(|mark| to_hex(keys.public(mark)));
    format!(r#"["REQ","game",{{"kinds":[{KIND}],"authors":["{host}","{guest}"]}}]"#)
}

/// Encrypts and signs a message, and returns it with the frame that publishes it.
pub fn seal(
    message: &str,
    author: Mark,
    created_at: u64,
    keys: &Keys,
    device: &impl Device,
) -> Option<(Event, String)> {
    let expiry = (device.now() + LIFETIME) / SECOND;
    let tags = format!(r#"[["d","tic-tac-toe"],["expiration","{expiry}"]]"#);
    let content = BASE64_STANDARD.encode(keys.encrypt(message, &random(device))?);
    let pubkey = to_hex(keys.public(author));
    let hash = hash(&pubkey, created_at, &tags, &content);
    let (id, sig) = (to_hex(&hash), to_hex(&keys.sign(&hash, &random(device))?));
    let frame = format!(
        r#"["EVENT",{{"id":"{id}","pubkey":"{pubkey}","created_at":{created_at},"kind":{KIND},"tags":{tags},"content":"{content}","sig":"{sig}"}}]"#
    );
    Some((Event { id, created_at, author, message: Some(message.into()) }, frame))
}

/// None for anything that a relay could have made up, which is no fault of the friend's.
pub fn read(text: &str, keys: &Keys) -> Option<Frame> {
    if text.len() > MAX_FRAME_LENGTH {
        return None;
    }
    let frame: Value = serde_json::from_str(text).ok()?;
    match frame[0].as_str()? {
        "EVENT" => open(&frame[2], keys).map(Frame::Event),
        "EOSE" => Some(Frame::CaughtUp),
        "CLOSED" => Some(Frame::Closed),
        "OK" => {
            // Some relays say no to an event that they already have.
            let is_held = frame[3].as_str().is_some_and(|why| why.starts_with("duplicate:"));
            let is_accepted = frame[2].as_bool()? || is_held;
            Some(Frame::Verdict { id: frame[1].as_str()?.into(), is_accepted })
        }
        _ => None,
    }
}

fn open(event: &Value, keys: &Keys) -> Option<Event> {
    let pubkey = event["pubkey"].as_str()?;
    let author = Mark::BOTH.into_iter().find(|&mark| to_hex(keys.public(mark)) == pubkey)?;
    let (created_at, content) = (event["created_at"].as_u64()?, event["content"].as_str()?);
    let hash = hash(pubkey, created_at, &serde_json::to_string(&event["tags"]).ok()?, content);
    let signature = from_hex(event["sig"].as_str()?)?;
    if event["kind"].as_u64()? != KIND || !keys.has_signed(author, &hash, &signature) {
        return None;
    }
    let message = BASE64_STANDARD.decode(content).ok().and_then(|bytes| keys.decrypt(&bytes));
    Some(Event { id: to_hex(&hash), created_at, author, message })
}

/// An event's id. `content` is not escaped, since base64 needs none and nothing else is ours.
fn hash(pubkey: &str, created_at: u64, tags: &str, content: &str) -> [u8; 32] {
    Sha256::digest(format!(r#"[0,"{pubkey}",{created_at},{KIND},{tags},"{content}"]"#)).into()
}
