use super::mistakes::better_to_try;
use super::review::Verdict;
use crate::engine::{self, RatedMove, Rating, Value, Variation};
use crate::rules::{Layout, Line, Mark, Move, Position, Square, SquareSet, Zone};
use crate::state::{
    History, Lapse, Notice, Preferences, Ratings, Review, Standing, Switch, Table, Telling, Turn,
};

const SIDES: [[&str; 3]; 3] = [
    ["above left", "above", "above right"],
    ["left", "", "right"],
    ["below left", "below", "below right"],
];

/// What one cell shows, but for a completed line and the cursor, which change apart from the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub mark: Option<Mark>,
    /// Whether it offers a legal move.
    pub enabled: bool,
    /// Whether it holds a piece that can slide.
    pub movable: bool,
    pub last: bool,
    /// The side from which its piece has just slid, such as `above left`.
    pub slid_from: Option<&'static str>,
    pub fading: bool,
    /// Whether it holds the mark that the side not to move will lose next.
    pub aging: bool,
    pub selected: bool,
    pub aimed: bool,
    /// Whether the picked piece can slide here.
    pub target: bool,
    pub hinted: bool,
    /// Whether it would have been better than the mistake on view.
    pub better: bool,
    /// Set on a refused cell, and different for each refusal in a row, so that it shakes again.
    pub shake: Option<bool>,
    pub value: Option<Value>,
    /// What the worker makes of it. A value says more, where there is one.
    pub rated: Option<RatedMove>,
    pub steps: Option<Steps>,
    /// The number of the move that put its mark there.
    pub number: Option<u8>,
    /// The small board that it is in, and that board's state.
    pub zone: Option<(u8, Zone)>,
    /// The small boards that the opponent could play in after a move here.
    pub sends_to: SquareSet,
    /// On an open board, whose marks adjoin it and how many in a row, for each side in reading order.
    pub around: [Option<(Mark, u8)>; 8],
}

/// Which moves of the line that is drawn go to a cell. Where marks vanish or slide, it can be several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    /// A bit for each number.
    numbers: u128,
    first: Mark,
}

impl Steps {
    fn on(square: Square, line: &Variation) -> Option<Steps> {
        let here = (1..u128::BITS).zip(&line.moves).filter(|(_, mv)| mv.to == square);
        let numbers = here.map(|(number, _)| 1 << number).sum();
        (numbers > 0).then_some(Steps { numbers, first: line.first })
    }

    /// Each number, counted from one, with the mark that moves then.
    pub fn all(self) -> impl Iterator<Item = (u32, Mark)> {
        let mark = move |number: u32| if number % 2 == 1 { self.first } else { self.first.other() };
        (1..u128::BITS)
            .filter(move |number| self.numbers >> number & 1 == 1)
            .map(move |it| (it, mark(it)))
    }
}

/// What the coach or the engine lays over the position.
pub struct Overlay<'a> {
    pub values: MoveValues,
    pub lapse: Option<&'a Lapse>,
    pub variation: Option<Variation>,
    pub numbers_moves: bool,
}

/// What each of a person's moves is worth, while the move values are on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveValues {
    solved: Vec<(Move, Value)>,
    rated: Vec<RatedMove>,
}

pub fn move_values(
    history: &History,
    standing: Standing,
    turn: &Turn,
    preferences: Preferences,
    ratings: &Ratings,
) -> MoveValues {
    let is_retry = history.review == Review::Retrying(standing.played + 1);
    if !standing.seating.shows_values(preferences) || !standing.is_persons_turn() || is_retry {
        return MoveValues::default();
    }
    let round = history.round.up_to(standing.played);
    let rating = ratings.of(round.last());
    let mut rated = Vec::from_iter(rating.into_iter().flat_map(Rating::moves));
    // A hint looks for longer, and may find a move that is not among the few.
    rated.extend(turn.advice().and_then(|advice| advice.rated));
    let mut solved = engine::exact_values(&round);
    if let Some(rating) = rating.filter(|_| round.game().is_exact()) {
        solved.extend(rating.lines().iter().filter_map(|it| Some((it.first.mv, it.value()?))));
    }
    MoveValues { solved, rated }
}

/// The line that is drawn in numbers: the engine's, or the win that is being spoken of.
pub fn variation(
    turn: &Turn,
    next: Mark,
    lapse: Option<&Lapse>,
    verdict: Option<&Verdict>,
) -> Option<Variation> {
    match (turn.study.chosen(), turn.advice(), verdict) {
        (Some(line), ..) => Some(Variation { first: next, moves: line.moves.clone() }),
        (_, Some(advice), _) => advice.win.clone(),
        (.., Some(Verdict::LostFromStart(.., win))) => Some(win.clone()),
        _ => lapse?.mistake.win.clone(),
    }
}

