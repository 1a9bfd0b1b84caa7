//! What a live game adds to the notice and the buttons.

use crate::rules::Mark;
use crate::state::link::Link;
use crate::state::live::{Answer, Connection, Footing, LiveRound, LiveTable, Proposal, Trouble};
use crate::state::{
    Asked, Inbox, Live, LiveNews, Messages, Notice, Request, Standing, Tab, Table, shown_name,
};

/// What the buttons need to know of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Talks {
    pub footing: Footing,
    pub is_seated: bool,
    pub claimed: Option<Mark>,
    pub asked: Option<Asked>,
    /// The question has only just taken another's place.
    pub is_guarded: bool,
    /// A seat is handed over with the round as it is known here, which offline may lack moves.
    pub may_accept: bool,
    /// There is a friend to ask, and no proposal is open.
    pub may_ask: bool,
    pub awaits_guest: bool,
    pub is_offline: bool,
    pub asks_name: bool,
}

pub fn talks(live: &Live) -> Talks {
    Talks {
        footing: live.footing(),
        is_seated: live.mark().is_some(),
        claimed: live.claimed(),
        asked: live.asked(),
        is_guarded: live.guarded_until.is_some(),
        may_accept: live.connection == Connection::Online
            || !matches!(live.asked(), Some(Asked::Claim(_))),
        may_ask: live.round().is_some_and(|round| round.proposal.is_none()) && !live.awaits_guest(),
        awaits_guest: live.awaits_guest(),
        is_offline: live.connection == Connection::Offline,
        asks_name: live.mark().is_some() && live.unnamed_seat().is_some(),
    }
}

/// What there is to say of a live game. `coach` is what any table would say of the move on view.
pub fn live_notices(live: &Live, standing: Standing, coach: Option<Notice>) -> Vec<Notice> {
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
        (Some(asked), _) => question(asked, live, table, coach.filter(|_| standing.is_at_end)),
        // The rest can wait while the coach has an earlier move to explain.
        (_, Some(news)) if standing.is_at_end => {
            let follows_ending = is_over
                && matches!(
                    news,
                    LiveNews::Answered(_, _, Answer::Lapsed)
                        | LiveNews::Answered(Request::Game(_), ..)
                        | LiveNews::NextGame(_)
                        | LiveNews::Unreachable
                );
            coach.filter(|_| follows_ending).into_iter().chain([Notice::Live(news)]).collect()
        }
        _ => Vec::from_iter(coach),
    }
}

/// What the friend asks, with whatever the player should know before answering.
fn question(asked: Asked, live: &Live, table: &LiveTable, coach: Option<Notice>) -> Vec<Notice> {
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
        Asked::Claim(_) => [
            None,
            table.claim.as_ref().map(|(_, (name, _))| Notice::Claim(shown_name(name))),
            (live.connection != Connection::Online).then_some(Notice::Live(LiveNews::Unreachable)),
        ],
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
        (.., Some(LiveNews::Answered(Request::Game(_), _, Answer::Lapsed))) => {
            LiveNews::NextGame(round.next_game)
        }
        (.., Some(answered)) => answered,
        _ if is_over && round.next_game != round.game => LiveNews::NextGame(round.next_game),
        _ => return None,
    })
}

fn request(proposal: Proposal, round: &LiveRound) -> Request {
    match proposal {
        Proposal::Undo => Request::Undo,
        Proposal::Draw => Request::Draw,
        Proposal::Rematch(game) if game == round.game && round.is_over() => Request::Rematch,
        Proposal::Rematch(game) => Request::Game(game),
    }
}

/// Whether a friend is waiting in some other game than the one on the board.
pub fn is_awaited_elsewhere(inbox: &Inbox, table: &Table) -> bool {
    let open = table.live().and_then(|live| live.invitation.as_ref());
    inbox.waiting().any(|game| Some(&game.invitation) != open)
}

/// The link to show: the last that was shared, or an invitation until it has been taken up.
pub fn link(messages: &Messages, table: &Table, tab: &Tab) -> Option<String> {
    let invitation =
        || table.live().filter(|live| live.footing() == Footing::Inviting)?.invitation.clone();
    messages.link.clone().or_else(|| Some(tab.page.clone() + &Link::Live(invitation()?).fragment()))
}
