//! What the page is told of a game.

use super::Party;
use crate::live::protocol::letter::{Ask, Letter, Name};
use crate::live::protocol::message::Message;
use crate::rules::Mark;
use crate::state::live::{Footing, LiveRound, LiveTable, Person};

impl Party {
    /// With nothing yet of relays or clocks.
    pub fn table(&self, invitation: String) -> LiveTable {
        let claim = self
            .claim()
            .and_then(|(ask, key)| Some((ask.number(key), self.letter_of(key)?.name.person())));
        LiveTable {
            invitation,
            mark: self.mark(),
            footing: self.footing(),
            people: Mark::BOTH.map(|seat| self.person(seat)),
            claim,
            is_unsent: false,
            is_unseen: false,
            changed_at: 0,
            round: self.round(),
        }
    }

    fn round(&self) -> LiveRound {
        match self.seat.as_ref().filter(|_| self.mark().is_some()) {
            Some(seat) => seat.round(),
            None => {
                let round =
                    self.overheard().unwrap_or_else(|| Message::new(self.game.into(), [0; 3]));
                round.round(&round.progress())
            }
        }
    }

    fn person(&self, seat: Mark) -> Option<Person> {
        let name = match self.mark() {
            Some(mark) if mark == seat => Some(&self.own.name),
            Some(_) => self.friend.as_ref(),
            None => self.letter_of(self.holder(seat)?).map(|letter| &letter.name),
        };
        name.map(Name::person)
    }

    fn footing(&self) -> Footing {
        let (roster, ask) = (&self.own.roster, self.own.ask);
        let is_migrating = self.own.is_reserved || ask.is_some_and(|ask| ask.at == 0);
        let was_seated =
            ask.map_or(self.me == self.host, |ask| roster.has_seated(&self.me, ask.after));
        let has_gone = |seat| {
            self.holder(seat).and_then(|key| self.letter_of(key)).is_some_and(Letter::is_removed)
        };
        match (self.mark(), ask) {
            (Some(mark), _) if has_gone(mark.other()) => Footing::Abandoned,
            (Some(_), _) if roster.len() > 0 => Footing::Playing,
            (Some(Mark::O), _) if self.letter_of(&self.host).is_some() => Footing::Playing,
            (Some(_), _) if is_migrating => Footing::Migrating,
            (Some(Mark::X), _) => Footing::Inviting,
            (Some(Mark::O), _) if self.friend.is_some() => Footing::Playing,
            (Some(Mark::O), _) => Footing::Alone,
            // The seat is this browser's, but the round has yet to come.
            _ if self.seat_of(&self.me).is_some() => Footing::Arriving,
            (_, None) if !self.is_taken_up() => Footing::Open,
            _ if was_seated => Footing::Displaced,
            (_, None) => Footing::Watching,
            (_, Some(Ask { claim: None, .. })) => Footing::Beaten,
            (_, Some(Ask { is_declined: true, .. })) => Footing::ClaimDeclined,
            (_, Some(ask)) if !self.is_open(ask, &self.me) => Footing::ClaimLapsed,
            (_, Some(Ask { claim: Some(Mark::X), .. })) => Footing::ClaimingX,
            _ => Footing::ClaimingO,
        }
    }
}
