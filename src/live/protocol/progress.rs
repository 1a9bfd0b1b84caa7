//! What each act does to a round, and when it is allowed.

use crate::rules::{Game, Mark, Outcome, Round};
use crate::state::Ending;
use crate::state::live::{Act, Proposal};

/// A round after some acts.
pub(super) struct Progress {
    pub round: Round,
    pub ending: Option<Ending>,
    /// The open proposal, and who made it.
    pub proposal: Option<(Proposal, Mark)>,
    /// The proposal that the last act declined, and who had made it.
    pub declined: Option<(Proposal, Mark)>,
}

impl Progress {
    pub fn new(game: Game, first: Mark) -> Progress {
        Progress { round: Round::new(game, first), ending: None, proposal: None, declined: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or_else(|| self.round.outcome())
    }

    /// The open proposal, if `mark` made it.
    pub fn asked_by(&self, mark: Mark) -> Option<Proposal> {
        self.proposal.filter(|&(_, asker)| asker == mark).map(|(proposal, _)| proposal)
    }

    /// Does the act, or returns nothing if it isn't allowed. To accept a rematch is no act of this
    /// round: it starts the next.
    pub fn apply(&mut self, by: Mark, act: Act) -> Option<()> {
        match act {
            Act::Play(mv) if self.ending.is_none() && self.round.last().turn() == by => {
                self.round.play(mv).ok()?;
            }
            Act::Propose(proposal) if self.may_propose(by, proposal) => {}
            Act::Accept => match self.asked_by(by.other())? {
                Proposal::Undo => self.round = self.round.up_to(self.kept_by_undo(by.other())?),
                Proposal::Draw => self.ending = Some(Ending::Agreed),
                Proposal::Rematch => return None,
            },
            Act::Decline if self.asked_by(by.other()).is_some() => {}
            Act::Resign if self.outcome().is_none() => self.ending = Some(Ending::Resigned(by)),
            _ => return None,
        }
        self.declined = self.proposal.take().filter(|_| act == Act::Decline);
        if let Act::Propose(proposal) = act {
            self.proposal = Some((proposal, by));
        }
        Some(())
    }

    fn may_propose(&self, asker: Mark, proposal: Proposal) -> bool {
        let is_over = self.outcome().is_some();
        self.proposal.is_none()
            && match proposal {
                Proposal::Undo => !is_over && self.kept_by_undo(asker).is_some(),
                Proposal::Draw => !is_over,
                Proposal::Rematch => is_over,
            }
    }

    /// How many moves came before the asker's last one, if they have moved.
    fn kept_by_undo(&self, asker: Mark) -> Option<usize> {
        (0..self.round.len()).rfind(|&played| self.round.position(played).turn() == asker)
    }
}
