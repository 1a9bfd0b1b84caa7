//! A signal for each concern of the state, so that a change wakes only those who read it.

use reactive_graph::prelude::*;
use reactive_graph::signal::{ReadSignal, WriteSignal, signal};

use crate::state::*;

macro_rules! declare_signals {
    ($($(#[$doc:meta])* $name:ident: $concern:ty,)*) => {
        /// The halves that components get.
        #[derive(Clone, Copy)]
        pub struct Signals {
            $($(#[$doc])* pub $name: ReadSignal<$concern>,)*
        }

        /// The halves that only `dispatch` gets.
        pub(super) struct Writers {
            $($name: WriteSignal<$concern>,)*
        }

        pub(super) fn signals(state: State) -> (Signals, Writers) {
            $(let $name = signal(state.$name);)*
            (Signals { $($name: $name.0,)* }, Writers { $($name: $name.1,)* })
        }

        impl Signals {
            /// The whole state as it is now, without subscribing.
            pub fn snapshot(&self) -> State {
                State { $($name: self.$name.get_untracked(),)* }
            }
        }

        impl Writers {
            pub(super) fn publish(&self, state: State) {
                $(set_if_changed(self.$name, state.$name);)*
            }
        }
    };
}
with_concerns!(declare_signals);

/// A signal notifies on every write, so an equal value must not count as one.
fn set_if_changed<T: PartialEq + Send + Sync + 'static>(signal: WriteSignal<T>, new: T) {
    signal.maybe_update(|old| std::mem::replace(old, new) != *old);
}
