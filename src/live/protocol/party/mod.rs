//! One browser's part in a live game: who is who, and what it may therefore do.

mod hearing;
mod stored;
mod view;

use serde::Serialize;

use super::letter::{Ask, Letter, Name};
use super::roster::{Key, MAX_GRANTS, Notary};
use super::seat::Seat;
use crate::rules::{Game, Mark};
use crate::state::live::{Act, Fault, Person, Proposal};

/// It is stored as it serialises.
#[derive(Clone, Debug, Serialize)]
pub struct Party {
    /// This browser's letter, but for the round. Its roster is the greatest that is known.
    own: Letter,
    /// A guest who seems to have been beaten to it keeps theirs, as the host has the last word.
    seat: Option<Seat>,
    /// Whether the seat is from before the first guest was seated.
    is_early: bool,
    friend: Option<Name>,
    /// The invitation's.
    #[serde(skip)]
    game: Game,
    #[serde(skip)]
    host: Key,
    #[serde(skip)]
    me: Key,
    /// What the holders of the seats have written, and a few who are asking for one.
    #[serde(skip)]
    heard: Vec<(Key, Letter)>,
}

impl Party {
    /// A browser that knows only the invitation, and its own key.
    pub fn new(game: Game, host: &str, me: &str) -> Party {
        let (host, me) = (host.into(), me.into());
        Party {
            own: Letter::new(),
            seat: None,
            is_early: false,
            friend: None,
            game,
            host,
            me,
            heard: Vec::new(),
        }
    }

    /// The same browser at the same game, knowing nothing of it.
    pub fn blank(&self) -> Party {
        Party::new(self.game, &self.host, &self.me)
    }

    /// Whether a key holds a seat that a signed grant, or the invitation, gives it.
    pub fn is_granted(&self, key: &str) -> bool {
        Mark::BOTH.into_iter().any(|seat| self.own.roster.holder(seat, &self.host) == Some(key))
    }

    /// The key that holds a seat. Until the host has seated a guest, O is for whoever asked first.
    pub fn holder(&self, seat: Mark) -> Option<&str> {
        self.own.roster.holder(seat, &self.host).or_else(|| {
            let is_reserved = self.is_reserved();
            let joins = self.asks().filter(|(ask, key)| {
                ask.claim.is_none() && *key != self.host && (ask.at == 0 || !is_reserved)
            });
            joins.map(|(ask, key)| (ask.at, key)).min().map(|(_, key)| key)
        })
    }

