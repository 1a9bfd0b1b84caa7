//! Drives a `State` as a page would, and reads it in the player's words.

use std::ops::Deref;

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Square};
use tic_tac_toe::state::{
    Action, CellView, Command, Event, Intent, Millis, Mode, Notice, Offer, Profile, Setting, State,
    TableKind,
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
}

impl Deref for Page {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

impl Page {
    pub fn with(settings: &[Setting]) -> Page {
        let mut page = Page::default();
        for &setting in settings {
            page.change(setting);
        }
        page
    }

    pub fn at(fragment: &str) -> Page {
        let mut page = Page::default();
        page.visit(fragment);
        page
    }

    pub fn send(&mut self, intent: Intent) -> Vec<Event> {
        self.state.apply(intent, self.now)
    }

    /// Sends an intent, and returns what the browser would be told to do.
    pub fn commands(&mut self, intent: Intent) -> Vec<Command> {
        self.state.take(Vec::new(), intent, self.now)
    }

    pub fn visit(&mut self, fragment: &str) {
        self.send(Intent::Visit(fragment.into()));
    }

    pub fn change(&mut self, setting: Setting) {
        self.send(Intent::Change(setting));
    }

    pub fn press(&mut self, actions: &[Action]) {
        for &action in actions {
            self.send(Intent::Press(action));
        }
    }

    pub fn tap(&mut self, cells: &[u8]) {
        for &cell in cells {
            self.send(Intent::Activate(Square(cell)));
        }
    }

    /// Plays cells for both sides, the computer's as its answers.
    pub fn play(&mut self, cells: &[u8]) {
        for &cell in cells {
            match self.job() {
                Some(job) => _ = self.send(Intent::Answer { job, mv: place(cell), proved: None }),
                None => self.tap(&[cell]),
            }
        }
    }

    /// The next tap of a move, which for a slide is first the piece and then its target.
    pub fn tap_for(&self, mv: Move) -> Intent {
        Intent::Activate(mv.from.filter(|_| self.session.picked != mv.from).unwrap_or(mv.to))
    }

    pub fn make(&mut self, mv: Move) {
        for square in mv.from.into_iter().chain([mv.to]) {
            self.send(Intent::Activate(square));
        }
    }

    /// Does all the thinking that the page is waiting for.
    pub fn think(&mut self) {
        while let Some(answer) = worker::answer(self) {
            let job = self.work();
            self.send(answer);
            assert_ne!(self.work(), job, "the page would wait for ever");
        }
    }

    /// Lets time pass, with a timer at the end of it.
    pub fn wait(&mut self, millis: Millis) {
        self.now += millis;
        self.send(Intent::Tick);
    }

    pub fn offers(&self, action: Action) -> bool {
        self.buttons(&self.mistakes()).offer(action) == Offer::Enabled
    }

    pub fn says(&self) -> String {
        let (position, outcome) = (self.position(), self.position().outcome());
        let winner = outcome.and_then(Outcome::winner);
        strings::status(self.status(winner, outcome == Some(Outcome::Draw), position.turn()))
    }

    pub fn notes(&self) -> String {
        let is_own = self.table() == TableKind::Own;
        let names = if is_own { &self.session.profile } else { &Profile::default() };
        let notice = self.notice(&self.mistakes());
        notice
            .map(|notice| strings::notice_among(&notice, self.layout(), names))
            .unwrap_or_default()
    }

    /// The notice, with the star or offer that goes with the end of a round.
    pub fn notes_in_full(&self) -> String {
        match (self.session.remark, self.notice(&self.mistakes())) {
            (Some(remark), Some(Notice::RoundOver { .. })) => {
                strings::remarked(&self.notes(), remark)
            }
            _ => self.notes(),
        }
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

    /// X's wins, the draws, O's wins and the round's number.
    pub fn tally(&self) -> [u32; 4] {
        let view = self.score_view();
        [view.wins[Mark::X], view.draws, view.wins[Mark::O], view.round]
    }

    pub fn cells_that(&self, test: fn(&CellView) -> bool) -> Vec<usize> {
        let cells = self.cells(&self.position().lines());
        (0..cells.len()).filter(|&index| test(&cells[index])).collect()
    }
}
