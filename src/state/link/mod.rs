//! A table as the fragment of an address: `game=classic&first=x&moves=b2,a1,c3`.

pub(super) mod escapes;
mod parameters;

pub use self::parameters::unescaped;
use self::parameters::{Key, Parameters};
use super::{Ending, History, PuzzleId, RoundId};
use crate::engine::puzzles::GRADES;
use crate::engine::{Day, Level};
use crate::named::Named;
use crate::rules::{BadMove, Game, Mark, Round, Start};

/// The longest fragment that is read, in characters.
pub const MAX_LENGTH: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// With `vs`, the visitor plays the side to move against that level.
    Round {
        history: History,
        vs: Option<Level>,
    },
    Analysis(Round),
    Puzzle(PuzzleId),
    Lesson(Game),
    /// One of the rounds that this browser has kept.
    Past(RoundId),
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
    UnknownPuzzle,
    UnknownPast,
    /// A parameter has two different values, or there is more than one table.
    Conflict,
}

impl Link {
    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Link::Puzzle(PuzzleId::Daily(day)) => format!("#puzzle={day}"),
            Link::Puzzle(PuzzleId::Challenge(day)) => format!("#challenge={day}"),
            Link::Puzzle(PuzzleId::Practice(solved, skipped)) => {
                format!("#practice={solved}-{skipped}")
            }
            Link::Puzzle(PuzzleId::Drill(game, grade, number)) => {
                format!("#practice={}-{}-{number}", game.name(), grade + 1)
            }
            Link::Lesson(game) => format!("#lesson={}", game.name()),
            Link::Past(id) => format!("#past={}", id.0),
            Link::Live(invitation) => format!("#live={invitation}"),
            Link::Round { history, vs } => {
                let end = history.ending.map(|ending| format!("&end={}", ending.name()));
                let vs = vs.map(|level| format!("&vs={}", level.name()));
                let given = if history.start().is_fair() { "&opening=fair" } else { "" };
                write(&history.round) + given + &end.unwrap_or_default() + &vs.unwrap_or_default()
            }
            Link::Analysis(round) => write(round) + "&view=analysis",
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
    let round_keys = [Key::Game, Key::First, Key::Moves, Key::End, Key::Vs];
    let has_round = round_keys.into_iter().any(|key| parameters.values(key).count() > 0);
    let has_round = has_round || parameters.has(Key::View, "analysis");
    // A long invitation is often wrapped onto two lines.
    let invitation = one(&parameters, Key::Live, |text| Ok(text.replace(' ', "")))?;
    match (has_round, one(&parameters, Key::Puzzle, day)?, invitation) {
        (false, None, None) => other_table(&parameters),
        (true, None, None) => round(&parameters).map(Some),
        (false, Some(day), None) => Ok(Some(Link::Puzzle(PuzzleId::Daily(day)))),
        (false, None, Some(invitation)) => Ok(Some(Link::Live(invitation))),
        _ => Err(BadLink::Conflict),
    }
}

/// Beside a round, a day's puzzle or an invitation, these are some other site's parameters.
fn other_table(parameters: &Parameters) -> Result<Option<Link>, BadLink> {
    let practice = |text: &str| {
        let (first, rest) = text.split_once('-')?;
        Some(match rest.split_once('-') {
            None => PuzzleId::Practice(first.parse().ok()?, rest.parse().ok()?),
            Some((grade, number)) => {
                let grade =
                    grade.parse::<u8>().ok()?.checked_sub(1).filter(|&grade| grade < GRADES)?;
                PuzzleId::Drill(Game::from_name(first)?, grade, number.parse().ok()?)
            }
        })
    };
    let puzzle =
        one(parameters, Key::Practice, |text| practice(text).ok_or(BadLink::UnknownPuzzle))?;
    let puzzle = match (puzzle, one(parameters, Key::Challenge, day)?) {
        (Some(_), Some(_)) => return Err(BadLink::Conflict),
        (practice, challenge) => practice.or(challenge.map(PuzzleId::Challenge)),
    };
    let past = one(parameters, Key::Past, |id| id.parse().or(Err(BadLink::UnknownPast)))?;
    match (puzzle, named(parameters, Key::Lesson, BadLink::UnknownGame)?, past) {
        (None, None, past) => Ok(past.map(RoundId).map(Link::Past)),
        (Some(puzzle), None, None) => Ok(Some(Link::Puzzle(puzzle))),
        (None, Some(game), None) => Ok(Some(Link::Lesson(game))),
        _ => Err(BadLink::Conflict),
    }
}

fn round(parameters: &Parameters) -> Result<Link, BadLink> {
    let game = named(parameters, Key::Game, BadLink::UnknownGame)?.unwrap_or(Game::Classic);
    let first = named(parameters, Key::First, BadLink::UnknownFirst)?.unwrap_or(Mark::X);
    let replay = |moves: &str| Round::read(game, first, moves.as_bytes()).map_err(BadLink::Move);
    let round = one(parameters, Key::Moves, replay)?.unwrap_or_else(|| Round::new(game, first));
    if parameters.has(Key::View, "analysis") {
        return Ok(Link::Analysis(round));
    }
    let fair = Start::like(&round).filter(|_| parameters.has(Key::Opening, "fair"));
    let given = fair.map_or(0, Start::given);
    let ending = named(parameters, Key::End, BadLink::UnknownEnding)?;
    if ending.is_some_and(|ending| !can_end(&round, ending)) {
        return Err(BadLink::ImpossibleEnding);
    }
    let vs = named(parameters, Key::Vs, BadLink::UnknownLevel)?;
    Ok(Link::Round { history: History { ending, given, ..History::new(round) }, vs })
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
