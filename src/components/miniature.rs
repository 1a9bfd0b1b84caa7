use leptos::prelude::*;

use super::art;
use super::drawings::Sketch;
use crate::named::Named;
use crate::rules::{Mark, Position};

/// A small picture of a position. Ultimate's marks would be specks, so it shows its small boards.
#[component]
pub fn Miniature(position: Position) -> impl IntoView {
    let marks = Mark::BOTH.map(|mark| (mark.name(), art::miniature(position, mark)));
    view! { <Sketch class="entry__board" side=24 strokes=marks.into() /> }
}
