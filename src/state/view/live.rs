//! What a live game adds to the notice and the buttons.

use crate::state::link::Link;
use crate::state::live::{Connection, LiveRound, Proposal};
use crate::state::{Live, LiveNews, Messages, Standing, Tab, Table};

/// What the buttons need to know of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talks {
    /// The friend has made a proposal.
    pub is_asked: bool,
    /// There is a friend to ask, and no question is open.
    pub may_ask: bool,
    pub awaits_guest: bool,
    pub is_offline: bool,
}

pub fn talks(live: &Live) -> Option<Talks> {
    let round = live.round()?;
    Some(Talks {
        is_asked: friends_proposal(round).is_some(),
        may_ask: round.proposal.is_none() && !live.awaits_guest(),
        awaits_guest: live.awaits_guest(),
        is_offline: live.connection() == Connection::Offline,
    })
}

/// The most pressing thing to say of a live game, if there is anything.
pub fn live_news(live: &Live, standing: Standing) -> Option<LiveNews> {
    let Some(round) = live.round() else {
        return Some(LiveNews::Connecting);
    };
    Some(match (friends_proposal(round), round.proposal, round.declined) {
        (Some(proposal), ..) => LiveNews::Asked(proposal),
        // The rest can wait while the coach has an earlier move to explain.
        _ if !standing.is_at_end => return None,
        _ if live.connection() == Connection::Offline && standing.is_under_way() => {
            LiveNews::Offline
        }
        (_, Some((proposal, _)), _) => LiveNews::Asking(proposal),
        (.., Some(proposal)) => LiveNews::Declined(proposal),
        _ if live.awaits_guest() => LiveNews::AwaitingGuest,
        _ => return None,
    })
}

/// The link to show: the last that was shared, or an invitation until it has been taken up.
pub fn link(messages: &Messages, table: &Table, tab: &Tab) -> Option<String> {
    let invitation = || table.live().filter(|live| live.awaits_guest())?.invitation.clone();
    messages.link.clone().or_else(|| Some(tab.page.clone() + &Link::Live(invitation()?).fragment()))
}

fn friends_proposal(round: &LiveRound) -> Option<Proposal> {
    round.proposal.filter(|&(_, by)| by != round.mark).map(|(proposal, _)| proposal)
}
