//! What passes between the games and the relays. Each relay has one socket and one subscription,
//! however many games there are.

use super::Client;
use super::device::{Device, Effect};
use super::event::{self, Frame, MAX_FRAME_LENGTH, PROBE_ID};
use super::session::Session;
use crate::live::json;
use crate::live::protocol::Notary;
use crate::rules::Mark;
use crate::state::live::{Awaited, Connection, Fault, Footing, Report, Trouble};

/// How many stored events from anyone with the link are asked for: of the open game, and of the rest.
const KNOCKS: [usize; 2] = [20, 200];

impl<D: Device> Client<D> {
    pub(super) fn hear(&mut self, index: usize, text: &str) -> Option<()> {
        let (relay, device) = (&mut self.relays[index], &self.device);
        relay.note_life(device.uptime());
        let json = json::parse(Some(text).filter(|text| text.len() <= MAX_FRAME_LENGTH)?);
        match Frame::read(&json)? {
            Frame::Event(event) => {
                let game = fresh(&mut self.games, event.topic, device)?;
                game.hear(index, &event, device);
                // While it catches up, someone who asked earlier may be yet to come.
                if relay.is_ready() {
                    game.admit(device);
                }
            }
            Frame::Verdict(id, refusal) => {
                let pending = relay.take_pending(id)?;
                let game = fresh(&mut self.games, &pending.topic, device)?;
                let is_blamed = game.hear_verdict(index, &pending, refusal.is_none(), device);
                match refusal {
                    None => relay.succeed(),
                    Some(trouble) if is_blamed => relay.back_off(trouble, device.uptime()),
                    Some(_) => {}
                }
            }
            Frame::CaughtUp(id) if relay.is_subscription(id) => {
                relay.catch_up();
                for game in self
                    .games
                    .iter_mut()
                    .filter(|game| !game.is_caught_up || game.table.footing != Footing::Playing)
                {
                    game.is_caught_up = true;
                    game.refresh(device);
                    game.admit(device);
                }
            }
            Frame::Closed(id, trouble) if relay.is_subscription(id) => {
                relay.fail(trouble, device.uptime(), &mut self.effects)
            }
            // Some relays ignore a request that repeats an open one.
            Frame::CaughtUp(PROBE_ID) => {
                self.effects.push(Effect::Send(index, event::unsubscribe(PROBE_ID)))
            }
            Frame::CaughtUp(_) | Frame::Closed(..) => {}
        }
        Some(())
    }

    /// Does whatever is due, and sets the alarm for what comes next.
    pub(super) fn tend_relays(&mut self) {
        self.refuse_if_expired();
        if self.has_heard_all() && self.relays.iter().any(|relay| relay.is_ready()) {
            self.games.iter_mut().for_each(|game| game.grant(&self.device));
        }
        if self.games.is_empty() {
            for (index, relay) in self.relays.iter_mut().enumerate() {
                relay.reset(&mut self.effects);
                *relay = super::Relay::new(index);
            }
            return;
        }
        let now = self.device.uptime();
        for game in &mut self.games {
            game.door_opens_at.take_if(|at| *at <= now);
            game.quiet_until.take_if(|at| *at <= now);
        }
        let (filters, is_awaited) = (self.filters(), self.is_awaited());
        for index in 0..self.relays.len() {
            if self.relays[index].tend(&filters, is_awaited, now, &mut self.effects) {
                self.games.iter_mut().for_each(|game| game.distrust(index));
            }
            if self.relays[index].may_publish() {
                self.publish(index);
            }
        }
        let deadlines = self.games.iter().flat_map(|game| [game.door_opens_at, game.quiet_until]);
        let next = deadlines
            .chain(self.relays.iter().map(|relay| relay.deadline(is_awaited)))
            .flatten()
            .min();
        self.effects.extend(next.map(|at| Effect::Alarm(at.saturating_sub(now))));
    }

