//! The way to a game, as a link carries it. `docs/live.md` has the format.

use base32::Alphabet;
use sha2::{Digest, Sha256};

use super::keys::{PublicKey, Secret};
use super::time::{DAY, LIFETIME, Time};
use crate::rules::Game;
use crate::state::live::Fault;

/// The fields are those of version 1. The number tells a release that has no seats to update.
const VERSION: u8 = 2;
/// Lower-case letters and digits survive whatever passes a link on.
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
/// A game is written as its place here, so only ever add to the end.
const GAMES: [Game; 8] = [
    Game::Classic,
    Game::Misere,
    Game::Vanishing,
    Game::Morris,
    Game::Ultimate,
    Game::Four,
    Game::Five,
    Game::Gomoku,
];

type Checksum = [u8; 3];

#[derive(Clone, PartialEq, Eq)]
pub struct Invitation {
    version: u8,
    pub game: Game,
    /// When it was made, in days since 1970.
    day: u16,
    pub secret: Secret,
    pub host: PublicKey,
}

impl Invitation {
    pub fn new(game: Game, now: Time, secret: Secret, host: PublicKey) -> Invitation {
        Invitation {
            version: VERSION,
            game,
            day: (now / DAY).try_into().unwrap_or(u16::MAX),
            secret,
            host,
        }
    }

    pub fn has_expired(&self, now: Time) -> bool {
        now / DAY > Time::from(self.day) + LIFETIME / DAY
    }

    pub fn text(&self) -> String {
        let game = GAMES.iter().take_while(|&&game| game != self.game).count() as u8;
        let mut bytes = vec![self.version, game];
        bytes.extend_from_slice(&self.day.to_be_bytes());
        bytes.extend_from_slice(&self.secret);
        bytes.extend_from_slice(&self.host);
        bytes.extend_from_slice(&checksum(&bytes));
        base32::encode(ALPHABET, &bytes)
    }

    /// Overlooks case, and the spaces and hyphens that a wrapped line leaves.
    pub fn read(text: &str) -> Result<Invitation, Fault> {
        let letters = text.chars().filter(char::is_ascii_alphanumeric);
        let text: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let bytes = base32::decode(ALPHABET, &text).unwrap_or_default();
        let checked = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
        match checked {
            Some(([version, ..], _)) if *version > VERSION => Err(Fault::NewerRelease),
            Some(([version @ 1..=VERSION, fields @ ..], _)) => {
                from_fields(*version, fields).ok_or(Fault::BadInvitation)
            }
            _ => Err(Fault::BadInvitation),
        }
    }
}

fn from_fields(version: u8, fields: &[u8]) -> Option<Invitation> {
    let (&game, rest) = fields.split_first()?;
    let (&day, rest) = rest.split_first_chunk()?;
    let (&secret, host) = rest.split_first_chunk()?;
    let game = *GAMES.get(usize::from(game))?;
    Some(Invitation {
        version,
        game,
        day: u16::from_be_bytes(day),
        secret,
        host: host.try_into().ok()?,
    })
}

fn checksum(bytes: &[u8]) -> Checksum {
    let hash = Sha256::digest(bytes);
    [hash[0], hash[1], hash[2]]
}
