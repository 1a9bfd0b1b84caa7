//! Drives a `State` as a page would, and reads it through the views that the page shows.

use std::ops::Deref;

use tic_tac_toe::engine::worker::Answer;
use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Square};
use tic_tac_toe::state::view::{self, CellView, Offer};
use tic_tac_toe::state::{
    Action, Address, Command, Event, Findings, Input, Intent, Job, Kept, Lapse, Lists, Millis,
    Mode, Names, News, Notice, Record, Setting, State, TableKind, Task, World,
};
use tic_tac_toe::strings;

use super::worker;
use crate::support::place;

pub const X_WINS: [u8; 5] = [0, 3, 1, 4, 2];
pub const O_WINS: [u8; 6] = [0, 3, 1, 4, 8, 5];
pub const DRAWN: [u8; 9] = [4, 0, 8, 2, 1, 7, 3, 5, 6];
pub const TWO_PLAYERS: Setting = Setting::Mode(Mode::TwoPlayers);
pub const ULTIMATE: Setting = Setting::Game(Game::Ultimate);
pub const HARD: Setting = Setting::Level(Level::Hard);

#[derive(Clone, Default)]
pub struct Page {
    pub state: State,
    pub now: Millis,
    pub today: Day,
    /// With no storage, these stand in for the journal.
    pub past: Vec<Kept>,
    pub chance: u64,
}

/// An address that is typed or pasted.
pub fn visit(fragment: &str) -> News {
    News::visit(Address { fragment: fragment.into(), place: None })
}

pub fn answer(job: Job, mv: Move) -> News {
    News::Answer(job, Some(Answer::Move(mv)))
}

pub fn events(commands: &[Command]) -> Vec<Event> {
    commands
        .iter()
        .filter_map(|it| if let Command::Log(event) = it { Some(*event) } else { None })
        .collect()
}

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// What a player can do, to a page alone or to one with storage.
pub trait Driver {
    /// Returns what the browser would be told to do.
    fn send(&mut self, input: impl Into<Input>) -> Vec<Command>;

    fn page(&self) -> &Page;

    fn visit(&mut self, fragment: &str) {
        self.send(visit(fragment));
    }

    fn change(&mut self, setting: Setting) {
        self.send(Intent::Change(setting));
    }

    fn press(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| _ = self.send(Intent::Press(action)));
    }

    /// Types a name in full.
    fn rename(&mut self, mark: Mark, name: &str) {
        self.send(Intent::Rename(Some(mark), name.into()));
        self.send(Intent::FinishName);
    }

    /// Types X's name and then O's.
    fn seat(&mut self, names: [&str; 2]) {
        Mark::BOTH.into_iter().zip(names).for_each(|(mark, name)| self.rename(mark, name));
    }

    fn tap(&mut self, cells: &[u8]) {
        cells.iter().for_each(|&cell| _ = self.send(Intent::Activate(Square(cell))));
    }

    /// Plays cells for both sides, the computer's as its answers.
    fn play(&mut self, cells: &[u8]) {
        for &cell in cells {
            match self.page().awaited() {
                Some(job) => _ = self.send(answer(job, place(cell))),
                None => self.tap(&[cell]),
            }
        }
    }

    fn make(&mut self, mv: Move) {
        mv.from.into_iter().chain([mv.to]).for_each(|square| self.tap(&[square.0]));
    }

    /// Does all the thinking that the page is waiting for.
    fn think(&mut self) {
        while let Some(answer) = worker::answer(self.page()) {
            let job = self.page().job();
            self.send(answer);
            assert_ne!(self.page().job(), job, "the page would wait for ever");
        }
    }
}

impl Driver for Page {
    fn send(&mut self, input: impl Into<Input>) -> Vec<Command> {
        self.chance += 1;
        let world = World { now: self.now, today: self.today, chance: self.chance };
        let mut commands = self.state.take(Vec::new(), input.into(), world);
        for command in commands.clone() {
            match command {
                Command::Keep(Record::Round(round)) => self.past.insert(0, *round),
                Command::Consult => commands.extend(self.send(self.findings())),
                _ => {}
            }
        }
        commands
    }

    fn page(&self) -> &Page {
        self
    }
}

impl Page {
    pub fn with(settings: &[Setting]) -> Page {
        let mut page = Page::default();
        settings.iter().for_each(|&setting| page.change(setting));
        page
    }

    pub fn at(fragment: &str) -> Page {
        let mut page = Page::default();
        page.visit(fragment);
        page
    }

