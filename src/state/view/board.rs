use crate::engine::{self, Hint, RatedMove, Value};
use crate::rules::{Line, Mark, Move, Outcome, Position, Round, Square, SquareSet, Zone};
use crate::state::{Notice, Standing};

/// All that one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub mark: Option<Mark>,
    /// Whether it offers a legal move.
    pub enabled: bool,
    pub last: bool,
    /// The rows down and columns right from which its piece has just slid.
    pub slid_from: Option<(i8, i8)>,
    pub winning: bool,
    pub fading: bool,
    /// Whether it holds the mark that the side not to move will lose next.
    pub aging: bool,
    pub selected: bool,
    /// Whether the picked piece can slide here.
    pub target: bool,
    pub hinted: bool,
    pub tab_stop: bool,
    /// Set on a refused cell, and different for each refusal in a row, so that it shakes again.
    pub shake: Option<bool>,
    pub value: Option<Value>,
    /// In place of a value, in Ultimate.
    pub rated: Option<RatedMove>,
    /// The small board that it is in, and that board's state.
    pub zone: Option<(u8, Zone)>,
    /// The small boards that the opponent could play in after a move here.
    pub sends_to: SquareSet,
}

/// What the cells depend on. The cursor is not here, so moving it works none of them out again.
pub struct Scene<'a> {
    pub position: Position,
    pub last: Option<Move>,
    pub standing: Standing,
    pub winning_lines: &'a [Line],
    pub picked: Option<Square>,
    pub was_dragged: bool,
    /// The square last refused, and how many refusals there have been.
    pub refused: Option<(Square, u32)>,
    pub hinted: Option<Move>,
    /// The only move that may be made, in a lesson.
    pub only: Option<Move>,
    pub values: &'a [(Move, Value)],
    pub rated: &'a [RatedMove],
}

/// Every cell, in reading order, with no tab stop among them yet.
pub fn cells(scene: &Scene) -> Vec<CellView> {
    let &Scene { position, standing, picked, .. } = scene;
    let layout = position.layout();
    let mut legal = if standing.is_persons_turn() { position.legal_moves() } else { Vec::new() };
    legal.retain(|&mv| scene.only.is_none_or(|only| only == mv));
    let hinted = scene.hinted.or(scene.only.filter(|_| !legal.is_empty()));
    let oldest = |position: Position| position.fading().filter(|_| standing.outcome.is_none());
    let (fading, aging) = (oldest(position), oldest(position.passed()));
    let zones = zones(position, standing);
    let cell = |square: Square| {
        let lands = |mv: Move| mv.to == square && mv.from == picked;
        let offers = |mv: Move| lands(mv) || mv.from == Some(square);
        let landing = legal.iter().copied().find(|&mv| lands(mv));
        let offered = scene.values.iter().filter(|&&(mv, _)| offers(mv));
        let last = scene.last.filter(|mv| mv.to == square);
        let offset = |from| {
            let rows = layout.row(from) as i8 - layout.row(square) as i8;
            (rows, layout.column(from) as i8 - layout.column(square) as i8)
        };
        CellView {
            mark: position.mark_at(square),
            enabled: legal.iter().any(|&mv| offers(mv)),
            last: last.is_some(),
            slid_from: last.and_then(|mv| mv.from).filter(|_| !scene.was_dragged).map(offset),
            winning: scene.winning_lines.iter().any(|line| line.squares.contains(&square)),
            fading: fading == Some(square),
            aging: aging == Some(square),
            selected: picked == Some(square),
            target: landing.is_some_and(|mv| mv.from.is_some()),
            hinted: hinted.is_some_and(|mv| mv.touches(square)),
            tab_stop: false,
            shake: scene.refused.filter(|&(at, _)| at == square).map(|(_, count)| count % 2 == 0),
            value: offered.map(|&(_, value)| value).max(),
            rated: scene.rated.iter().copied().find(|rated| Some(rated.mv) == landing),
            zone: position.zone_of(square).map(|zone| (zone, zones[usize::from(zone)])),
            sends_to: landing
                .map(|mv| Zone::in_play(&position.after(mv).zones()))
                .unwrap_or_default(),
        }
    };
    layout.squares().map(cell).collect()
}

/// The value of each move that a person can make.
pub fn move_values(round: &Round, played: usize, standing: Standing) -> Vec<(Move, Value)> {
    if standing.is_persons_turn() { engine::exact_values(&round.up_to(played)) } else { Vec::new() }
}

/// The small boards. None is in play once the round is over, however it ended.
pub fn zones(position: Position, standing: Standing) -> Vec<Zone> {
    let mut zones = position.zones();
    for zone in &mut zones {
        if *zone == Zone::InPlay && standing.outcome.is_some() {
            *zone = Zone::Waiting;
        }
    }
    zones
}

/// Whether the board shows a line that lost the round for the side that made it.
pub fn is_losing_line(position: Position) -> bool {
    position.strikes().iter().any(|line| position.outcome() != Some(Outcome::Win(line.mark)))
}

/// The lines that the notice or the hint is about.
pub fn coach_lines(notice: Option<&Notice>, hint: Option<&Hint>) -> Vec<Line> {
    match (notice, hint) {
        (Some(Notice::Mistake(mistake) | Notice::Retrying(mistake)), _) => mistake.lines.clone(),
        (_, Some(hint)) => hint.lines.clone(),
        (Some(&Notice::LineVanished(line, _)), _) => vec![line],
        _ => Vec::new(),
    }
}

/// The move that the notice calls a mistake.
pub fn faulted_move(notice: Option<&Notice>) -> Option<Move> {
    match notice? {
        Notice::Mistake(mistake) | Notice::Retrying(mistake) => Some(mistake.played),
        _ => None,
    }
}
