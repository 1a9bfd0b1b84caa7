//! Reads a save part by part, so that damage to one part costs no other.

use super::{Json, Loss, Saved, VERSION};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::{MOVE_LIMIT, Round};
use crate::state::{
    Counted, History, MAX_COUNT, Mode, Pairing, Preferences, RoundSettings, Scores, Series, Switch,
    Table, Tally,
};

/// The longest save that is parsed, in bytes. The longest real one is a tenth of that.
pub const MAX_LENGTH: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Whole(Saved),
    /// What could be used, with defaults for the rest.
    Damaged(Saved, Loss),
    Newer,
}

pub fn read<J: Json>(text: &str) -> Reading {
    let parsed = if text.len() <= MAX_LENGTH { J::parse(text) } else { None };
    let Some(root) = parsed else {
        return salvage::<J>(text);
    };
    let version = root.field("version").and_then(|version| version.number());
    if version.is_some_and(is_newer) {
        return Reading::Newer;
    }
    let (mut saved, mut loss) = (Saved::default(), Loss::default());
    loss.scores = read_tallies(root.field("tallies"), &mut saved.scores).is_none();
    match root.field("preferences").as_ref().and_then(preferences) {
        Some(preferences) => saved.preferences = preferences,
        None => loss.settings = true,
    }
    let on_board = root.field("table");
    match on_board.as_ref().and_then(round_settings) {
        Some(settings) => saved.table = Table::new(settings),
        None => loss.settings = true,
    }
    match on_board.as_ref().and_then(table) {
        Some(table) => saved.table = table,
        None => loss.round = true,
    }
    let replaced = optional(root.field("replaced"), table);
    let is_whole = version == Some(VERSION.into()) && replaced.is_some() && loss == Loss::default();
    saved.replaced = replaced.flatten();
    if is_whole { Reading::Whole(saved) } else { Reading::Damaged(saved, loss) }
}

fn is_newer(version: f64) -> bool {
    version > f64::from(VERSION)
}

/// Looks at the start of a save that can't be parsed, where the version and the tallies are.
fn salvage<J: Json>(text: &str) -> Reading {
    let start = &text.as_bytes()[..text.len().min(MAX_LENGTH)];
    let version = between(start, b"{\"version\":", b',').and_then(J::parse);
    // A later format may well be longer than this release allows.
    if text.len() > MAX_LENGTH && version.and_then(|version| version.number()).is_some_and(is_newer)
    {
        return Reading::Newer;
    }
    let mut saved = Saved::default();
    let tallies =
        between(start, b"\"tallies\":[", b']').and_then(|list| J::parse(&format!("[{list}]")));
    let scores = read_tallies(tallies, &mut saved.scores).is_none();
    Reading::Damaged(saved, Loss { scores, settings: true, round: true })
}

fn between<'a>(text: &'a [u8], opening: &[u8], closing: u8) -> Option<&'a str> {
    let start = text.windows(opening.len()).position(|window| window == opening)? + opening.len();
    let length = text[start..].iter().position(|&byte| byte == closing)?;
    str::from_utf8(&text[start..start + length]).ok()
}

/// Takes every valid tally, and returns `None` if any was not.
fn read_tallies<J: Json>(list: Option<J>, scores: &mut Scores) -> Option<()> {
    let mut all_valid = Some(());
    for item in list?.items()? {
        match tally(&item) {
            Some((pairing, tally)) => scores[pairing] = tally,
            None => all_valid = None,
        }
    }
    all_valid
}

fn tally<J: Json>(json: &J) -> Option<(Pairing, Tally)> {
    let count = |name| json.field(name)?.count(MAX_COUNT);
    let opponent = json.field("opponent")?.text()?;
    let is_person = opponent == Mode::TwoPlayers.name();
    let level = if is_person { None } else { Some(Level::from_name(&opponent)?) };
    let tally = Tally { wins: count("wins")?, losses: count("losses")?, draws: count("draws")? };
    Some((Pairing { game: json.field("game")?.choice()?, level }, tally))
}

fn preferences<J: Json>(json: &J) -> Option<Preferences> {
    let mut preferences = Preferences::default();
    preferences.clock = json.field("clock")?.choice()?;
    preferences.theme = json.field("theme")?.choice()?;
    for switch in Switch::all() {
        if let Some(on) = json.field(switch.name()) {
            preferences.set(switch, on.flag()?);
        }
    }
    Some(preferences)
}

fn round_settings<J: Json>(json: &J) -> Option<RoundSettings> {
    Some(RoundSettings {
        game: json.field("game")?.choice()?,
        mode: json.field("mode")?.choice()?,
        level: json.field("level")?.choice()?,
        starter: json.field("starter")?.choice()?,
        person: json.field("person")?.choice()?,
        best_of: json.field("match")?.choice()?,
    })
}

fn table<J: Json>(json: &J) -> Option<Table> {
    let settings = round_settings(json)?;
    let mut series = Series::default();
    for result in json.field("results")?.items()? {
        series.record(result.choice()?, settings.best_of).then_some(())?;
    }
    let moves = json.field("moves")?.text()?;
    let history = History {
        round: Round::read(settings.game, json.field("first")?.choice()?, moves.as_bytes()).ok()?,
        ending: optional(json.field("ending"), J::choice)?,
        counted: optional(json.field("counted"), counted)?,
        id: None,
        helped: false,
    };
    let current_move = json.field("view")?.count(MOVE_LIMIT as u32)? as usize;
    let ends_twice = history.ending.is_some() && history.round.outcome().is_some();
    let miscounted = match history.counted {
        None => history.outcome().is_some(),
        Some(counted) => counted.stands && history.outcome().is_none(),
    };
    let is_possible = current_move <= history.round.len() && !ends_twice && !miscounted;
    is_possible.then_some(Table { settings, history, current_move, series, losses_running: 0 })
}

fn counted<J: Json>(json: &J) -> Option<Counted> {
    let number = json.field("number")?.count(3 * MAX_COUNT)?;
    Some(Counted { number, stands: json.field("stands")?.flag()? })
}

/// `Some(None)` for a field that is absent, and `None` for one that is there but invalid.
fn optional<J, T>(field: Option<J>, read: fn(&J) -> Option<T>) -> Option<Option<T>> {
    field.map_or(Some(None), |json| read(&json).map(Some))
}
