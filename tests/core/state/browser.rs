//! A browser in memory. As in Chrome, each tab has a cache of `localStorage`, and its writes
//! travel through one central queue to the others.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::iter;
use std::rc::Rc;

use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::state::saving::{Archive, RESET_KEY, Storage, Unavailable};
use tic_tac_toe::state::{Action, Command, Intent, Millis, RoundId, Setting};

use super::page::Page;
use crate::support::place;

type Items = BTreeMap<String, String>;
/// A key and its new text, or none to remove it.
type Write = (String, Option<String>);

#[derive(Default)]
pub struct Browser {
    pub now: Cell<Millis>,
    pub today: Cell<Day>,
    /// While set, writes travel only when delivered.
    pub lags: Cell<bool>,
    /// The most bytes of keys and values that fit.
    pub quota: Cell<Option<usize>>,
    /// Runs before every read and write, so that other tabs can act in between.
    pub interruption: RefCell<Option<Rc<dyn Fn()>>>,
    pub accesses: Cell<u64>,
    pub listings: Cell<u64>,
    loads: Cell<u64>,
    items: RefCell<Items>,
    caches: RefCell<Vec<Cache>>,
}

#[derive(Default)]
struct Cache {
    items: Items,
    outbox: VecDeque<Write>,
    /// Everyone's writes in the central order, each with the cache that made it.
    inbox: VecDeque<(usize, Write)>,
    /// The keys of its own writes that have not come back yet. Others' writes to them are older.
    awaited: VecDeque<String>,
    has_event: bool,
}

fn apply(items: &mut Items, (key, text): Write) {
    match text {
        Some(text) => items.insert(key, text),
        None => items.remove(&key),
    };
}

impl Browser {
    pub fn new() -> Rc<Browser> {
        Rc::default()
    }

    pub fn storage(self: &Rc<Browser>) -> Local {
        let mut caches = self.caches.borrow_mut();
        caches.push(Cache { items: self.items(), ..Cache::default() });
        Local { browser: self.clone(), index: caches.len() - 1 }
    }

    pub fn items(&self) -> Items {
        self.items.borrow().clone()
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.items().into_keys().filter(|key| key.starts_with(prefix)).collect()
    }

    /// Moves a few writes on their way.
    pub fn deliver_some(&self, rng: &mut Rng) {
        let count = self.caches.borrow().len();
        self.send(rng.usize(..count));
        for _ in 0..count {
            self.receive(rng.usize(..count));
        }
    }

    pub fn deliver_all(&self) {
        let count = self.caches.borrow().len();
        (0..count).for_each(|index| while self.send(index) {});
        (0..count).for_each(|index| while self.receive(index) {});
    }

    fn send(&self, index: usize) -> bool {
        let mut caches = self.caches.borrow_mut();
        let Some(write) = caches[index].outbox.pop_front() else { return false };
        caches.iter_mut().for_each(|cache| cache.inbox.push_back((index, write.clone())));
        apply(&mut self.items.borrow_mut(), write);
        true
    }

    fn receive(&self, index: usize) -> bool {
        let cache = &mut self.caches.borrow_mut()[index];
        let Some((writer, write)) = cache.inbox.pop_front() else { return false };
        if writer == index {
            cache.awaited.pop_front();
        } else if !cache.awaited.contains(&write.0) {
            apply(&mut cache.items, write);
            cache.has_event = true;
        }
        true
    }
}

/// One tab's way into a browser's storage.
#[derive(Clone)]
pub struct Local {
    browser: Rc<Browser>,
    index: usize,
}

impl Local {
    fn cache<T>(&self, act: impl FnOnce(&mut Cache) -> T) -> T {
        act(&mut self.browser.caches.borrow_mut()[self.index])
    }

    fn access<T>(&self, act: impl FnOnce(&mut Cache) -> T) -> T {
        self.browser.accesses.update(|count| count + 1);
        let interruption = self.browser.interruption.borrow().clone();
        interruption.inspect(|interrupt| interrupt());
        self.cache(act)
    }