    pub fn seat_of(&self, key: &str) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&seat| self.holder(seat) == Some(key))
    }

    /// The seat that this browser may act for.
    pub fn mark(&self) -> Option<Mark> {
        self.seat.as_ref().map(|seat| seat.mark).filter(|&mark| self.holder(mark) == Some(&self.me))
    }

    /// Whether this browser has anything to keep or to say. One that only looks on has not.
    pub fn has_stake(&self) -> bool {
        self.seat.is_some() || self.own.ask.is_some() || self.me == self.host
    }

    pub fn is_beyond_version_2(&self) -> bool {
        self.seat.as_ref().is_some_and(Seat::is_beyond_version_2)
    }

    /// Whether anyone has been seated opposite the host.
    pub fn is_taken_up(&self) -> bool {
        self.holder(Mark::O).is_some() || self.is_reserved()
    }

    pub fn rename(&mut self, person: &Person) {
        let name = Name::new(self.own.name.0.saturating_add(1), person);
        if name.person() != self.own.name.person() {
            self.own.name = name;
        }
    }

    /// Asks for the open seat, or claims one that is held. `now` is in milliseconds.
    pub fn sit(&mut self, claim: Option<Mark>, now: u64) -> Result<(), Fault> {
        let (after, is_taken_up) = (self.own.roster.len(), self.is_taken_up());
        // While O is open it needs no claim. One to X waits for whoever takes O.
        let claim = claim.filter(|&seat| is_taken_up || seat == Mark::X);
        if self.seat_of(&self.me).is_some() || (claim.is_none() && is_taken_up) {
            return Ok(());
        } else if after + 2 > MAX_GRANTS {
            return Err(Fault::TooManyClaims);
        }
        // A clock can be set back.
        let at = now.max(self.own.ask.map_or(0, |ask| ask.at).saturating_add(1));
        self.own.ask = Some(Ask { at, claim, after, is_declined: false });
        if claim.is_none() {
            (self.seat, self.is_early) = (Some(Seat::new(self.game, Mark::O)), true);
            self.reread();
        }
        Ok(())
    }

    /// Ignored unless this browser holds a seat.
    pub fn act(&mut self, act: Act) -> Result<(), Fault> {
        let (is_seated, is_taken_up) = (self.mark().is_some(), self.is_taken_up());
        match (self.seat.as_mut().filter(|_| is_seated), act) {
            // There is nobody to ask.
            (Some(seat), Act::Propose(Proposal::Rematch(start))) if !is_taken_up => {
                seat.switch_to(start)
            }
            (Some(seat), _) => seat.act(act)?,
            (None, _) => {}
        }
        Ok(())
    }

    /// Tells the friend that this seat has removed the game, or has brought it back.
    pub fn set_removed(&mut self, is_removed: bool) {
        if self.own.is_removed() != is_removed {
            self.own.removals = Some(self.own.removals.unwrap_or(0).saturating_add(1));
        }
    }

    /// For the host: seats the first who has asked. Call it once all that a relay has is in, or
    /// at once for a new game.
    pub fn admit(&mut self, notary: &impl Notary) {
        if self.me != self.host || self.own.roster.len() > 0 {
            return;
        }
        if self.seat.is_none() {
            (self.seat, self.is_early) = (Some(Seat::new(self.game, Mark::X)), true);
        }
        if let Some(guest) = self.holder(Mark::O).map(Key::from) {
            self.own.roster.grant((Mark::O, &guest, 0), Mark::X, &self.host, notary);
            (self.is_early, self.friend) = (false, None);
            self.reread();
        }
    }

    /// Gives the friend's seat to whoever made this claim, or declines it.
    pub fn rule(&mut self, claim: u32, is_accepted: bool, now: u64, notary: &impl Notary) {
        let claimant = self
            .claim()
            .filter(|&(ask, key)| ask.number(key) == claim)
            .map(|(_, key)| Key::from(key));
        let (Some(claimant), Some(seat)) = (claimant, &mut self.seat) else { return };
        if !is_accepted {
            return self.own.decline(claim);
        }
        let roster = &mut self.own.roster;
        if seat.mark == Mark::O && roster.len() == 0 {
            roster.grant((Mark::O, &self.me, 0), Mark::O, &self.host, notary);
        }
        roster.grant((seat.mark.other(), &claimant, now.max(1)), seat.mark, &self.host, notary);
        seat.hand_over();
        (self.is_early, self.friend) = (false, None);
        self.reread();
    }

    /// Publish it whenever it differs from the last one published.
    pub fn letter(&self) -> String {
        self.whole_letter().text()
    }

    /// Whether a letter of this browser's own says all that [`Party::letter`] does.
    pub fn is_covered_by(&self, letter: &str) -> bool {
        Letter::parse(letter).is_ok_and(|mut letter| {
            let before = letter.text();
            letter.absorb(&self.whole_letter());
            letter.text() == before
        })
    }

    fn whole_letter(&self) -> Letter {
        Letter { message: self.seat.as_ref().map(Seat::message), ..self.own.clone() }
    }

    fn letter_of(&self, key: &str) -> Option<&Letter> {
        self.heard.iter().find(|(writer, _)| writer == key).map(|(_, letter)| letter)
    }

    fn is_reserved(&self) -> bool {
        self.own.is_reserved || self.letter_of(&self.host).is_some_and(|letter| letter.is_reserved)
    }

    /// Every request for a seat that has been heard, and this browser's own.
    fn asks(&self) -> impl Iterator<Item = (Ask, &str)> {
        let letters = self.heard.iter().map(|(key, letter)| (key, letter));
        letters
            .chain([(&self.me, &self.own)])
            .filter_map(|(key, letter)| Some((letter.ask?, &**key)))
    }

    /// Whether a claim is yet to be answered.
    fn is_open(&self, ask: Ask, key: &str) -> bool {
        ask.claim.is_some_and(|seat| !self.own.roster.has_passed_on(seat, ask.after))
            && self.seat_of(key).is_none()
            && !ask.is_declined
            && !self.own.has_declined(ask.number(key))
    }

    /// The earliest open claim to the friend's seat.
    fn claim(&self) -> Option<(Ask, &str)> {
        let seat = self.mark().filter(|_| self.own.roster.len() < MAX_GRANTS)?.other();
        let claims =
            self.asks().filter(|&(ask, key)| ask.claim == Some(seat) && self.is_open(ask, key));
        claims.min_by_key(|&(ask, key)| (ask.at, key))
    }
}
