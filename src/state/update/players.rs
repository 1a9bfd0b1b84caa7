//! Naming the two players at this device. A round and a match belong to those who play them.

use std::mem;

use super::Update;
use crate::rules::Mark;
use crate::state::{Command, Kept, Millis, Notice, OwnGame, Pairing, Record, Starter, name_key};

/// Nameless rounds from longer ago may well have been someone else's.
const SITTING: Millis = 6 * 60 * 60 * 1000;

fn keys(names: &[String; 2]) -> [String; 2] {
    names.each_ref().map(|name| name_key(name))
}

impl Update<'_> {
    /// Takes the names that have been typed since they were last finished.
    pub(crate) fn seat_typed_names(&mut self) {
        let typed = mem::take(&mut self.state.tab.typed_names);
        if typed == [None, None] {
            return;
        }
        let (game, old) = (self.state.own_game(), self.state.profile.names().clone());
        for (mark, name) in Mark::BOTH.into_iter().zip(typed) {
            name.inspect(|name| self.state.profile.set_name(mark, name));
        }
        let new = self.state.profile.names().clone();
        if game.settings.computer().is_some() || keys(&old) == keys(&new) {
            return;
        }
        // One name on both sides is half of a swap.
        let ([x, o], was) = (keys(&new), keys(&old));
        let is_same_pair =
            x != o && was.iter().zip([x, o]).all(|(old, new)| old.is_empty() || *old == new);
        // Two fields change one at a time, so the pair that has just got up may be sitting down again.
        let returning = [Some(&game), self.state.home.replaced.as_ref()]
            .into_iter()
            .flatten()
            .find_map(|left| left.with_players(&new).filter(|_| left.settings == game.settings));
        match returning {
            None if is_same_pair => {
                let replaced = self.state.home.replaced.as_mut().and_then(|it| it.players.as_mut());
                if let Some(names) = replaced.filter(|names| keys(names) == keys(&old)) {
                    names.clone_from(&new);
                }
                let before = self.state.errands.naming.take().map_or(old, |[before, _]| before);
                self.state.errands.naming = Some([before, new]);
                self.change_journal(Command::Consult);
            }
            None => self.seat_pair(&game, OwnGame::new(game.settings)),
            Some(next) if Some(&next) == self.state.home.replaced.as_ref() => {
                self.state.home.replaced = None;
                self.put_own(next);
                self.tell(Notice::BroughtBack);
            }
            Some(next) => self.seat_pair(&game, next),
        }
    }

    fn seat_pair(&mut self, left: &OwnGame, next: OwnGame) {
        if left.is_under_way() {
            self.state.home.replaced.get_or_insert(left.clone());
        }
        let keeps_game = left.is_under_way()
            || self.state.home.replaced.as_ref().is_some_and(|it| it.players.is_some());
        let notice = match next.has_open_match() {
            true => Notice::MarksSwapped,
            false => Notice::NewPair { keeps_game },
        };
        self.put_own(next);
        self.tell(notice);
    }

    /// Gives a new name to the rounds that its player has just played without one. `past` are the
    /// latest rounds.
    pub(crate) fn name_earlier_rounds(&mut self, past: &[Kept]) {
        let Some([before, after]) = self.state.errands.naming.take() else { return };
        let (own, now) = (self.state.own_game(), self.world.now);
        // The two may have swapped marks since.
        let swapped = |[x, o]: &[String; 2]| [o.clone(), x.clone()];
        let seatings = [(keys(&before), after.clone()), (swapped(&keys(&before)), swapped(&after))];
        let sitting = past
            .iter()
            .filter(|kept| kept.counts && kept.game.settings.computer().is_none())
            .filter(|kept| {
                kept.game.history.at.abs_diff(now) < SITTING || kept.game.id() == own.id()
            });
        for mut kept in sitting.cloned() {
            let seated = keys(&kept.game.names());
            let Some((_, names)) = seatings.iter().find(|(old, _)| *old == seated) else { break };
            kept.game.players = Some(names.clone());
            self.keep(Record::Round(Box::new(kept)));
        }
    }
}

impl OwnGame {
    /// How it goes on if `names` are its own two players, perhaps with each other's marks. The
    /// standing of a match follows the people, but a round can't change hands.
    fn with_players(&self, names: &[String; 2]) -> Option<OwnGame> {
        let [(old, old_owner), (new, new_owner)] =
            [self.players.as_ref()?, names].map(|it| Pairing::between(self.settings.game, it));
        if old != new {
            None
        } else if old_owner == new_owner {
            Some(self.clone())
        } else {
            let mut next = self.next();
            let (start, first) = (next.history.start(), next.history.round.first());
            if self.settings.starter == Starter::Alternate || start.is_fair() {
                next = next.begun_by(start, first.other());
            }
            self.has_open_match().then(|| OwnGame { series: next.series.swapped(), ..next })
        }
    }
}