    /// The players' events are asked for by their keys, so that no stranger can crowd them out.
    fn filters(&self) -> String {
        let (mut authors, mut topics) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (index, game) in self.games.iter().enumerate() {
            let (party, keys) = (&game.record.party, &game.record.keys);
            let holders = Mark::BOTH.into_iter().filter_map(|seat| party.holder(seat));
            authors.extend(holders.filter(|&key| key != keys.key()).chain([keys.key()]));
            if game.door_opens_at.is_none() {
                topics[usize::from(index > 0 || !self.is_open)].push(&*keys.topic);
            }
        }
        let doors =
            topics.iter().zip(KNOCKS).map(|(topics, limit)| event::filter("#d", topics, limit));
        doors.fold(event::filter("authors", &authors, 2 * authors.len()), |all, door| all + &door)
    }

    /// Whether the player is looking at the page, and waiting for someone. In the open game the
    /// friend may resign or ask something at any time.
    fn is_awaited(&self) -> bool {
        let waits = |(index, game): (usize, &Session)| {
            let is_idle = game.table.round.is_over() || game.is_dormant(self.device.now());
            (index == 0 && self.is_open) || (game.table.awaited() != Awaited::You && !is_idle)
        };
        self.device.is_on_view() && self.games.iter().enumerate().any(waits)
    }

    /// The open game goes first, and then whatever no relay has.
    fn publish(&mut self, index: usize) -> Option<()> {
        let (relay, now) = (&mut self.relays[index], self.device.now());
        let is_open = |place: usize| place == 0 && self.is_open;
        let owed = self.games.iter_mut().enumerate().filter(|(place, game)| {
            game.is_lacking_at(index) && (is_open(*place) || !game.is_dormant(now))
        });
        let Some((_, game)) = owed.min_by_key(|(place, game)| {
            (game.quiet_until.is_some(), !is_open(*place), !game.table.is_unsent)
        }) else {
            relay.trouble = None;
            return None;
        };
        let topic = game.quiet_until.is_none().then(|| game.record.keys.topic.clone())?;
        self.effects.push(relay.publish(
            &topic,
            game.seal(index, &self.device)?,
            self.device.uptime(),
        ));
        Some(())
    }

    /// Whether each relay has told what it has, or has failed.
    fn has_heard_all(&self) -> bool {
        self.relays.iter().all(|relay| relay.is_ready() || relay.trouble.is_some())
    }

    /// An old link still leads to a game that was taken up, for a player who has to claim a seat.
    fn refuse_if_expired(&mut self) {
        let is_stale = |game: &Session| {
            game.table.footing == Footing::Open
                && game.record.invitation.has_expired(self.device.now())
        };
        if self.has_heard_all() && self.open_game().is_some_and(is_stale) {
            self.close();
            self.effects.push(Effect::Report(Report::Fault(Fault::Expired)));
        }
    }

    /// One relay that works is enough. One that only asks for patience still brings the friend's moves.
    pub(super) fn line(&self, game: &Session) -> (Connection, Option<Trouble>) {
        let (mut is_slowed, mut is_untried) = (false, false);
        for (index, relay) in self.relays.iter().enumerate() {
            if relay.is_heard && (relay.trouble.is_none() || !game.is_lacking_at(index)) {
                return (Connection::Online, None);
            }
            is_slowed |= relay.is_heard && relay.trouble == Some(Trouble::RateLimited);
            is_untried |= relay.trouble.is_none();
        }
        match self.relays.iter().filter_map(|relay| relay.trouble).max() {
            trouble if is_slowed => (Connection::Online, trouble),
            _ if is_untried => (Connection::Connecting, None),
            trouble => (Connection::Offline, trouble),
        }
    }
}

/// The game that relays know by `topic`, with whatever another tab has just stored.
fn fresh<'a>(
    games: &'a mut [Session],
    topic: &str,
    device: &impl Device,
) -> Option<&'a mut Session> {
    let game = games.iter_mut().find(|game| game.record.keys.topic == topic)?;
    game.refresh(device);
    Some(game)
}
