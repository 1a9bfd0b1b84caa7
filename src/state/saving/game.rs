//! A game as it is stored. Its round is kept as moves, and replayed through the rules.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome, Round};
use crate::state::profile::cut_name;
use crate::state::{
    BestOf, Counted, Ending, History, Millis, Mode, Opening, OwnGame, Review, RoundId,
    RoundSettings, Series, Starter,
};

/// Its two halves are read one by one, so that an impossible round doesn't cost the settings.
#[derive(Serialize)]
pub(super) struct StoredGame {
    #[serde(flatten, with = "StoredSettings")]
    settings: RoundSettings,
    #[serde(flatten)]
    pub play: StoredPlay,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RoundSettings")]
struct StoredSettings {
    game: Game,
    mode: Mode,
    level: Level,
    starter: Starter,
    person: Mark,
    #[serde(rename = "match")]
    best_of: BestOf,
    #[serde(default, skip_serializing_if = "is_default")]
    opening: Opening,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct StoredPlay {
    results: Vec<Outcome>,
    first: Mark,
    moves: String,
    pub view: usize,
    ending: Option<Ending>,
    counted: Option<StoredCount>,
    round_id: Option<RoundId>,
    match_id: Option<RoundId>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    losses_running: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    review: Review,
    #[serde(default, skip_serializing_if = "is_default")]
    names: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    match_at: Millis,
    #[serde(default, skip_serializing_if = "is_default")]
    taken_back: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    stand_in: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    spent: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    given: usize,
}

#[derive(Serialize, Deserialize)]
struct StoredCount {
    /// The format has it, but a round's number is worked out from the journal.
    number: u32,
    stands: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl StoredGame {
    pub fn of(game: &OwnGame) -> StoredGame {
        let OwnGame { history, series, .. } = game;
        let play = StoredPlay {
            results: series.results().to_vec(),
            first: history.round.first(),
            moves: history.round.notation(),
            view: game.current_move,
            ending: history.ending,
            counted: history.counted.map(|Counted { stands }| StoredCount { number: 1, stands }),
            round_id: history.id,
            match_id: series.id,
            helped: history.helped,
            losses_running: game.losses_running,
            review: history.review,
            names: game.players.clone(),
            at: history.at,
            match_at: series.at,
            taken_back: history.taken_back,
            stand_in: history.had_stand_in,
            spent: game.spent,
            given: history.given,
        };
        StoredGame { settings: game.settings, play }
    }

    pub fn read(json: &Value) -> Option<StoredGame> {
        let play = StoredPlay::deserialize(json).ok()?;
        Some(StoredGame { settings: read_settings(json)?, play })
    }
}

pub(super) fn read_settings(json: &Value) -> Option<RoundSettings> {
    StoredSettings::deserialize(json).ok()
}

pub(super) fn read_game(json: &Value) -> Option<OwnGame> {
    let StoredGame { settings, play } = StoredGame::read(json)?;
    let mut series = Series::default();
    (series.id, series.at) = (play.match_id, play.match_at);
    for result in play.results {
        series.record(result, settings.best_of).then_some(())?;
    }
    let history = History {
        round: Round::read(settings.game, play.first, play.moves.as_bytes()).ok()?,
        given: play.given,
        ending: play.ending,
        counted: play.counted.map(|StoredCount { stands, .. }| Counted { stands }),
        id: play.round_id,
        helped: play.helped,
        review: play.review,
        at: play.at,
        taken_back: play.taken_back,
        had_stand_in: play.stand_in,
    };
    let StoredPlay { view: current_move, losses_running, spent, .. } = play;
    let players = play.names.map(|names| names.map(|name| cut_name(&name)));
    Some(OwnGame { settings, history, current_move, series, losses_running, players, spent })
        .filter(is_possible)
}

fn is_possible(OwnGame { history, current_move, .. }: &OwnGame) -> bool {
    let is_over = history.outcome().is_some();
    let ends_twice = history.ending.is_some() && history.round.outcome().is_some();
    let miscounted = history.counted.map_or(is_over, |counted| counted.stands && !is_over);
    history.given.max(*current_move) <= history.round.len()
        && !ends_twice
        && !miscounted
        && (is_over || history.review.is_off())
}
