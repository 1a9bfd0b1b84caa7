use super::games::{Classic, InARow, Misere, Morris, Ultimate, Vanishing};
use super::{Game, Illegal, Layout, Line, Mark, Move, Outcome, Square, SquareSet};

/// All that a game supplies. Callers play through [`Position`], which guards the last two steps.
pub trait Rules {
    fn turn(&self) -> Mark;

    fn mark_at(&self, square: Square) -> Option<Mark>;

    /// Every completed line.
    fn lines(&self) -> Vec<Line>;

    fn outcome(&self) -> Option<Outcome>;

    /// The moves of the side to move, supposing that the round goes on.
    fn open_moves(&self) -> Vec<Move>;

    /// Why a move on the board is not among the open moves, if it isn't.
    fn check(&self, mv: Move) -> Result<(), Illegal>;

    /// Plays a move that has passed [`Rules::check`].
    fn apply(&mut self, mv: Move);

    /// Hands over the turn without a move, to see what the other side threatens.
    fn pass(&mut self);

    /// For the solver: three bits a square that tell positions apart, seen from the side to move.
    fn key(&self) -> Option<u32> {
        None
    }

    /// Whether a mark, once placed, stays where it is.
    fn marks_stay(&self) -> bool {
        true
    }

    /// The lines to strike through.
    fn strikes(&self) -> Vec<Line> {
        self.lines()
    }

    /// The mover's mark that goes with its next move.
    fn fading(&self) -> Option<Square> {
        None
    }

    /// The small boards, in reading order, if the board has any.
    fn zones(&self) -> Vec<Zone> {
        Vec::new()
    }

    /// The small board that a square is in.
    fn zone_of(&self, _square: Square) -> Option<u8> {
        None
    }

    /// The square that the `n`th of nine keys stands for while `cursor` has the focus.
    fn keyed_square(&self, n: u8, _cursor: Square) -> Square {
        Square(n)
    }
}

/// The state of a small board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    InPlay,
    Waiting,
    Closed(Outcome),
}

impl Zone {
    /// Which of the nine small boards are in play.
    pub fn in_play(zones: &[Zone]) -> SquareSet {
        let bits = (0..).zip(zones).map(|(index, &zone)| u16::from(zone == Zone::InPlay) << index);
        SquareSet(bits.sum())
    }
}

/// The squares of any game, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Classic(Classic),
    Misere(Misere),
    Vanishing(Vanishing),
    Morris(Morris),
    Ultimate(Ultimate),
    InARow(InARow),
}

macro_rules! with_rules {
    ($position:expr, $rules:ident => $call:expr) => {
        match $position {
            Position::Classic($rules) => $call,
            Position::Misere($rules) => $call,
            Position::Vanishing($rules) => $call,
            Position::Morris($rules) => $call,
            Position::Ultimate($rules) => $call,
            Position::InARow($rules) => $call,
        }
    };
}

impl Game {
    /// The empty board, with `first` to move.
    pub fn start(self, first: Mark) -> Position {
        match self {
            Game::Classic => Position::Classic(Classic::new(first)),
            Game::Misere => Position::Misere(Misere::new(first)),
            Game::Vanishing => Position::Vanishing(Vanishing::new(first)),
            Game::Morris => Position::Morris(Morris::new(first)),
            Game::Ultimate => Position::Ultimate(Ultimate::new(first)),
            Game::Four | Game::Five | Game::Gomoku => Position::InARow(InARow::new(self, first)),
        }
    }
}

impl Position {
    pub fn game(&self) -> Game {
        match self {
            Position::Classic(_) => Game::Classic,
            Position::Misere(_) => Game::Misere,
            Position::Vanishing(_) => Game::Vanishing,
            Position::Morris(_) => Game::Morris,
            Position::Ultimate(_) => Game::Ultimate,
            Position::InARow(rules) => rules.game(),
        }
    }

    pub fn layout(&self) -> Layout {
        self.game().layout()
    }

    pub fn held_by(self, mark: Mark) -> impl Iterator<Item = Square> {
        self.layout().squares().filter(move |&square| self.mark_at(square) == Some(mark))
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.outcome() {
            None => with_rules!(self, rules => rules.open_moves()),
            Some(_) => Vec::new(),
        }
    }

    /// Whether the side to move slides a piece rather than placing a mark.
    pub(crate) fn is_sliding(&self) -> bool {
        self.legal_moves().iter().any(|mv| mv.from.is_some())
    }

    pub fn play(&self, mv: Move) -> Result<Position, Illegal> {
        let layout = self.layout();
        if self.outcome().is_some() {
            return Err(Illegal::RoundOver);
        }
        if !layout.contains(mv.to) || mv.from.is_some_and(|from| !layout.contains(from)) {
            return Err(Illegal::OffBoard);
        }
        with_rules!(self, rules => rules.check(mv))?;
        Ok(self.after(mv))
    }

    /// The position after one of [`Position::legal_moves`].
    #[must_use]
    pub(crate) fn after(mut self, mv: Move) -> Position {
        with_rules!(&mut self, rules => rules.apply(mv));
        self
    }

    /// The same squares with the other side to move.
    #[must_use]
    pub fn passed(mut self) -> Position {
        with_rules!(&mut self, rules => rules.pass());
        self
    }
}

/// Passes each of these on to the game's [`Rules`]. Unlike a `dyn Rules`, that leaves the ones
/// that a download never calls out of it.
macro_rules! ask_rules {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {
        impl Position {
            $(pub fn $name(&self, $($argument: $kind),*) -> $answer {
                with_rules!(self, rules => rules.$name($($argument),*))
            })*
        }
    };
}

ask_rules! {
    turn() -> Mark;
    mark_at(square: Square) -> Option<Mark>;
    lines() -> Vec<Line>;
    outcome() -> Option<Outcome>;
    key() -> Option<u32>;
    marks_stay() -> bool;
    strikes() -> Vec<Line>;
    fading() -> Option<Square>;
    zones() -> Vec<Zone>;
    zone_of(square: Square) -> Option<u8>;
    keyed_square(n: u8, cursor: Square) -> Square;
}
