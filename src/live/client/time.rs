//! Moments and spans of time.

/// In milliseconds.
pub type Time = u64;

pub const SECOND: Time = 1000;
pub const MINUTE: Time = 60 * SECOND;
pub const DAY: Time = 24 * 60 * MINUTE;
/// How long an invitation can be taken up, and how long relays are asked to keep a message.
pub const LIFETIME: Time = 30 * DAY;
