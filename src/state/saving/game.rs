//! A game as it is stored. Its round is kept as moves, and replayed through the rules.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome, Round};
use crate::state::{
    BestOf, Counted, Ending, History, MAX_COUNT, Mode, OwnGame, Review, RoundId, RoundSettings,
    Series, Starter,
};

/// Its two halves are read one by one, so that an impossible round doesn't cost the settings.
#[derive(Serialize)]
pub(super) struct StoredGame {
    #[serde(flatten, with = "StoredSettings")]
    settings: RoundSettings,
    #[serde(flatten)]
    play: StoredPlay,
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
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct StoredPlay {
    results: Vec<Outcome>,
    first: Mark,
    moves: String,
    view: usize,
    ending: Option<Ending>,
    counted: Option<StoredCount>,
    round_id: Option<StoredId>,
    match_id: Option<StoredId>,
    #[serde(default)]
    helped: bool,
    #[serde(default)]
    losses_running: u8,
    #[serde(default, skip_serializing_if = "Review::is_off")]
    review: Review,
}

#[derive(Serialize, Deserialize)]
struct StoredCount {
    number: u32,
    stands: bool,
}

/// Written as a string, because JavaScript would round so long a number.
pub(super) struct StoredId(pub RoundId);

impl StoredGame {
    pub fn of(game: &OwnGame) -> StoredGame {
        let OwnGame { history, series, .. } = game;
        let play = StoredPlay {
            results: series.results().to_vec(),
            first: history.round.first(),
            moves: history.round.notation(),
            view: game.current_move,
            ending: history.ending,
            counted: history
                .counted
                .map(|Counted { number, stands }| StoredCount { number, stands }),
            round_id: history.id.map(StoredId),
            match_id: series.id.map(StoredId),
            helped: history.helped,
            losses_running: game.losses_running,
            review: history.review,
        };
        StoredGame { settings: game.settings, play }
    }
}

pub(super) fn read_settings(json: &Value) -> Option<RoundSettings> {
    StoredSettings::deserialize(json).ok()
}

pub(super) fn read_game(json: &Value) -> Option<OwnGame> {
    let (settings, play) = (read_settings(json)?, StoredPlay::deserialize(json).ok()?);
    let mut series = Series::default();
    series.id = play.match_id.map(|id| id.0);
    for result in play.results {
        series.record(result, settings.best_of).then_some(())?;
    }
    let history = History {
        round: Round::read(settings.game, play.first, play.moves.as_bytes()).ok()?,
        ending: play.ending,
        counted: play.counted.map(|StoredCount { number, stands }| Counted { number, stands }),
        id: play.round_id.map(|id| id.0),
        helped: play.helped,
        review: play.review,
    };
    let (current_move, losses_running) = (play.view, play.losses_running);
    let game = OwnGame { settings, history, current_move, series, losses_running };
    is_possible(&game).then(|| identified(game))
}

fn is_possible(OwnGame { history, current_move, .. }: &OwnGame) -> bool {
    let is_over = history.outcome().is_some();
    let ends_twice = history.ending.is_some() && history.round.outcome().is_some();
    let miscounted = match history.counted {
        None => is_over,
        Some(counted) => counted.number > 3 * MAX_COUNT || (counted.stands && !is_over),
    };
    *current_move <= history.round.len()
        && !ends_twice
        && !miscounted
        && (is_over || history.review.is_off())
}

/// Version 1 had no identities. They are made from the content, so that every tab makes the same.
fn identified(mut game: OwnGame) -> OwnGame {
    let has_begun = !game.history.round.is_empty() || game.history.counted.is_some();
    let round_lacks_id = has_begun && game.history.id.is_none();
    let match_lacks_id = !game.series.results().is_empty() && game.series.id.is_none();
    if round_lacks_id || match_lacks_id {
        let content = StoredGame::of(&OwnGame { current_move: 0, ..game.clone() });
        let id = RoundId(FxBuildHasher.hash_one(serde_json::to_string(&content).ok()));
        game.history.id = game.history.id.or(round_lacks_id.then_some(id));
        game.series.id = game.series.id.or(match_lacks_id.then_some(id));
    }
    game
}

impl Serialize for StoredId {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.0.0.to_string())
    }
}

impl<'de> Deserialize<'de> for StoredId {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<StoredId, D::Error> {
        let number = String::deserialize(from)?.parse();
        number.map(RoundId).map(StoredId).map_err(|_| serde::de::Error::custom("not an id"))
    }
}
