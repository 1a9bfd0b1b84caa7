//! The drawings that follow the game. Every stroke is a little off true, as a pen would leave it.

use crate::engine::Mistake;
use crate::rules::{ByMark, Layout, Line, Mark, Move, Outcome, Position, Square, Zone};
use crate::state::view::Graph;

/// The board's own lines, in a box of 900.
pub fn grid(layout: Layout) -> Vec<String> {
    const TRACKS: [&str; 4] = [
        "M150 150Q450 141 750 150Q758 450 750 750Q450 757 150 750Q143 450 150 150",
        "M450 146Q445 300 450 450T450 753M146 450Q300 455 450 450T754 450",
        "M150 150Q305 295 450 450T750 750",
        "M750 150Q604 304 450 450T150 750",
    ];
    let side = match layout {
        Layout::Tracks => return TRACKS.map(String::from).into(),
        Layout::Cells | Layout::Nested => 3,
        Layout::Open { side, .. } => i32::from(side),
    };
    let lines = (1..side).flat_map(|line| {
        // Neighbours wander in opposite ways.
        let (at, way) = (900 * line / side, if line % 2 == 1 { 1 } else { -1 });
        let [start, early, late, end] = [3, -4, 5, -2].map(|off| at + way * off * 5 / side.max(5));
        [
            format!("M{start} 14C{early} 290 {late} 600 {end} 886"),
            format!("M13 {start}C300 {early} 610 {late} 887 {end}"),
        ]
    });
    lines.collect()
}

/// In a box of 900.
fn centre(layout: Layout, square: Square) -> [i32; 2] {
    let pitch = 900 / i32::from(layout.side());
    [layout.column(square), layout.row(square)].map(|n| i32::from(n) * pitch + pitch / 2)
}

