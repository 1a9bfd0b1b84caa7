//! A round or a puzzle as the fragment of an address: `game=classic&first=x&moves=b2,a1,c3`.

mod escapes;
mod parameters;

pub use crate::compat::link::read;

use self::parameters::{Key, Parameters};
use super::{Ending, History};
use crate::engine::{Day, Level};
use crate::named::Named;
use crate::rules::{BadMove, Game, Mark, Round};

/// The longest fragment that is read, in characters.
pub const MAX_LENGTH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// With `vs`, the visitor plays the side to move against that level.
    Round {
        history: History,
        vs: Option<Level>,
    },
    Puzzle(Day),
    /// An invitation, which the live module reads.
    Live(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadLink {
    TooLong,
    UnknownGame,
    UnknownFirst,
    Move(BadMove),
    UnknownEnding,
    /// The moves have ended the round already, or the side out of time was not to move.
    ImpossibleEnding,
    UnknownLevel,
    BadDate,
    /// A parameter has two different values, or there is more than one of a round, a puzzle and a live game.
    Conflict,
}

impl Link {
    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Link::Puzzle(day) => format!("#puzzle={day}"),
            Link::Live(invitation) => format!("#live={invitation}"),
            Link::Round { history, vs } => {
                let end = history.ending.map(|ending| format!("&end={}", ending.name()));
                let vs = vs.map(|level| format!("&vs={}", level.name()));
                write(&history.round) + &end.unwrap_or_default() + &vs.unwrap_or_default()
            }
        }
    }
}

/// The fragment for a round's moves alone, with its `#`.
pub fn write(round: &Round) -> String {
    let (game, first) = (round.game().name(), round.first().name());
    format!("#game={game}&first={first}&moves={}", round.notation())
}

/// What a fragment links to, or `None` if it is not a link.
pub fn parse(fragment: &str) -> Result<Option<Link>, BadLink> {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    if fragment.chars().nth(MAX_LENGTH).is_some() {
        return Err(BadLink::TooLong);
    }
    let parameters = Parameters::of(fragment);
    let mut round_keys = Key::all().filter(|key| !matches!(key, Key::Puzzle | Key::Live));
    let has_round = round_keys.any(|key| parameters.values(key).count() > 0);
    // A long invitation is often wrapped onto two lines.
    let invitation = one(&parameters, Key::Live, |text| Ok(text.replace(' ', "")))?;
    match (has_round, one(&parameters, Key::Puzzle, day)?, invitation) {
        (false, None, None) => Ok(None),
        (true, None, None) => round(&parameters).map(Some),
        (false, Some(day), None) => Ok(Some(Link::Puzzle(day))),
        (false, None, Some(invitation)) => Ok(Some(Link::Live(invitation))),
        _ => Err(BadLink::Conflict),
    }
}

fn round(parameters: &Parameters) -> Result<Link, BadLink> {
    let game = named(parameters, Key::Game, BadLink::UnknownGame)?.unwrap_or(Game::Classic);
    let first = named(parameters, Key::First, BadLink::UnknownFirst)?.unwrap_or(Mark::X);
    let replay = |moves: &str| Round::read(game, first, moves.as_bytes()).map_err(BadLink::Move);
    let round = one(parameters, Key::Moves, replay)?.unwrap_or_else(|| Round::new(game, first));
    let ending = named(parameters, Key::End, BadLink::UnknownEnding)?;
    if ending.is_some_and(|ending| !can_end(&round, ending)) {
        return Err(BadLink::ImpossibleEnding);
    }
    let vs = named(parameters, Key::Vs, BadLink::UnknownLevel)?;
    Ok(Link::Round { history: History { ending, ..History::new(round) }, vs })
}

/// Either side may have resigned: a person can do so while the computer or a friend is to move.
fn can_end(round: &Round, ending: Ending) -> bool {
    round.outcome().is_none() && ending != Ending::TimedOut(round.last().turn().other())
}

/// Only a date in full, since `2027-01-3` may be `2027-01-31` cut short.
fn day(text: &str) -> Result<Day, BadLink> {
    Day::read(text).filter(|day| day.to_string() == text).ok_or(BadLink::BadDate)
}

fn named<T: Named>(
    parameters: &Parameters,
    key: Key,
    unknown: BadLink,
) -> Result<Option<T>, BadLink> {
    one(parameters, key, |name| T::from_name(name).ok_or(unknown))
}

/// A parameter's value. It may be given twice, if both say the same.
fn one<T: PartialEq>(
    parameters: &Parameters,
    key: Key,
    read: impl Fn(&str) -> Result<T, BadLink>,
) -> Result<Option<T>, BadLink> {
    let mut found = None;
    for text in parameters.values(key) {
        let value = read(text)?;
        if found.is_some_and(|earlier| earlier != value) {
            return Err(BadLink::Conflict);
        }
        found = Some(value);
    }
    Ok(found)
}
