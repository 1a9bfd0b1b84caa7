use super::MoveClock;

/// Milliseconds on the wall clock, which, unlike a timer, goes on while the machine sleeps.
pub type Millis = u64;

/// The time left for one move. It works from a deadline, so a late timer gives nobody extra time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// As of the last tick or pause.
    left: u32,
    deadline: Option<Millis>,
    /// False until a person has touched the game, so that nobody loses without playing.
    armed: bool,
}

impl Clock {
    pub fn seconds_left(self) -> u32 {
        self.left.div_ceil(1000)
    }

    /// While the clock runs, the milliseconds from its last tick until the seconds change.
    pub fn next_tick(self) -> Option<u32> {
        self.deadline.map(|_| self.left.saturating_sub(1) % 1000 + 1)
    }

    pub(super) fn has_run_out(self, now: Millis) -> bool {
        self.deadline.is_some_and(|deadline| now >= deadline)
    }

    pub(super) fn arm(&mut self) {
        self.armed = true;
    }

    /// Gives the whole allowance again.
    pub(super) fn refill(&mut self, allowance: MoveClock) {
        self.left = allowance as u32 * 1000;
        self.deadline = None;
    }

    /// How many whole seconds of the allowance are gone.
    pub(super) fn spent(self, allowance: MoveClock) -> u8 {
        (allowance as u8).saturating_sub(self.seconds_left() as u8)
    }

    /// Gives what is left after so many seconds. Those of a longer allowance may leave nothing, and
    /// are then forgotten.
    pub(super) fn wind(&mut self, allowance: MoveClock, spent: u8) {
        self.refill(allowance);
        if spent < allowance as u8 {
            self.left -= u32::from(spent) * 1000;
        }
    }

    /// The same, and waits to be armed.
    pub(super) fn stand_by(&mut self, allowance: MoveClock, spent: u8) {
        self.wind(allowance, spent);
        self.armed = false;
    }

    /// Keeps the time that is left, and waits to be armed.
    pub(super) fn hold(&mut self, now: Millis) {
        self.pause(now);
        self.armed = false;
    }

    pub(super) fn pause(&mut self, now: Millis) {
        if let Some(deadline) = self.deadline.take() {
            // A system clock that was set back must not add time.
            self.left = deadline.saturating_sub(now).min(self.left.into()) as u32;
        }
    }

    pub(super) fn run(&mut self, now: Millis) {
        if self.armed && self.left > 0 && self.deadline.is_none() {
            self.deadline = Some(now + Millis::from(self.left));
        }
    }
}
