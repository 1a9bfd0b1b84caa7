//! Every number that the search can be tuned by. `docs/search.md` says how to test a change.
//!
//! A value runs from -1, for a loss, to 1.

/// A move's doubt is this much, and this share of the error that the network expects of its
/// estimate. It shrinks with the square root of the move's visits.
pub const LEAST_DOUBT: f32 = 0.03;
pub const DOUBT_PER_ERROR: f32 = 0.22;

/// The upper confidence bound (UCB) adds so many times the doubt: the parent's visits to the power
/// of 3/8, by square roots because those are quick.
pub fn exploration(visits: f32) -> f32 {
    let fourth_root = visits.sqrt().sqrt();
    fourth_root * fourth_root.sqrt()
}

/// The final choice is by the lower confidence bound (LCB), which takes off so many times the doubt.
pub const CAUTION: f32 = 1.0;

/// Minimax backup: how far a value on its way up the tree is drawn towards that of the best reply. A
/// plain mean would count every poor reply that was tried, though the other side need play none.
pub const MINIMAX_SHARE: f32 = 0.17;

/// A move gets this share of its past visits in one batch. So few more would seldom change the
/// choice, and a batch saves walking down from the root for each.
pub const BATCH_SHARE: f32 = 0.125;

/// A full tree forgets what follows a move that has had less than this share of all the visits.
pub const RARE_SHARE: f32 = 1.0 / 50_000.0;
