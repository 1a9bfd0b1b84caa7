//! The drawings that never change. They are in the page once, and not in the wasm.

use leptos::prelude::*;

use super::art;
use super::fixed::Fixed;
use crate::rules::Layout;

const DRAWINGS: &str = include_str!("drawings.svg");

/// Each game's rule as a picture: its marks in reading order, and whatever is drawn over them.
/// A capital is a mark, and a small letter one that is about to vanish.
const GAMES: &[(&str, &str, &str)] = &[
    ("classic", "X.O.X.O.X", r#"<path class="doodle--line" d="M60 70 840 830"/>"#),
    ("misere", "OOOX.X.X.", r#"<path class="doodle--lost" d="M40 150h820"/>"#),
    ("vanishing", ".xOXO..OX", ""),
    ("morris", "XO..XXO.O", r#"<path class="doodle--line" d="M330 450H170m70-70-70 70 70 70"/>"#),
    (
        "ultimate",
        "X...O...X",
        r#"<path class="doodle--fine" d="M400 40v220m100 0V40m200 0v220m100 0V40M340 100h220m0 100H340m300-100h220m0 100H640M100 340v220m100 0V340m500 0v220m100 0V340M40 400h220m0 100H40m600-100h220m0 100H640M100 640v220m100 0V640m200 0v220m100 0V640M40 700h220m0 100H40m300-100h220m0 100H340"/>"#,
    ),
    ("four", "......XO...OXO....X.....X", r#"<path class="doodle--line" d="M220 220 860 860"/>"#),
    (
        "five",
        "................O....XXXXXO...OO....O............",
        r#"<path class="doodle--line" d="M20 450H630"/>"#,
    ),
    (
        "gomoku",
        "...........X.........X.O......OXO....XOOXO.....XO.X.....X.......O................",
        "",
    ),
];

#[component]
pub fn Sprites() -> impl IntoView {
    view! {
        <div hidden>
            <Fixed><div inner_html=DRAWINGS></div><svg inner_html=symbols()></svg></Fixed>
        </div>
    }
}

fn symbols() -> String {
    let symbol = |&(name, marks, over): &(&str, &str, &str)| {
        let drawing = board(name, marks) + over;
        format!(
            r#"<symbol id="game-{name}" viewBox="0 0 900 900" overflow="visible">{drawing}</symbol>"#
        )
    };
    GAMES.iter().map(symbol).collect()
}

fn board(game: &str, marks: &str) -> String {
    let has_counters = game == "morris";
    let across = marks.len().isqrt();
    let grid = art::grid(if has_counters {
        Layout::Tracks
    } else {
        Layout::Open { side: across as u8, line: 3 }
    })
    .concat();
    let (pitch, scale) = (900 / across, 3.0 / across as f32);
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
            r#"<path class="doodle--{side}{faint}" stroke-width="{width}" transform="translate({x} {y})scale({scale:.2})" d="{outline}"/>"#
        );
    }
    drawing
}
