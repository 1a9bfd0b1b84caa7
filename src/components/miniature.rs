use leptos::prelude::*;

use super::art;
use super::drawings::Sketch;
use crate::named::Named;
use crate::rules::{Mark, Position};

/// A small picture of a position. Ultimate's marks would be specks, so it shows its small boards.
#[component]
pub fn Miniature(position: Position) -> impl IntoView {
    let (class, (side, paths)) = match position.layout().is_open() {
        true => ("entry__board entry__board--open", art::cutting(position)),
        false => ("entry__board", (24, Mark::BOTH.map(|mark| art::miniature(position, mark)))),
    };
    view! { <Sketch class side strokes=Mark::BOTH.map(Named::name).into_iter().zip(paths).collect() /> }
}
