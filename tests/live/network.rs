//! Browsers, and relays that keep one letter of each key, with a bad network between them.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use tic_tac_toe::state::live::Fault;

use crate::support::Browser;

pub struct Device {
    pub browser: Browser,
    published: Rc<str>,
}

#[derive(Clone, Copy)]
enum Address {
    Relay(usize),
    Device(usize),
}

#[derive(Clone)]
struct Packet {
    to: Address,
    key: String,
    text: Rc<str>,
}

#[derive(Default)]
pub struct Network {
    /// One that is lost leaves a gap.
    pub devices: Vec<Option<Device>>,
    relays: [BTreeMap<String, Rc<str>>; 2],
    in_flight: VecDeque<Packet>,
    /// The length of each letter published.
    pub lengths: Vec<usize>,
    pub overrulings: usize,
}

impl Network {
    pub fn add(&mut self, browser: Browser) -> usize {
        self.devices.push(Some(Device { browser, published: "".into() }));
        self.connect(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn present(&self) -> Vec<usize> {
        (0..self.devices.len()).filter(|&device| self.devices[device].is_some()).collect()
    }

    pub fn browser(&self, device: usize) -> &Browser {
        &self.devices[device].as_ref().unwrap().browser
    }

    /// Changes a browser, which then publishes whatever is new.
    pub fn change(&mut self, device: usize, change: impl FnOnce(&mut Browser)) {
        let Some(Device { browser, published }) = &mut self.devices[device] else { return };
        change(browser);
        if browser.party.has_stake() && browser.party.letter() != **published {
            self.publish(device);
        }
    }

    /// Asks each relay what it has, and gives it this browser's letter if it lacks any of it.
    pub fn connect(&mut self, device: usize) {
        let to = Address::Device(device);
        let kept = self.relays.iter().flatten();
        self.in_flight.extend(kept.map(|(key, text)| Packet {
            to,
            key: key.clone(),
            text: text.clone(),
        }));
        let Browser { pen, party } = self.browser(device);
        let covers = |relay: &BTreeMap<String, Rc<str>>| {
            relay.get(&pen.0).is_some_and(|kept| party.is_covered_by(kept))
        };
        if party.has_stake() && !self.relays.iter().all(covers) {
            self.publish(device);
        }
    }

    pub fn wipe(&mut self, relay: usize) {
        self.relays[relay].clear();
    }

    fn publish(&mut self, sender: usize) {
        let Device { browser, published } = self.devices[sender].as_mut().unwrap();
        *published = browser.party.letter().into();
        self.lengths.push(published.len());
        for to in (0..self.relays.len()).map(Address::Relay) {
            self.in_flight.push_back(Packet {
                to,
                key: browser.pen.0.clone(),
                text: published.clone(),
            });
        }
    }

    /// Drops, repeats or delivers some packet, if any is on its way.
    pub fn stumble(&mut self, rng: &mut Rng) {
        let Some(packet) =
            rng.choice(0..self.in_flight.len()).and_then(|index| self.in_flight.remove(index))
        else {
            return;
        };
        match rng.u8(..10) {
            0..=1 => {}
            2 => self.in_flight.extend([packet.clone(), packet]),
            _ => self.deliver(packet),
        }
    }

    /// Delivers everything in order, until nobody has more to say.
    pub fn flow(&mut self) {
        let published = self.lengths.len();
        while let Some(packet) = self.in_flight.pop_front() {
            self.deliver(packet);
            assert!(self.lengths.len() < published + 80, "the browsers never stop talking");
        }
    }

    /// Everyone comes back, until the relays have all that anyone has to say.
    pub fn reconnect_all(&mut self) {
        for _ in 0..10 {
            self.flow();
            let published = self.lengths.len();
            self.present().into_iter().for_each(|device| self.connect(device));
            self.flow();
            if self.lengths.len() == published {
                return;
            }
        }
        panic!("the browsers never settle");
    }

    fn deliver(&mut self, packet: Packet) {
        match packet.to {
            // A browser reads an event once, however many relays bring it.
            Address::Relay(relay) => {
                if !self.relays.iter().any(|kept| kept.get(&packet.key) == Some(&packet.text)) {
                    let copy = |reader| Packet { to: Address::Device(reader), ..packet.clone() };
                    self.in_flight.extend(self.present().into_iter().map(copy));
                }
                self.relays[relay].insert(packet.key, packet.text);
            }
            Address::Device(device) => {
                let mut result = Ok(());
                self.change(device, |browser| result = browser.read(&packet.key, &packet.text));
                match result {
                    Ok(()) => {}
                    Err(Fault::Overruled) => self.overrulings += 1,
                    Err(fault) => panic!("{fault:?} for the honest {}", packet.text),
                }
            }
        }
    }
}
