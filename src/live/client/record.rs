//! What a browser keeps of a live game, under a key for each game.

use serde::Serialize;

use super::device::{Device, random};
use super::invitation::Invitation;
use super::keys::{Keys, Secret, from_hex, public_key, to_hex};
use super::time::Time;
use crate::live::json::{self, Json};
use crate::live::protocol::{Notary, Party};
use crate::state::live::{FIRST_KEY_PREFIX, Fault};
use crate::state::saving::{Storage, Unavailable};

/// The invitation follows. It is not version 1's key, which a tab of that release would write over.
pub const KEY_PREFIX: &str = "tic-tac-toe-live-game-";
const VERSION: u64 = 2;
/// Of a record that holds what only a letter of version 3 can say, so that an older tab leaves it alone.
const LATEST_VERSION: u64 = 3;

pub struct Record {
    pub invitation: Invitation,
    /// The invitation as a link has it.
    pub name: String,
    pub keys: Keys,
    /// The secrets of other browsers of the player's, which a backup has brought together.
    spares: Vec<Secret>,
    pub party: Party,
    /// This browser's last letter that a relay is known to have had.
    pub sent: String,
    pub changed_at: Time,
    /// The number of the last round whose end the player has seen.
    pub seen: u32,
    /// What its key held when this tab last looked or wrote.
    stored: Option<String>,
}

/// The secret comes first, so that it survives a record that is cut short.
#[derive(Serialize)]
struct Written<'a> {
    version: u64,
    secret: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spares: Vec<String>,
    party: &'a Party,
    is_sent: bool,
    changed_at: Time,
    seen: u32,
}

impl Record {
    pub fn new(invitation: Invitation, secret: Secret) -> Result<Record, Fault> {
        let keys = Keys::new(secret, &invitation.secret).ok_or(Fault::BadInvitation)?;
        let party = Party::new(invitation.game, &to_hex(&invitation.host), keys.key());
        let name = invitation.text();
        Ok(Record {
            invitation,
            name,
            keys,
            spares: Vec::new(),
            party,
            sent: String::new(),
            changed_at: 0,
            seen: 0,
            stored: None,
        })
    }

    /// This browser's record of a game, or a visitor's with a new key.
    pub fn load(invitation: Invitation, device: &impl Device) -> Result<Record, Fault> {
        let mut record = Record::new(invitation, random(device))?;
        record.refresh(device)?;
        Ok(record)
    }

    /// Whether storage had it, with its key, when this tab last looked.
    pub fn is_stored(&self) -> bool {
        self.stored.as_deref().and_then(secret_in).is_some()
    }

    pub fn is_gone(&self) -> bool {
        self.stored.is_none()
    }

    /// Takes in what has been stored since this tab last looked, and says whether there was any.
    /// With the secret of a damaged record, relays give back the rest.
    pub fn refresh(&mut self, storage: &impl Storage) -> Result<bool, Fault> {
        let text = storage.get(&self.key(KEY_PREFIX));
        let is_new = text != self.stored;
        if let Some(text) = text.as_deref().filter(|_| is_new) {
            self.take_in(text)?;
        }
        self.stored = text;
        let Some(first) = storage.get(&self.key(FIRST_KEY_PREFIX)) else { return Ok(is_new) };
        // Only a host has a secret there.
        if (self.take_in(&first)? || secret_in(&first).is_some()) && self.save(storage).is_ok() {
            storage.remove(&self.key(FIRST_KEY_PREFIX));
        }
        Ok(true)
    }

