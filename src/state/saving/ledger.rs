//! What was played in other browsers.
//!
//! Each browser counts only its own rounds, under an identity that it gets with its first backup
//! and loses with a reset. Counts only ever grow, so of two copies of one browser's the greater is
//! the later, and merging them in any order and however often gives the same sums.

use serde_json::Value;

use super::read::tallies;
use crate::state::{Millis, Tallies};

pub(super) const VERSION: u64 = 1;

#[derive(Clone, Debug, Default)]
pub(super) struct Ledger {
    /// This browser's identity.
    pub origin: Option<String>,
    /// The others, each with its identity.
    pub browsers: Vec<(String, Tallies)>,
}

pub(super) enum NoLedger {
    Damaged,
    Newer,
}

impl Ledger {
    /// One from before the latest reset is empty.
    pub fn read(text: &str, reset: Millis) -> Result<Ledger, NoLedger> {
        let json: Value = serde_json::from_str(text).map_err(|_| NoLedger::Damaged)?;
        if json["version"].as_u64().ok_or(NoLedger::Damaged)? > VERSION {
            return Err(NoLedger::Newer);
        } else if json["reset"].as_u64() != Some(reset) {
            return Ok(Ledger::default());
        }
        let browsers = read_browsers(&json["browsers"]).ok_or(NoLedger::Damaged)?;
        Ok(Ledger { origin: json["origin"].as_str().map(String::from), browsers })
    }

    pub fn sum(&self) -> Tallies {
        let mut sum = Tallies::default();
        for (pairing, tally) in self.browsers.iter().flat_map(|(_, tallies)| &tallies.0) {
            sum.join(pairing, *tally, u32::saturating_add);
        }
        sum
    }
}

pub(super) fn read_browsers(list: &Value) -> Option<Vec<(String, Tallies)>> {
    let mut browsers = Vec::new();
    for browser in list.as_array()? {
        let (tallies, is_damaged) = tallies(&browser["tallies"], &Default::default());
        browsers.push((browser["origin"].as_str().filter(|_| !is_damaged)?.into(), tallies));
    }
    Some(browsers)
}
