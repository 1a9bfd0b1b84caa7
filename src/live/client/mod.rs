//! Plays live games through Nostr relays: everything but the sockets themselves.
//!
//! A [`Client`] is told what has happened, as an [`Input`], and answers with what should be done,
//! as [`Effect`]s. `web/live.js` is the other half.

mod device;
mod event;
mod input;
mod invitation;
mod keys;
mod orders;
mod record;
mod relay;
mod session;
mod time;
mod traffic;

pub use device::{Device, Effect, Input};
pub use event::MAX_FRAME_LENGTH;
pub use record::KEY_PREFIX;
use relay::Relay;
use session::Session;
pub use time::Time;

use crate::state::live::{Connection, LiveTable, Person, Report, Trouble};

pub struct Client<D> {
    device: D,
    relays: Vec<Relay>,
    /// Every game that this browser has a part in, and the open one, which comes first.
    games: Vec<Session>,
    is_open: bool,
    /// Until the page closes, opening one brings it back.
    forgotten: Vec<Session>,
    me: Option<Person>,
    /// What the page was last told.
    shown: Shown,
    effects: Vec<Effect>,
}

#[derive(Default)]
struct Shown {
    table: Option<LiveTable>,
    line: Option<(Connection, Option<Trouble>)>,
    list: Option<Vec<LiveTable>>,
}

impl<D: Device> Client<D> {
    pub fn new(device: D, relay_count: usize) -> Client<D> {
        let relays = (0..relay_count).map(Relay::new).collect();
        let (games, forgotten, shown, effects) = Default::default();
        let mut client =
            Client { device, relays, games, is_open: false, forgotten, me: None, shown, effects };
        client.read_storage();
        client
    }

    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        match input {
            Input::Order(order) => {
                if let Err(fault) = self.obey(order) {
                    self.effects.push(Effect::Report(Report::Fault(fault)));
                }
            }
            Input::Opened(relay) => self.relays[relay].open(),
            Input::Heard(relay, text) => _ = self.hear(relay, &text),
            Input::Closed(relay) => self.relays[relay].fail(
                Trouble::Unreachable,
                self.device.uptime(),
                &mut self.effects,
            ),
            Input::Woke => self.relays.iter_mut().for_each(|relay| relay.reset(&mut self.effects)),
            Input::Stored => self.read_storage(),
            Input::Alarm => {}
        }
        self.let_go_of_removed();
        self.tend_relays();
        if self.is_open {
            self.games[0].note_seen(&self.device);
        }
        self.report();
        std::mem::take(&mut self.effects)
    }

    fn open_game(&self) -> Option<&Session> {
        self.games.first().filter(|_| self.is_open)
    }

    /// A game's table comes before its faults.
    fn report(&mut self) {
        let mut reports = Vec::new();
        if let Some(game) = self.open_game() {
            let (table, line) = (game.table.clone(), self.line(game));
            if self.shown.table.as_ref() != Some(&table) {
                reports.push(Report::Table(Box::new(self.shown.table.insert(table).clone())));
            }
            if self.shown.line.replace(line) != Some(line) {
                reports.push(Report::Line(line.0, line.1));
            }
            reports.extend(self.games[0].fault.take().map(Report::Fault));
        }
        let listed = self.games.iter().filter(|game| game.is_listed()).map(|game| &game.table);
        if self.shown.list.as_ref().is_none_or(|list| !listed.clone().eq(list)) {
            reports.push(Report::List(self.shown.list.insert(listed.cloned().collect()).clone()));
        }
        self.effects.extend(reports.into_iter().map(Effect::Report));
    }
}