    fn write(&self, write: Write) {
        self.access(|cache| {
            apply(&mut cache.items, write.clone());
            cache.awaited.push_back(write.0.clone());
            cache.outbox.push_back(write);
        });
        if !self.browser.lags.get() {
            self.browser.deliver_all();
        }
    }
}

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.access(|cache| cache.items.get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let used = |cache: &mut Cache| -> usize {
            let others = cache.items.iter().filter(|(other, _)| *other != key);
            others.map(|(key, text)| key.len() + text.len()).sum()
        };
        let quota = self.browser.quota.get();
        if quota.is_some_and(|quota| self.cache(used) + key.len() + text.len() > quota) {
            return Err(Unavailable);
        }
        self.write((key.into(), Some(text.into())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.write((key.into(), None));
    }

    fn keys(&self) -> Vec<String> {
        self.browser.listings.update(|count| count + 1);
        self.access(|cache| cache.items.keys().cloned().collect())
    }
}

/// A page with its storage, joined as the app joins them.
pub struct Tab {
    pub page: Page,
    pub archive: Archive<Local>,
    /// Each round that scored here, with the reset that the tab could see before and after saving it.
    pub counted: Vec<(RoundId, [Option<String>; 2])>,
    shared: Local,
    own: Local,
}

impl Tab {
    pub fn open(browser: &Rc<Browser>) -> Tab {
        let (shared, own) = (browser.storage(), Browser::new().storage());
        let archive = Archive::new(shared.clone(), own.clone());
        let mut tab = Tab { page: Page::default(), archive, counted: Vec::new(), shared, own };
        tab.reload();
        tab
    }

    pub fn reload(&mut self) {
        let loads = &self.shared.browser.loads;
        loads.update(|count| count + 1);
        self.page = Page::default();
        self.page.commands(Intent::Salt(loads.get()));
        self.archive = Archive::new(self.shared.clone(), self.own.clone());
        let (saved, warning) = self.archive.open();
        // The page has no archive to run these commands on until it is restored.
        self.page.commands(Intent::Restore(Box::new(saved)));
        self.send(Intent::Visit(String::new()));
        warning.inspect(|&warning| self.send(Intent::Warn(warning)));
    }

    /// Does what the page does on a storage event.
    pub fn listen(&mut self) {
        if self.shared.cache(|cache| std::mem::take(&mut cache.has_event)) {
            self.archive.rescan();
        }
        self.send(Intent::Tick);
    }

    /// Collects all the news, takes it with the intent, and runs the commands.
    pub fn send(&mut self, intent: Intent) {
        let today = self.shared.browser.today.get();
        let new_day = (today != self.page.session.study.today).then_some(Intent::Today(today));
        let news = new_day.into_iter().chain(iter::from_fn(|| self.archive.news())).collect();
        self.take(news, intent);
    }

    /// Acts as if the news had come just too late.
    pub fn apply(&mut self, intent: Intent) {
        self.take(Vec::new(), intent);
    }

    fn take(&mut self, news: Vec<Intent>, intent: Intent) {
        self.page.now = self.shared.browser.now.get();
        let commands = self.page.state.take(news, intent, self.page.now);
        let waiting: Vec<_> =
            commands.into_iter().filter_map(|command| self.run(command)).collect();
        waiting.into_iter().for_each(|intent| self.send(intent));
    }

    /// Runs a command that is about storage, and returns the intent that it sends, if any.
    fn run(&mut self, command: Command) -> Option<Intent> {
        match command {
            Command::Record(table) => {
                let reset = || self.shared.cache(|cache| cache.items.get(RESET_KEY).cloned());
                let before = reset();
                self.archive.record(&table, self.page.now);
                self.counted.push((table.history.id.unwrap(), [before, reset()]));
            }
            Command::Wipe => self.archive.wipe(self.page.now),
            Command::SavePuzzles => self.archive.store_puzzles(&self.page.session.study.record),
            Command::ListPast => return Some(Intent::ListPast(self.archive.past())),
            Command::Save => return self.archive.store(&self.page.saved()).map(Intent::Warn),
            _ => {}
        }
        None
    }

    pub fn change(&mut self, setting: Setting) {
        self.send(Intent::Change(setting));
    }

    pub fn press(&mut self, actions: &[Action]) {
        actions.iter().for_each(|&action| self.send(Intent::Press(action)));
    }

    pub fn play(&mut self, cells: &[u8]) {
        cells.iter().for_each(|&cell| self.send(Intent::Activate(place(cell).to)));
    }

    /// Starts a round a second later, and plays it.
    pub fn play_round(&mut self, cells: &[u8]) {
        self.shared.browser.now.update(|now| now + 1000);
        self.press(&[Action::NewGame]);
        self.play(cells);
    }

    /// X's wins, the draws and O's wins, after taking in the news.
    pub fn tally(&mut self) -> [u32; 3] {
        self.listen();
        let [x, draws, o, _] = self.page.tally();
        [x, draws, o]
    }
}
