//! The way in, and the way out.

use std::collections::VecDeque;
use std::ops::Deref;

use reactive_graph::owner::{StoredValue, expect_context};
use reactive_graph::prelude::*;

use super::memos::Memos;
use super::signals::{Writers, signals};
use crate::rules::Game;
use crate::state::{Command, Input, Intent, News, State, World};

/// The world around the store. The defaults have none, which is all that prerendering needs.
pub trait Host: Send + Sync {
    /// Gives the state an input, with the time, chance and storage.
    fn take(&self, state: &mut State, input: Input) -> Vec<Command> {
        state.take(Vec::new(), input, World::default())
    }

    /// Carries out a command, once the signals have been written.
    fn run(&self, _store: Store, _command: Command) {}
}

impl Host for () {}

/// One pointer wide, because nearly every closure in the page captures it.
#[derive(Clone, Copy)]
pub struct Store(&'static Inner);

struct Inner {
    memos: Memos,
    writers: Writers,
    host: &'static dyn Host,
    /// While an input is being taken, those that its commands have sent.
    waiting: StoredValue<Option<VecDeque<Input>>>,
    held: StoredValue<Option<Intent>>,
}

impl Store {
    /// A store for a first visit to a game's page. It is the same at build time and in the browser,
    /// as hydration requires; a save arrives later, as news.
    pub fn new(host: &'static dyn Host, game: Game) -> Store {
        let (signals, writers) = signals(State::first_visit(game));
        let memos = Memos::new(signals);
        let (waiting, held) = Default::default();
        let inner = Inner { memos, writers, host, waiting, held };
        // The store lives as long as the page.
        Store(Box::leak(Box::new(inner)))
    }

    /// The store that `App` has provided.
    pub fn from_context() -> Store {
        expect_context()
    }

    /// For components: what the player did.
    pub fn dispatch(self, intent: Intent) {
        self.take(intent.into());
    }

    /// Keeps an intent back until [`Store::release`], or until any other input, which must not
    /// overtake it.
    pub fn hold(self, intent: Intent) {
        self.release();
        self.0.held.set_value(Some(intent));
    }

    pub fn release(self) {
        if let Some(intent) = self.0.held.try_update_value(Option::take).flatten() {
            self.dispatch(intent);
        }
    }

    /// For the host: what has happened outside.
    pub fn hear(self, news: News) {
        self.take(news.into());
    }

    /// An input that is sent while another is being taken waits its turn.
    pub fn take(self, input: Input) {
        self.release();
        let Inner { writers, host, waiting, .. } = self.0;
        if let Some(queue) = &mut *waiting.write_value() {
            return queue.push_back(input);
        }
        waiting.set_value(Some(VecDeque::from([input])));
        while let Some(input) =
            waiting.try_update_value(|queue| queue.as_mut()?.pop_front()).flatten()
        {
            let mut state = self.snapshot();
            let commands = host.take(&mut state, input);
            writers.publish(state);
            commands.into_iter().for_each(|command| host.run(self, command));
        }
        waiting.set_value(None);
    }
}

impl Deref for Store {
    type Target = Memos;

    fn deref(&self) -> &Memos {
        &self.0.memos
    }
}
