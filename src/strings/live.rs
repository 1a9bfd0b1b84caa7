//! A game with a friend elsewhere.

use super::catalog::{say, sentences, text};
use super::controls::{game_name, rule, start_name};
use super::scores::{isolated, name_of};
use crate::rules::Mark;
use crate::state::live::{Answer, Awaited, Fault, Footing, LiveTable, Trouble};
use crate::state::{LiveNews, Millis, Names, Player, Request, shown_name};

pub(super) fn live_news(news: LiveNews, names: &Names) -> String {
    let friend = name_of(Player::Friend, names);
    match news {
        LiveNews::Footing(stands) => footing(stands, names),
        LiveNews::MayMove => sentences(&[footing(Footing::Open, names), say!("live-open-move")]),
        LiveNews::Trouble(cause) => trouble(cause).into(),
        LiveNews::Unreachable => say!("live-unreachable"),
        LiveNews::Asked(Request::Undo) => say!("live-asked-undo", name = friend),
        LiveNews::Asked(Request::Draw) => say!("live-asked-draw", name = friend),
        LiveNews::Asked(Request::Rematch) => say!("live-asked-rematch", name = friend),
        LiveNews::Asked(Request::Game(start)) => {
            say!("live-asked-game", game = start_name(start), name = friend)
        }
        LiveNews::Asked(Request::Switch(start)) => {
            say!("live-asked-switch", game = start_name(start), name = friend)
        }
        LiveNews::Asking(Request::Switch(start)) => {
            say!("live-asking-switch", game = start_name(start))
        }
        LiveNews::Switched(start) => {
            sentences(&[&say!("live-switched", game = start_name(start)), rule(start.game)])
        }
        LiveNews::Ended => say!("live-ended"),
        LiveNews::ClaimAwaitsGuest => say!("live-claiming-early"),
        LiveNews::ReplyWouldGo => say!("live-reply-would-go"),
        LiveNews::Asking(Request::Undo) => say!("live-asking-undo"),
        LiveNews::Asking(Request::Draw) => say!("live-asking-draw"),
        LiveNews::Asking(Request::Rematch) => say!("live-asking-rematch"),
        LiveNews::Asking(Request::Game(start)) => {
            say!("live-asking-game", game = start_name(start))
        }
        LiveNews::Answered(request, is_mine, answer) => answered(request, is_mine, answer, &friend),
        LiveNews::NextGame(start) => say!("live-next-game", game = start_name(start)),
        LiveNews::FriendLeft => say!("live-friend-left"),
        LiveNews::FriendJoined => say!("live-joined", name = friend),
        LiveNews::Seated => say!("live-seated"),
        LiveNews::SeatRegained => say!("live-seat-regained"),
        LiveNews::ClaimAnswered(true) => say!("live-claim-accepted"),
        LiveNews::ClaimAnswered(false) => say!("live-claim-refused"),
        LiveNews::OwnSetting => say!("live-own-setting"),
        LiveNews::Kept => say!("live-kept"),
        LiveNews::Waiting => say!("live-waiting"),
    }
}

pub(super) fn claim(name: Option<&str>) -> String {
    let who =
        name.map_or(say!("live-claim"), |name| say!("live-claim-named", name = isolated(name)));
    sentences(&[who, say!("live-claim-check")])
}

fn footing(footing: Footing, names: &Names) -> String {
    let [x, o] = Mark::BOTH.map(|mark| name_of(Player::Mark(mark), names));
    let watching = |cause: &str| sentences(&[cause, &say!("live-watching", name = x, other = o)]);
    match footing {
        Footing::Arriving => say!("live-connecting"),
        Footing::Open if names.people[Mark::X].is_some() => say!("live-open-named", name = x),
        Footing::Open => say!("live-open"),
        Footing::Inviting => say!("live-awaiting"),
        Footing::Expired => say!("live-own-expired"),
        Footing::Alone => say!("live-alone"),
        Footing::Migrating => say!("live-migrating"),
        Footing::Playing => String::new(),
        Footing::Abandoned => say!("live-abandoned"),
        Footing::Watching => sentences(&[watching(""), say!("live-watching-claim")]),
        Footing::Beaten => watching(text!("live-beaten")),
        Footing::Displaced => watching(text!("live-displaced")),
        Footing::ClaimingX => say!("live-claiming", name = o),
        Footing::ClaimingO => say!("live-claiming", name = x),
        Footing::ClaimDeclined => watching(text!("live-claim-declined")),
        Footing::ClaimLapsed => watching(text!("live-claim-lapsed")),
    }
}

