//! What a live game adds to the notice and the buttons.

use super::players::ScoreView;
use crate::rules::{ByMark, Mark};
use crate::state::live::{Connection, LiveRound, Proposal};
use crate::state::{LiveNews, Lobby, Standing};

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

pub fn talks(lobby: &Lobby) -> Option<Talks> {
    let round = lobby.round()?;
    Some(Talks {
        is_asked: friends_proposal(round).is_some(),
        may_ask: round.proposal.is_none() && !lobby.awaits_guest(),
        awaits_guest: lobby.awaits_guest(),
        is_offline: lobby.connection() == Connection::Offline,
    })
}

/// The most pressing thing to say of a live game, if there is anything.
pub fn live_news(lobby: &Lobby, standing: Standing) -> Option<LiveNews> {
    let Some(round) = lobby.round() else {
        return Some(LiveNews::Connecting);
    };
    Some(match (friends_proposal(round), round.proposal, round.declined) {
        (Some(proposal), ..) => LiveNews::Asked(proposal),
        // The rest can wait while the coach has an earlier move to explain.
        _ if !standing.is_at_end => return None,
        _ if lobby.connection() == Connection::Offline && standing.is_under_way() => {
            LiveNews::Offline
        }
        (_, Some((proposal, _)), _) => LiveNews::Asking(proposal),
        (.., Some(proposal)) => LiveNews::Declined(proposal),
        _ if lobby.awaits_guest() => LiveNews::AwaitingGuest,
        _ => return None,
    })
}

pub fn live_score(round: &LiveRound) -> ScoreView {
    let ([x, draws, o], mut wins) = (round.score, ByMark::default());
    (wins[Mark::X], wins[Mark::O]) = (x, o);
    ScoreView { wins, draws, round: round.number }
}

fn friends_proposal(round: &LiveRound) -> Option<Proposal> {
    round.proposal.filter(|&(_, by)| by != round.mark).map(|(proposal, _)| proposal)
}
