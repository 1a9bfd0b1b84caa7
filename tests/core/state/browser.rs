//! A browser in memory. As in Chrome, each tab has a cache of `localStorage`, and its writes
//! travel through one central queue to the others.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::state::Millis;
use tic_tac_toe::state::saving::{Storage, Unavailable};

use super::database::Memory;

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
    pub database: Rc<Memory>,
    /// The next number that chance gives.
    pub throws: Cell<u64>,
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

    /// Another browser, with a copy of this one's profile and its own dice.
    pub fn copy(&self, dice: u64) -> Rc<Browser> {
        let (now, today, items) = (self.now.clone(), self.today.clone(), self.items.clone());
        let database = Rc::new(Memory::clone(&self.database));
        Rc::new(Browser {
            now,
            today,
            items,
            database,
            throws: Cell::new(dice),
            ..Browser::default()
        })
    }

    /// Leaves room for so many more bytes.
    pub fn fill(&self, spare: usize) {
        self.quota.set(Some(
            self.items().iter().map(|(key, text)| key.len() + text.len()).sum::<usize>() + spare,
        ));
    }

    pub fn storage(self: &Rc<Browser>) -> Local {
        let mut caches = self.caches.borrow_mut();
        caches.push(Cache { items: self.items(), ..Cache::default() });
        Local { browser: self.clone(), index: caches.len() - 1 }
    }

    pub fn chance(&self) -> u64 {
        self.throws.replace(self.throws.get() + 1)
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
    pub browser: Rc<Browser>,
    index: usize,
}

impl Local {
    /// Reads without letting anything happen meanwhile.
    pub fn peek(&self, key: &str) -> Option<String> {
        self.cache(|cache| cache.items.get(key).cloned())
    }

    /// Whether another tab's write has arrived since this was last asked.
    pub fn take_event(&self) -> bool {
        self.cache(|cache| std::mem::take(&mut cache.has_event))
    }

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
