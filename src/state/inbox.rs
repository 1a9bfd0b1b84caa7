//! This browser's live games, as the games dialog lists them.

use std::mem;

use super::Millis;
use super::live::{Awaited, LiveTable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inbox {
    /// Those that wait for the player come first, and then the latest.
    pub games: Vec<LiveTable>,
    /// The invitations of those that are listed only so that they can be brought back.
    forgotten: Vec<String>,
    /// When the list was last shown or changed.
    pub now: Millis,
}

impl Inbox {
    pub fn is_forgotten(&self, game: &LiveTable) -> bool {
        self.forgotten.contains(&game.invitation)
    }

    /// The games in which a friend is waiting for the player, or has ended a round unseen.
    pub fn waiting(&self) -> impl Iterator<Item = &LiveTable> {
        self.games.iter().filter(|game| {
            (game.awaited() == Awaited::You || game.is_unseen) && !self.is_forgotten(game)
        })
    }

    /// While the list is on view every row keeps its place, as a finger may be on its way there.
    pub(super) fn take(&mut self, mut news: Vec<LiveTable>, is_on_view: bool, now: Millis) {
        (self.now, self.forgotten) = (now, Vec::new());
        if !is_on_view {
            self.games.clear();
        }
        for game in &mut self.games {
            match news.iter().position(|new| new.invitation == game.invitation) {
                Some(index) => *game = news.remove(index),
                None => self.forgotten.push(game.invitation.clone()),
            }
        }
        let placed = self.games.len();
        let rank = |game: &LiveTable| (game.awaited(), Millis::MAX - game.changed_at);
        for new in news {
            let place = self.games[placed..].partition_point(|other| rank(other) <= rank(&new));
            self.games.insert(placed + place, new);
        }
    }

    /// Puts the list in order, for showing it anew.
    pub(super) fn tidy(&mut self, now: Millis) {
        let mut games = mem::take(&mut self.games);
        games.retain(|game| !self.is_forgotten(game));
        self.take(games, false, now);
    }
}
