use leptos::prelude::*;

use super::art;
use crate::guide::Claim;
use crate::named::Named;
use crate::rules::{Layout, Mark, Move, Outcome, Position, Square, Zone};
use crate::strings::{self, say, text};

/// The most rows that stay legible. Of a larger board it shows the middle.
const ROWS: u32 = 9;

/// A position of any game as a picture, with some moves shaded.
#[component]
pub fn Diagram(position: Position, shaded: Vec<Move>, claim: Claim) -> impl IntoView {
    let layout = position.layout();
    let pitch = 900 / u32::from(layout.side());
    let span = (pitch * ROWS).min(900);
    let zones = |wanted: Zone| {
        (0..)
            .zip(position.zones())
            .filter(move |&(_, zone)| zone == wanted)
            .map(|(at, _)| Square(at))
    };
    let patches = |layout, squares: Vec<Square>| -> String {
        squares.into_iter().map(|square| art::patch(layout, square)).collect()
    };
    let shade = if claim == Claim::Loses { "shade shade--bad" } else { "shade" };
    let small_boards = art::grid(Layout::Open { side: 9, line: 3 }).concat();

    // From the bottom up: a class, an outline, and the width of a stroke.
    let mut layers = vec![
        ("ruling".into(), if layout == Layout::Nested { small_boards } else { String::new() }, 2),
        (
            "ruling".into(),
            art::grid(layout).concat(),
            if layout.is_open() { pitch / 30 } else { 10 },
        ),
        ("shade shade--board".into(), patches(Layout::Cells, zones(Zone::InPlay).collect()), 8),
        (shade.into(), patches(layout, shaded.iter().map(|mv| mv.to).collect()), pitch / 30),
    ];
    for mark in Mark::BOTH {
        let won = Vec::from_iter(zones(Zone::Closed(Outcome::Win(mark))));
        let held = position.held_by(mark).filter(|&square| !is_in_won_board(position, square));
        let (ink, oldest) = (format!("doodle--{}", mark.name()), oldest(position, mark));
        let firm = Vec::from_iter(held.filter(|&square| Some(square) != oldest));
        let counters = if layout == Layout::Tracks { firm.clone() } else { Vec::new() };
        layers.extend([
            ("cover".into(), patches(layout, counters), 0),
            (ink.clone(), art::marks(layout, mark, firm), pitch / 10),
            (format!("{ink} doodle--faint"), art::marks(layout, mark, oldest), pitch / 10),
            ("cover".into(), patches(Layout::Cells, won.clone()), 0),
            (ink, art::marks(Layout::Cells, mark, won), 30),
        ]);
    }
    layers.push((
        "doodle--line".into(),
        shaded.iter().filter_map(|mv| art::arrow(layout, *mv)).collect(),
        0,
    ));
    let layer = |(class, outline, width): (String, String, u32)| {
        let width = (width > 0).then_some(width);
        (!outline.is_empty()).then(|| view! { <path class=class stroke-width=width d=outline /> })
    };

    let names = Vec::from_iter(shaded.iter().map(|mv| mv.notation(layout)));
    let label = say!(
        "page-diagram",
        marks = strings::position(position),
        squares = names.join(text!("between-items"))
    );
    view! {
        <svg viewBox=format!("{0} {0} {span} {span}", (900 - span) / 2) role="img" aria-label=label>
            {layers.into_iter().filter_map(layer).collect_view()}
        </svg>
    }
}

fn is_in_won_board(position: Position, square: Square) -> bool {
    let zone = position.zone_of(square).map(|index| position.zones()[usize::from(index)]);
    matches!(zone, Some(Zone::Closed(Outcome::Win(_))))
}

/// The mark that goes with that side's next move.
fn oldest(position: Position, mark: Mark) -> Option<Square> {
    if position.turn() == mark { position.fading() } else { position.passed().fading() }
}
