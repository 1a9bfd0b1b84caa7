//! The drawings that never change. They are in the page once, and not in the wasm.

use leptos::prelude::*;

use super::art;
use super::fixed::Fixed;
use crate::rules::Layout;

/// In a box of 24, named after their buttons.
const ICONS: &[(&str, &str)] = &[
    ("undo", "M8.5 5 4 9.5l4.7 4.2M4.4 9.5h9c8-.3 8.3 9.7.4 9.6H9"),
    ("redo", "M15.5 5 20 9.5l-4.7 4.2m4.3-4.2h-9c-8-.3-8.3 9.7-.4 9.6H15"),
    ("hint", "M9.3 16.5C9 14 6 12.5 6.2 9 6.6 1.5 18 1.7 17.8 9.2c-.1 3.3-3 4.7-3.1 7.3zm.9 4h3.7"),
    ("resume", "M7.5 4.5 19 12.2 7.2 19.5z"),
    ("review", "M10 3.7c-8.5.5-8 13.3.6 13C19 16.3 19 3.5 9 3.9m6.5 11.5 5 5.2"),
    ("previous-mistake", "M15 4.5 7.5 12.2l7.8 7.3"),
    ("next-mistake", "m9 4.5 7.5 7.3-7.8 7.7"),
    ("end-review", "m4.5 13 5 5.5C12 13 15.5 8.5 20 5"),
    ("retry", "m11.5 6-8 6.2 8.2 5.8zm9 0-8.5 6 8.3 6z"),
    ("share", "M12 15V3.5M8 7.2l4-3.8 4 4M5 12l.3 8.2 13.5-.2.2-8"),
    ("leave-shared", "m3.5 11.5 8.6-7.8 8.4 8M6 10l.2 10h11.6l.2-10m-8 10v-5h4v5"),
    ("new-game", "m12.2 4.5-.3 15M4.5 12.2l15-.4"),
    ("rematch", "M19.5 9C16 1 4 4 4.3 12.3 4.6 21 16.5 22.5 19.5 15m.3-11-.2 5.2-5-.2"),
    ("easier", "m12 4 .2 15.5M6 14l6.2 5.8L18 13.8"),
    ("other-game", "m9.2 4-.3 16m6-16 .3 16M4 9.2l16-.3M4 14.9l16 .3"),
    ("help", "M8 9c0-5 8.5-5 8.5-.3 0 3.3-4.5 3-4.5 6.3m0 4v.1"),
    ("settings", "M4 8h16M4 16h16M9 5v6m6 2v6"),
    ("close", "m6 6 12 12m0-12L6 18"),
    ("mute", "M4 9.5h3.5L12 5.5v13l-4.5-4H4zm12-.5c1.7 1.7 1.7 4.3 0 6m2.7-8.5c3 3 3 8 0 11"),
    ("mute-on", "M4 9.5h3.5L12 5.5v13l-4.5-4H4zm12 0 5 5m0-5-5 5"),
    ("puzzle", "M4 8h4.5c-2-6 7-6 5 0H18v4.5c5.5-2 5.5 6 0 4V21H4v-4.5c5 2 5-6 0-4z"),
    (
        "challenge",
        "M7.5 4h9l-.3 7c-.7 4.5-7.7 4.5-8.4 0zM7.5 6H4c0 4 2 5 4 5m8.5-5H20c0 4-2 5-4 5m-4 3.5V20m-4 .2h8",
    ),
    ("next-puzzle", "m4 12.2 15.5-.3M14 6l5.8 6-6 6"),
    ("lesson", "m2.5 9.5 9.6-4.8 9.4 5-9.5 4.6zM6.5 12v4.5c3 3 8 3 11 0V12m4-2v5.5"),
    ("past", "M13 3.5C1 3 .5 20 12 20.5S24 4 10.5 3.8M12 7.5v5l3.5 2"),
    ("resign", "m6.2 21-.3-17.5M6 4.5c5-3 7 3 13 0l-.2 9c-6 2.5-8-3-12.7 0"),
    ("offer-draw", "m5 9.2 14-.4M5 15l14 .3"),
    ("decline", "m6 6 12 12m0-12L6 18"),
    ("accept", "m4.5 13 5 5.5C12 13 15.5 8.5 20 5"),
    ("claim-x", "M6 5.5 18 18.5m-.3-13L6.2 18.7"),
    ("claim-o", "M13.5 5C4 4 2.5 18.5 12 19s10.5-14-2-13.3"),
    ("invite", "M9.5 4.5c-5 0-5 7.3 0 7.3s5-7.3-.6-7.2M3 20c.3-7.5 13-7.5 13 0m3-13v6m-3-3h6"),
    ("forget", "m4.5 7 15-.2M9.5 6.8l.2-2.8h4.6l.2 2.8M6.5 7l1 13h9l1-13m-7.2 3.5.2 6m3.2-6-.2 6"),
    ("resume-live", "M4 5.5 20 5l.2 11H11l-4.5 4 .2-4H4.2zM12 8v3m0 2.3v.1"),
    ("harder", "m12 20 .2-15.5M6 10l6.2-5.8L18 10.2"),
    ("solution", "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12M12 9.5c-3.4 0-3.4 5 0 5s3.4-5 0-5"),
    ("puzzles", "m4 6 16-.3.2 14.5-16 .3zm0 4.5h16M8.5 3.5v4m7-4v4"),
    ("progress", "m12 2.5 2.7 6.6 7 .5-5.4 4.5 1.9 6.9-6.2-3.9L5.7 21l2-7-5.3-4.6 7-.3z"),
    ("install", "M12 3.5V15m-4-3.8 4 3.9 4-4M5 14l.3 6.2 13.5-.2.2-6"),
    ("by-message", "m3.5 6 17-.3.2 12.5-17.2.3zm0 .5 8.6 7 8.4-7.3"),
    ("star", "m12 2.5 2.7 6.6 7 .5-5.4 4.5 1.9 6.9-6.2-3.9L5.7 21l2-7-5.3-4.6 7-.3z"),
];

