//! A move that the coach finds fault with, and what it makes of another in its place.

use super::Variation;
use super::search::Proof;
use crate::rules::{Line, Mark, Move};

/// A move that a search finds to cost less than this is let pass.
pub(super) const LEAST_COST: u8 = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Counted from one, like the history's entries.
    pub number: usize,
    pub mark: Mark,
    pub played: Move,
    pub better: Move,
    /// The points out of 100 that the better move could expect, where a draw is half a win.
    pub prospect: u8,
    /// How many of those it gave away.
    pub cost: u8,
    /// What is proved of the better move, and of the one that was played.
    pub could_have: Option<Proof>,
    pub got: Option<Proof>,
    /// Whether the round was lost for good after it.
    pub is_decisive: bool,
    pub slip: Slip,
    /// The lines that show the slip.
    pub lines: Vec<Line>,
    /// The win that it allows, or else the one that it misses.
    pub win: Option<Variation>,
}

/// What was wrong with a move. Small boards are numbered 0–8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    MissedLine,
    LeftLineOpen,
    MissedFork,
    /// The opponent can fork with this move.
    AllowedFork(Move),
    /// The opponent can force a win, in some less simple way.
    AllowedWin,
    /// A forced win has become a draw.
    MissedWin,
    /// It completed a line that loses.
    MadeLine,
    /// The opponent can force a win that starts with this move.
    AllowedWinAt(Move),
    /// The opponent can take this board with the reply.
    GaveBoard(u8),
    MissedBoard(u8),
    /// The better move blocks the opponent's line in this board.
    MissedBlock(u8),
    GaveFreeChoice,
    /// The opponent has an open three, and wins by it.
    LeftThreeOpen,
    /// It sends the opponent to this board, and the better move doesn't.
    SentTo(u8),
    /// A search rates it lower, for no reason that one move shows.
    LostGround,
}

/// What a move is worth that is tried in a mistake's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondTry {
    Wins,
    Draws,
    /// There was a win.
    OnlyDraws,
    /// Every move loses, but this one later than the mistake.
    LastsLonger,
    Loses,
    /// These three are estimates.
    LooksGood,
    LooksBetter,
    LooksNoBetter,
}

impl Mistake {
    /// Whether it is proved to have changed what best play would bring.
    pub fn is_proved(&self) -> bool {
        self.got.is_some() && self.could_have > self.got
    }

    pub fn had_win(&self) -> bool {
        self.could_have == Some(Proof::Win)
    }

    /// Whether the better move only loses later.
    pub fn was_lost(&self) -> bool {
        self.could_have == Some(Proof::Loss)
    }

    /// Whether it is marked only because a loss needs something to look at.
    pub fn is_slight(&self) -> bool {
        self.got != Some(Proof::Loss) && !self.is_proved() && self.cost < LEAST_COST
    }

    /// The same, with no square named or drawn that may be the better move.
    #[must_use]
    pub fn without_clues(mut self) -> Mistake {
        if let Slip::AllowedFork(reply) | Slip::AllowedWinAt(reply) = self.slip
            && reply.to == self.better.to
        {
            self.slip = Slip::AllowedWin;
        }
        Mistake { win: None, ..self }
    }

    /// Of another move, which has this chance and proof, and is followed by so many more.
    pub fn second_try(&self, chance: u8, proof: Option<Proof>, plies: usize) -> SecondTry {
        let lasted = self.win.as_ref().map_or(0, |win| win.moves.len());
        let has_gained = chance >= self.prospect - self.cost + LEAST_COST;
        match proof {
            Some(Proof::Win) => SecondTry::Wins,
            Some(Proof::Draw) if self.had_win() => SecondTry::OnlyDraws,
            Some(Proof::Draw) => SecondTry::Draws,
            Some(Proof::Loss) if self.was_lost() && plies > lasted => SecondTry::LastsLonger,
            Some(Proof::Loss) => SecondTry::Loses,
            None if chance + LEAST_COST.min(self.cost / 2) >= self.prospect => SecondTry::LooksGood,
            None if has_gained || self.got == Some(Proof::Loss) => SecondTry::LooksBetter,
            None => SecondTry::LooksNoBetter,
        }
    }
}
