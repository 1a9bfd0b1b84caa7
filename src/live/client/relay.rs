//! One relay's socket: what it has been asked, and when to try it again or give up waiting.

use super::device::Effect;
use super::event::{self, PROBE, Sealed};
use super::time::{MINUTE, SECOND, Time};
use crate::state::live::Trouble;

/// How long a relay may take over any answer.
const PATIENCE: Time = 10 * SECOND;
/// How long it may be silent, while someone is waiting, before it is asked whether it is there.
const SILENCE: Time = 30 * SECOND;
const FIRST_PAUSE: Time = SECOND / 2;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Down,
    Opening,
    /// Nothing is published yet, or it might replace a fuller letter from another device.
    CatchingUp,
    Ready,
}

/// An event that awaits the relay's verdict. There is one at a time.
pub struct Pending {
    pub id: String,
    pub topic: String,
    pub created_at: u64,
}

#[derive(Default)]
pub struct Relay {
    index: usize,
    stage: Stage,
    pub trouble: Option<Trouble>,
    /// Whether it has answered a subscription since it last failed.
    pub is_heard: bool,
    filters: String,
    /// Each subscription has another id, so that a late answer can't pass for the present one's.
    subscriptions: u32,
    pending: Option<Pending>,
    /// When to give up waiting for a subscription or a verdict.
    answer_by: Option<Time>,
    heard_at: Time,
    probed_at: Option<Time>,
    connected_at: Time,
    /// When to connect again, or to publish again after a refusal.
    retry_at: Option<Time>,
    pause: Time,
}

impl Relay {
    pub fn new(index: usize) -> Relay {
        Relay { index, ..Relay::default() }
    }

    pub fn is_ready(&self) -> bool {
        self.stage == Stage::Ready
    }

    pub fn may_publish(&self) -> bool {
        self.is_ready() && self.pending.is_none() && self.retry_at.is_none()
    }

    /// Drops the socket, if there is one, so as to connect again at once.
    pub fn reset(&mut self, effects: &mut Vec<Effect>) {
        effects.extend((self.stage != Stage::Down).then_some(Effect::Disconnect(self.index)));
        *self = Relay { trouble: self.trouble, is_heard: self.is_heard, ..Relay::new(self.index) };
    }

    pub fn fail(&mut self, trouble: Trouble, now: Time, effects: &mut Vec<Effect>) {
        // One that takes a connection and drops it at once is not tried ever faster.
        let pause = if self.is_heard && self.trouble.is_none() && now > self.connected_at + SILENCE
        {
            0
        } else {
            self.pause
        };
        self.reset(effects);
        (self.pause, self.is_heard) = (pause, false);
        self.back_off(trouble, now);
    }

    pub fn back_off(&mut self, trouble: Trouble, now: Time) {
        let (shortest, longest) = match trouble {
            Trouble::RateLimited => (4 * SECOND, 15 * SECOND),
            Trouble::Unreachable | Trouble::Invalid => (FIRST_PAUSE, 30 * SECOND),
            // A relay that says no is asked less often than one that can't be reached.
            _ => (FIRST_PAUSE, 10 * MINUTE),
        };
        let pause = self.pause.max(shortest).min(longest);
        (self.trouble, self.retry_at, self.pause) = (Some(trouble), Some(now + pause), pause * 2);
    }

    pub fn succeed(&mut self) {
        (self.trouble, self.pause) = (None, 0);
    }

    /// Connects, subscribes, probes or gives up, whichever is due. Says whether it has connected.
    pub fn tend(
        &mut self,
        filters: &str,
        is_awaited: bool,
        now: Time,
        effects: &mut Vec<Effect>,
    ) -> bool {
        self.retry_at.take_if(|at| *at <= now);
        if self.limit().is_some_and(|limit| limit <= now) {
            self.fail(Trouble::Unreachable, now, effects);
        }
        match self.stage {
            Stage::Down if self.retry_at.is_none() => {
                (self.stage, self.answer_by, self.connected_at) =
                    (Stage::Opening, Some(now + PATIENCE), now);
                effects.push(Effect::Connect(self.index));
                return true;
            }
            Stage::CatchingUp | Stage::Ready if self.filters != filters => {
                if !self.filters.is_empty() {
                    effects
                        .push(Effect::Send(self.index, event::unsubscribe(&self.subscription())));
                }
                (self.stage, self.filters) = (Stage::CatchingUp, filters.into());
                self.subscriptions += 1;
                self.answer_by.get_or_insert(now + PATIENCE);
                effects.push(Effect::Send(
                    self.index,
                    event::subscribe(&self.subscription(), filters),
                ));
            }
            _ if self.probe_at(is_awaited).is_some_and(|at| at <= now) => {
                self.probed_at = Some(now);
                effects.push(Effect::Send(self.index, PROBE.into()));
            }
            _ => {}
        }
        false
    }

    /// When it next needs tending.
    pub fn deadline(&self, is_awaited: bool) -> Option<Time> {
        [self.retry_at, self.limit(), self.probe_at(is_awaited)].into_iter().flatten().min()
    }

    fn limit(&self) -> Option<Time> {
        self.probed_at.map(|at| at + PATIENCE).or(self.answer_by)
    }

    fn probe_at(&self, is_awaited: bool) -> Option<Time> {
        (is_awaited && self.is_ready() && self.limit().is_none()).then_some(self.heard_at + SILENCE)
    }

    fn subscription(&self) -> String {
        self.subscriptions.to_string()
    }

    pub fn is_subscription(&self, id: &str) -> bool {
        id == self.subscription()
    }

    pub fn open(&mut self) {
        self.stage = Stage::CatchingUp;
    }

    /// Anything that it says shows that the socket is alive.
    pub fn note_life(&mut self, now: Time) {
        (self.heard_at, self.probed_at) = (now, None);
    }

    pub fn catch_up(&mut self) {
        (self.stage, self.is_heard) = (Stage::Ready, true);
        self.answer_by.take_if(|_| self.pending.is_none());
    }

    pub fn publish(&mut self, topic: &str, event: &Sealed, now: Time) -> Effect {
        self.pending = Some(Pending {
            id: event.id.clone(),
            topic: topic.into(),
            created_at: event.created_at,
        });
        self.answer_by = Some(now + PATIENCE);
        Effect::Send(self.index, event.frame.clone())
    }

    /// The event that a verdict is about, if one was awaited.
    pub fn take_pending(&mut self, id: &str) -> Option<Pending> {
        let pending = self.pending.take_if(|pending| pending.id == id)?;
        self.answer_by.take_if(|_| self.stage == Stage::Ready);
        Some(pending)
    }
}
