//! IndexedDB, under the journal. Each row is an object with its `text`, and a `place` if it is listed.

use idb::{
    DatabaseEvent, Factory, KeyPath, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};

use crate::state::saving::{Database, Row, Rows, Unavailable};

const NAME: &str = "tic-tac-toe";
/// A release with records that this one can't read raises it, and this one then can't open the database.
const VERSION: u32 = 1;
const STORE: &str = "journal";
const INDEX: &str = "place";
const TOTALS: &str = "totals";

pub struct IndexedDb {
    transaction: Transaction,
    store: ObjectStore,
}

/// A connection lasts for one transaction, so none is ever stale or in an update's way.
pub async fn open() -> Option<IndexedDb> {
    let mut request = Factory::new().ok()?.open(NAME, Some(VERSION)).ok()?;
    request.on_upgrade_needed(|event| {
        let store =
            event.database().and_then(|it| it.create_object_store(STORE, ObjectStoreParams::new()));
        _ = store.and_then(|store| store.create_index(INDEX, KeyPath::new_single(INDEX), None));
    });
    let database = request.await.ok()?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite);
    database.close();
    let transaction = transaction.ok()?;
    Some(IndexedDb { store: transaction.object_store(STORE).ok()?, transaction })
}

impl From<idb::Error> for Unavailable {
    fn from(_: idb::Error) -> Unavailable {
        Unavailable
    }
}

fn field(row: &JsValue, name: &str) -> Option<String> {
    js_sys::Reflect::get(row, &name.into()).ok()?.as_string()
}

/// One that has no text is damaged, as an empty one is.
fn text(row: &JsValue) -> String {
    field(row, "text").unwrap_or_default()
}

impl IndexedDb {
    fn write(&self, clears: bool, rows: Rows, totals: &[u8]) -> Result<(), Unavailable> {
        if clears {
            self.store.clear()?;
        }
        for (key, Row { text, place }) in rows {
            let row = js_sys::Object::new();
            for (name, value) in [("text", Some(text)), (INDEX, place)] {
                _ = js_sys::Reflect::set(&row, &name.into(), &value.into());
            }
            self.store.put(&row, Some(&key.into()))?;
        }
        self.store.put(&Uint8Array::from(totals), Some(&TOTALS.into()))?;
        Ok(())
    }
}

impl Database for IndexedDb {
    async fn texts(&self, keys: &[String]) -> Result<Vec<Option<String>>, Unavailable> {
        // All are asked for before any is waited for.
        let ask = |key: &String| self.store.get(JsValue::from(key)).map(IntoFuture::into_future);
        let mut answers = Vec::new();
        for request in keys.iter().map(ask).collect::<Result<Vec<_>, _>>()? {
            answers.push(request.await.map(|row| row.as_ref().map(text)));
        }
        Ok(answers.into_iter().collect::<Result<_, _>>()?)
    }

    async fn list(&self, list: &str, most: u32) -> Result<Vec<Row>, Unavailable> {
        let range = KeyRange::bound(&list.into(), &format!("{list}~").into(), None, None)?;
        let rows = self.store.index(INDEX)?.get_all(Some(range.into()), Some(most))?.await?;
        Ok(rows.iter().map(|row| Row { text: text(row), place: field(row, INDEX) }).collect())
    }

    async fn totals(&self) -> Result<Option<Vec<u8>>, Unavailable> {
        let totals = self.store.get(JsValue::from(TOTALS))?.await?;
        Ok(totals.and_then(|bytes| Some(bytes.dyn_ref::<Uint8Array>()?.to_vec())))
    }

    async fn commit(self, clears: bool, rows: Rows, totals: Vec<u8>) -> Result<(), Unavailable> {
        if let Err(full) = self.write(clears, rows, &totals) {
            _ = self.transaction.abort();
            return Err(full);
        }
        self.transaction.await?.is_committed().then_some(()).ok_or(Unavailable)
    }
}
