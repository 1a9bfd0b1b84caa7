//! Putting work off, for the components and the side effects alike.

use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::MessageChannel;

/// Runs as a task of its own, which after a tap browsers leave until they have painted. Unlike a
/// timer or an animation frame, a message isn't held back in a hidden tab.
pub fn after_paint(task: impl FnOnce() + 'static) {
    if let Ok(channel) = MessageChannel::new() {
        let port = channel.port1();
        let run = Closure::once_into_js(move || {
            port.close();
            task();
        });
        channel.port1().set_onmessage(Some(run.unchecked_ref()));
        _ = channel.port2().post_message(&JsValue::NULL);
    }
}
