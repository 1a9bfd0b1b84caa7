//! Moments and spans of time.

/// Milliseconds since 1970, by this device's clock.
pub type Time = u64;

pub const SECOND: Time = 1000;
pub const DAY: Time = 24 * 60 * 60 * SECOND;
/// How long an invitation can be taken up, and how long relays are asked to keep a message.
pub const LIFETIME: Time = 30 * DAY;