pub fn numbers_moves(table: &Table, layout: Layout, preferences: Preferences) -> bool {
    table.analysis().is_some() && layout.side() > 3 && preferences.is_on(Switch::Numbers)
}

/// Every cell, in reading order.
pub fn cells(
    history: &History,
    standing: Standing,
    table: &Table,
    turn: &Turn,
    Overlay { values, lapse, variation, numbers_moves }: Overlay,
) -> Vec<CellView> {
    let (position, last) =
        (history.round.position(standing.played), history.round.move_to(standing.played));
    let (layout, picked) = (position.layout(), turn.picked);
    let mut legal = if standing.is_persons_turn() { position.legal_moves() } else { Vec::new() };
    let mut hinted = turn.advice().map(|advice| advice.hint.mv);
    if let Some(asked) = table.rules().only_move(standing.played) {
        legal.retain(|&mv| mv == asked);
        hinted = legal.first().copied();
    }
    let better =
        lapse.filter(|it| it.telling == Telling::WithBetterMove).map(|it| it.mistake.better);
    let oldest = |position: Position| position.fading().filter(|_| standing.outcome.is_none());
    let (fading, aging) = (oldest(position), oldest(position.passed()));
    let (zones, to_try) = (zones(position, standing), better_to_try(standing, lapse));
    let numbered = &history.round.moves()[..if numbers_moves { standing.played } else { 0 }];
    let cell = |square: Square| {
        let lands = |mv: Move| mv.to == square && mv.from == picked;
        let offers = |mv: Move| lands(mv) || mv.from == Some(square);
        let landing = legal.iter().copied().find(|&mv| lands(mv));
        let offered = values.solved.iter().filter(|&&(mv, _)| offers(mv));
        let last = last.filter(|mv| mv.to == square);
        let side = |from| {
            let by = |along: fn(Layout, Square) -> u8| {
                (along(layout, from).cmp(&along(layout, square)) as i8 + 1) as usize
            };
            SIDES[by(Layout::row)][by(Layout::column)]
        };
        let movable = legal.iter().any(|mv| mv.from == Some(square));
        CellView {
            mark: position.mark_at(square),
            enabled: landing.is_some() || movable || to_try.is_some_and(|mv| mv.touches(square)),
            movable,
            last: last.is_some(),
            slid_from: last.and_then(|mv| mv.from).filter(|_| !turn.was_dragged).map(side),
            fading: fading == Some(square),
            aging: aging == Some(square),
            selected: picked == Some(square),
            aimed: turn.aimed == Some(square),
            around: around(position, square),
            target: landing.is_some_and(|mv| mv.from.is_some()),
            hinted: hinted.is_some_and(|mv| mv.touches(square)),
            better: better.is_some_and(|mv| mv.touches(square)),
            shake: turn.refused.filter(|&(at, _)| at == square).map(|(_, count)| count % 2 == 0),
            value: offered.map(|&(_, value)| value).max(),
            rated: values.rated.iter().copied().find(|rated| Some(rated.mv) == landing),
            steps: variation.as_ref().and_then(|line| Steps::on(square, line)),
            number: numbered.iter().position(|mv| mv.to == square).map(|played| played as u8 + 1),
            zone: position.zone_of(square).map(|zone| (zone, zones[usize::from(zone)])),
            sends_to: landing
                .filter(|_| !zones.is_empty())
                .map(|mv| Zone::in_play(&position.after(mv).zones()))
                .unwrap_or_default(),
        }
    };
    layout.squares().map(cell).collect()
}

fn around(position: Position, square: Square) -> [Option<(Mark, u8)>; 8] {
    let Position::InARow(rows) = position else { return [None; 8] };
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)].map(|way| {
        let mark = position.mark_at(position.layout().ray(square, way).next()?)?;
        Some((mark, rows.run(mark, square, way) as u8))
    })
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

/// Whether the lines lost the round for the side that made them.
pub fn are_losing(lines: &[Line], winner: Option<Mark>) -> bool {
    lines.iter().any(|line| winner != Some(line.mark))
}

/// The lines that the hint, the mistake or the notice is about.
pub fn coach_lines(notices: &[Notice], turn: &Turn, lapse: Option<&Lapse>) -> Vec<Line> {
    match (turn.advice(), lapse, notices.last()) {
        (Some(advice), ..) => advice.hint.lines.clone(),
        (_, Some(lapse), _) if lapse.telling == Telling::WithBetterMove => {
            lapse.mistake.lines.clone()
        }
        (.., Some(Notice::LineVanished(line, _) | Notice::Whereabouts(line))) => vec![line.clone()],
        _ => Vec::new(),
    }
}
