//! Devices, and relays that keep one message of each seat, with a bad network between them.

use fastrand::Rng;
use tic_tac_toe::live::protocol::Seat;
use tic_tac_toe::rules::{ByMark, Game, Mark};
use tic_tac_toe::state::live::{Act, Fault};

pub struct Device {
    pub mark: Mark,
    pub seat: Seat,
    published: String,
}

#[derive(Clone, Copy)]
enum Address {
    Relay(usize),
    Device(usize),
}

#[derive(Clone)]
struct Packet {
    to: Address,
    sender: usize,
    text: String,
}

#[derive(Default)]
pub struct Network {
    pub devices: Vec<Device>,
    relays: [ByMark<Option<Packet>>; 2],
    in_flight: Vec<Packet>,
    /// The length of each message published.
    pub lengths: Vec<usize>,
    pub overrulings: usize,
}

impl Network {
    pub fn join(&mut self, game: Game, mark: Mark) {
        let seat = Seat::new(game, mark, "Someone");
        self.devices.push(Device { mark, published: seat.message(), seat });
        self.connect(self.devices.len() - 1);
    }

    pub fn act(&mut self, device: usize, act: Act) {
        self.devices[device].seat.act(act);
        self.publish_news(device);
    }

    /// Asks each relay what it has, and gives it this seat's message if it lacks any of it.
    pub fn connect(&mut self, device: usize) {
        let Device { mark, seat, published } = &self.devices[device];
        let mut is_covered = true;
        for relay in &self.relays {
            let kept = Mark::BOTH.into_iter().filter_map(|mark| relay[mark].clone());
            self.in_flight.extend(kept.map(|kept| Packet { to: Address::Device(device), ..kept }));
            let covers = |kept: &Packet| kept.text == *published || seat.is_covered_by(&kept.text);
            is_covered &= relay[*mark].as_ref().is_some_and(covers);
        }
        if !is_covered {
            self.publish(device);
        }
    }

    pub fn wipe(&mut self, relay: usize) {
        self.relays[relay] = ByMark::default();
    }

    pub fn publish_news(&mut self, device: usize) {
        let Device { seat, published, .. } = &mut self.devices[device];
        let message = seat.message();
        if message != *published {
            *published = message;
            self.publish(device);
        }
    }

    fn publish(&mut self, sender: usize) {
        let text = &self.devices[sender].published;
        self.lengths.push(text.len());
        for to in (0..self.relays.len()).map(Address::Relay) {
            self.in_flight.push(Packet { to, sender, text: text.clone() });
        }
    }

    /// Drops, repeats or delivers some packet, if any is on its way.
    pub fn stumble(&mut self, rng: &mut Rng) {
        let Some(index) = rng.choice(0..self.in_flight.len()) else { return };
        let packet = self.in_flight.remove(index);
        match rng.u8(..10) {
            0..=1 => {}
            2 => self.in_flight.extend([packet.clone(), packet]),
            _ => self.deliver(packet),
        }
    }

    /// Delivers everything in order, until nobody has more to say.
    pub fn flow(&mut self) {
        let published = self.lengths.len();
        while !self.in_flight.is_empty() {
            let packet = self.in_flight.remove(0);
            self.deliver(packet);
            assert!(self.lengths.len() < published + 30, "the seats never stop talking");
        }
    }

    fn deliver(&mut self, packet: Packet) {
        let from = self.devices[packet.sender].mark;
        match packet.to {
            Address::Relay(relay) => {
                let readers = (0..self.devices.len()).filter(|&reader| reader != packet.sender);
                let copy = |reader| Packet { to: Address::Device(reader), ..packet.clone() };
                self.in_flight.extend(readers.map(copy));
                self.relays[relay][from] = Some(packet);
            }
            Address::Device(device) => {
                match self.devices[device].seat.receive(from, &packet.text) {
                    Ok(()) => {}
                    Err(Fault::Overruled) => self.overrulings += 1,
                    Err(fault) => panic!("{fault:?} for the honest {}", packet.text),
                }
                self.publish_news(device);
            }
        }
    }
}
