//! One gesture does one thing: its second half never acts on what its first half put there.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::events::listen;

/// Two presses this close in time and place are one gesture.
const DOUBLE_MILLIS: f64 = 400.0;
const FINGER_PIXELS: i32 = 24;
const MOUSE_PIXELS: i32 = 4;

#[derive(Default)]
struct Presses {
    last: Option<Press>,
    /// Whether the press under way is being ignored, from its start to its click.
    is_echo: bool,
    /// Whether it is on the cell that the last press played. A mouse says itself if that is a
    /// double click.
    is_on_played_cell: bool,
}

struct Press {
    control: Element,
    /// Whether it was on a piece that had been picked.
    is_picked: bool,
    /// Whether it was on a cell that offered a move.
    is_open: bool,
    is_mouse: bool,
    x: i32,
    y: i32,
    time: f64,
}

thread_local! {
    static PRESSES: RefCell<Presses> = RefCell::default();
}

pub fn connect() {
    listen(&window(), "pointerdown", Box::new(|event| _ = begin(event.unchecked_ref())));
    for name in ["mousedown", "click"] {
        listen(&window(), name, Box::new(|event| ignore_echo(event.unchecked_ref())));
    }
    listen(&window(), "keydown", Box::new(ignore_held_key));
}

fn begin(event: &PointerEvent) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let control = target.closest("button, label, a, summary").ok()?.unwrap_or(target);
    let is_picked = control.matches(".cell--selected").ok()?;
    let (x, y, time) = (event.client_x(), event.client_y(), event.time_stamp());
    let is_open = control.matches(".cell:not([aria-disabled])").ok()?;
    let is_mouse = event.pointer_type() == "mouse";
    let press = Press { control, is_picked, is_open, is_mouse, x, y, time };
    PRESSES.with_borrow_mut(|presses| {
        presses.is_echo = presses.last.as_ref().is_some_and(|last| press.echoes(last));
        presses.is_on_played_cell =
            presses.last.as_ref().is_some_and(|last| press.is_on_move_of(last));
        if presses.is_echo {
            event.stop_propagation();
        } else {
            presses.last = Some(press);
        }
    });
    Some(())
}

impl Press {
    fn echoes(&self, last: &Press) -> bool {
        let reach = if self.is_mouse { MOUSE_PIXELS } else { FINGER_PIXELS };
        self.time - last.time < DOUBLE_MILLIS
            && (self.x - last.x).abs().max((self.y - last.y).abs()) <= reach
            && self.is_on_result_of(last)
    }

    fn is_on_move_of(&self, last: &Press) -> bool {
        self.control == last.control && last.is_open && !self.is_open
    }

    fn is_on_result_of(&self, last: &Press) -> bool {
        if self.control == last.control {
            // It would put back the piece that the first press picked, or be refused for its move.
            return (self.is_picked && !last.is_picked)
                || (self.is_on_move_of(last) && !self.is_mouse);
        }
        // Two cells were both there all along, however near each other they were tapped.
        ![self, last].iter().all(|press| press.control.has_attribute("data-index"))
    }
}

fn ignore_echo(event: &MouseEvent) {
    // A click by a key, a screen reader or a script follows no press, and counts none.
    let is_echo = PRESSES.with_borrow(|presses| match event.detail() {
        0 => false,
        count => presses.is_echo || (presses.is_on_played_cell && count > 1),
    });
    // A press that falls through a shielded button would take the focus away.
    if is_echo
        || event_target::<Element>(event).matches(".bar, .card, .answers, .places, .quiet")
            == Ok(true)
    {
        swallow(event);
    }
}

fn ignore_held_key(event: Event) {
    let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| key.repeat()) else {
        return;
    };
    let is_typing = event_target::<Element>(&event).matches("textarea, [type=text]") == Ok(true);
    if !is_typing && matches!(key.key().as_str(), "Enter" | " " | "Escape") {
        swallow(&event);
    }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}
