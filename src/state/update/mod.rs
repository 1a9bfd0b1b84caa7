//! How intents and news change the state.

mod answers;
mod dialogs;
mod journal;
mod play;
mod players;
mod review;
mod round;
mod rounds;
mod scoring;
mod settings;
mod travel;
mod visits;

pub use round::RoundIntent;

use super::live::Order;
use super::{
    Command, Delivery, Ending, Event, Input, Intent, Messages, Millis, News, Notice, Sound, State,
    Switch, Turn, Warning, World,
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
}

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
            self.seat_typed_names();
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

    fn carry_out(&mut self, intent: Intent) {
        let is_about_round = matches!(intent, Intent::Round(_));
        let mistakes = if is_about_round { self.state.mistakes() } else { Vec::new() };
        if !intent.applies(self.state, &mistakes) {
            return;
        }
        let state = &mut *self.state;
        match intent {
            Intent::Activate(square) => self.activate(square),
            Intent::Aim(square) => self.aim(square),
            Intent::ActivateKey(n) => self.activate_key(n),
            Intent::Lift(square) if state.turn.picked != Some(square) => self.activate(square),
            Intent::Drop(square) => self.drop_on(square),
            Intent::DropPick if state.dialog.is_none() => self.drop_pick(),
            Intent::Focus(square) if state.layout().contains(square) => state.cursor.0 = square,
            Intent::MoveCursor(step) => self.move_cursor(step),
            Intent::Round(intent) => self.do_with_round(intent, &mistakes),
            Intent::Table(intent) => self.do_at_table(intent),
            Intent::Open(dialog) => self.open(dialog),
            Intent::Confirm => self.confirm(),
            Intent::Close => self.close(),
            Intent::Export { by_sheet } => self.commands.push(Command::Export { by_sheet }),
            Intent::Install => self.commands.push(Command::Install),
            Intent::Update => self.commands.push(Command::TakeUpdate),
            Intent::GoTo(played) => self.go_to(played),
            Intent::Change(setting) => self.change(setting),
            Intent::ChooseGame(game) => self.choose_game(game),
            Intent::ChooseOpponent(level) => self.choose_opponent(level),
            Intent::OpenPast(index) => _ = self.open_listed_past(index),
            Intent::TakeUp(index) => _ = self.take_up(index),
            Intent::ListMore => self.list_more(),
            Intent::OpenLive(index) => _ = self.resume_live(index),
            Intent::ForgetLive(index) => _ = self.forget_live(index),
            Intent::Rename(Some(mark), name) => state.tab.typed_names[mark as usize] = Some(name),
            Intent::Rename(None, name) => state.profile.set_my_name(&name),
            Intent::OpenPuzzle(id) => self.open_puzzle(id),
            Intent::FinishName => self.finish_name(),
            Intent::ChooseHead(head) => state.profile.set_my_head(head),
            Intent::Paste(moves) => self.paste(moves),
            Intent::Shortcut(key) => self.shortcut(key),
            Intent::Lift(_) | Intent::DropPick | Intent::Focus(_) => {}
        }
    }

    fn hear(&mut self, news: News) {
        let state = &mut *self.state;
        match news {
            News::Started { page, has_relays } => {
                (state.tab.page, state.tab.has_relays) = (page, has_relays);
                self.list_live();
            }
            News::TappedEarly(square) => self.obey(Intent::Activate(square), &[]),
            News::Visit(link, place) => self.visit(link, place.map(|place| *place)),
            News::Saved(saved) => self.adopt(*saved),
            News::Journal(findings) => self.hear_journal(*findings),
            News::Answer(job, answer) => self.take_answer(job, answer),
            News::Downloading(percent) if state.job().is_some() => {
                state.messages.notice = Some(Notice::Downloading(percent))
            }
            News::Downloading(_) => {}
            // This banks the time so far; `run_or_pause_clock` then starts it again.
            News::Tick => state.clock.pause(self.world.now),
            News::Hidden(is_hidden) => {
                state.tab.is_hidden = is_hidden;
                // The page may be closing.
                self.seat_typed_names();
            }
            News::Leads(leads) => state.tab.follows = !leads,
            News::LinkDelivered(how) if state.messages.link.is_some() => {
                // An invitation's code, and a link to be copied by hand, matter more than the words.
                let is_inviting = state.table.awaits_guest();
                self.tell(Notice::LinkShared(how));
                self.commands.extend(
                    (how == Delivery::Copied && !is_inviting).then_some(Command::ShowBoard),
                );
            }
            News::LinkDelivered(_) => {}
            News::MovesDelivered(how) => self.tell(Notice::MovesCopied(how)),
            News::Live(report) => self.hear_live(report),
            News::Code(code) => {
                if let Some(live) = state.table.live_mut() {
                    live.code = Some(code);
                }
            }
            News::Warn(warning) => {
                // A dialog would hide why the button did nothing.
                if warning == Warning::NoBackup {
                    self.close_dialogs();
                }
                self.warn(warning);
            }
            News::Installable => state.tab.can_install = true,
            News::UpdateReady => state.tab.update_ready = true,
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
