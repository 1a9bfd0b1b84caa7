//! Who holds each seat: the host, and then whoever each signed grant names.

use std::cmp::Ordering;

use serde::Serialize;

use crate::live::json::{self, Json};
use crate::named::Named;
use crate::rules::Mark;

/// Every letter carries them all, so that anyone can check them from the invitation alone.
pub const MAX_GRANTS: usize = 16;

/// A public key, as text.
pub type Key = String;

/// Signs with this browser's key for one game, and checks what others have signed.
pub trait Notary {
    fn key(&self) -> &str;
    fn sign(&self, text: &str) -> String;
    fn has_signed(&self, key: &str, text: &str, signature: &str) -> bool;
}

#[derive(Clone, Debug, Serialize)]
struct Grant {
    seat: Mark,
    key: Key,
    /// Only the seating of the first guest has no time, so that two tabs that seat one guest agree.
    at: u64,
    /// The seat that signed.
    by: Mark,
    signature: String,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Roster(Vec<Grant>);

impl Grant {
    fn read(json: &Json) -> Option<Grant> {
        Some(Grant {
            seat: json::named(&json["seat"])?,
            key: json["key"].as_str()?.into(),
            at: json["at"].as_u64()?,
            by: json::named(&json["by"])?,
            signature: json["signature"].as_str()?.into(),
        })
    }

    fn is_like(&self, other: &Grant) -> bool {
        (self.seat, &self.key, self.at) == (other.seat, &other.key, other.at)
    }

    /// Of two that crossed, the greater stands. X's does, so a guest who lost the seat by X's
    /// consent can't sign a way back in.
    fn rank(&self) -> (bool, bool, &str, u64) {
        (self.by == Mark::X, self.seat == Mark::O, &self.key, self.at)
    }
}

impl Roster {
    pub fn read(json: &Json) -> Option<Roster> {
        json::list(json, Grant::read).map(Roster)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether no seat has passed from one browser to another.
    pub fn is_original(&self) -> bool {
        self.0.iter().all(|grant| grant.at == 0)
    }

    pub fn holder<'a>(&'a self, seat: Mark, host: &'a str) -> Option<&'a str> {
        holder(&self.0, seat, host)
    }

    /// The seat that signed the last grant.
    pub fn grantor(&self) -> Option<Mark> {
        self.0.last().map(|grant| grant.by)
    }

    /// Whether `key` has been given a seat since there were so many grants.
    pub fn has_seated(&self, key: &str, since: usize) -> bool {
        self.0.iter().skip(since).any(|grant| grant.key == key)
    }

    /// Whether the seat has changed hands since there were so many grants.
    pub fn has_passed_on(&self, seat: Mark, since: usize) -> bool {
        self.0.iter().skip(since).any(|grant| grant.seat == seat && grant.at != 0)
    }

    /// Of two rosters, the greater stands.
    pub fn compare(&self, other: &Roster) -> Ordering {
        match self.0.iter().zip(&other.0).find(|(mine, theirs)| !mine.is_like(theirs)) {
            Some((mine, theirs)) => mine.rank().cmp(&theirs.rank()),
            None => self.len().cmp(&other.len()),
        }
    }

    /// Becomes a greater roster. The host's signature on a guest's seat is worth keeping.
    pub fn adopt(&mut self, mut greater: Roster) {
        if let (Some(mine), Some(theirs)) = (self.0.first_mut(), greater.0.first_mut())
            && mine.is_like(theirs)
            && mine.by == Mark::X
        {
            std::mem::swap(mine, theirs);
        }
        *self = greater;
    }

    pub fn grant(
        &mut self,
        (seat, key, at): (Mark, &str, u64),
        by: Mark,
        host: &str,
        notary: &impl Notary,
    ) {
        self.0.push(Grant { seat, key: key.into(), at, by, signature: String::new() });
        let signature = notary.sign(&statement(&self.0, host));
        if let Some(grant) = self.0.last_mut() {
            grant.signature = signature;
        }
    }

    /// Whether each grant was signed by the other seat's holder of the time. A first guest whom the
    /// host has yet to see may sign for themselves, so as to let a host back in.
    pub fn is_valid(&self, host: &str, notary: &impl Notary) -> bool {
        let is_signed = |(index, grant): (usize, &Grant)| {
            let holder = |seat| holder(&self.0[..index], seat, host);
            let is_first_guest = (index, grant.seat, grant.at) == (0, Mark::O, 0);
            let signer = if grant.by == grant.seat {
                is_first_guest.then_some(&*grant.key)
            } else {
                holder(grant.by)
            };
            let is_signed_by =
                |key| notary.has_signed(key, &statement(&self.0[..=index], host), &grant.signature);
            (grant.at != 0 || is_first_guest)
                && !Mark::BOTH.map(holder).contains(&Some(&grant.key))
                && signer.is_some_and(is_signed_by)
        };
        self.len() <= MAX_GRANTS && self.0.iter().enumerate().all(is_signed)
    }
}

fn holder<'a>(grants: &'a [Grant], seat: Mark, host: &'a str) -> Option<&'a str> {
    let granted = grants.iter().rfind(|grant| grant.seat == seat);
    granted.map(|grant| &*grant.key).or((seat == Mark::X).then_some(host))
}

/// What the signer of the last grant puts their name to: this game, and all its grants so far.
fn statement(grants: &[Grant], host: &str) -> String {
    let mut text = format!("tic-tac-toe seats {host}");
    for Grant { seat, key, at, .. } in grants {
        text += &format!(" {}:{key}:{at}", seat.name());
    }
    text
}
