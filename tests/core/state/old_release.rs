//! What the last release without a journal stores and exports, for two players in Classic. Its
//! shapes are those of the fixtures.

use serde_json::{Value, json};
use tic_tac_toe::state::Millis;
use tic_tac_toe::state::saving::{KEY, RESET_KEY, Storage};

const SAVE: &str = include_str!("../../fixtures/save-v3.json");
const BACKUP: &str = include_str!("../../fixtures/backup-v1.json");
/// Rounds that X wins, that are drawn, and that O wins.
const MOVES: [&str; 3] = ["a1,a2,b1,b2,c1", "b2,a1,c3,c1,b1,b3,a2,c2,a3", "a1,a2,b1,b2,c3,c2"];

#[derive(Clone, Copy, Debug)]
pub struct OldRound {
    pub id: u64,
    pub at: Millis,
    pub names: [&'static str; 2],
    /// Which of [`MOVES`].
    pub column: usize,
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

impl OldRound {
    fn entry(&self, reset: u64) -> Value {
        let mut entry = parsed(BACKUP)["content"]["past"][0].take();
        (entry["at"], entry["names"], entry["reset"]) =
            (json!(self.at), json!(self.names), json!(reset));
        let (table, moves) = (&mut entry["table"], MOVES[self.column]);
        (table["moves"], table["view"]) = (json!(moves), json!(moves.split(',').count()));
        table["round-id"] = json!(self.id.to_string());
        entry
    }

    fn add_to(&self, tallies: &mut Value) {
        let [x, o] = self.names.map(|name| name.trim().to_ascii_lowercase());
        let (first, second, column) =
            if x <= o { (x, o, self.column) } else { (o, x, 2 - self.column) };
        let tallies = tallies.as_array_mut().unwrap();
        let place = tallies.iter().position(|it| it["first"] == first && it["second"] == second);
        let place = place.unwrap_or_else(|| {
            tallies.push(json!({ "game": "classic", "opponent": "two-players", "first": first, "second": second, "wins": 0, "draws": 0, "losses": 0 }));
            tallies.len() - 1
        });
        let count = &mut tallies[place][["wins", "draws", "losses"][column]];
        *count = json!(count.as_u64().unwrap() + 1);
    }

    /// Counts it as a tab of that release does, which keeps only the latest `kept` as rounds.
    pub fn play(&self, storage: &impl Storage, kept: usize) {
        let mut save = storage.get(KEY).map(|text| parsed(&text)).unwrap_or_else(|| {
            let mut save = parsed(SAVE);
            (save["tallies"], save["added"], save["profile"]["names"]) =
                (json!([]), json!([]), json!(self.names));
            (save["table"]["moves"], save["table"]["view"], save["table"]["round-id"]) =
                (json!(""), json!(0), json!(null));
            save
        });
        let reset = storage.get(RESET_KEY).map_or(0, |text| text.parse().unwrap());
        storage
            .set(&format!("tic-tac-toe-result-{}", self.id), &self.entry(reset).to_string())
            .unwrap();
        self.add_to(&mut save["tallies"]);
        let added = save["added"].as_array_mut().unwrap();
        added.push(json!(self.id.to_string()));
        for id in added.drain(..added.len().saturating_sub(kept)) {
            storage.remove(&format!("tic-tac-toe-result-{}", id.as_str().unwrap()));
        }
        storage.set(KEY, &save.to_string()).unwrap();
    }
}

/// Gives the browser its name in backups, as its first backup did.
pub fn name_browser(storage: &impl Storage, origin: &str) {
    let ledger = json!({ "version": 1, "reset": 0, "origin": origin, "browsers": [] });
    storage.set("tic-tac-toe-restored", &ledger.to_string()).unwrap();
}

/// A file of version 1 with what each of these browsers had played, and the latest `kept` as rounds.
pub fn backup(browsers: &[(&str, &[OldRound])], kept: usize) -> String {
    let mut file = parsed(BACKUP);
    let content = &mut file["content"];
    let browser = |&(origin, rounds): &(&str, &[OldRound])| {
        let mut tallies = json!([]);
        rounds.iter().for_each(|round| round.add_to(&mut tallies));
        json!({ "origin": origin, "tallies": tallies })
    };
    content["browsers"] = browsers.iter().map(browser).collect();
    let mut rounds: Vec<_> = browsers.iter().flat_map(|(_, rounds)| *rounds).collect();
    rounds.sort_by_key(|round| round.at);
    content["past"] = rounds.iter().rev().take(kept).map(|round| round.entry(0)).collect();
    (content["live"], content["unfinished"], content["profile"]) =
        (json!([]), json!([]), json!({}));
    content["puzzles"] = json!({ "version": 3, "practice": 0, "streaks": [] });
    file.to_string()
}