/// A path through each line, in a box of 900, bowed a little and running past both ends.
pub fn strokes(layout: Layout, lines: &[Line]) -> String {
    let centre = |square| centre(layout, square);
    let mut path = String::new();
    for line in lines {
        let ([x0, y0], [x2, y2]) =
            (centre(line.squares[0]), centre(line.squares[line.squares.len() - 1]));
        let steps = 3 * (line.squares.len() as i32 - 1);
        let (over_x, over_y) = ((x2 - x0) / steps, (y2 - y0) / steps);
        let (bow_x, bow_y) = ((x0 + x2) / 2 + over_y / 5, (y0 + y2) / 2 - over_x / 5);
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

/// One side's marks on these squares, in a box of 900.
pub fn marks(layout: Layout, mark: Mark, squares: impl IntoIterator<Item = Square>) -> String {
    let reach = 240 / i32::from(layout.side());
    let (across, off) = (2 * reach, reach / 8);
    let shape = |square| {
        let [x, y] = centre(layout, square).map(|middle| middle - reach);
        match mark {
            Mark::X => format!(
                "M{x} {y}l{across} {across}m-{off} -{across}l-{0} {across}",
                across - 2 * off
            ),
            Mark::O => format!("M{} {y}a{reach} {reach} 0 1 0 {off} 0", x + reach),
        }
    };
    squares.into_iter().map(shape).collect()
}

/// Most of a square, to be filled, in a box of 900.
pub fn patch(layout: Layout, square: Square) -> String {
    let side = if layout == Layout::Tracks { 190 } else { 780 / i32::from(layout.side()) };
    let [x, y] = centre(layout, square).map(|middle| middle - side / 2);
    format!("M{x} {y}h{side}v{side}h-{side}z")
}

/// A slide's arrow, in a box of 900.
pub fn arrow(layout: Layout, mv: Move) -> Option<String> {
    let ([x0, y0], [x, y]) = (centre(layout, mv.from?), centre(layout, mv.to));
    let (dx, dy) = ((x0 - x) / 6, (y0 - y) / 6);
    let barbs = format!("m{} {}L{x} {y}l{} {}", dx - dy, dy + dx, dx + dy, dy - dx);
    Some(format!("M{} {}L{x} {y}{barbs}", x + 4 * dx, y + 4 * dy))
}

/// A square's whole row and column, in a box of 900.
pub fn sights(layout: Layout, square: Square) -> String {
    let ([x, y], [edge, _]) = (centre(layout, square), centre(layout, Square(0)));
    format!("M{edge} {y}H{0}M{x} {edge}V{0}", 900 - edge)
}

/// A wavy line under a square, in a box of 900, as a teacher marks a slip.
pub fn squiggle(layout: Layout, square: Square) -> String {
    let pitch = 900 / i32::from(layout.side());
    let [x, y] = [layout.column(square), layout.row(square)].map(|n| i32::from(n) * pitch);
    let (left, foot, wave) = (x + pitch / 5, y + pitch * 22 / 25, pitch / 10);
    let half = wave / 2;
    format!("M{left} {foot}q{half} -{wave} {wave} 0") + &format!("t{wave} 0").repeat(5)
}

/// One side's marks as a path, in a box of 24. In Ultimate they are the small boards that it has won.
pub fn miniature(position: Position, mark: Mark) -> String {
    let shape = match mark {
        Mark::X => "m2 2 4 4m0-4-4 4",
        Mark::O => "m1.7 4a2.3 2.3 0 1 0 0-.1",
    };
    let zones = position.zones();
    let is_held = |&place: &u8| match zones.get(usize::from(place)) {
        Some(zone) => *zone == Zone::Closed(Outcome::Win(mark)),
        None => position.mark_at(Square(place)) == Some(mark),
    };
    (0..9)
        .filter(is_held)
        .map(|place| format!("M{} {}{shape}", place % 3 * 8, place / 3 * 8))
        .collect()
}

/// The part of an open board that has marks on it: the side of its box, and X's and O's paths.
pub fn cutting(position: Position) -> (u32, [String; 2]) {
    let layout = position.layout();
    let held = |mark| position.held_by(mark);
    let span = |along: fn(Layout, Square) -> u8| {
        let places =
            || Mark::BOTH.into_iter().flat_map(held).map(|it| i32::from(along(layout, it)));
        (places().min().unwrap_or(0), places().max().unwrap_or(0) + 1)
    };
    let ((left, right), (top, bottom)) = (span(Layout::column), span(Layout::row));
    let side = 4 * (right - left).max(bottom - top).max(5) + 2;
    let path = |mark| {
        let shape = if mark == Mark::X { "m1 1 2 2m0-2-2 2" } else { "m1 2a1 1 0 1 0 0-.1" };
        let at =
            |place: u8, first: i32, end: i32| 4 * i32::from(place) - 2 * (first + end) + side / 2;
        held(mark)
            .map(|it| {
                format!(
                    "M{} {}{shape}",
                    at(layout.column(it), left, right),
                    at(layout.row(it), top, bottom)
                )
            })
            .collect()
    };
    (side as u32, Mark::BOTH.map(path))
}

/// Who stood better, in a box of 900 with X's side on top, and each stroke's class. Dots mark the mistakes.
pub fn graph(graph: &Graph, current: usize, mistakes: &[Mistake]) -> Vec<(&'static str, String)> {
    let x = |played: usize| played * 900 / graph.moves;
    let (mut line, mut dots) = (String::from("M0 450"), ByMark::<String>::default());
    for (played, &chance) in graph.chances.iter().enumerate() {
        let point = format!("{} {}", x(played), 9 * (100 - usize::from(chance)));
        line += &format!("L{point}");
        if let Some(mistake) = mistakes.iter().find(|mistake| mistake.number == played) {
            dots[mistake.mark] += &format!("M{point}h.1");
        }
    }
    let area = format!("{line}V450");
    vec![
        ("chances__x", area.clone()),
        ("chances__o", area),
        ("chances__even", "M0 450H900".into()),
        ("chances__here", format!("M{} 0V900", x(current))),
        ("chances__line", line),
        ("chances__dots", dots[Mark::X].clone()),
        ("chances__dots chances__dots--o", dots[Mark::O].clone()),
    ]
}