    /// Says whether it was a whole record of version 1.
    fn take_in(&mut self, text: &str) -> Result<bool, Fault> {
        let json = json::parse(text);
        let version = json["version"].as_u64().unwrap_or(VERSION);
        if version > LATEST_VERSION {
            return Err(Fault::NewerRelease);
        }
        // Two tabs that each made a key settle on the stored one, unless this one has the seat.
        match secret_in(text) {
            Some(secret) if secret == self.keys.secret => {}
            Some(_) if self.party.is_granted(self.keys.key()) => return Ok(false),
            Some(secret) => *self = Record::new(self.invitation.clone(), secret)?,
            None => {}
        }
        self.changed_at = self
            .changed_at
            .max(json["changed_at"].as_u64().or(json["saved_at"].as_u64()).unwrap_or(0));
        let is_whole_first = version == 1 && self.party.merge_first_version(&json["seat"]);
        self.party.merge(&json["party"]);
        // A record that doesn't say has no news in it.
        let finished = || self.party.table(String::new()).round.score.iter().sum();
        self.seen = self.seen.max(json["seen"].as_u32().unwrap_or_else(finished));
        if version == 1 {
            return Ok(is_whole_first);
        }
        self.spares = json["spares"].members().filter_map(|it| from_hex(it.as_str()?)).collect();
        if json["is_sent"].as_bool() == Some(true) && self.is_covered_by(&json) {
            self.sent = self.party.letter();
        }
        self.follow_seat();
        Ok(false)
    }

    /// Starts again under a spare key, if that has the seat and this one hasn't.
    pub fn follow_seat(&mut self) -> Option<()> {
        let has_seat = |secret: &Secret| {
            public_key(secret).is_some_and(|key| self.party.is_granted(&to_hex(&key)))
        };
        let index = self
            .spares
            .iter()
            .position(has_seat)
            .filter(|_| !self.party.is_granted(self.keys.key()))?;
        let mut spares = self.spares.clone();
        let secret = std::mem::replace(&mut spares[index], self.keys.secret);
        let fresh = Record::new(self.invitation.clone(), secret).ok()?;
        *self = Record { spares, changed_at: self.changed_at, stored: self.stored.take(), ..fresh };
        Some(())
    }

    /// Whether something is stored for the game that has lost its key.
    pub fn has_lost_key(&self, storage: &impl Storage) -> bool {
        !self.is_stored()
            && !self.party.has_stake()
            && [KEY_PREFIX, FIRST_KEY_PREFIX]
                .iter()
                .any(|prefix| storage.get(&self.key(prefix)).is_some())
    }

    /// Whether storage lacks some of what this browser has said.
    pub fn is_ahead_of_storage(&self) -> bool {
        let text = self.stored.as_deref().unwrap_or_default();
        secret_in(text) != Some(self.keys.secret) || !self.is_covered_by(&json::parse(text))
    }

    fn is_covered_by(&self, record: &Json) -> bool {
        let mut party = self.party.blank();
        party.merge(&record["party"]);
        self.party.is_covered_by(&party.letter())
    }

    pub fn text(&self) -> String {
        let (party, changed_at, is_sent) =
            (&self.party, self.changed_at, self.sent == self.party.letter());
        let written = Written {
            version: if self.party.is_beyond_version_2() { LATEST_VERSION } else { VERSION },
            secret: to_hex(&self.keys.secret),
            spares: self.spares.iter().map(|spare| to_hex(spare)).collect(),
            party,
            is_sent,
            changed_at,
            seen: self.seen,
        };
        serde_json::to_string(&written).unwrap_or_default()
    }

    pub fn save(&mut self, storage: &impl Storage) -> Result<(), Unavailable> {
        let text = self.text();
        storage.set(&self.key(KEY_PREFIX), &text)?;
        self.stored = Some(text);
        Ok(())
    }

    pub fn remove(&mut self, storage: &impl Storage) {
        self.stored = None;
        for prefix in [KEY_PREFIX, FIRST_KEY_PREFIX] {
            storage.remove(&self.key(prefix));
        }
    }

    fn key(&self, prefix: &str) -> String {
        prefix.to_owned() + &self.name
    }
}

/// The invitation of the game that is stored under a key, if one is.
pub fn name_in(key: &str) -> Option<&str> {
    key.strip_prefix(KEY_PREFIX).or_else(|| key.strip_prefix(FIRST_KEY_PREFIX))
}

/// Found without parsing, which a damaged record wouldn't survive.
fn secret_in(text: &str) -> Option<Secret> {
    let mut pieces = text.split('"').skip_while(|piece| !piece.ends_with("secret"));
    from_hex(pieces.nth(2)?)
}
