//! Holding a cell and dragging a piece. A plain tap is left to the board's click listener.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, MouseEvent, PointerEvent};

use super::dom::{number_at, number_on};
use crate::rules::Square;
use crate::state::Intent;
use crate::store::Store;

/// After this long a browser may take a touch for a long press, and send no click.
const HOLD_MILLIS: f64 = 300.0;
const DRAG_PIXELS: i32 = 8;

#[derive(Clone, Copy)]
pub struct Finger {
    store: Store,
    /// Whether a finger is resting on the cell where it came down.
    pub is_holding: RwSignal<bool>,
    press: StoredValue<Press>,
}

#[derive(Clone, Copy, Default)]
struct Press {
    /// The cell where it came down, until it lifts.
    from: Option<Square>,
    x: i32,
    y: i32,
    time: f64,
    is_drag: bool,
    /// Whether it was dealt with on lifting, so that its click must not be.
    is_answered: bool,
}

impl Finger {
    pub fn new(store: Store) -> Finger {
        Finger { store, is_holding: RwSignal::new(false), press: StoredValue::default() }
    }

    pub fn has_answered(self, click: &MouseEvent) -> bool {
        click.detail() > 0 && self.press.read_value().is_answered
    }

    pub fn keep_menu_away(self, event: &Event) {
        if self.is_holding.get_untracked() {
            event.prevent_default();
        }
    }

    pub fn follow(self, event: &PointerEvent) {
        if !event.is_primary() {
            return;
        }
        let mut press = self.press.get_value();
        match (event.type_().as_str(), press.from) {
            ("pointerdown", _) if event.button() == 0 => press = Press::begin(event),
            ("pointermove", Some(from)) => self.carry(event, from, &mut press),
            (_, Some(from)) => self.lift(event, from, &mut press),
            (_, None) => return,
        }
        self.press.set_value(press);
        let is_touch = event.pointer_type() != "mouse";
        let is_holding = is_touch && press.from.is_some() && press.from == square_under(event);
        if is_holding != self.is_holding.get_untracked() {
            self.is_holding.set(is_holding);
        }
    }

    fn carry(self, event: &PointerEvent, from: Square, press: &mut Press) {
        let (right, down) = (event.client_x() - press.x, event.client_y() - press.y);
        let cell = self.store.cells.read_untracked().get(from.index()).copied().unwrap_or_default();
        let is_piece = cell.enabled && cell.mark.is_some();
        if is_piece
            && !press.is_drag
            && event.buttons() == 1
            && right.abs().max(down.abs()) > DRAG_PIXELS
        {
            press.is_drag = true;
            self.store.dispatch(Intent::Lift(from));
            // So that a mouse can't let go unnoticed, off the board.
            piece(from).inspect(|piece| _ = piece.set_pointer_capture(event.pointer_id()));
        }
        if press.is_drag {
            shift(from, &format!("{right}px {down}px"));
        }
    }

    fn lift(self, event: &PointerEvent, from: Square, press: &mut Press) {
        let to = square_under(event).filter(|_| event.type_() == "pointerup");
        let is_long =
            event.pointer_type() != "mouse" && event.time_stamp() - press.time > HOLD_MILLIS;
        *press = Press {
            from: None,
            is_answered: press.is_drag || is_long || to != Some(from),
            ..*press
        };
        match to {
            Some(to) if press.is_drag && to != from => self.store.dispatch(Intent::Drop(to)),
            None if press.is_drag => self.store.dispatch(Intent::DropPick),
            Some(to) if is_long && to == from && !press.is_drag => {
                self.store.dispatch(Intent::Activate(to))
            }
            _ => {}
        }
        if press.is_drag {
            shift(from, "");
        }
    }
}

impl Press {
    fn begin(event: &PointerEvent) -> Press {
        let (x, y, time) = (event.client_x(), event.client_y(), event.time_stamp());
        Press { from: number_at(event, "data-index").map(Square), x, y, time, ..Press::default() }
    }
}

/// A touch's events all go to the element where it began, so their target won't do.
fn square_under(event: &PointerEvent) -> Option<Square> {
    let element =
        document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    number_on(&element, "data-index").map(Square)
}

fn piece(square: Square) -> Option<HtmlElement> {
    Some(document().get_element_by_id(&format!("cell-id-{}", square.0))?.unchecked_into())
}

/// By hand, since the content security policy forbids a `style` attribute in the markup.
fn shift(square: Square, offset: &str) {
    piece(square).inspect(|piece| _ = HtmlElement::style(piece).set_property("--drag", offset));
}
