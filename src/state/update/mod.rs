//! How intents and news change the state.

mod answers;
mod dialogs;
mod journal;
mod play;
mod players;
mod review;
mod round;
mod rounds;
mod routing;
mod scoring;
mod settings;
mod travel;
mod visits;

pub use round::RoundIntent;

use super::live::Order;
use super::{
    Command, Ending, Event, Input, Intent, Messages, Millis, News, Notice, Sound, State, Switch,
    Turn, Warning, World,
};

/// How long a finger may still be on its way to the board after the time has run out.
const REACTION_MILLIS: Millis = 1000;

/// How often to look whether a question in a live game may be answered yet.
const GUARD_TICK_MILLIS: u32 = 200;

/// One input's work in progress: the state, and what has come of it so far.
pub(crate) struct Update<'a> {
    pub state: &'a mut State,
    pub world: World,
    pub events: Vec<Event>,
    pub commands: Vec<Command>,
    pub route: Route,
    /// What takes any input that a first round doesn't need.
    rest: Rest,
}

type Rest = fn(&mut Update, Input);

/// What the address does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Route {
    Follows,
    /// The player has gone to another table.
    Leaves,
    /// The address led here, or led to something that failed to load and can be tried again.
    Stays,
}

impl State {
    /// Takes in what is new in storage and then one input, and says what must follow.
    pub fn take(&mut self, stored: Vec<News>, input: Input, world: World) -> Vec<Command> {
        self.take_with(|update, input| update.take_rest(input), stored, input, world)
    }

    /// The same, for a page that has yet to download all that a first round doesn't need. Any input
    /// of that kind comes back as [`Command::Defer`].
    pub fn take_early(&mut self, stored: Vec<News>, input: Input, world: World) -> Vec<Command> {
        self.take_with(
            |update, input| update.commands.push(Command::Defer(input)),
            stored,
            input,
            world,
        )
    }

    fn take_with(
        &mut self,
        rest: Rest,
        stored: Vec<News>,
        input: Input,
        world: World,
    ) -> Vec<Command> {
        let (job, clock, address) = (self.job(), self.clock, self.address());
        let (game, turn, warnings) =
            (self.game(), self.turn.number, self.messages.warnings.clone());
        let (was_own, was_live) = (self.table.is_own(), self.table.live().is_some());
        let (me, was_guarded) = (self.profile.me(), self.is_guarded());
        self.puzzles.today = world.today;
        if let Some(live) = self.table.live_mut() {
            live.guarded_until.take_if(|until| *until <= world.now);
        }

        let mut update = Update {
            state: self,
            world,
            events: Vec::new(),
            commands: Vec::new(),
            route: Route::Follows,
            rest,
        };
        // Storage comes first: it would overwrite a loss on time, or may prevent one.
        stored.into_iter().for_each(|news| update.hear(news));
        update.settle_clock();
        let by_player = matches!(input, Input::Intent(_));
        let is_players = by_player || input == Input::News(News::Hidden(false));
        match input {
            Input::News(news) => update.hear(news),
            Input::Intent(intent) if intent.is_move() && update.is_too_late(turn) => {}
            Input::Intent(intent) => update.obey(intent, &warnings),
        }
        update.settle_review();
        update.settle_second_try();
        let Update { events, mut commands, route, .. } = update;

        let is_own = self.table.is_own();
        let is_leading = is_own && (is_players || !was_own);
        self.tab.follows &= !is_leading;
        self.run_or_pause_clock(world);
        let has_moved =
            by_player && events.iter().any(|event| matches!(event, Event::Moved { .. }));
        let has_played = commands.iter().any(|command| {
            matches!(command, Command::Keep(_) | Command::Order(Order::Act(_) | Order::Sit(_)))
        });
        let new_address = self.address().and_then(|new| match route {
            Route::Leaves => Some(Command::Push(new)),
            // The player's move clears away a link that was refused.
            Route::Follows if has_moved || Some(&new) != address.as_ref() => {
                Some(Command::Replace(new))
            }
            Route::Follows | Route::Stays => None,
        });
        let sometimes = [
            new_address,
            (is_leading || is_own != was_own).then_some(Command::Lead(is_own)),
            (self.job() != job).then(|| Command::Think(self.work())),
            (self.clock != clock || self.is_guarded() != was_guarded)
                .then(|| Command::Tick(self.next_tick())),
            self.profile
                .me()
                .filter(|new| was_live && Some(new) != me.as_ref())
                .map(|new| Command::Order(Order::Me(new))),
            (self.game() != game && !self.game().is_solved())
                .then_some(Command::WarmUp(self.game().engine())),
            (was_live && self.table.live().is_none()).then_some(Command::Order(Order::Close)),
            (has_played && self.has_something_to_lose()).then_some(Command::Persist),
            Some(Command::KeepFocus { fallback: self.cursor.0, by_player }),
        ];
        commands.extend(sometimes.into_iter().flatten());
        commands.extend(events.iter().copied().map(Command::Log));
        if !events.is_empty() {
            self.messages.bulletin = events;
            self.messages.bulletins = self.messages.bulletins.wrapping_add(1);
        }
        commands
    }

