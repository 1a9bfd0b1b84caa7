//! Takes the place of the `wasm-streams` crate, to keep it out of the download.
//!
//! Leptos needs that crate for streaming server functions, and this app has no server. But the
//! real one exports classes to JavaScript, so the linker has to keep it. This has only the
//! signatures that Leptos compiles against. Remove the patch before adding a server function.

use futures::Stream;
use futures::stream::Empty;
use wasm_bindgen::JsValue;

type Chunk = Result<JsValue, JsValue>;

/// Has no values, so nothing can pretend to stream through it.
pub enum ReadableStream {}

impl ReadableStream {
    pub fn from_stream(_: impl Stream<Item = Chunk>) -> Self {
        patched_out()
    }

    pub fn from_raw(_: web_sys::ReadableStream) -> Self {
        patched_out()
    }

    pub fn into_raw(self) -> web_sys::ReadableStream {
        match self {}
    }

    pub fn into_stream(self) -> Empty<Chunk> {
        match self {}
    }
}

fn patched_out() -> ! {
    panic!("wasm-streams is patched out in Cargo.toml")
}
