use leptos::prelude::*;

use super::art;
use crate::rules::{Game, Layout};

/// In the order of the games: its marks in reading order, and whatever is drawn over them.
/// A capital is a mark, and a small letter one that is about to vanish.
const GAMES: [(&str, &str); 8] = [
    ("X.O.X.O.X", r#"<path class="doodle--line" d="M60 70 840 830"/>"#),
    ("OOOX.X.X.", r#"<path class="doodle--lost" d="M40 150h820"/>"#),
    (".xOXO..OX", ""),
    ("XO..XXO.O", r#"<path class="doodle--line" d="M330 450H170m70-70-70 70 70 70"/>"#),
    (
        "X...O...X",
        r#"<path class="doodle--fine" d="M400 40v220m100 0V40m200 0v220m100 0V40M340 100h220m0 100H340m300-100h220m0 100H640M100 340v220m100 0V340m500 0v220m100 0V340M40 400h220m0 100H40m600-100h220m0 100H640M100 640v220m100 0V640m200 0v220m100 0V640M40 700h220m0 100H40m300-100h220m0 100H340"/>"#,
    ),
    ("......XO...OXO....X.....X", r#"<path class="doodle--line" d="M220 220 860 860"/>"#),
    (
        "................O....XXXXXO...OO....O............",
        r#"<path class="doodle--line" d="M20 450H630"/>"#,
    ),
    ("...........X.........X.O......OXO....XOOXO.....XO.X.....X.......O................", ""),
];

/// A game's rule as a picture.
#[component]
pub fn Doodle(game: Game) -> impl IntoView {
    let (marks, over) = GAMES[game as usize];
    view! { <svg class="doodle" viewBox="0 0 900 900" aria-hidden="true" inner_html=board(game, marks) + over></svg> }
}

fn board(game: Game, marks: &str) -> String {
    let has_counters = game.layout() == Layout::Tracks;
    let across = marks.len().isqrt();
    let grid = art::grid(if has_counters {
        Layout::Tracks
    } else {
        Layout::Open { side: across as u8, line: 3 }
    })
    .concat();
    let (pitch, scale) = (900 / across, 300 / across);
    let mut drawing = format!(
        r#"<path class="doodle--{}" d="{grid}"/>"#,
        if across > 5 { "fine" } else { "grid" }
    );
    for (index, letter) in marks.chars().enumerate().filter(|&(_, letter)| letter != '.') {
        let side = letter.to_ascii_lowercase();
        let faint = if side == letter { " doodle--faint" } else { "" };
        let outline = match side {
            _ if has_counters => "M150 110a40 40 0 1 0 1 0",
            'x' => "m75 72 156 159m-6-165L75 234",
            _ => "M165 63C40 50 30 240 156 237S260 60 132 78",
        };
        let (width, x, y) = (
            if has_counters { 100 } else { 12 * across.min(6) },
            index % across * pitch,
            index / across * pitch,
        );
        drawing += &format!(
            r#"<path class="doodle--{side}{faint}" stroke-width="{width}" transform="translate({x} {y})scale({scale}e-2)" d="{outline}"/>"#
        );
    }
    drawing
}
