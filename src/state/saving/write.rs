//! Writes a save. Every string in it is one of our own names or moves, so none needs escaping.

use super::{Saved, VERSION};
use crate::engine::Level;
use crate::named::Named;
use crate::rules::Game;
use crate::state::{Mode, Pairing, Preferences, Scores, Switch, Table, Tally};

/// The version comes first and the tallies next, so that both survive a save that is cut short.
pub fn write(saved: &Saved) -> String {
    object(&[
        ("version", VERSION.to_string()),
        ("tallies", tallies(&saved.scores)),
        ("preferences", preferences(saved.preferences)),
        ("table", table(&saved.table)),
        ("replaced", saved.replaced.as_ref().map_or_else(null, table)),
    ])
}

fn tallies(scores: &Scores) -> String {
    let mut list = Vec::new();
    for game in Game::all() {
        for level in [None].into_iter().chain(Level::all().map(Some)) {
            let tally = scores[Pairing { game, level }];
            if tally != Tally::default() {
                list.push(object(&[
                    ("game", quoted(game.name())),
                    ("opponent", quoted(level.map_or(Mode::TwoPlayers.name(), Level::name))),
                    ("wins", tally.wins.to_string()),
                    ("losses", tally.losses.to_string()),
                    ("draws", tally.draws.to_string()),
                ]));
            }
        }
    }
    array(&list)
}

fn preferences(preferences: Preferences) -> String {
    let mut fields = vec![
        ("clock", quoted(preferences.clock.name())),
        ("theme", quoted(preferences.theme.name())),
    ];
    for switch in Switch::all() {
        fields.push((switch.name(), preferences.is_on(switch).to_string()));
    }
    object(&fields)
}

fn table(Table { settings, history, current_move, series, .. }: &Table) -> String {
    let results: Vec<_> = series.results().iter().map(|result| quoted(result.name())).collect();
    let counted = history.counted.map(|counted| {
        object(&[("number", counted.number.to_string()), ("stands", counted.stands.to_string())])
    });
    object(&[
        ("game", quoted(settings.game.name())),
        ("mode", quoted(settings.mode.name())),
        ("level", quoted(settings.level.name())),
        ("starter", quoted(settings.starter.name())),
        ("person", quoted(settings.person.name())),
        ("match", quoted(settings.best_of.name())),
        ("results", array(&results)),
        ("first", quoted(history.round.first().name())),
        ("moves", quoted(&history.round.notation())),
        ("view", current_move.to_string()),
        ("ending", history.ending.map_or_else(null, |ending| quoted(ending.name()))),
        ("counted", counted.unwrap_or_else(null)),
    ])
}

fn object(fields: &[(&str, String)]) -> String {
    let pairs: Vec<_> = fields.iter().map(|(key, value)| format!("\"{key}\":{value}")).collect();
    format!("{{{}}}", pairs.join(","))
}

fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

fn quoted(name: &str) -> String {
    format!("\"{name}\"")
}

fn null() -> String {
    "null".into()
}
