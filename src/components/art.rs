//! The drawings that follow the game. Every stroke is a little off true, as a pen would leave it.

use crate::rules::{Layout, Line, Mark, Position, Square};
use crate::state::view::Review;

/// Both marks, in a box of 100. CSS shows one, so a cell's drawing is never rewritten.
pub const MARKS: &str = concat!(
    r#"<path class="ink ink--x" pathLength="1" d="M25 24C39 39 58 58 77 77"/>"#,
    r#"<path class="ink ink--x ink--second" pathLength="1" d="M75 22C61 39 43 58 25 78"/>"#,
    r#"<path class="ink ink--o" pathLength="1" d="M55 21C37 19 21 32 21 51S35 80 52 79S80 66 79 48C78 32 64 22 44 26"/>"#,
);

/// The board's own lines, in a box of 900.
pub fn grid(layout: Layout) -> &'static str {
    match layout {
        Layout::Cells | Layout::Nested => concat!(
            r#"<path pathLength="1" d="M303 14C296 290 305 600 298 886"/>"#,
            r#"<path pathLength="1" d="M597 17C604 310 595 590 603 888"/>"#,
            r#"<path pathLength="1" d="M13 304C300 294 610 303 887 297"/>"#,
            r#"<path pathLength="1" d="M16 597C290 606 600 596 889 603"/>"#,
        ),
        Layout::Tracks => concat!(
            r#"<path pathLength="1" d="M150 150Q450 141 750 150Q758 450 750 750Q450 757 150 750Q143 450 150 150"/>"#,
            r#"<path pathLength="1" d="M450 146Q445 300 450 450T450 753M146 450Q300 455 450 450T754 450"/>"#,
            r#"<path pathLength="1" d="M150 150Q305 295 450 450T750 750"/>"#,
            r#"<path pathLength="1" d="M750 150Q604 304 450 450T150 750"/>"#,
        ),
    }
}

/// A path through each line, in a box of 900, bowed a little and running past both ends.
pub fn strokes(layout: Layout, lines: &[Line]) -> String {
    let pitch = 900 / i32::from(layout.side());
    let centre = |square: Square| {
        [layout.column(square), layout.row(square)].map(|n| i32::from(n) * pitch + pitch / 2)
    };
    let mut path = String::new();
    for line in lines {
        let [[x0, y0], [x1, y1], [x2, y2]] = line.squares.map(centre);
        let (over_x, over_y) = ((x2 - x0) / 6, (y2 - y0) / 6);
        let (bow_x, bow_y) = (x1 + over_y / 5, y1 - over_x / 5);
        path += &format!(
            "M{} {}Q{bow_x} {bow_y} {} {}",
            x0 - over_x,
            y0 - over_y,
            x2 + over_x,
            y2 + over_y
        );
    }
    path
}

/// A wavy line under a square, in a box of 900, as a teacher marks a slip.
pub fn squiggle(layout: Layout, square: Square) -> String {
    let pitch = 900 / i32::from(layout.side());
    let [x, y] = [layout.column(square), layout.row(square)].map(|n| i32::from(n) * pitch);
    let (left, foot, wave) = (x + pitch / 5, y + pitch * 22 / 25, pitch / 10);
    let half = wave / 2;
    format!("M{left} {foot}q{half} -{wave} {wave} 0") + &format!("t{wave} 0").repeat(5)
}

/// One side's marks as a path, eight units to a square.
pub fn miniature(position: Position, mark: Mark) -> String {
    let layout = position.layout();
    let shape = match mark {
        Mark::X => "m2 2 4 4m0-4-4 4",
        Mark::O => "m1.7 4a2.3 2.3 0 1 0 0-.1",
    };
    let mut path = String::new();
    for square in layout.squares().filter(|&square| position.mark_at(square) == Some(mark)) {
        path += &format!("M{} {}{shape}", layout.column(square) * 8, layout.row(square) * 8);
    }
    path
}

/// Who stood better, in a box of 1000 by 100 with X's side on top. Dots mark the mistakes.
pub fn graph(review: &Review, current: usize, mistakes: &[usize]) -> String {
    let x = |played: usize| played * 1000 / review.moves;
    let (mut line, mut dots) = (String::new(), String::new());
    for (played, chance) in review.chances.iter().enumerate() {
        let point = format!("{} {}", x(played), 100 - chance);
        line += &format!("L{point}");
        if mistakes.contains(&played) {
            dots += &format!("M{point}h.1");
        }
    }
    let (here, end) = (x(current), x(review.chances.len().saturating_sub(1)));
    let parts = [
        ("x", format!("M0 50{line}L{end} 50")),
        ("o", format!("M0 50{line}L{end} 50")),
        ("even", "M0 50H1000".into()),
        ("here", format!("M{here} 0V100")),
        ("line", format!("M0 50{line}")),
        ("dots", dots),
    ];
    parts
        .map(|(part, outline)| format!(r#"<path class="chances__{part}" d="{outline}"/>"#))
        .concat()
}
