//! What there is to say of a live game.

use super::{Asked, Live};
use crate::rules::Mark;
use crate::state::live::{Answer, Connection, Footing, LiveRound, LiveTable, Proposal, Trouble};
use crate::state::{LiveNews, Notice, Request, Standing, shown_name};

/// `coach` is what any table would say of the move on view.
pub(super) fn live_notices(live: &Live, standing: Standing, coach: Option<Notice>) -> Vec<Notice> {
    let Some(table) = live.reported.as_ref().filter(|table| table.footing != Footing::Arriving)
    else {
        let news =
            live.trouble.map_or(LiveNews::Footing(Footing::Arriving), |it| trouble_news(it, true));
        return vec![Notice::Live(news)];
    };
    let (round, is_over) = (&table.round, standing.outcome.is_some());
    let answered = round.answered.map(|(proposal, asker, answer)| {
        LiveNews::Answered(request(proposal, round), Some(asker) == table.mark, answer)
    });
    let trouble = live
        .trouble
        .filter(|_| table.is_unsent || (live.connection == Connection::Offline && !is_over));
    // Only a player in a round under way has moves to make meanwhile.
    let is_idle = is_over || table.mark.is_none();
    let news = trouble
        .map(|trouble| trouble_news(trouble, is_idle))
        .or_else(|| standing_news(table, answered, is_over));
    match (live.asked(), news) {
        (Some(asked), _) => question(asked, table, coach.filter(|_| standing.is_at_end)),
        // The rest can wait while the coach has an earlier move to explain.
        (_, Some(news)) if standing.is_at_end => {
            let follows_ending = is_over
                && matches!(
                    news,
                    LiveNews::Answered(_, _, Answer::Lapsed)
                        | LiveNews::Answered(Request::Game(_), ..)
                        | LiveNews::NextGame(_)
                        | LiveNews::Unreachable
                        | LiveNews::Footing(Footing::Abandoned)
                );
            coach.filter(|_| follows_ending).into_iter().chain([Notice::Live(news)]).collect()
        }
        _ => Vec::from_iter(coach),
    }
}

/// What the friend asks, with whatever the player should know before answering.
fn question(asked: Asked, table: &LiveTable, coach: Option<Notice>) -> Vec<Notice> {
    let round = &table.round;
    let notices = match asked {
        Asked::Proposal(proposal) => {
            let has_replied = proposal == Proposal::Undo && round.next() != table.mark;
            [
                // The board doesn't show why such a round is over.
                coach.filter(|_| round.ending.is_some()),
                Some(Notice::Live(LiveNews::Asked(request(proposal, round)))),
                has_replied.then_some(Notice::Live(LiveNews::ReplyWouldGo)),
            ]
        }
        Asked::Claim(_) => {
            [None, table.claim.as_ref().map(|(_, (name, _))| Notice::Claim(shown_name(name))), None]
        }
    };
    notices.into_iter().flatten().collect()
}

fn trouble_news(trouble: Trouble, is_idle: bool) -> LiveNews {
    if is_idle && trouble == Trouble::Unreachable {
        LiveNews::Unreachable
    } else {
        LiveNews::Trouble(trouble)
    }
}

fn standing_news(table: &LiveTable, answered: Option<LiveNews>, is_over: bool) -> Option<LiveNews> {
    let round = &table.round;
    Some(match (table.footing, round.proposal, answered) {
        (Footing::Watching, ..) if is_over => return None,
        (Footing::Playing | Footing::Inviting, Some((proposal, _)), _) => {
            LiveNews::Asking(request(proposal, round))
        }
        (Footing::ClaimingX, ..) if table.people[Mark::O as usize].is_none() => {
            LiveNews::ClaimAwaitsGuest
        }
        (Footing::Open, ..) if round.next() == Some(Mark::O) => LiveNews::MayMove,
        (footing, ..) if footing != Footing::Playing => LiveNews::Footing(footing),
        _ if round.has_friend_left && !is_over => LiveNews::FriendLeft,
        // The ending has overtaken these.
        (
            ..,
            Some(LiveNews::Answered(
                Request::Undo | Request::Draw,
                _,
                Answer::Accepted | Answer::Declined,
            )),
        ) if is_over => return None,
        (.., Some(LiveNews::Answered(Request::Rematch, _, Answer::Accepted))) => return None,
        // A game that was proposed and not declined is what the rematch will ask for.
        (
            ..,
            Some(LiveNews::Answered(Request::Game(_) | Request::Switch(_), _, Answer::Lapsed)),
        ) => LiveNews::NextGame(round.next_start),
        (.., Some(answered)) => answered,
        _ if is_over && !round.next_start.is_like(round.start) => {
            LiveNews::NextGame(round.next_start)
        }
        _ => return None,
    })
}

fn request(proposal: Proposal, round: &LiveRound) -> Request {
    match proposal {
        Proposal::Undo => Request::Undo,
        Proposal::Draw => Request::Draw,
        Proposal::Rematch(start) if start.is_like(round.start) && round.is_over() => {
            Request::Rematch
        }
        Proposal::Rematch(start)
            if round.played() == 0 && !round.is_over() && start != round.start =>
        {
            Request::Switch(start)
        }
        Proposal::Rematch(start) => Request::Game(start),
    }
}
