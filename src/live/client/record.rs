//! What a browser keeps of a live game, under a key for each game.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::invitation::Invitation;
use super::keys::{Secret, from_hex, to_hex};
use super::time::Time;
use crate::live::protocol::Seat;
use crate::rules::Mark;
use crate::state::live::{Connection, Fault, LiveTable};
use crate::state::saving::{Storage, Unavailable};

/// The invitation follows. `web/load.js` knows it too.
pub const KEY_PREFIX: &str = "tic-tac-toe-live-";
pub const MAX_GAMES: usize = 50;
const VERSION: u64 = 1;

#[derive(Clone, PartialEq)]
pub struct Record {
    pub invitation: Invitation,
    /// None in the guest's seat.
    pub host_secret: Option<Secret>,
    pub seat: Seat,
    /// The seat's last message that a relay is known to have had.
    pub sent: String,
    /// The highest on any event of this seat, so that the next can be higher.
    pub created_at: u64,
}

#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    host_secret: Option<String>,
    seat: &'a Seat,
    is_sent: bool,
    created_at: u64,
    saved_at: Time,
}

impl Record {
    pub fn new(invitation: Invitation, host_secret: Option<Secret>, name: &str) -> Record {
        let seat = Seat::new(invitation.game, mark(host_secret), name);
        Record { invitation, host_secret, seat, sent: String::new(), created_at: 0 }
    }

    pub fn mark(&self) -> Mark {
        mark(self.host_secret)
    }

    pub fn is_sent(&self) -> bool {
        self.sent == self.seat.message()
    }

    pub fn table(&self, connection: Connection) -> LiveTable {
        let (invitation, round) = (self.invitation.text(), self.seat.round());
        LiveTable { invitation, connection, is_unsent: !self.is_sent(), round }
    }

    /// Takes in another tab's copy of the same seat.
    pub fn merge(&mut self, other: &Record) {
        self.seat.merge(&other.seat);
        self.created_at = self.created_at.max(other.created_at);
        if other.sent == self.seat.message() {
            self.sent.clone_from(&other.sent);
        }
    }

    /// Salvages what it can of a damaged record: with the seat's secret, relays give back the rest.
    pub fn load(storage: &impl Storage, invitation: &Invitation) -> Result<Option<Record>, Fault> {
        let json = read(storage, &key(invitation));
        match json["version"].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Fault::NewerRelease),
            _ => return Ok(None),
        }
        let host_secret = json["host_secret"].as_str().and_then(from_hex);
        let mut record = Record::new(invitation.clone(), host_secret, "");
        record.created_at = json["created_at"].as_u64().unwrap_or(0);
        let belongs = |seat: &Seat| {
            let round = seat.round();
            round.game == invitation.game && round.mark == mark(host_secret)
        };
        if let Some(seat) = Seat::deserialize(&json["seat"]).ok().filter(belongs) {
            if json["is_sent"].as_bool() == Some(true) {
                record.sent = seat.message();
            }
            record.seat = seat;
        }
        Ok(Some(record))
    }

    pub fn save(&self, storage: &impl Storage, now: Time) -> Result<(), Unavailable> {
        let written = Written {
            version: VERSION,
            host_secret: self.host_secret.map(|secret| to_hex(&secret)),
            seat: &self.seat,
            is_sent: self.is_sent(),
            created_at: self.created_at,
            saved_at: now,
        };
        let text = serde_json::to_string(&written).map_err(|_| Unavailable)?;
        storage.set(&key(&self.invitation), &text)
    }

    /// Removes the games that were saved longest ago, so that with this one there are not too many.
    pub fn make_room(&self, storage: &impl Storage) {
        let own = key(&self.invitation);
        let others = keys_latest_first(storage).into_iter().filter(|key| *key != own);
        others.skip(MAX_GAMES - 1).for_each(|key| storage.remove(&key));
    }

    /// Every game that can be read, latest first.
    pub fn all(storage: &impl Storage) -> Vec<Record> {
        let load = |key: &String| {
            let invitation = Invitation::read(key.strip_prefix(KEY_PREFIX)?).ok()?;
            Record::load(storage, &invitation).ok()?
        };
        keys_latest_first(storage).iter().filter_map(load).collect()
    }
}

fn mark(host_secret: Option<Secret>) -> Mark {
    if host_secret.is_some() { Mark::X } else { Mark::O }
}

fn key(invitation: &Invitation) -> String {
    KEY_PREFIX.to_owned() + &invitation.text()
}

fn read(storage: &impl Storage, key: &str) -> Value {
    storage.get(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

fn keys_latest_first(storage: &impl Storage) -> Vec<String> {
    let (mut keys, mut times) = (Vec::new(), Vec::new());
    for key in storage.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX)) {
        let time = read(storage, &key)["saved_at"].as_u64().unwrap_or(0);
        let place = times.partition_point(|&other| other > time);
        times.insert(place, time);
        keys.insert(place, key);
    }
    keys
}