    fn findings(&self) -> News {
        let asked = self.query();
        let found = self.past.iter().find(|kept| kept.game.history.id == asked.sought).cloned();
        let lists = Lists { pages: asked.pages, past: self.past.clone(), ..Lists::default() };
        News::Journal(Box::new(Findings { asked, lists, found, ..Findings::default() }))
    }

    /// The job, unless it is only a rating.
    pub fn awaited(&self) -> Option<Job> {
        self.job().filter(|job| !matches!(job.task, Task::Rate(_)))
    }

    /// The next tap of a move, which for a slide is first the piece and then its target.
    pub fn tap_for(&self, mv: Move) -> Input {
        Intent::Activate(mv.from.filter(|_| self.turn.picked != mv.from).unwrap_or(mv.to)).into()
    }

    /// Lets time pass, with a timer at the end of it.
    pub fn wait(&mut self, millis: Millis) {
        self.now += millis;
        self.send(News::Tick);
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.standing().outcome
    }

    pub fn offers(&self, action: Action) -> bool {
        self.buttons(&self.mistakes()).offer(action) == Offer::Enabled
    }

    pub fn says(&self) -> String {
        let of_match = view::match_outcome(&self.history, &self.home.series, self.settings.round);
        let (winner, is_draw) =
            (self.outcome().and_then(Outcome::winner), self.outcome() == Some(Outcome::Draw));
        strings::status(view::status(
            winner,
            is_draw,
            self.position().turn(),
            of_match,
            self.standing(),
        ))
    }

    pub fn notices(&self) -> Vec<Notice> {
        let State { history, table, messages, puzzles, .. } = &self.state;
        view::notices(history, self.standing(), table, messages, &self.mistakes(), &puzzles.record)
    }

    pub fn lapse(&self) -> Option<Lapse> {
        view::lapse(&self.history, self.standing(), &self.mistakes())
    }

    /// The review's heading and sentence, which are empty without one.
    pub fn review(&self) -> [String; 2] {
        let verdict =
            view::verdict(&self.history, self.standing(), &self.ratings, &self.mistakes());
        let names = self.names();
        verdict.map(|verdict| strings::verdict(&verdict, self.layout(), &names)).unwrap_or_default()
    }

    /// What the history says of each mistake.
    pub fn marked(&self) -> Vec<String> {
        let entries = view::entries(&self.history, self.standing(), 1, &self.mistakes());
        let words = |entry: &view::EntryView| {
            Some(strings::entry_mistake(
                entry.mistake.as_ref()?,
                self.layout(),
                entry.shows_better_move,
            ))
        };
        entries.iter().filter_map(words).collect()
    }

    pub fn notes(&self) -> String {
        strings::notices(&self.notices(), self.layout(), &self.names())
    }

    pub fn names(&self) -> Names {
        Names::at(&self.table, self.seating(), &self.profile)
    }

    pub fn table(&self) -> TableKind {
        self.seating().kind
    }

    /// The buttons under the thumb, beside New game.
    pub fn near(&self) -> Vec<Action> {
        self.buttons(&self.mistakes()).near()
    }

    pub fn filled(&self) -> Option<Action> {
        self.buttons(&self.mistakes()).filled()
    }

    pub fn moves(&self) -> String {
        self.history.round.notation()
    }

    pub fn link(&self) -> Option<String> {
        view::link(&self.messages, &self.table, &self.tab)
    }

    pub fn seconds(&self) -> Option<(u32, u32)> {
        Some(self.clock.seconds_left())
            .zip(view::seconds_allowed(self.settings.preferences, self.seating()))
    }

    /// X's wins, the draws, O's wins and the round's number.
    pub fn tally(&self) -> [u32; 4] {
        let settings = view::shown_settings(self.settings, self.seating()).round;
        let score = view::score(&self.scores, settings, &self.history, &self.table, &self.profile);
        [score.wins[Mark::X], score.draws, score.wins[Mark::O], score.round]
    }

    pub fn cells_that(&self, test: fn(&CellView) -> bool) -> Vec<usize> {
        let values = view::move_values(
            &self.history,
            self.standing(),
            self.settings.preferences,
            &self.ratings,
        );
        let cells = view::cells(
            &self.history,
            self.standing(),
            &self.table,
            &self.turn,
            &values,
            self.lapse().as_ref(),
        );
        (0..cells.len()).filter(|&index| test(&cells[index])).collect()
    }
}
