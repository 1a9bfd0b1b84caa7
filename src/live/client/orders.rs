//! What the page asks for, and which games this browser therefore follows.

use super::device::{Device, random};
use super::invitation::Invitation;
use super::record::{self, Record};
use super::session::Session;
use super::{Client, keys};
use crate::state::live::{Act, Fault, Footing, MAX_GAMES, Order};

impl<D: Device> Client<D> {
    pub(super) fn obey(&mut self, order: Order) -> Result<(), Fault> {
        match order {
            Order::List => {
                self.read_storage();
                self.shown.list = None;
            }
            Order::Me(person) => {
                self.me = Some(person);
                if self.is_open {
                    self.introduce();
                    self.games[0].keep_quiet(&self.device);
                }
            }
            Order::Invite(game) => {
                self.close();
                self.make_room()?;
                let secret = random(&self.device);
                let host = keys::public_key(&secret).ok_or(Fault::BadInvitation)?;
                let invitation =
                    Invitation::new(game, self.device.now(), random(&self.device), host);
                let mut record = Record::new(invitation, secret)?;
                record.party.admit(&record.keys);
                self.open(self.follow(record));
            }
            Order::Open(text) => {
                self.close();
                let game = self.find(Invitation::read(&text)?)?;
                self.open(game);
            }
            Order::Close => self.close(),
            Order::Forget(name) => self.forget(&name),
            Order::Sit(_) | Order::Rule(..) | Order::Act(_) if self.is_open => {
                return self.play(order);
            }
            _ => {}
        }
        Ok(())
    }

    fn play(&mut self, order: Order) -> Result<(), Fault> {
        // Even an order that doesn't apply is answered.
        self.shown.table = None;
        self.games[0].refresh(&self.device);
        let is_joining = self.games[0].table.footing == Footing::Open
            && matches!(order, Order::Act(Act::Play(_)));
        if !self.games[0].record.party.has_stake() && (is_joining || matches!(order, Order::Sit(_)))
        {
            self.make_room()?;
        }
        let (game, now) = (&mut self.games[0], self.device.now());
        let Record { party, keys, .. } = &mut game.record;
        if is_joining {
            party.sit(None, now)?;
        }
        let result = match order {
            Order::Sit(claim) => party.sit(claim, now),
            Order::Act(act) => party.act(act),
            // The round goes on as this browser has it, so first it hears of any move that it lacks.
            // A socket can be dead without a sign, and only a new one shows that.
            Order::Rule(claim, true) => {
                game.accepted = Some(claim);
                self.relays.iter_mut().for_each(|relay| relay.reset(&mut self.effects));
                Ok(())
            }
            Order::Rule(claim, false) => {
                party.rule(claim, false, now, keys);
                Ok(())
            }
            _ => Ok(()),
        };
        game.quiet_until = None;
        if game.is_forgotten {
            game.save_again(&self.device);
        }
        game.settle(now, &self.device);
        result
    }

    fn follow(&self, record: Record) -> Session {
        Session::new(record, self.relays.len(), &self.device)
    }

    /// Takes the invitation's game out of those that are followed, or starts to follow it.
    fn find(&mut self, invitation: Invitation) -> Result<Session, Fault> {
        let name = invitation.text();
        if let Some(mut game) =
            take(&mut self.games, &name).or_else(|| take(&mut self.forgotten, &name))
        {
            game.refresh(&self.device);
            return Ok(game);
        }
        let record = Record::load(invitation, &self.device)?;
        let has_lost_key = record.has_lost_key(&self.device);
        let mut game = self.follow(record);
        game.fault = has_lost_key.then_some(Fault::LostKey).or(game.fault);
        Ok(game)
    }

    fn open(&mut self, mut game: Session) {
        game.is_leaving = false;
        game.record.party.set_removed(false);
        game.save_again(&self.device);
        self.games.insert(0, game);
        (self.is_open, self.shown.table, self.shown.line) = (true, None, None);
        self.introduce();
    }

    /// Other games get a new name when they are opened, so that relays aren't sent all at once.
    fn introduce(&mut self) {
        if let Some(me) = &self.me {
            self.games[0].record.party.rename(me);
            self.games[0].settle(0, &self.device);
        }
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
        self.games.retain(|game| {
            game.is_leaving
                || (!game.is_forgotten
                    && (game.record.party.has_stake() || game.record.is_stored()))
        });
    }

    fn forget(&mut self, name: &str) {
        if self.open_game().is_some_and(|game| game.record.name == name) {
            self.is_open = false;
        }
        if let Some(mut game) = take(&mut self.games, name) {
            game.record.remove(&self.device);
            if game.table.footing == Footing::Playing {
                (game.is_forgotten, game.is_leaving) = (true, true);
                game.record.party.set_removed(true);
                game.settle(0, &self.device);
                self.games.push(game);
            } else {
                self.forgotten.push(game);
            }
        }
    }

    pub(super) fn let_go_of_removed(&mut self) {
        let told = self.games.extract_if(.., |game| game.is_leaving && !game.table.is_unsent);
        self.forgotten.extend(told);
    }

    /// Gives up the oldest game that nobody is playing: an unused invitation, a lost seat, or a
    /// finished round that relays have forgotten too.
    fn make_room(&mut self) -> Result<(), Fault> {
        let kept = self.games.iter().filter(|game| game.is_listed());
        if kept.clone().count() < MAX_GAMES {
            return Ok(());
        }
        let is_spare = |game: &&Session| {
            let is_done = game.table.round.is_over() && game.is_dormant(self.device.now());
            game.table.awaits_guest() || game.table.mark.is_none() || is_done
        };
        let oldest = kept.filter(is_spare).min_by_key(|game| game.table.changed_at);
        self.forget(&oldest.ok_or(Fault::TooManyGames)?.record.name.clone());
        Ok(())
    }

    /// Follows the games that other tabs have stored, and lets go of those that they have forgotten.
    pub(super) fn read_storage(&mut self) {
        self.games.iter_mut().for_each(|game| game.refresh(&self.device));
        // The open game comes first, and stays on the board.
        let mut is_open = self.is_open;
        self.games
            .retain(|game| std::mem::take(&mut is_open) || game.is_leaving || !game.is_forgotten);
        for key in self.device.keys() {
            let is_new = |name: &&str| self.games.iter().all(|game| game.record.name != *name);
            let invitation =
                record::name_in(&key).filter(is_new).and_then(|name| Invitation::read(name).ok());
            let record =
                invitation.and_then(|invitation| Record::load(invitation, &self.device).ok());
            if let Some(record) =
                record.filter(|record| record.is_stored() || record.party.has_stake())
            {
                let mut game = self.follow(record);
                game.keep_quiet(&self.device);
                self.games.push(game);
            }
        }
    }
}

fn take(games: &mut Vec<Session>, name: &str) -> Option<Session> {
    let index = games.iter().position(|game| game.record.name == name)?;
    Some(games.remove(index))
}
