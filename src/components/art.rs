//! The drawings. Every stroke is a little off true, as a pen would leave it.

use leptos::prelude::*;

use crate::rules::{Layout, Line, Mark, Position, Square};
use crate::state::Action;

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

/// In a box of 24. Most buttons have none.
pub fn icon(action: Action) -> &'static str {
    match action {
        Action::Help => r#"<path d="M8 9c0-5 8.5-5 8.5-.3 0 3.3-4.5 3-4.5 6.3M12 19v.1"/>"#,
        Action::Settings => r#"<path d="M4 8h16M4 16h16M9 5v6M15 13v6"/>"#,
        Action::Close => r#"<path d="M6 6l12 12M18 6 6 18"/>"#,
        _ => "",
    }
}

/// One of the drawings above, as decoration.
pub fn picture(
    class: &'static str,
    view_box: &'static str,
    drawing: &'static str,
) -> impl IntoView {
    view! { <svg class=class viewBox=view_box aria-hidden="true" inner_html=drawing></svg> }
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
