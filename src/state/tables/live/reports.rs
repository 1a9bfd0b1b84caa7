//! Following what the live module reports.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::state::live::{Answer, Fault, Footing, LiveRound, LiveTable, Report};
use crate::state::update::{Route, Update};
use crate::state::{
    Command, Counted, Dialog, Event, History, Kept, Live, LiveNews, Millis, Mode, Notice, OwnGame,
    Record, Request, RoundId, RoundSettings, Setting, Warning,
};

/// For this long after a question has lapsed, a press may still be meant for it.
const STALE_MILLIS: Millis = 5000;
/// How long the question that takes its place then waits to be read.
const GUARD_MILLIS: Millis = 1200;

impl Update<'_> {
    pub(crate) fn hear_live(&mut self, report: Report) {
        match (report, self.state.table.live_mut()) {
            (Report::List(games), _) => self.fill_inbox(games),
            (_, None) => {}
            (Report::Table(table), _) => _ = self.follow_live(*table),
            (Report::Line(connection, trouble), Some(live)) => {
                (live.connection, live.trouble) = (connection, trouble);
                // Older news would hide the trouble.
                self.state.messages.notice.take_if(|_| trouble.is_some());
            }
            // The module reports a game's table before its faults, so this one never opened.
            (Report::Fault(fault), Some(live))
                if live.reported.is_none() || fault == Fault::Expired =>
            {
                self.give_up(Warning::Live(fault))
            }
            (Report::Fault(fault), _) => self.warn(Warning::Live(fault)),
        }
    }

    fn fill_inbox(&mut self, games: Vec<LiveTable>) {
        for game in &games {
            // Only as it ends, or a reset would not be the last of it.
            let old = self.state.inbox.games.iter().find(|old| old.invitation == game.invitation);
            let has_ended = old.is_some_and(|old| {
                (&old.round.moves, old.round.score) != (&game.round.moves, game.round.score)
            });
            if let Some(round) = finished(game).filter(|_| has_ended) {
                self.keep(Record::Round(Box::new(round)));
            }
        }
        let state = &mut *self.state;
        let waiting = state.inbox.waiting().count();
        state.inbox.take(games, state.dialog == Some(Dialog::Games), self.world.now);
        let is_free =
            state.table.is_own() && state.dialog.is_none() && state.messages.notice.is_none();
        if is_free && state.inbox.waiting().count() > waiting {
            let is_awaited = state.inbox.waiting().any(|game| !game.is_unseen);
            self.tell(Notice::Live(if is_awaited { LiveNews::Waiting } else { LiveNews::Ended }));
        }
    }

    fn follow_live(&mut self, new: LiveTable) -> Option<()> {
        let (history, live) = (new.round.history()?, self.state.table.live_mut()?);
        let old = live.clone();
        (live.invitation, live.reported) = (Some(new.invitation.clone()), Some(new.clone()));
        guard_answers(live, &old, self.world.now);
        let is_asked_anew = live.asked().is_some() && live.asked() != old.asked();
        let Some(was) = old.reported.filter(|was| was.footing != Footing::Arriving) else {
            let played = history.round.len();
            self.put_on_board(history, played);
            if old.invitation.is_none() {
                self.route = Route::Leaves;
                self.share();
                self.propose_round(Some(Setting::Opening(self.state.settings.round.opening)));
            }
            return Some(());
        };
        let talk = |table: &LiveTable| {
            let LiveRound { proposal, answered, has_friend_left, .. } = table.round;
            (table.footing, proposal, answered, has_friend_left)
        };
        if is_asked_anew || talk(&was) != talk(&new) {
            self.state.messages.notice = None;
        }
        if (was.round.number, was.round.start) == (new.round.number, new.round.start) {
            self.play_on_live(history);
        } else {
            let played = history.round.len();
            self.put_on_board(history, played);
            self.events.push(Event::RoundStarted);
        }
        if was.mark != new.mark {
            self.state.dialog.take_if(|dialog| dialog.is_about_round());
        }
        if was.awaits_guest() && !new.awaits_guest() {
            self.state.messages.link = None;
            // The invitation may have scrolled the players away.
            self.commands.push(Command::ShowTop);
        }
        let news =
            change(&was, &new).filter(|_| new.round.proposal.is_none() && !new.round.is_over())?;
        self.tell(Notice::Live(news));
        Some(())
    }

    fn play_on_live(&mut self, mut history: History) {
        let History { round, ending, helped, .. } = &self.state.history;
        if (&history.round, &history.ending) == (round, ending) {
            return;
        }
        history.helped = *helped || !history.round.moves().starts_with(round.moves());
        let old = std::mem::replace(&mut self.state.history, history).round;
        let new = self.state.history.round.clone();
        // Looking back is private, so the friend's move doesn't turn the page.
        let stays = new.moves().starts_with(old.moves()) && self.state.current_move < old.len();
        self.show(if stays { self.state.current_move } else { new.len() });
        if let Some(mv) = new.move_to(new.len()).filter(|_| new.len() > old.len()) {
            self.note_move(new.position(new.len() - 1), mv);
        }
        self.events.extend((new.len() < old.len()).then_some(Event::Travelled));
        if self.state.history.outcome().is_some() {
            self.state.dialog.take_if(|dialog| dialog.is_about_round());
        }
        self.end_if_over();
    }
}

/// The player's finished round, as the past rounds keep it.
fn finished(table: &LiveTable) -> Option<Kept> {
    let (history, seat) = (table.round.history().filter(|_| table.round.is_over())?, table.mark?);
    // Made from the content, so that every tab and device makes the same.
    let id = RoundId(FxBuildHasher.hash_one((&table.invitation, table.round.number)));
    let counted = Some(Counted { stands: true });
    let settings = RoundSettings {
        game: table.round.start.game,
        mode: Mode::TwoPlayers,
        ..RoundSettings::default()
    };
    let (current_move, history) =
        (history.round.len(), History { id: Some(id), counted, at: table.changed_at, ..history });
    let players = Some(table.people.clone().map(|person| person.unwrap_or_default().0));
    let game = OwnGame { history, current_move, players, ..OwnGame::new(settings) };
    Some(Kept { game, seat: Some(seat), counts: false })
}

/// What has changed among the people, or between two rounds.
fn change(old: &LiveTable, new: &LiveTable) -> Option<LiveNews> {
    Some(match (old.mark, new.mark) {
        (_, None) => return None,
        _ if new.footing != Footing::Playing => return None,
        (None, _) if matches!(old.footing, Footing::Open | Footing::Beaten) => LiveNews::Seated,
        (None, _) => LiveNews::SeatRegained,
        _ if old.awaits_guest() => LiveNews::FriendJoined,
        _ if new.round.number == old.round.number && new.round.start != old.round.start => {
            LiveNews::Switched(new.round.start)
        }
        _ if new.round.number > old.round.number => {
            LiveNews::Answered(Request::Rematch, false, Answer::Accepted)
        }
        _ => return None,
    })
}

/// One question can take the place of another just as the player answers the first.
fn guard_answers(live: &mut Live, old: &Live, now: Millis) {
    if live.asked() == old.asked() {
        return;
    }
    let answered = live.round().and_then(|round| round.answered);
    let was_answered = answered.is_some_and(|(.., answer)| answer != Answer::Lapsed);
    if old.asked().is_some() && (live.asked().is_some() || !was_answered) {
        live.lapsed_at = Some(now);
    }
    let is_sudden = live.lapsed_at.is_some_and(|at| at.abs_diff(now) < STALE_MILLIS);
    live.guarded_until = (is_sudden && live.asked().is_some()).then_some(now + GUARD_MILLIS);
}
