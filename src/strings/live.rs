//! A game with a friend elsewhere.

use super::catalog::{say, text};
use super::controls::game_name;
use super::scores::isolated;
use crate::state::live::{Fault, LiveRound, Proposal};
use crate::state::{LiveNews, shown_name};

pub(super) fn live_news(news: LiveNews) -> &'static str {
    match news {
        LiveNews::Connecting => text!("live-connecting"),
        LiveNews::AwaitingGuest => text!("live-awaiting"),
        LiveNews::Joined => text!("live-joined"),
        LiveNews::Offline => text!("live-offline"),
        LiveNews::Asked(Proposal::Undo) => text!("live-asked-undo"),
        LiveNews::Asked(Proposal::Draw) => text!("live-asked-draw"),
        LiveNews::Asked(Proposal::Rematch) => text!("live-asked-rematch"),
        LiveNews::Asking(Proposal::Undo) => text!("live-asking-undo"),
        LiveNews::Asking(Proposal::Draw) => text!("live-asking-draw"),
        LiveNews::Asking(Proposal::Rematch) => text!("live-asking-rematch"),
        LiveNews::Declined(Proposal::Undo) => text!("live-declined-undo"),
        LiveNews::Declined(Proposal::Draw) => text!("live-declined-draw"),
        LiveNews::Declined(Proposal::Rematch) => text!("live-declined-rematch"),
    }
}

pub(super) fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::NoModule => text!("live-no-module"),
        Fault::BadInvitation => text!("live-bad-invitation"),
        Fault::Expired => text!("live-expired"),
        Fault::Unreadable => text!("live-unreadable"),
        Fault::IllegalMove => text!("live-illegal"),
        Fault::RewrittenHistory => text!("live-rewritten"),
        Fault::NewerRelease => text!("live-newer"),
        Fault::Overruled => text!("live-overruled"),
        Fault::CannotSave => text!("live-cannot-save"),
    }
}

/// A game under way: what and with whom, and whose turn it is.
pub fn live_game(live: &LiveRound) -> (String, &'static str) {
    let game = game_name(live.game);
    let title = match live.friend.as_deref().and_then(shown_name) {
        Some(name) => say!("live-with-name", game = game, name = isolated(&name)),
        None => say!("live-with-friend", game = game),
    };
    // The list is of what this browser last heard.
    let state = match live.next() {
        Some(next) if next == live.mark => text!("live-your-turn"),
        Some(_) => text!("live-their-turn"),
        None => text!("live-over"),
    };
    (title, state)
}
