//! The wasm behind `web/live.js`, which holds the sockets and talks to the page.

use tic_tac_toe::live::client::{Client, Device, Input, Time};
use tic_tac_toe::state::saving::{Storage, Unavailable};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// Smaller to download than the default allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    /// `Platform` in `web/live.d.ts`.
    pub type Platform;

    #[wasm_bindgen(method)]
    fn millis(this: &Platform) -> f64;
    #[wasm_bindgen(method, js_name = millisOpen)]
    fn millis_open(this: &Platform) -> f64;
    #[wasm_bindgen(method, js_name = isHidden)]
    fn is_hidden(this: &Platform) -> bool;
    #[wasm_bindgen(method, js_name = fillRandom)]
    fn fill_random(this: &Platform, bytes: &mut [u8]);
    #[wasm_bindgen(method, catch, js_name = getItem)]
    fn get_item(this: &Platform, key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch, js_name = setItem)]
    fn set_item(this: &Platform, key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = removeItem)]
    fn remove_item(this: &Platform, key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn key(this: &Platform, index: u32) -> Result<Option<String>, JsValue>;
}

impl Storage for Platform {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.set_item(key, text).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        (0..).map_while(|index| self.key(index).ok()?).collect()
    }
}

impl Device for Platform {
    fn now(&self) -> Time {
        self.millis() as Time
    }

    fn uptime(&self) -> Time {
        self.millis_open() as Time
    }

    fn is_on_view(&self) -> bool {
        !self.is_hidden()
    }

    fn randomise(&self, bytes: &mut [u8]) {
        self.fill_random(bytes);
    }
}

#[wasm_bindgen]
pub struct Live(Client<Platform>);

#[wasm_bindgen]
impl Live {
    #[wasm_bindgen(constructor)]
    pub fn new(platform: Platform, relay_count: usize) -> Live {
        Live(Client::new(platform, relay_count))
    }

    /// Takes an input and returns a list of effects, both as JSON.
    pub fn handle(&mut self, input: &str) -> Option<String> {
        serde_json::to_string(&self.0.handle(Input::read(input)?)).ok()
    }
}

fn main() {}
