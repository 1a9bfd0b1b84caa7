//! Plays live games through Nostr relays: everything but the sockets themselves.
//!
//! A [`Client`] is told what has happened, as an [`Input`], and answers with what should be done,
//! as [`Effect`]s. `web/live.js` is the other half.

mod device;
mod event;
mod invitation;
mod keys;
mod qr;
mod record;
mod relay;
mod session;
mod time;

use device::random;
pub use device::{Device, Effect, Input};
pub use event::MAX_FRAME_LENGTH;
use invitation::Invitation;
use record::Record;
pub use record::{KEY_PREFIX, MAX_GAMES};
use session::Session;
pub use time::Time;

use crate::rules::Game;
use crate::state::live::{Connection, Fault, Order, Report};

pub struct Client<D> {
    device: D,
    relay_count: usize,
    /// The page's own, without a query or a fragment.
    address: String,
    session: Option<Session>,
}

impl<D: Device> Client<D> {
    pub fn new(device: D, relay_count: usize, address: String) -> Client<D> {
        Client { device, relay_count, address, session: None }
    }

    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        let mut effects = Vec::new();
        match input {
            Input::Order(Order::Invite { game, name }) => {
                self.change_game(self.invite(game, &name), &mut effects);
            }
            Input::Order(Order::Open { invitation, host_name, guest_name }) => {
                self.change_game(self.find(&invitation, &host_name, &guest_name), &mut effects);
            }
            Input::Order(Order::Close) => self.close(&mut effects),
            Input::Order(Order::List) => effects.push(Effect::Report(self.list())),
            input => {
                if let Some(session) = &mut self.session {
                    session.handle(input, &self.device, &mut effects);
                }
            }
        }
        effects
    }

    fn invite(&self, game: Game, name: &str) -> Result<Record, Fault> {
        let host_secret = random(&self.device);
        let host = keys::public_key(&host_secret).ok_or(Fault::BadInvitation)?;
        let invitation = Invitation::new(game, self.device.now(), random(&self.device), host);
        Ok(Record::new(invitation, Some(host_secret), name))
    }

    /// This browser's seat at the invitation's game: the guest's, unless it holds the host's.
    fn find(&self, text: &str, host_name: &str, guest_name: &str) -> Result<Record, Fault> {
        let invitation = Invitation::read(text)?;
        // Where storage is blocked, the open game is the only copy.
        let open = self.session.as_ref().map(Session::record);
        let known = match open.filter(|record| record.invitation == invitation) {
            Some(record) => Some(record.clone()),
            None => Record::load(&self.device, &invitation)?,
        };
        let mut record = match known {
            Some(record) => record,
            None if invitation.has_expired(self.device.now()) => return Err(Fault::Expired),
            None => Record::new(invitation, None, guest_name),
        };
        record.seat.rename(if record.host_secret.is_some() { host_name } else { guest_name });
        Ok(record)
    }

    fn change_game(&mut self, record: Result<Record, Fault>, effects: &mut Vec<Effect>) {
        self.close(effects);
        match record.and_then(|record| Session::new(record, self.relay_count)) {
            Ok(session) => {
                self.session.insert(session).start(&self.device, effects);
                effects.extend(self.qr());
            }
            Err(fault) => effects.push(Effect::Report(Report::Fault(fault))),
        }
    }

    fn close(&mut self, effects: &mut Vec<Effect>) {
        if self.session.take().is_some() {
            effects.extend((0..self.relay_count).map(Effect::Disconnect));
        }
    }

    fn list(&self) -> Report {
        let records = Record::all(&self.device);
        Report::List(records.iter().map(|record| record.table(Connection::Offline)).collect())
    }

    fn qr(&self) -> Option<Effect> {
        let invitation = self.session.as_ref()?.record().invitation.text();
        qr::drawing(&format!("{}#live={invitation}", self.address)).map(Effect::Qr)
    }
}
