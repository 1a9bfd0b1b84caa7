//! A page with its storage and its entries in the browser's history.

use std::mem;
use std::ops::Deref;
use std::rc::Rc;

use tic_tac_toe::rules::Game;
use tic_tac_toe::state::saving::{Archive, KEY, RESET_KEY, Storage};
use tic_tac_toe::state::{
    Address, Command, Input, Intent, Lists, Millis, News, Place, Record, RoundId, State, World,
};
use tic_tac_toe::strings;

use super::browser::{Browser, Local};
use super::database::at_once;
use super::page::{Driver, Page, TWO_PLAYERS};

pub struct Tab {
    pub page: Page,
    pub archive: Archive,
    /// Each round that scored here, with the reset that the tab could see before and after.
    pub counted: Vec<(RoundId, [Option<String>; 2])>,
    pub shared: Local,
    pub own: Local,
    /// While set, errands wait.
    pub is_slow: bool,
    has_errand: bool,
    entries: Vec<Address>,
    entry: usize,
}

/// A browser with one tab, set for two players.
pub fn duel() -> (Rc<Browser>, Tab) {
    let browser = Browser::new();
    let mut tab = Tab::open(&browser);
    tab.change(TWO_PLAYERS);
    (browser, tab)
}

/// The same, with other dice, so that no two rounds have one identity.
pub fn other_duel(number: u64) -> (Rc<Browser>, Tab) {
    let browser = duel().0.copy(number << 32);
    (browser.clone(), Tab::open(&browser))
}

impl Deref for Tab {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Driver for Tab {
    fn send(&mut self, input: impl Into<Input>) -> Vec<Command> {
        let (browser, before) = (&self.shared.browser, self.shared.peek(RESET_KEY));
        let world =
            World { now: browser.now.get(), today: browser.today.get(), chance: browser.chance() };
        let mut commands = self.archive.take(&mut self.page.state, input.into(), world);
        for command in commands.iter().cloned() {
            match command {
                Command::Consult => self.has_errand = true,
                Command::Keep(Record::Round(kept)) if kept.counts => self.counted.push((
                    kept.game.history.id.unwrap(),
                    [before.clone(), self.shared.peek(RESET_KEY)],
                )),
                Command::Push(address) => self.add_entry(address),
                Command::Replace(address) => self.entries[self.entry] = address,
                _ => {}
            }
        }
        if !self.is_slow
            && !self.shared.browser.database.is_busy.get()
            && mem::take(&mut self.has_errand)
        {
            commands.extend(self.run_errand(None));
        }
        commands
    }

    fn page(&self) -> &Page {
        &self.page
    }

    fn visit(&mut self, fragment: &str) {
        self.add_entry(Address { fragment: fragment.into(), place: None });
        self.go(0);
    }
}

impl Tab {
    pub fn open(browser: &Rc<Browser>) -> Tab {
        Tab::open_at(browser, Game::Classic)
    }

    /// On that game's page, before it has said so.
    pub fn open_at(browser: &Rc<Browser>, game: Game) -> Tab {
        let (shared, own) = (browser.storage(), Browser::new().storage());
        let archive = Archive::new(Box::new(shared.clone()), Box::new(own.clone()));
        let entries = vec![Address::default()];
        let mut tab = Tab {
            page: Page::default(),
            archive,
            counted: Vec::new(),
            shared,
            own,
            is_slow: false,
            has_errand: false,
            entries,
            entry: 0,
        };
        tab.load(game);
        tab
    }

    /// The first tab of a browser that holds this save.
    pub fn with_save(text: &str) -> Tab {
        let browser = Browser::new();
        browser.storage().set(KEY, text).unwrap();
        Tab::open(&browser)
    }

    pub fn reload(&mut self) {
        self.load(Game::Classic);
    }

    fn load(&mut self, game: Game) {
        self.page = Page::default();
        self.page.state = State::first_visit(game);
        self.archive = Archive::new(Box::new(self.shared.clone()), Box::new(self.own.clone()));
        self.has_errand = true;
        self.send(News::Tick);
        self.go(0);
    }

    /// Back is -1 and Forward is 1.
    pub fn go(&mut self, by: isize) {
        self.entry = self.entry.checked_add_signed(by).unwrap();
        let Address { fragment, place } = self.entries[self.entry].clone();
        self.send(News::visit(Address {
            fragment,
            place: place.map(|place| Place::read(&place.write()).unwrap()),
        }));
    }

    pub fn fragment(&self) -> &str {
        &self.entries[self.entry].fragment
    }

    fn add_entry(&mut self, address: Address) {
        self.entry += 1;
        self.entries.splice(self.entry.., [address]);
    }

    /// Does what the page does on a storage event.
    pub fn listen(&mut self) {
        self.has_errand |= self.shared.take_event();
        self.send(News::Tick);
    }

    pub fn run_errand(&mut self, file: Option<&str>) -> Vec<Command> {
        let database = self.shared.browser.database.open();
        let errand = self.archive.errand(&self.page);
        let findings = match file {
            Some(file) => at_once(errand.restore(database, file)),
            None => at_once(errand.run(database)),
        };
        self.send(News::Journal(Box::new(findings)))
    }

    pub fn export(&mut self) -> String {
        self.listen();
        at_once(self.archive.errand(&self.page).export(self.shared.browser.database.open()))
            .unwrap()
    }

    /// Returns what the player is told.
    pub fn restore(&mut self, file: &str) -> String {
        self.listen();
        self.run_errand(Some(file));
        let notice = self.messages.notice.clone().unwrap();
        strings::notice(&notice, self.layout(), &self.names())
    }

    pub fn take_up(&mut self, index: usize) {
        self.press(&["past"]);
        self.send(Intent::TakeUp(index));
    }

    pub fn pass(&self, millis: Millis) {
        self.shared.browser.now.update(|now| now + millis);
    }

    /// Starts a round a second later, and plays it.
    pub fn play_round(&mut self, cells: &[u8]) {
        self.pass(1000);
        self.press(&["new-game"]);
        self.play(cells);
    }

    /// X's wins, the draws and O's wins, after taking in the news.
    pub fn tally(&mut self) -> [u32; 3] {
        self.listen();
        let [x, draws, o, _] = self.page.tally();
        [x, draws, o]
    }

    /// What the dialog of past rounds lists.
    pub fn listed(&mut self) -> Lists {
        self.press(&["past"]);
        let lists = self.lists.clone();
        self.press(&["close"]);
        lists
    }

    pub fn unfinished(&mut self) -> Vec<String> {
        self.listed().unfinished.iter().map(|game| game.history.round.notation()).collect()
    }
}
