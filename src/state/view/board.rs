use crate::engine::{self, Value};
use crate::rules::{Line, Mark, Move, Outcome, Square, SquareSet, Zone};
use crate::state::{Notice, State, Switch};

/// All that one cell shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub mark: Option<Mark>,
    /// Whether it offers a legal move.
    pub enabled: bool,
    pub last: bool,
    pub winning: bool,
    pub fading: bool,
    pub selected: bool,
    /// Whether the picked piece can slide here.
    pub target: bool,
    pub hinted: bool,
    pub tab_stop: bool,
    /// Set on a refused cell, and different for each refusal in a row, so that it shakes again.
    pub shake: Option<bool>,
    pub value: Option<Value>,
    /// The small board that it is in, and that board's state.
    pub zone: Option<(u8, Zone)>,
    /// The small boards that the opponent could play in after a move here.
    pub sends_to: SquareSet,
}

impl State {
    /// Every cell, in reading order.
    pub fn cells(&self, winning_lines: &[Line]) -> Vec<CellView> {
        let (position, session) = (self.position(), &self.session);
        let legal = if self.is_persons_turn() { position.legal_moves() } else { Vec::new() };
        let shows_values = self.shows_values() && !legal.is_empty();
        let values =
            if shows_values { engine::move_values(&self.round_on_view()) } else { Vec::new() };
        let last = self.history.round.move_to(self.current_move);
        let fading = position.fading().filter(|_| self.outcome().is_none());
        let zones = self.zones();
        let cell = |square: Square| {
            let lands = |mv: Move| mv.to == square && mv.from == session.picked;
            let offers = |mv: Move| lands(mv) || mv.from == Some(square);
            let landing = legal.iter().copied().find(|&mv| lands(mv));
            let offered = values.iter().filter(|&&(mv, _)| offers(mv));
            CellView {
                mark: position.mark_at(square),
                enabled: legal.iter().any(|&mv| offers(mv)),
                last: last.is_some_and(|mv| mv.to == square),
                winning: winning_lines.iter().any(|line| line.squares.contains(&square)),
                fading: fading == Some(square),
                selected: session.picked == Some(square),
                target: landing.is_some_and(|mv| mv.from.is_some()),
                hinted: session.hint.as_ref().is_some_and(|hint| hint.mv.touches(square)),
                tab_stop: session.cursor == square,
                shake: (session.refused == Some(square)).then_some(session.refusals % 2 == 0),
                value: offered.map(|&(_, value)| value).max(),
                zone: position.zone_of(square).map(|zone| (zone, zones[usize::from(zone)])),
                sends_to: landing
                    .map(|mv| Zone::in_play(&position.after(mv).zones()))
                    .unwrap_or_default(),
            }
        };
        self.layout().squares().map(cell).collect()
    }

    pub fn shows_values(&self) -> bool {
        self.settings.preferences.is_on(Switch::Values)
            && engine::is_solved(self.history.round.game())
    }

    /// Whether the board shows a line that lost the round for the side that made it.
    pub fn is_losing_line(&self) -> bool {
        let position = self.position();
        position.strikes().iter().any(|line| position.outcome() != Some(Outcome::Win(line.mark)))
    }

    /// The small boards. None is in play once the round is over, however it ended.
    pub fn zones(&self) -> Vec<Zone> {
        let mut zones = self.position().zones();
        for zone in &mut zones {
            if *zone == Zone::InPlay && self.outcome().is_some() {
                *zone = Zone::Waiting;
            }
        }
        zones
    }

    /// The lines that the coach is talking about.
    pub fn coach_lines(&self, notice: Option<&Notice>) -> Vec<Line> {
        match (notice, &self.session.hint) {
            (Some(Notice::Mistake(mistake) | Notice::Retrying(mistake)), _) => {
                mistake.lines.clone()
            }
            (_, Some(hint)) => hint.lines.clone(),
            _ => Vec::new(),
        }
    }
}
