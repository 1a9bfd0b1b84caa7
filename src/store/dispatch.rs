//! The way in, and the way out.

use std::collections::VecDeque;
use std::iter;
use std::ops::Deref;

use leptos::prelude::*;

use super::Parts;
use super::signals::Signals;
use crate::state::{Command, Event, Intent, Millis, State};

/// The world around the store. The defaults do nothing, which is all that prerendering needs.
pub trait Host: Send + Sync {
    fn now(&self) -> Millis {
        0
    }

    /// Asked before each intent, until it has no more, for anything that must be taken in first.
    fn news(&self) -> Option<Intent> {
        None
    }

    /// Carries out a command. The signals already hold `state`.
    fn run(&self, store: Store, state: &State, command: Command) {
        if let Command::Report(events) = command {
            self.follow(store, state, &events);
        }
    }

    /// For a host that only watches: what each intent did.
    fn follow(&self, _store: Store, _state: &State, _events: &[Event]) {}
}

impl Host for () {}

/// One pointer wide, because nearly every closure in the page captures it.
#[derive(Clone, Copy)]
pub struct Store(&'static Inner);

struct Inner {
    parts: Parts,
    host: &'static dyn Host,
    /// The intent being taken, and behind it those that its commands have sent.
    queue: StoredValue<VecDeque<Intent>>,
}

impl Store {
    /// A store for a first visit. It is the same on the server and in the browser, as hydration
    /// requires; a save arrives later, as an intent.
    pub fn new(host: &'static dyn Host) -> Store {
        let signals = Signals::default();
        signals.scatter(State::default());
        // The store lives as long as the page.
        Store(Box::leak(Box::new(Inner {
            parts: Parts::new(signals),
            host,
            queue: StoredValue::default(),
        })))
    }

    /// The store that `App` has provided.
    pub fn from_context() -> Store {
        expect_context()
    }

    /// The whole state as it is now, without subscribing.
    pub fn snapshot(&self) -> State {
        untrack(|| self.signals.gather())
    }

    /// Sends an intent. One sent while another is being taken waits its turn.
    pub fn dispatch(&self, intent: Intent) {
        let queue = self.0.queue;
        let is_busy = !queue.read_value().is_empty();
        queue.write_value().push_back(intent);
        if is_busy {
            return;
        }
        while let Some(intent) = queue.with_value(|waiting| waiting.front().cloned()) {
            self.take(intent);
            queue.write_value().pop_front();
        }
    }

    fn take(self, intent: Intent) {
        let host = self.0.host;
        let mut state = self.snapshot();
        let commands = state.take(iter::from_fn(|| host.news()).collect(), intent, host.now());
        self.signals.scatter(state.clone());
        for command in commands {
            host.run(self, &state, command);
        }
    }
}

impl Deref for Store {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0.parts
    }
}