fn answered(request: Request, is_mine: bool, answer: Answer, friend: &str) -> String {
    match (request, answer, is_mine) {
        (Request::Undo, Answer::Lapsed, _) => say!("live-lapsed-undo"),
        (Request::Draw, Answer::Lapsed, _) => say!("live-lapsed-draw"),
        (_, Answer::Lapsed, _) => say!("live-lapsed-rematch"),
        (_, Answer::Declined, false) => say!("live-you-declined"),
        (Request::Undo, Answer::Declined, _) => say!("live-declined-undo", name = friend),
        (Request::Draw, Answer::Declined, _) => say!("live-declined-draw", name = friend),
        (Request::Rematch, Answer::Declined, _) => say!("live-declined-rematch", name = friend),
        (Request::Game(start) | Request::Switch(start), Answer::Declined, _) => {
            say!("live-declined-game", game = start_name(start), name = friend)
        }
        (Request::Undo, _, true) => say!("live-accepted-undo", name = friend),
        (Request::Undo, _, false) => say!("live-you-accepted-undo"),
        (Request::Draw, ..) => say!("live-accepted-first", name = friend),
        (Request::Rematch, ..) => say!("live-rematch-begun"),
        (Request::Game(start) | Request::Switch(start), ..) => {
            say!("live-accepted-game", game = start_name(start))
        }
    }
}

fn trouble(cause: Trouble) -> &'static str {
    match cause {
        Trouble::Unreachable => text!("live-offline"),
        Trouble::Refused => text!("live-refused"),
        Trouble::Blocked => text!("live-blocked"),
        Trouble::WantsWork => text!("live-wants-work"),
        Trouble::WantsSignIn => text!("live-wants-sign-in"),
        Trouble::Invalid => text!("live-invalid"),
        Trouble::RateLimited => text!("live-rate-limited"),
    }
}

pub(super) fn fault(fault: Fault) -> &'static str {
    match fault {
        Fault::NoModule => text!("live-no-module"),
        Fault::BadInvitation => text!("live-bad-invitation"),
        Fault::Expired => text!("live-expired"),
        Fault::TooManyGames => text!("live-too-many-games"),
        Fault::TooManyQuestions => text!("live-too-many-questions"),
        Fault::TooManyClaims => text!("live-too-many-claims"),
        Fault::Unreadable => text!("live-unreadable"),
        Fault::IllegalMove => text!("live-illegal"),
        Fault::RewrittenHistory => text!("live-rewritten"),
        Fault::NewerRelease => text!("live-newer"),
        Fault::Overruled => text!("live-overruled"),
        Fault::CannotSave => text!("live-cannot-save"),
        Fault::LostKey => text!("live-lost-key"),
    }
}

/// A listed game: what and with whom, what it waits for, and its score and age.
pub fn live_game(table: &LiveTable, now: Millis) -> [String; 3] {
    let game = game_name(table.round.start.game);
    let title = match table.friend().and_then(|(name, _)| shown_name(name)) {
        _ if table.awaits_guest() => say!("inbox-invitation", game = game),
        Some(name) => say!("inbox-with-name", game = game, name = isolated(&name)),
        None => say!("inbox-with-friend", game = game),
    };
    let ago = ago(now.saturating_sub(table.changed_at));
    let [x, _, o] = table.round.score;
    let about = match table.mark.filter(|_| !table.awaits_guest()) {
        Some(Mark::X) => say!("dotted", first = format!("{x}–{o}"), second = ago),
        Some(Mark::O) => say!("dotted", first = format!("{o}–{x}"), second = ago),
        None => ago,
    };
    [title, awaited(table).into(), about]
}

fn awaited(table: &LiveTable) -> &'static str {
    match (table.awaited(), table.footing) {
        (_, Footing::ClaimingX | Footing::ClaimingO) => text!("inbox-claiming"),
        _ if table.mark.is_none() => text!("inbox-no-seat"),
        (_, Footing::Abandoned) => text!("inbox-abandoned"),
        (_, Footing::Expired) => text!("inbox-expired"),
        (Awaited::You, _) if table.claim.is_some() || table.friends_proposal().is_some() => {
            text!("inbox-asked")
        }
        (Awaited::You, _) => text!("inbox-your-turn"),
        _ if table.is_unsent => text!("live-unsent"),
        (Awaited::Invited, _) => text!("inbox-invited"),
        _ if table.round.is_over() && table.round.proposal.is_none() => text!("inbox-over"),
        _ => text!("inbox-their-turn"),
    }
}

fn ago(millis: Millis) -> String {
    match millis / 60_000 {
        0 => say!("ago-now"),
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = minutes / 1440),
    }
}
