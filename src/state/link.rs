//! A round as the fragment of an address: `game=classic&first=x&moves=b2,a1,c3`.

use percent_encoding::percent_decode;

use crate::named::Named;
use crate::rules::{BadMove, Game, Mark, Round};

/// The longest fragment that is read, in characters.
pub const MAX_LENGTH: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong,
    UnknownGame,
    UnknownFirst,
    Move(BadMove),
}

/// The fragment for a round, with its `#`.
pub fn write(round: &Round) -> String {
    let (game, first) = (round.game().name(), round.first().name());
    format!("#game={game}&first={first}&moves={}", round.notation())
}

/// The round in a fragment, or `None` if the fragment is not a link.
pub fn read(fragment: &str) -> Result<Option<Round>, BadLink> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.chars().nth(MAX_LENGTH).is_some() {
        return Err(BadLink::TooLong);
    }
    // Some apps encode the `=` and `&` too.
    let text = if fragment.contains('=') { fragment.into() } else { decode(fragment.as_bytes()) };
    let (mut game, mut first, mut moves) = (None, None, None);
    for parameter in text.split(|byte| matches!(byte, b'&' | b'?' | b'#')) {
        let parameter = decode(parameter);
        let parameter = parameter.strip_prefix(b"amp;").unwrap_or(&parameter);
        for (key, slot) in [("game=", &mut game), ("first=", &mut first), ("moves=", &mut moves)] {
            if let Some(value) = parameter.strip_prefix(key.as_bytes()) {
                slot.get_or_insert(without_trailing_punctuation(value).to_vec());
            }
        }
    }
    if game.is_none() && first.is_none() && moves.is_none() {
        return Ok(None);
    }
    let game = named(game, Game::Classic).ok_or(BadLink::UnknownGame)?;
    let first = named(first, Mark::X).ok_or(BadLink::UnknownFirst)?;
    Round::read(game, first, &moves.unwrap_or_default()).map(Some).map_err(BadLink::Move)
}

/// Lower case without percent-encoding, which a forwarded link can have twice over.
fn decode(text: &[u8]) -> Vec<u8> {
    let once: Vec<u8> = percent_decode(text).collect();
    percent_decode(&once).map(|byte| byte.to_ascii_lowercase()).collect()
}

/// A link at the end of a sentence or in brackets picks up what follows it.
fn without_trailing_punctuation(mut value: &[u8]) -> &[u8] {
    while let [rest @ .., b'.' | b')' | b'/' | b',' | b'!' | b' ' | b'\n' | b'\r'] = value {
        value = rest;
    }
    value
}

fn named<T: Named>(value: Option<Vec<u8>>, default: T) -> Option<T> {
    value.map_or(Some(default), |name| T::from_name(str::from_utf8(&name).ok()?))
}
