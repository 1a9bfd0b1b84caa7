//! What `web/search-worker.js` calls, in either worker's wasm. It keeps the time and talks to the page.

use tic_tac_toe::engine::worker;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub struct Work(worker::Work);

#[wasm_bindgen]
impl Work {
    pub fn start(request: &str) -> Option<Work> {
        crate::start(&serde_json::from_str(request).ok()?).map(Work)
    }

    pub fn go_on(&mut self, request: &str) -> bool {
        serde_json::from_str(request).is_ok_and(|request| self.0.go_on(&request))
    }

    pub fn millis(&self) -> u32 {
        self.0.millis()
    }

    pub fn run(&mut self, simulations: u32) -> bool {
        self.0.run(simulations)
    }

    pub fn reply(&self) -> Option<String> {
        serde_json::to_string(&self.0.reply()).ok()
    }
}