/// In a box of 48: the heads, and the moods that any of them can wear.
const FACES: &[(&str, &str)] = &[
    (
        "person",
        "M27 7C15 5 5 14 5.5 26S15 44 25 43.5 43 35 42.5 24C42 14 33 7 21 8.5M21 8c1-3 4-5 7-5",
    ),
    (
        "friend",
        "M26 8C14 7 6 15 6 26s9 18 19 17.5S42 35 42 25 34 8 22 8.5M8 19c7 0 13-3 16-9 3 6 9 9 16 9M7 20c-5 1-6 7-5 11m39-11c5 1 6 7 5 11",
    ),
    (
        "curls",
        "M7 24C5 36 14 44 24 43.5S43 36 41 24m-34 0c-7-3-4-11 1-10-2-7 6-11 10-7 2-6 11-6 12 0 5-4 12 0 10 7 6 0 7 8 1 10-4 1-6-3-5-6-3 2-7 0-7-3-3 3-8 3-10 0 0 3-4 5-7 3 1 3-1 7-5 6",
    ),
    (
        "cap",
        "M7.5 19C3 33 12 44 24 43.5S45 33 40.5 19M7 18.5C7 1 40 0 41 18.5M6 19l41-.8c1-4-3-5-7.5-4M24 5V3",
    ),
    (
        "bun",
        "M26 10C14 9 6 17 6 27s9 17 19 16.5S42 36 42 26 34 10 22 10.3M7 23c8-1 15-4 18-10 3 6 9 9 16.5 9.5M19 10c-5-11 16-11 11 .3",
    ),
    (
        "spikes",
        "M7.5 19C3 33 12 44 24 43.5S45 33 40.5 19l2.5-10-7.5 3.5L33 3l-6.5 7L22 1.5 18 10l-7-6v9L4 10.5z",
    ),
    (
        "easy",
        "M24 13C13 13 7 20 7 29s8 15 17 15 17-6 17-15-7-16-18-16m1 0c-1-4 0-7 3-9m-3 9c-2-3-4-5-8-5m8 5c2-3 5-4 8-3M7 31c-3 0-5-2-5-5m39 5c3 0 5-2 5-5",
    ),
    (
        "medium",
        "M8 21 7 5l11 7q6-1.5 12 0l11-7-1 17c4 14-6 22-16 22S4 35 8 21m-6 9 8 1m-7 6 8-3m35-4-8 1m7 6-8-3",
    ),
    (
        "hard",
        "M8 17 6 5l10 6q8-3 16 0l10-6-2 12c6 15-3 27-16 27S2 32 8 17m16 7c0-8-13-8-13 0s13 8 13 0 13-8 13 0-13 8-13 0",
    ),
    (
        "expert",
        "m9 13 30-.5q3 0 3 3l-.5 25q0 3-3 3l-29 .3q-3 0-3-3L6 16q0-3 3-3m15 0V7m0 0c-4 0-3-5 0-5s4 5 0 5M6 24H2v8h4m36-8h4v8h-4",
    ),
    ("calm", "M18 23v2m12-2v2m-12 8q6 5 12 0"),
    ("pondering", "M19.5 22v2m12-2v2M20 35l9-1.5"),
    ("glad", "M15 25q3-5 6 0m6 0q3-5 6 0m-16 7h14q-1 7-7 7t-7-7"),
    ("sad", "M18 24v2m12-2v2M18 37q6-6 12 0"),
    ("star", "m43 -4 2.9 7 7.6.6-5.8 4.9 1.8 7.4-6.5-4-6.5 4 1.8-7.4-5.8-4.9 7.6-.6z"),
    ("crown", "m13 9-2-8 7 3 6-4 6 4 7-3-2 8z"),
];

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
            <Fixed><svg inner_html=symbols()></svg></Fixed>
        </div>
    }
}

fn symbols() -> String {
    let symbol = |id: &str, size: &str, drawing: String| {
        format!(r#"<symbol id="{id}" viewBox="0 0 {size}" overflow="visible">{drawing}</symbol>"#)
    };
    let path = |outline: &str| format!(r#"<path d="{outline}"/>"#);
    let icons =
        ICONS.iter().map(|(name, outline)| symbol(&format!("icon-{name}"), "24 24", path(outline)));
    let faces =
        FACES.iter().map(|(name, outline)| symbol(&format!("face-{name}"), "48 48", path(outline)));
    let games = GAMES.iter().map(|&(name, marks, over)| {
        symbol(&format!("game-{name}"), "900 900", board(name, marks) + over)
    });
    let burst = symbol("burst", "360 48", burst());
    icons.chain(faces).chain(games).chain([burst]).collect()
}

fn board(game: &str, marks: &str) -> String {
    let has_counters = game == "morris";
    let across = marks.len().isqrt();
    let grid =
        art::grid(if has_counters { Layout::Tracks } else { Layout::Cells(across as u8) }).concat();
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

/// Stars on either side of a gap, for a winner's status.
fn burst() -> String {
    let star = |(x, y, size, side): (u32, u32, u32, &str)| {
        format!(
            r##"<use href="#icon-star" class="doodle--{side}" x="{x}" y="{y}" width="{size}" height="{size}"/>"##
        )
    };
    [
        (2, 12, 26, "gold"),
        (32, 2, 14, "x"),
        (34, 30, 12, "o"),
        (330, 6, 28, "gold"),
        (314, 30, 14, "x"),
        (312, 2, 11, "o"),
    ]
    .map(star)
    .concat()
}
