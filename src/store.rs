//! The one store: the signals, the memos derived from them, and `dispatch`, their only writer.

use std::ops::Deref;

use leptos::prelude::*;

use crate::engine::Mistake;
use crate::rules::{Line, Mark, Outcome, Position};
use crate::state::{Event, History, Intent, Millis, Notice, Scores, Session, Settings, State};

/// The world around the store. The defaults do nothing, which is all that prerendering needs.
pub trait Host: Send + Sync {
    fn now(&self) -> Millis {
        0
    }

    /// Called before each intent, for anything that must be taken in first.
    fn news(&self) -> Option<Intent> {
        None
    }

    /// Called after each intent, with the new state and what has happened.
    fn follow(&self, _store: Store, _state: &State, _events: &[Event]) {}
}

impl Host for () {}

/// One pointer wide, because nearly every closure in the page captures it.
#[derive(Clone, Copy)]
pub struct Store(&'static Parts);

pub struct Parts {
    signals: Signals,
    host: &'static dyn Host,
    whole: Memo<State>,
    /// The position on view.
    pub squares: Memo<Position>,
    pub winner: Memo<Option<Mark>>,
    pub winning_lines: Memo<Vec<Line>>,
    pub is_draw: Memo<bool>,
    pub next_player: Memo<Mark>,
    pub mistakes: Memo<Vec<Mistake>>,
    pub notice: Memo<Option<Notice>>,
}

#[derive(Clone, Copy)]
struct Signals {
    history: RwSignal<History>,
    current_move: RwSignal<usize>,
    scores: RwSignal<Scores>,
    settings: RwSignal<Settings>,
    session: RwSignal<Session>,
}

impl Store {
    /// A store for a first visit. It is the same on the server and in the browser, as hydration
    /// requires; a save arrives later, as an intent.
    pub fn new(host: &'static dyn Host) -> Store {
        let signals = Signals::new(State::default());
        let Signals { history, current_move, .. } = signals;
        let whole = Memo::new(move |_| signals.get());
        let squares = Memo::new(move |_| history.read().round.position(current_move.get()));
        let mistakes = Memo::new(move |_| history.read().mistakes());
        // The store lives as long as the page.
        Store(Box::leak(Box::new(Parts {
            signals,
            host,
            whole,
            squares,
            winner: Memo::new(move |_| squares.read().outcome().and_then(Outcome::winner)),
            winning_lines: Memo::new(move |_| squares.read().lines()),
            is_draw: Memo::new(move |_| squares.read().outcome() == Some(Outcome::Draw)),
            next_player: Memo::new(move |_| squares.read().turn()),
            mistakes,
            notice: Memo::new(move |_| whole.read().notice(&mistakes.read())),
        })))
    }

    /// The store that `App` has provided.
    pub fn from_context() -> Store {
        expect_context()
    }

    /// The whole state, to ask it questions. Reading it subscribes to every signal, which suits
    /// cheap questions: an unchanged answer writes nothing. Costly ones have memos of their own.
    pub fn state(&self) -> impl Deref<Target = State> + use<> {
        self.whole.read()
    }

    /// The whole state as it is now, without subscribing.
    pub fn snapshot(&self) -> State {
        self.whole.get_untracked()
    }

    pub fn history(&self) -> impl Deref<Target = History> + use<> {
        self.signals.history.read()
    }

    pub fn current_move(&self) -> usize {
        self.signals.current_move.get()
    }

    pub fn dispatch(&self, intent: Intent) {
        let (mut state, now) = (self.snapshot(), self.host.now());
        let mut events = self.host.news().map(|news| state.apply(news, now)).unwrap_or_default();
        events.append(&mut state.apply(intent, now));
        self.signals.set(&state);
        self.host.follow(*self, &state, &events);
    }
}

impl Deref for Store {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        self.0
    }
}

impl Signals {
    fn new(state: State) -> Signals {
        Signals {
            history: RwSignal::new(state.history),
            current_move: RwSignal::new(state.current_move),
            scores: RwSignal::new(state.scores),
            settings: RwSignal::new(state.settings),
            session: RwSignal::new(state.session),
        }
    }

    fn get(self) -> State {
        State {
            history: self.history.get(),
            current_move: self.current_move.get(),
            scores: self.scores.get(),
            settings: self.settings.get(),
            session: self.session.get(),
        }
    }

    fn set(self, state: &State) {
        set_if_changed(self.history, &state.history);
        set_if_changed(self.current_move, &state.current_move);
        set_if_changed(self.scores, &state.scores);
        set_if_changed(self.settings, &state.settings);
        set_if_changed(self.session, &state.session);
    }
}

/// A signal notifies on every write, so an equal value must not be written.
fn set_if_changed<T: Clone + PartialEq + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}
