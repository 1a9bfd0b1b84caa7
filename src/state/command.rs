//! The one way out: what the world should do after an intent.

use super::link::Link;
use super::live::{Connection, Order};
use super::{
    Action, Attempt, Event, Finale, History, Intent, Job, Millis, Notice, Preferences, Seat, State,
    Switch, Table, TableKind,
};
use crate::engine::{self, Level};
use crate::rules::{Mark, Outcome, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Keep this result apart from the save, where no other tab can write over it.
    Record(Box<Table>),
    Wipe,
    Save,
    SavePuzzles,
    ListPast,
    /// Drop the thinking under way, and start this if there is any.
    Think(Option<Job>),
    /// Start the worker, which the game on the board will need.
    WarmUp,
    /// Drop the clock's timer, and tick after this many milliseconds if it runs.
    Tick(Option<u32>),
    /// Set what the styles need to know of the whole page.
    Dress(Preferences, TableKind, Option<Connection>),
    Address(Address),
    /// Hand over the link with this fragment.
    Share(String),
    /// Only show that link.
    ShowLink(String),
    Order(Order),
    Play(Sound),
    Focus(Square),
    /// If whatever has the focus goes, this square takes it.
    KeepFocus(Square),
    /// Bring the status and the board into view.
    ShowBoard,
    /// The same, with the bar and the players.
    ShowTop,
    ShowHistory,
    TakeUpdate,
    Report(Vec<Event>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// A fragment in place of the last, so that Back leaves the round in one step.
    Follow(String),
    /// Clear a link, so that Back returns to it if leaving was a slip.
    Leave,
    /// Clear a link that was refused.
    Tidy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Stroke(Mark),
    Slide,
    Refusal,
    End(Finale),
}

impl State {
    /// Takes in the news from other tabs and then one intent, and says what must follow.
    pub fn take(&mut self, news: Vec<Intent>, intent: Intent, now: Millis) -> Vec<Command> {
        let (job, clock, dress) = (self.work(), self.session.clock, self.dress());
        let (game, was_live) = (self.history.round.game(), self.is_live());
        let is_about_board = intent.is_about_board();
        let is_review = intent == Intent::Press(Action::Review);

        let events = self.apply_after(news, Some(intent), now);

        let mut commands: Vec<_> =
            events.iter().filter_map(|event| self.answer_to(event)).collect();
        let sounds = events.iter().filter_map(|event| self.sound_of(event));
        commands.extend(sounds.map(Command::Play));
        let has_words = events.iter().any(Event::is_announced);
        let new_game = self.history.round.game();
        let sometimes = [
            (self.work() != job).then(|| Command::Think(self.work())),
            (self.session.clock != clock).then(|| Command::Tick(self.session.clock.next_tick())),
            (self.dress() != dress).then(|| self.dress()),
            (new_game != game && !engine::is_solved(new_game)).then_some(Command::WarmUp),
            (was_live && !self.is_live()).then_some(Command::Order(Order::Close)),
            // An invitation stays on view until it has been taken up.
            (self.session.lobby.awaits_guest() && self.session.link.is_none())
                .then(|| Command::ShowLink(self.link().fragment())),
            is_review.then_some(Command::ShowHistory),
            (is_about_board && has_words).then_some(Command::ShowBoard),
        ];
        commands.extend(sometimes.into_iter().flatten());
        let always =
            [Command::Save, Command::KeepFocus(self.session.cursor), Command::Report(events)];
        commands.extend(always);
        commands
    }

    pub(crate) fn dress(&self) -> Command {
        let connection = self.is_live().then(|| self.session.lobby.connection());
        Command::Dress(self.settings.preferences, self.seating().kind, connection)
    }

    fn answer_to(&self, event: &Event) -> Option<Command> {
        let standing = self.standing();
        let is_daily = self.session.study.attempt.as_ref().and_then(Attempt::day).is_some();
        Some(match event {
            Event::Counted(table) => Command::Record(table.clone()),
            Event::PuzzleSolved | Event::PuzzleMissed => Command::SavePuzzles,
            Event::PastWanted => Command::ListPast,
            // The invitation may have scrolled the players and the board away.
            Event::FriendJoined => Command::ShowTop,
            Event::Wiped => Command::Wipe,
            Event::FocusBoard => Command::Focus(self.session.cursor),
            Event::ShareWanted => Command::Share(self.link().fragment()),
            Event::UpdateWanted => Command::TakeUpdate,
            Event::Ordered(order) => Command::Order(order.clone()),
            Event::Visited if is_daily || self.is_live() => {
                Command::Address(Address::Follow(self.link().fragment()))
            }
            // Not on a step back, which must not cut short the round that a reload would open.
            Event::Moved { .. } | Event::Visited if standing.seating.allows().address => {
                // Nor on the computer's turn, as whoever opens a link takes the side to move.
                standing.mover().is_none_or(|seat| seat == Seat::Person).then_some(())?;
                Command::Address(Address::Follow(self.link().fragment()))
            }
            Event::Moved { .. } => Command::Address(Address::Tidy),
            Event::Visited | Event::LeftLink => Command::Address(Address::Leave),
            _ => return None,
        })
    }

    /// The link to what is on view. A puzzle's gives nothing away.
    pub fn link(&self) -> Link {
        let standing = self.standing();
        if let Some(table) = &self.session.lobby.table {
            return Link::Live(table.invitation.clone());
        }
        if let Some(attempt) = &self.session.study.attempt {
            let history = History::new(self.history.round.up_to(attempt.start));
            return attempt
                .day()
                .map_or(Link::Round { history, vs: Some(Level::Expert) }, Link::Puzzle);
        }
        let ending = self.history.ending.filter(|_| standing.is_at_end);
        let keeps_opponent = standing.seating.allows().address && standing.is_persons_turn();
        Link::Round {
            history: History { ending, ..History::new(self.round_on_view()) },
            vs: standing.seating.level().filter(|_| keeps_opponent),
        }
    }

    fn sound_of(&self, event: &Event) -> Option<Sound> {
        let is_refusal = matches!(self.session.notice, Some(Notice::Refused(_)));
        let sound = match *event {
            Event::Moved { mv, .. } if mv.from.is_some() => Sound::Slide,
            Event::Moved { before, .. } => Sound::Stroke(before.turn()),
            Event::Noticed if is_refusal => Sound::Refusal,
            Event::RoundEnded(outcome) => {
                let next = self.position().turn();
                Sound::End(self.status(outcome.winner(), outcome == Outcome::Draw, next).finale()?)
            }
            _ => return None,
        };
        self.settings.preferences.is_on(Switch::Sound).then_some(sound)
    }
}
