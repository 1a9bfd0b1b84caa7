//! What each word does to a round, and when it is allowed.

use super::transcript::Word;
use crate::rules::{ByMark, Mark, Outcome, Round, Start};
use crate::state::Ending;
use crate::state::live::{Answer, Proposal};

/// A round after some words.
pub(super) struct Progress {
    pub round: Round,
    pub ending: Option<Ending>,
    start: Start,
    pub next_start: Start,
    /// The open proposal, and who made it.
    pub proposal: Option<(Proposal, Mark)>,
    /// For each seat, the last proposal that ended, unless the seat has spoken since.
    pub answered: ByMark<Option<(Proposal, Mark, Answer)>>,
}

impl Progress {
    pub fn new(start: Start, first: Mark) -> Progress {
        let round = start.round(first);
        Progress {
            round,
            ending: None,
            start,
            next_start: start,
            proposal: None,
            answered: ByMark::default(),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(Ending::outcome).or_else(|| self.round.outcome())
    }

    /// How many moves the players have chosen.
    pub fn played(&self) -> usize {
        self.round.len() - self.start.given()
    }

    /// The open proposal, if `mark` made it.
    pub fn asked_by(&self, mark: Mark) -> Option<Proposal> {
        self.proposal.filter(|&(_, asker)| asker == mark).map(|(proposal, _)| proposal)
    }

    /// Does what the word says, or returns nothing if it isn't allowed. To accept a rematch of a
    /// finished round is no word of that round: it starts the next.
    pub fn apply(&mut self, by: Mark, word: Word) -> Option<()> {
        let (asked, is_over) = (self.asked_by(by.other()), self.outcome().is_some());
        match (word, asked) {
            (Word::Play(mv), _) if !is_over && self.round.last().turn() == by => {
                self.round.play(mv).ok()?
            }
            (Word::Propose(proposal), _) if self.may_propose(by, proposal) => {}
            (Word::Accept, Some(Proposal::Undo)) => {
                self.round = self.round.up_to(self.kept_by_undo(by.other())?)
            }
            (Word::Accept | Word::Agree, Some(Proposal::Draw)) => {
                self.ending = Some(Ending::Agreed)
            }
            (Word::Accept, Some(Proposal::Rematch(_))) if !is_over => {}
            (Word::Decline, Some(Proposal::Rematch(_))) => self.next_start = self.start,
            (Word::Decline, Some(_)) => {}
            (Word::Resign, _) if !is_over => self.ending = Some(Ending::Resigned(by)),
            (Word::Leave, _) => return Some(()),
            _ => return None,
        }
        let answer = match word {
            Word::Accept | Word::Agree => Answer::Accepted,
            Word::Decline => Answer::Declined,
            _ => Answer::Lapsed,
        };
        self.answered[by] = self.proposal.take().map(|(proposal, asker)| (proposal, asker, answer));
        self.answered[by.other()] = self.answered[by].or(self.answered[by.other()]);
        if let Word::Propose(proposal) = word {
            self.proposal = Some((proposal, by));
            if let Proposal::Rematch(start) = proposal {
                self.next_start = start;
            }
        }
        Some(())
    }

    /// Another game can be proposed whatever else has been asked.
    fn may_propose(&self, asker: Mark, proposal: Proposal) -> bool {
        let is_over = self.outcome().is_some();
        match (proposal, self.proposal) {
            (Proposal::Undo, None) => !is_over && self.kept_by_undo(asker).is_some(),
            (Proposal::Draw, None) => !is_over,
            (Proposal::Rematch(start), None) => is_over || start != self.next_start,
            (Proposal::Rematch(start), Some(_)) => start != self.next_start,
            _ => false,
        }
    }

    /// How many moves came before the asker's last one, if they have moved.
    fn kept_by_undo(&self, asker: Mark) -> Option<usize> {
        (self.start.given()..self.round.len())
            .rfind(|&played| self.round.position(played).turn() == asker)
    }
}
