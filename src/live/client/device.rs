//! All that passes between the client and the device that it runs on.

use serde::Serialize;

use super::time::Time;
use crate::state::live::{Order, Report};
use crate::state::saving::Storage;

/// What the client needs at once, and so can't ask for by an [`Effect`].
pub trait Device: Storage {
    /// Since 1970, by a clock that may be wrong and may be set.
    fn now(&self) -> Time;
    /// Since the page opened, whatever is done to that clock.
    fn uptime(&self) -> Time;
    fn is_on_view(&self) -> bool;
    /// Fills `bytes` with randomness that is fit for keys.
    fn randomise(&self, bytes: &mut [u8]);
}

/// A relay is known by its place in the page's list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Order(Order),
    Opened(usize),
    Heard(usize, String),
    Closed(usize),
    /// The time asked for by [`Effect::Alarm`] has passed.
    Alarm,
    /// The page has woken or the network has changed, so no socket can be trusted.
    Woke,
    /// Another tab has written to storage.
    Stored,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub enum Effect {
    Report(Report),
    /// Replaces any socket to this relay.
    Connect(usize),
    Send(usize, String),
    Disconnect(usize),
    /// In so many milliseconds. It replaces any earlier alarm.
    Alarm(Time),
}

pub fn random<const LENGTH: usize>(device: &impl Device) -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    device.randomise(&mut bytes);
    bytes
}
