//! Tapping and holding a cell, and dragging a piece.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::dom::{number_on, square_at};
use crate::named::Named;
use crate::rules::{Layout, Square};
use crate::state::Intent;
use crate::state::view::CellView;
use crate::store::Store;
use crate::tasks::after_paint;

/// After this long a browser may take a touch for a long press, and send no click.
const HOLD_MILLIS: f64 = 300.0;
const BEFORE_PREVIEW: Duration = Duration::from_millis(100);
/// A hold as long as this is no slow tap.
const LOOK_MILLIS: f64 = 500.0;
/// A press that stays this near where it began is still in the same place.
const SLACK_PIXELS: i32 = 6;
/// A finger can't be sure of a cell that is narrower than this.
const SURE_PIXELS: i32 = 32;

#[derive(Clone, Copy)]
pub struct Finger {
    store: Store,
    /// The cell whose move is being previewed.
    pointed: RwSignal<Option<Square>>,
    press: StoredValue<Press>,
}

#[derive(Clone, Copy, Default)]
struct Press {
    /// The cell where it came down, until it lifts.
    from: Option<Square>,
    x: i32,
    y: i32,
    time: f64,
    is_touch: bool,
    is_drag: bool,
    /// Whether it was dealt with on lifting, so that its click must not be.
    is_answered: bool,
    /// The cell that a touch has just tapped.
    tapped: Option<Square>,
}

impl Finger {
    pub fn new(store: Store, pointed: RwSignal<Option<Square>>) -> Finger {
        Finger { store, pointed, press: StoredValue::default() }
    }

    pub fn press(self, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            self.press.set_value(Press::begin(event));
            let preview = move || {
                let held = self.press.try_get_value().filter(|press| press.is_touch);
                held.and_then(|press| press.from).inspect(|&square| self.pointed.set(Some(square)));
            };
            set_timeout(preview, BEFORE_PREVIEW);
        }
    }

    /// A finger points only once it has stayed, so that a tap has nothing else to draw.
    pub fn hover(self, square: Option<Square>, event: &PointerEvent) {
        let square = square.filter(|_| event.pointer_type() == "mouse");
        self.pointed.maybe_update(|pointed| std::mem::replace(pointed, square) != square);
    }

    pub fn carry(self, event: &PointerEvent) {
        let press = self.press.get_value();
        let Some(from) = press.from.filter(|_| event.is_primary() && event.buttons() == 1) else {
            return;
        };
        if !press.is_drag && press.has_left(event) && self.cell(from).movable {
            self.press.write_value().is_drag = true;
            self.store.dispatch(Intent::Lift(from));
            // So that a mouse can't let go unnoticed, off the board.
            piece(from).inspect(|piece| _ = piece.set_pointer_capture(event.pointer_id()));
        } else if press.is_drag {
            let (right, down) = press.offset(event);
            shift(from, &format!("{right}px {down}px"));
        } else if press.is_touch {
            self.pointed.set(press.square_under(event).filter(|&square| square == from));
        }
    }

    /// The press has ended, or the browser has taken it for a scroll.
    pub fn lift(self, event: &PointerEvent) {
        let press = self.press.get_value();
        let Some(from) = press.from.filter(|_| event.is_primary()) else {
            return;
        };
        let to = press.square_under(event).filter(|_| event.type_() == "pointerup");
        let is_long = press.is_touch && event.time_stamp() - press.time > HOLD_MILLIS;
        // Whoever held a cell to see where it sends play has only looked.
        let is_look = is_long
            && event.time_stamp() - press.time > LOOK_MILLIS
            && !self.cell(from).sends_to.is_empty();
        let is_answered = press.is_drag || is_long || to != Some(from);
        let tapped = to.filter(|_| press.is_touch && !is_answered);
        self.press.set_value(Press { from: None, is_answered, tapped, ..press });
        if press.is_drag {
            shift(from, "");
        }
        self.store.dispatch(match to {
            Some(to) if press.is_drag && to != from => Intent::Drop(to),
            None if press.is_drag => Intent::DropPick,
            Some(to) if is_long && to == from && !press.is_drag && !is_look => self.tap(to, event),
            _ => return,
        });
    }

    /// On a slow phone the rest of the page takes some frames to follow a move, so a finger's mark
    /// is inked at once, and the move is sent when that has been painted.
    pub fn click(self, square: Square, click: &MouseEvent) {
        self.store.release();
        let (store, cell, intent) = (self.store, self.cell(square), self.tap(square, click));
        let position = store.squares.get_untracked();
        let is_move = cell.enabled && (cell.aimed || intent == Intent::Activate(square));
        let is_inked = self.is_finger(click) && is_move && position.layout() != Layout::Tracks;
        let Some(inked) = piece(square).filter(|_| is_inked) else {
            return store.dispatch(intent);
        };
        _ = inked.set_attribute("data-ink", position.turn().name());
        store.hold(intent);
        after_paint(move || {
            store.release();
            // The cell has its own mark by the next frame.
            request_animation_frame(move || _ = inked.remove_attribute("data-ink"));
        });
    }

    /// A click by a key or a script counts no presses.
    fn is_finger(self, click: &MouseEvent) -> bool {
        self.press.read_value().is_touch && (click.detail() > 0 || click.type_() != "click")
    }

    fn tap(self, square: Square, click: &MouseEvent) -> Intent {
        let is_finger = self.is_finger(click);
        let is_small = || piece(square).is_some_and(|cell| cell.offset_width() < SURE_PIXELS);
        match is_finger && self.store.squares.read_untracked().layout().is_open() && is_small() {
            true => Intent::Aim(square),
            false => Intent::Activate(square),
        }
    }

    fn cell(self, square: Square) -> CellView {
        self.store.cells.read_untracked().get(square.index()).copied().unwrap_or_default()
    }

    pub fn has_answered(self, click: &MouseEvent) -> bool {
        click.detail() > 0 && self.press.read_value().is_answered
    }

    /// Whether a cell is getting the focus from a tap, whose click will follow at once.
    pub fn has_tapped(self, square: Square, focus: &Event) -> bool {
        let press = self.press.get_value();
        press.tapped == Some(square) && focus.time_stamp() - press.time < HOLD_MILLIS
    }

    pub fn keep_menu_away(self, event: &Event) {
        let press = self.press.get_value();
        if press.is_touch && press.from.is_some() {
            event.prevent_default();
        }
    }
}

impl Press {
    fn begin(event: &PointerEvent) -> Press {
        Press {
            from: square_at(event),
            x: event.client_x(),
            y: event.client_y(),
            time: event.time_stamp(),
            is_touch: event.pointer_type() != "mouse",
            ..Press::default()
        }
    }

    fn offset(self, event: &PointerEvent) -> (i32, i32) {
        (event.client_x() - self.x, event.client_y() - self.y)
    }

    fn has_left(self, event: &PointerEvent) -> bool {
        let (right, down) = self.offset(event);
        right.abs().max(down.abs()) > SLACK_PIXELS
    }

    /// A touch's events all go to the element where it began, so their target won't do.
    fn square_under(self, event: &PointerEvent) -> Option<Square> {
        if !self.has_left(event) {
            return self.from;
        }
        let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32);
        number_on(&under?, "data-index").map(Square)
    }
}

fn piece(square: Square) -> Option<HtmlElement> {
    Some(document().get_element_by_id(&format!("cell-id-{}", square.0))?.unchecked_into())
}

/// By hand, since the content security policy forbids a `style` attribute in the markup.
fn shift(square: Square, offset: &str) {
    piece(square).inspect(|piece| _ = HtmlElement::style(piece).set_property("--drag", offset));
}
