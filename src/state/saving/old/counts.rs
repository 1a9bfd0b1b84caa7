//! The tallies that were kept as counts, which become opening balances.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::RESULT;
use crate::engine::Level;
use crate::named::Named;
use crate::rules::{Game, Mark};
use crate::state::saving::Storage;
use crate::state::{Balance, Kept, MAX_COUNT, Mode, RoundId, shown_name};

/// The save's, which it carries on unchanged.
#[derive(Clone, Default, PartialEq, Serialize)]
pub(in crate::state::saving) struct Counts {
    tallies: Vec<Count>,
    /// The latest rounds that they include.
    added: Vec<RoundId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Count {
    game: Game,
    opponent: String,
    /// A pair's names. Before version 3, the tally was of whoever held X and O.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    second: Option<String>,
    wins: u32,
    losses: u32,
    draws: u32,
}

impl Counts {
    /// With whether any tally was lost. One between two players with no names of its own goes to `names`.
    pub fn read(save: &Value, names: &[String; 2], storage: &dyn Storage) -> (Counts, bool) {
        let list = save["tallies"].as_array();
        let tallies: Vec<_> =
            list.into_iter().flatten().filter_map(|json| count(json, names)).collect();
        // Without the list, it is far likelier that a result was added than that it wasn't.
        let added = Vec::deserialize(&save["added"]).unwrap_or_else(|_| {
            let id = |key: &String| key.strip_prefix(RESULT)?.parse().ok().map(RoundId);
            storage.keys().iter().filter_map(id).filter(|_| save["version"] != 1).collect()
        });
        let is_short = list.map(Vec::len) != Some(tallies.len());
        (Counts { tallies, added }, is_short)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tallies.is_empty()
    }

    pub(super) fn includes(&self, round: Option<RoundId>) -> bool {
        round.is_some_and(|round| self.added.contains(&round))
    }
}

fn count(json: &Value, names: &[String; 2]) -> Option<Count> {
    let mut count = Count::deserialize(json).ok()?;
    if count.opponent == Mode::TwoPlayers.name() {
        let (pair, owner) = pair(&count.first.zip(count.second).map_or(names.clone(), Into::into));
        [count.first, count.second] = pair.map(Some);
        if owner == Mark::O {
            (count.wins, count.losses) = (count.losses, count.wins);
        }
    } else {
        Level::from_name(&count.opponent)?;
    }
    (count.wins.max(count.losses).max(count.draws) <= MAX_COUNT).then_some(count)
}

/// Two names as they were counted under, and the mark that the first of them holds.
fn pair(names: &[String; 2]) -> ([String; 2], Mark) {
    let [x, o] =
        names.each_ref().map(|name| shown_name(name).unwrap_or_default().to_ascii_lowercase());
    if x <= o { ([x, o], Mark::X) } else { ([o, x], Mark::O) }
}

pub(super) fn balances(origin: &str, counts: &Counts) -> Vec<Balance> {
    let balance = |count: &Count| Balance {
        origin: origin.into(),
        game: count.game,
        level: Level::from_name(&count.opponent),
        names: [&count.first, &count.second].map(|name| name.clone().unwrap_or_default()),
        counts: [count.wins, count.draws, count.losses],
        rounds: Vec::new(),
    };
    counts.tallies.iter().map(balance).collect()
}

/// The balances of a list of browsers, unless any is damaged.
pub(super) fn browsers(list: &Value) -> Option<Vec<Balance>> {
    let mut all = Vec::new();
    for browser in list.as_array()? {
        let tallies =
            browser["tallies"].as_array()?.iter().map(|json| count(json, &Default::default()));
        let counts = Counts { tallies: tallies.collect::<Option<_>>()?, added: Vec::new() };
        all.extend(balances(browser["origin"].as_str()?, &counts));
    }
    Some(all)
}

/// Notes a finished round in the balance that includes it, if just one can. `origin` is its
/// browser, where that is known.
pub(super) fn name_round(all: &mut [Balance], kept: &Kept, origin: Option<&str>) -> Option<()> {
    let game = Some(&kept.game).filter(|_| kept.is_finished() && kept.seat.is_none())?;
    let (level, (names, owner)) = match game.settings.computer() {
        Some(computer) => (Some(game.settings.level), (Default::default(), computer.other())),
        None => (None, pair(&game.names())),
    };
    let outcome = game.history.outcome()?;
    let outcome = if owner == Mark::X { outcome } else { outcome.swapped() };
    let mut holders = all.iter_mut().filter(|it| {
        (it.game, it.level, &it.names) == (game.settings.game, level, &names)
            && origin.is_none_or(|origin| origin == it.origin)
            && it.remainder(outcome) > 0
    });
    let (Some(holder), None) = (holders.next(), holders.next()) else { return None };
    holder.add_round((game.history.id?, outcome));
    Some(())
}
