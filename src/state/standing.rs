use strum::{IntoStaticStr, VariantArray};

use super::{History, Player, Review, Seat, Seating, TableKind};
use crate::rules::{Mark, Outcome};

/// How the round stands at the move on view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub seating: Seating,
    pub outcome: Option<Outcome>,
    pub next: Mark,
    pub played: usize,
    pub is_at_end: bool,
    pub is_reviewing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Mark),
    YourTurn(Mark),
    Thinking,
    FriendsTurn,
    /// No winner means a draw.
    RoundOver(Option<Player>),
    MatchOver(Option<Player>),
}

/// How an ending looks and sounds to the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Finale {
    Win,
    Loss,
    Draw,
    #[strum(serialize = "match")]
    MatchWon,
}

impl Standing {
    pub fn new(
        outcome: Option<Outcome>,
        next: Mark,
        history: &History,
        played: usize,
        seating: Seating,
    ) -> Standing {
        let is_at_end = played == history.round.len();
        let is_reviewing = matches!(history.review, Review::Opening | Review::Open);
        Standing { seating, outcome, next, played, is_at_end, is_reviewing }
    }

    /// Who is to move, unless the round is over or this position is only to be looked at.
    pub fn mover(self) -> Option<Seat> {
        let is_playable = self.is_at_end || (self.seating.allows.travel && !self.is_reviewing);
        (self.outcome.is_none() && is_playable).then(|| self.seating.seat(self.next))
    }

    pub fn is_persons_turn(self) -> bool {
        self.mover() == Some(Seat::Person)
    }

    /// On an earlier move the computer doesn't play until it is told to.
    pub fn computer_waits(self) -> bool {
        !self.is_at_end && self.mover().is_some_and(|seat| seat != Seat::Person)
    }

    /// Whether the end of an unfinished round is on view.
    pub fn is_under_way(self) -> bool {
        self.is_at_end && self.outcome.is_none()
    }

    /// The side that would give up the round: the person, or between two players the side to move.
    pub fn resigner(self) -> Mark {
        self.seating.opponent().map_or(self.next, Mark::other)
    }
}

impl Status {
    /// None while play goes on, for a solution that was only watched, and in an analysis.
    pub fn finale(self, seating: Seating) -> Option<Finale> {
        use Status::{FriendsTurn, MatchOver, RoundOver, Thinking, ToMove, YourTurn};
        Some(match self {
            _ if seating.is_demonstration() || seating.kind == TableKind::Analysis => return None,
            ToMove(_) | YourTurn(_) | Thinking | FriendsTurn => return None,
            RoundOver(None) | MatchOver(None) => Finale::Draw,
            RoundOver(Some(Player::Computer | Player::Friend))
            | MatchOver(Some(Player::Computer)) => Finale::Loss,
            RoundOver(Some(_)) => Finale::Win,
            MatchOver(Some(_)) => Finale::MatchWon,
        })
    }
}