    pub(super) fn has_something_to_lose(&self) -> bool {
        !self.scores.is_empty()
            || self.puzzles.record.has_solved_any()
            || !self.inbox.games.is_empty()
    }

    fn is_guarded(&self) -> bool {
        self.table.live().is_some_and(|live| live.guarded_until.is_some())
    }

    fn next_tick(&self) -> Option<u32> {
        self.is_guarded().then_some(GUARD_TICK_MILLIS).or(self.clock.next_tick())
    }

    fn run_or_pause_clock(&mut self, World { now, .. }: World) {
        let standing = self.standing();
        let is_watched = self.dialog.is_none() && !self.tab.is_hidden && !self.tab.follows;
        let is_timed = standing.seating.allows.clock && standing.is_at_end;
        // A loss on time would end the promise that undo brings a round back.
        if is_watched && is_timed && self.home.replaced.is_none() && standing.is_persons_turn() {
            self.clock.run(now);
        } else {
            self.clock.pause(now);
        }
    }
}

impl Update<'_> {
    /// Whether a move was chosen for another position, or as the time ran out.
    fn is_too_late(&self, chosen_in: u32) -> bool {
        let Turn { number, timed_out_at, .. } = self.state.turn;
        number != chosen_in
            || timed_out_at.is_some_and(|at| at.abs_diff(self.world.now) < REACTION_MILLIS)
    }

    /// `seen` are the warnings that were on view when the player acted.
    fn obey(&mut self, intent: Intent, seen: &[Warning]) {
        if !matches!(intent, Intent::Rename(..)) {
            self.finish_typing();
        }
        let (is_about_board, turn) = (intent.is_about_board(), self.state.turn.number);
        let offered_install = self.state.offers_install();
        self.carry_out(intent);
        let has_gone_on = self.state.turn.number != turn;
        if offered_install && (has_gone_on || self.commands.contains(&Command::Install)) {
            self.state.profile.offer_install();
        }
        let has_acted =
            self.commands.iter().any(|command| matches!(command, Command::Order(Order::Act(_))));
        if has_gone_on || has_acted {
            self.state.messages.warnings.retain(|warning| !seen.contains(warning));
        }
        if is_about_board && !self.events.is_empty() {
            self.commands.push(Command::ShowBoard);
        }
    }

    fn settle_clock(&mut self) {
        if self.state.clock.has_run_out(self.world.now) {
            self.state.clock.pause(self.world.now);
            self.declare(Ending::TimedOut(self.state.position().turn()));
            self.state.turn.timed_out_at = Some(self.world.now);
        }
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.state.messages.notice = Some(notice);
        self.events.push(Event::Noticed);
    }

    pub(crate) fn warn(&mut self, warning: Warning) {
        if !warning.is_about_data() {
            return self.tell(Notice::Warning(warning));
        }
        if !self.state.messages.warnings.contains(&warning) {
            self.state.messages.warnings.push(warning);
        }
        self.events.push(Event::Noticed);
    }

    fn sound(&mut self, sound: Sound) {
        if self.state.settings.preferences.is_on(Switch::Sound) {
            self.commands.push(Command::Play(sound));
        }
    }

    /// Puts a move on view, and forgets everything that was about the last one.
    pub(crate) fn show(&mut self, played: usize) {
        self.state.current_move = played;
        self.state.ratings.has_failed = false;
        self.state.turn =
            Turn { number: self.state.turn.number.wrapping_add(1), ..Turn::default() };
        let Messages { notice, remark, link, .. } = &mut self.state.messages;
        (*notice, *remark, *link) = (None, None, None);
    }
}
