//! A game with a friend elsewhere.

use super::scores::isolated;
use super::setting;
use crate::state::live::{Fault, LiveRound, Proposal};
use crate::state::{LiveNews, Setting};

pub const UNSENT: &str = "Not sent yet";
pub const LIVE_GAMES: &str = "Games with friends";
pub const QR_CODE: &str = "QR code of the link, for your friend to scan";

pub(super) fn live_news(news: LiveNews) -> &'static str {
    match news {
        LiveNews::Connecting => "Opening the live game…",
        LiveNews::AwaitingGuest => {
            "Send your friend the link, or let them scan it. You can play before they join."
        }
        LiveNews::Joined => "Your friend has joined.",
        LiveNews::Offline => {
            "No connection to your friend. Your moves wait until there is, or you can go on by message."
        }
        LiveNews::Asked(Proposal::Undo) => "Your friend asks to take back their last move.",
        LiveNews::Asked(Proposal::Draw) => "Your friend offers a draw.",
        LiveNews::Asked(Proposal::Rematch) => "Your friend asks for a rematch.",
        LiveNews::Asking(Proposal::Undo) => {
            "You asked to take back your last move. Your friend hasn't answered yet."
        }
        LiveNews::Asking(Proposal::Draw) => "You offered a draw. Your friend hasn't answered yet.",
        LiveNews::Asking(Proposal::Rematch) => {
            "You asked for a rematch. Your friend hasn't answered yet."
        }
        LiveNews::Declined(Proposal::Undo) => "Your friend said no, so your move stays.",
        LiveNews::Declined(Proposal::Draw) => "Your friend said no to a draw.",
        LiveNews::Declined(Proposal::Rematch) => "Your friend said no to a rematch.",
    }
}

pub(super) fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::NoModule => "Live play didn't load. Check your connection and try again.",
        Fault::BadInvitation => {
            "This invitation is damaged or cut short. Ask for it to be sent again."
        }
        Fault::Expired => "This invitation has expired. Ask your friend for a new one.",
        Fault::Unreadable => "A message from your friend couldn't be read, so it was ignored.",
        Fault::IllegalMove => "Your friend's game sent an illegal move, so it was ignored.",
        Fault::RewrittenHistory => {
            "Your friend's game tried to rewrite earlier moves, so it was ignored."
        }
        Fault::NewerRelease => {
            "Your friend has a newer version of the game. Update yours to go on."
        }
        Fault::Overruled => "You also played this game on another device, and that move stands.",
        Fault::CannotSave => {
            "Storage is blocked or full, so keep this page open or you may lose the live game."
        }
    }
}

/// A game under way: what and with whom, and whose turn it is.
pub(crate) fn live_game(live: &LiveRound) -> (String, &'static str) {
    let friend =
        live.friend.as_deref().filter(|name| !name.is_empty()).map_or("a friend".into(), isolated);
    // The list is of what this browser last heard.
    let state = match live.next() {
        Some(next) if next == live.mark => "Your turn",
        Some(_) => "Open it to see if they have moved",
        None => "A rematch is on offer",
    };
    (format!("{} with {friend}", setting(Setting::Game(live.game))), state)
}
