//! Drives a `State` as a page would, and reads it through the store's own memos.

use std::collections::BTreeMap;
use std::ops::Deref;

use reactive_graph::graph::untrack;
use reactive_graph::owner::Owner;
use reactive_graph::prelude::Get;
use tic_tac_toe::engine::worker::Answer;
use tic_tac_toe::engine::{Day, Level};
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Square};
use tic_tac_toe::screen::{Button, Screen};
use tic_tac_toe::state::view::{self, CellView};
use tic_tac_toe::state::{
    Address, Command, Event, Findings, Input, Intent, Job, Kept, Lapse, Lists, Millis, Mode, Names,
    News, Notice, Record, Setting, State, TableKind, Task, World,
};
use tic_tac_toe::store::Memos;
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

    /// Presses buttons that are on the screen, or in the games or the settings.
    fn press(&mut self, names: &[&str]) -> Vec<Command> {
        let mut commands = Vec::new();
        for &name in names {
            let opener = match name {
                "challenge" | "lesson" | "past" => Some("games"),
                "reset-everything" => Some("settings"),
                _ => None,
            };
            if let Some(opener) = opener.filter(|_| self.page().button(name).is_none()) {
                self.press(&[opener]);
            }
            let button = self.page().button(name).unwrap_or_else(|| panic!("there is no {name}"));
            commands.extend(self.send(button.intent));
        }
        commands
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

    /// What the store's memos make of the state.
    fn shown<T>(&self, read: impl FnOnce(&Memos) -> T) -> T {
        Owner::new().with(|| untrack(|| read(&Memos::of(self.state.clone()))))
    }

    pub fn screen(&self) -> Screen {
        self.shown(|store| store.screen.get())
    }

    pub fn button(&self, name: &str) -> Option<Button> {
        self.screen().buttons().find(|button| button.name == name).cloned()
    }

    pub fn offers(&self, name: &str) -> bool {
        self.button(name).is_some_and(|button| button.applies)
    }

    pub fn places(&self) -> [&'static str; 4] {
        self.screen().places.map(|button| button.name)
    }

    /// The card's buttons.
    pub fn answers(&self) -> Vec<&'static str> {
        self.screen().card.answers.iter().map(|button| button.name).collect()
    }

    pub fn filled(&self) -> Option<&'static str> {
        self.screen().buttons().find(|button| button.is_filled).map(|button| button.name)
    }

    pub fn headline(&self) -> String {
        self.screen().card.headline.unwrap_or_else(|| self.says())
    }

    pub fn says(&self) -> String {
        strings::status(self.shown(|store| store.status.get()))
    }

    pub fn notices(&self) -> Vec<Notice> {
        self.shown(|store| store.notices.get())
    }

    pub fn lapse(&self) -> Option<Lapse> {
        self.shown(|store| store.lapse.get())
    }

    /// The review's heading and sentence, which are empty without one.
    pub fn review(&self) -> [String; 2] {
        let card = Some(self.screen().card).filter(|_| self.standing().is_reviewing);
        card.map(|card| [card.heading.unwrap().title, card.sentence]).unwrap_or_default()
    }

    /// What the history says of each mistake.
    pub fn marked(&self) -> Vec<String> {
        let words = |entry: &view::EntryView| {
            Some(strings::entry_mistake(
                entry.mistake.as_ref()?,
                self.layout(),
                entry.shows_better_move,
            ))
        };
        self.shown(|store| store.entries()).iter().filter_map(words).collect()
    }

    pub fn notes(&self) -> String {
        self.screen().notice
    }

    pub fn names(&self) -> Names {
        self.shown(|store| store.names.get())
    }

    pub fn table(&self) -> TableKind {
        self.seating().kind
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
        let score = self.shown(|store| store.score.get());
        [score.wins[Mark::X], score.draws, score.wins[Mark::O], score.round]
    }

    pub fn cells(&self) -> Vec<CellView> {
        self.shown(|store| store.cells.get())
    }

    /// The squares that are numbered as a line, in the order of their numbers.
    pub fn steps(&self) -> Vec<Square> {
        let numbered = self.layout().squares().zip(self.cells()).filter_map(|(square, cell)| {
            Some(cell.steps?.all().map(move |(number, _)| (number, square.0)))
        });
        BTreeMap::from_iter(numbered.flatten()).into_values().map(Square).collect()
    }

    /// Taps each of some moves that are written as in a link.
    pub fn tap_moves(&mut self, moves: &str) {
        for written in moves.split([',', ' ']) {
            self.make(Move::read(written.as_bytes(), self.layout()).unwrap().0);
        }
    }

    pub fn cells_that(&self, test: fn(&CellView) -> bool) -> Vec<usize> {
        let cells = self.cells();
        (0..cells.len()).filter(|&index| test(&cells[index])).collect()
    }
}
