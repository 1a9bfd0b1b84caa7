//! A browser's database in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use tic_tac_toe::state::saving::{Database, Row, Rows, Unavailable};

#[derive(Clone, Default)]
pub struct Memory {
    pub rows: RefCell<BTreeMap<String, Row>>,
    pub totals: RefCell<Option<Vec<u8>>>,
    pub is_blocked: Cell<bool>,
    pub is_full: Cell<bool>,
    /// While one tab has a transaction, the others wait.
    pub is_busy: Cell<bool>,
    pub rows_read: Cell<usize>,
}

pub struct Transaction(Rc<Memory>);

impl Memory {
    pub fn open(self: &Rc<Memory>) -> Option<Transaction> {
        self.is_busy.set(!self.is_blocked.get());
        self.is_busy.get().then(|| Transaction(self.clone()))
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        self.0.is_busy.set(false);
    }
}

impl Database for Transaction {
    async fn texts(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        self.0.rows_read.update(|count| count + keys.len());
        Ok(keys.iter().map(|key| Some(self.0.rows.borrow().get(key)?.text.clone())).collect())
    }

    async fn list(&self, list: &str, most: u32) -> Result<Vec<Row>, Unavailable> {
        let is_listed =
            |row: &&Row| row.place.as_ref().is_some_and(|place| place.starts_with(list));
        let mut rows: Vec<_> = self.0.rows.borrow().values().filter(is_listed).cloned().collect();
        rows.sort_by(|one, other| one.place.cmp(&other.place));
        rows.truncate(most as usize);
        self.0.rows_read.update(|count| count + rows.len());
        Ok(rows)
    }

    async fn totals(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        Ok(self.0.totals.borrow().clone())
    }

    async fn commit(self, clears: bool, rows: Rows, totals: Vec<u8>) -> Result<(), Unavailable> {
        if self.0.is_full.get() {
            return Err(Unavailable);
        } else if clears {
            self.0.rows.take();
        }
        self.0.rows.borrow_mut().extend(rows);
        self.0.totals.replace(Some(totals));
        Ok(())
    }
}

/// This database never keeps anyone waiting.
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    let Poll::Ready(result) = pin!(work).poll(&mut Context::from_waker(Waker::noop())) else {
        panic!("it is waiting for something else")
    };
    result
}
