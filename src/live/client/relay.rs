//! One relay as one game sees it: what it holds, and when to try it again or give up waiting.

use super::device::Effect;
use super::event::Event;
use super::time::{SECOND, Time};

/// How long a relay may take over any answer.
const PATIENCE: Time = 10 * SECOND;
const FIRST_PAUSE: Time = SECOND / 2;
const LONGEST_PAUSE_TO_CONNECT: Time = 30 * SECOND;
/// A relay that says no is asked less often than one that can't be reached.
const LONGEST_PAUSE_TO_PUBLISH: Time = 600 * SECOND;

/// How the last attempt to have it hold the game went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Health {
    Untried,
    Works,
    Fails,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Down,
    /// Nothing is published yet, or it might replace a fuller message from another device.
    CatchingUp,
    Ready,
    /// Still listened to, since it may take the friend's messages.
    Refusing,
}

/// The seat's latest event that the relay has, or has been sent.
struct Held {
    id: String,
    created_at: u64,
    /// The message of this device's for which it will do.
    message: String,
}

pub struct Relay {
    index: usize,
    pub health: Health,
    stage: Stage,
    held: Option<Held>,
    /// When to stop waiting, or to try again. None while all is well.
    pub deadline: Option<Time>,
    pause: Time,
    connected_at: Time,
}

impl Relay {
    pub fn new(index: usize) -> Relay {
        Relay {
            index,
            health: Health::Untried,
            stage: Stage::Down,
            held: None,
            deadline: None,
            pause: FIRST_PAUSE,
            connected_at: 0,
        }
    }

    pub fn connect_afresh(&mut self, now: Time) -> Effect {
        self.pause = FIRST_PAUSE;
        self.connect(now)
    }

    fn connect(&mut self, now: Time) -> Effect {
        // It may have lost the game since.
        self.held = None;
        (self.stage, self.deadline) = (Stage::CatchingUp, Some(now + PATIENCE));
        self.connected_at = now;
        Effect::Connect(self.index)
    }

    pub fn disconnect(&mut self, now: Time) -> Effect {
        if self.health == Health::Works && now > self.connected_at + LONGEST_PAUSE_TO_CONNECT {
            self.pause = FIRST_PAUSE;
        }
        self.fail(Stage::Down, LONGEST_PAUSE_TO_CONNECT, now);
        Effect::Disconnect(self.index)
    }

    fn fail(&mut self, stage: Stage, longest_pause: Time, now: Time) {
        let pause = self.pause.min(longest_pause);
        (self.health, self.stage, self.held) = (Health::Fails, stage, None);
        (self.deadline, self.pause) = (Some(now + pause), pause * 2);
    }

    pub fn check_deadline(&mut self, now: Time) -> Option<Effect> {
        self.deadline.take_if(|deadline| *deadline <= now)?;
        match self.stage {
            Stage::Down => Some(self.connect(now)),
            Stage::CatchingUp | Stage::Ready => Some(self.disconnect(now)),
            Stage::Refusing => {
                self.stage = Stage::Ready;
                None
            }
        }
    }

    pub fn catch_up(&mut self) {
        if self.stage == Stage::CatchingUp {
            (self.stage, self.deadline) = (Stage::Ready, None);
            if self.held.is_some() {
                self.health = Health::Works;
            }
        }
    }

    pub fn lacks(&self, message: &str) -> bool {
        self.stage == Stage::Ready && self.held.as_ref().is_none_or(|held| held.message != message)
    }

    pub fn publish(&mut self, event: &Event, frame: &str, now: Time) -> Effect {
        self.held = event.message.clone().map(|message| held(event, message));
        self.deadline.get_or_insert(now + PATIENCE);
        Effect::Send(self.index, frame.into())
    }

    /// Takes the relay's answer to an event, and returns the message if it was accepted.
    pub fn hear_verdict(&mut self, id: &str, is_accepted: bool, now: Time) -> Option<String> {
        let message = self.held.as_ref().filter(|held| held.id == id)?.message.clone();
        if is_accepted {
            self.pause = FIRST_PAUSE;
            self.succeed();
        } else {
            self.fail(Stage::Refusing, LONGEST_PAUSE_TO_PUBLISH, now);
        }
        is_accepted.then_some(message)
    }

    /// Notes an event of the seat's own that the relay has sent, and the message that it covers.
    pub fn hear_own(&mut self, event: &Event, covered: Option<String>) {
        let is_old_news = |held: &Held| held.id == event.id || held.created_at > event.created_at;
        if !self.held.as_ref().is_some_and(is_old_news) {
            self.held = covered.map(|message| held(event, message));
            if self.held.is_some() && self.stage != Stage::CatchingUp {
                self.succeed();
            }
        }
    }

    fn succeed(&mut self) {
        (self.health, self.stage, self.deadline) = (Health::Works, Stage::Ready, None);
    }
}

fn held(event: &Event, message: String) -> Held {
    Held { id: event.id.clone(), created_at: event.created_at, message }
}
