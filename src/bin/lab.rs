//! The lab in the browser.

use leptos::prelude::*;
use tic_tac_toe::browser;
use tic_tac_toe::lab::{Lab, words};
use wasm_bindgen::JsCast;

fn main() {
    browser::report_panics();
    browser::speak_page_language();
    document().set_title(&words::title_and_description().0);
    let place = document().get_element_by_id("app").expect("the page has an #app");
    // What was prerendered there is only a picture of the lab's top.
    place.set_text_content(None);
    mount_to(place.unchecked_into(), Lab).forget();
    document().document_element().inspect(|root| _ = root.set_attribute("data-ready", ""));
}
