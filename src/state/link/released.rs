//! Released names that newer code has superseded.

use super::{BadLink, Link, parse};
use crate::rules::Round;

/// The moves of a link to a round. Superseded by [`parse`].
pub fn read(fragment: &str) -> Result<Option<Round>, BadLink> {
    Ok(match parse(fragment)? {
        Some(Link::Round { history, .. }) => Some(history.round),
        Some(Link::Puzzle(_)) | None => None,
    })
}
