use super::{DrawCause, Game, Illegal, Layout, Mark, Move, Outcome, Position};

/// The moves of one round, all legal, with the position before and after each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    game: Game,
    moves: Vec<Move>,
    positions: Vec<Position>,
}

/// The move at which a written round goes wrong, counted from one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    pub number: usize,
    pub cause: Illegal,
}

impl Round {
    pub fn new(game: Game, first: Mark) -> Round {
        Round { game, moves: Vec::new(), positions: vec![game.start(first)] }
    }

    /// Replays lower-case moves, with commas, white space, `+` or nothing between them.
    pub fn read(game: Game, first: Mark, moves: &[u8]) -> Result<Round, BadMove> {
        let mut round = Round::new(game, first);
        let mut text = moves;
        while let [next, rest @ ..] = text {
            if matches!(next, b',' | b'+') || next.is_ascii_whitespace() {
                text = rest;
                continue;
            }
            let number = round.len() + 1;
            text = Move::read(text, round.layout())
                .and_then(|(mv, rest)| round.play(mv).map(|()| rest))
                .map_err(|cause| BadMove { number, cause })?;
        }
        Ok(round)
    }

    /// The moves with commas between them.
    pub fn notation(&self) -> String {
        let mut text = String::new();
        for mv in &self.moves {
            if !text.is_empty() {
                text.push(',');
            }
            text += &mv.notation(self.layout());
        }
        text
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn layout(&self) -> Layout {
        self.game.layout()
    }

    pub fn first(&self) -> Mark {
        self.position(0).turn()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn len(&self) -> usize {
        self.moves.len()
    }

    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The position after `played` moves, or the last one if there aren't that many.
    pub fn position(&self, played: usize) -> Position {
        self.positions[played.min(self.len())]
    }

    pub fn last(&self) -> Position {
        self.position(self.len())
    }

    /// The move that led to the position after `played` moves.
    pub fn move_to(&self, played: usize) -> Option<Move> {
        self.moves.get(played.checked_sub(1)?).copied()
    }

    /// The round as it stood after `played` moves.
    #[must_use]
    pub fn up_to(&self, played: usize) -> Round {
        let mut round = self.clone();
        round.moves.truncate(played);
        round.positions.truncate(round.len() + 1);
        round
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.last().outcome().or(self.draw_cause().map(|_| Outcome::Draw))
    }

    /// Why the round is drawn although its last position could be played on.
    pub fn draw_cause(&self) -> Option<DrawCause> {
        let last = self.last();
        if last.outcome().is_some() {
            None
        } else if !last.marks_stay()
            && self.positions.iter().filter(|&&seen| seen == last).count() >= 3
        {
            Some(DrawCause::Repetition)
        } else {
            (self.len() >= self.game.move_limit()).then_some(DrawCause::MoveLimit)
        }
    }

    pub fn legal_moves(&self) -> Vec<Move> {
        match self.outcome() {
            None => self.last().legal_moves(),
            Some(_) => Vec::new(),
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.outcome().is_some() {
            return Err(Illegal::RoundOver);
        }
        self.positions.push(self.last().play(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// The round with one more move.
    pub fn with(&self, mv: Move) -> Result<Round, Illegal> {
        let mut round = self.clone();
        round.play(mv).map(|()| round)
    }
}
