//! Which buttons apply.

use super::live::{Talks, talks};
use super::mistakes::{mistake_after, mistake_before, mistake_to_retry};
use super::travel::{redo_target, undo_target};
use crate::engine::{Level, Mistake};
use crate::rules::{Mark, Outcome};
use crate::state::live::Footing;
use crate::state::{
    Action, Asked, Attempt, Dialog, History, Home, Inbox, Messages, Notice, Pairing, Profile,
    Progress, PuzzleId, PuzzleRecord, Puzzles, Remark, Review, RoundSettings, Scores, Settings,
    Standing, Tab, Table, TableKind, Turn,
};

/// Whether a button applies just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Enabled,
    Disabled,
    Hidden,
}

/// What the buttons depend on besides the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extras {
    /// Whether there is a replaced round for undo to bring back.
    pub has_replaced: bool,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub update_ready: bool,
    pub remark: Option<Remark>,
    pub was_redone: bool,
    pub puzzle: Option<Progress>,
    pub has_missed: bool,
    /// Whether the player is at another puzzle, or has left today's for a lesson, while it is unsolved.
    pub has_puzzle_waiting: bool,
    pub streak: u32,
    pub talks: Option<Talks>,
    pub friends_waiting: usize,
    pub is_arriving: bool,
    pub offers_install: bool,
    /// Whether a backup has just brought games to take up.
    pub offers_past: bool,
    pub next_level: Option<Level>,
    pub is_next_beaten: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buttons {
    pub(super) standing: Standing,
    pub(super) extras: Extras,
    pub(super) has_moves: bool,
    pub(super) can_undo: bool,
    pub(super) can_redo: bool,
    can_retry: bool,
    pub(super) is_on_mistake: bool,
    has_earlier_mistake: bool,
    has_later_mistake: bool,
}

/// The parts of the state that [`Extras`] are made from.
#[derive(Clone, Copy)]
pub struct Concerns<'a> {
    pub table: &'a Table,
    pub home: &'a Home,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub messages: &'a Messages,
    pub tab: &'a Tab,
    pub turn: &'a Turn,
    pub puzzles: &'a Puzzles,
    pub scores: &'a Scores,
    pub profile: &'a Profile,
    pub inbox: &'a Inbox,
}

pub fn has_something_to_lose(scores: &Scores, puzzles: &PuzzleRecord, inbox: &Inbox) -> bool {
    !scores.is_empty() || puzzles.has_solved_any() || !inbox.games.is_empty()
}

impl Extras {
    pub fn new(concerns: Concerns) -> Extras {
        let Concerns { table, home, settings, dialog, messages, tab, .. } = concerns;
        let Concerns { turn, puzzles, scores, profile, inbox, .. } = concerns;
        let (Puzzles { today, record, .. }, RoundSettings { game, level, best_of, .. }) =
            (puzzles, settings.round);
        let todays = record.result(PuzzleId::Daily(*today));
        let has_left_puzzle = match table {
            Table::Puzzle(attempt) => attempt.id != PuzzleId::Daily(*today),
            Table::Lesson(_) => todays.was_opened,
            _ => false,
        };
        let tally = scores.of(&Pairing::against(game, level));
        let is_behind = tally.wins < tally.losses;
        Extras {
            has_replaced: home.replaced.is_some(),
            settings,
            dialog,
            update_ready: tab.update_ready,
            remark: messages.remark,
            was_redone: turn.was_redone,
            has_puzzle_waiting: has_left_puzzle && !todays.is_done(),
            puzzle: table.attempt().and_then(Attempt::progress),
            has_missed: table.attempt().is_some_and(|attempt| attempt.result(record).misses > 0),
            streak: record.streak(*today),
            talks: table.live().map(talks),
            friends_waiting: inbox.waiting().count(),
            is_arriving: tab.is_arriving,
            offers_install: tab.can_install
                && !profile.was_offered_install()
                && has_something_to_lose(scores, record, inbox),
            offers_past: matches!(messages.notice, Some(Notice::Restored(added)) if added.unfinished),
            // Taking it would end the match.
            next_level: level.next().filter(|_| !is_behind && !home.series.is_unfinished(best_of)),
            is_next_beaten: level
                .next()
                .map(|next| scores.of(&Pairing::against(game, next)))
                .is_some_and(|tally| tally.wins > 0 && tally.starred > 0),
        }
    }
}

impl Buttons {
    pub fn new(
        history: &History,
        standing: Standing,
        mistakes: &[Mistake],
        extras: Extras,
    ) -> Buttons {
        let Standing { seating, played, .. } = standing;
        let can_bring_back = extras.has_replaced && seating.kind == TableKind::Own;
        let is_retrying = history.review == Review::Retrying(played + 1);
        Buttons {
            standing,
            extras,
            has_moves: !history.round.is_empty(),
            can_undo: can_bring_back || undo_target(history, standing).is_some(),
            is_on_mistake: mistakes.iter().any(|mistake| mistake.number == played),
            can_redo: redo_target(history, standing).is_some(),
            can_retry: seating.allows().travel
                && !is_retrying
                && mistake_to_retry(history, standing, mistakes).is_some(),
            has_earlier_mistake: mistake_before(played, mistakes).is_some(),
            has_later_mistake: mistake_after(played, mistakes).is_some(),
        }
    }

    pub fn offer(self, action: Action) -> Offer {
        self.extras
            .talks
            .and_then(|talks| self.live_offer(action, talks))
            .unwrap_or_else(|| self.usual_offer(action))
    }

    /// Whether the player's own round has nothing to undo or redo, so that those places are free.
    pub(super) fn is_at_start(self) -> bool {
        let is_untouched = !self.can_undo && !self.can_redo && self.standing.outcome.is_none();
        self.standing.seating.kind == TableKind::Own && is_untouched
    }

    /// Whether the row leads to today's puzzle and to friends: at the start, and on coming back.
    pub(super) fn shows_ways_in(self) -> bool {
        let Standing { seating, is_at_end, is_reviewing, .. } = self.standing;
        self.is_at_start()
            || (self.extras.is_arriving
                && seating.kind == TableKind::Own
                && is_at_end
                && !is_reviewing)
    }

    /// For the buttons that ask or answer a friend.
    fn live_offer(self, action: Action, talks: Talks) -> Option<Offer> {
        let (is_under_way, is_over) =
            (self.standing.is_under_way(), self.standing.outcome.is_some());
        let is_watching = self.standing.seating.is_watching() && talks.footing != Footing::Arriving;
        Some(match action {
            Action::Join => shown_if(talks.footing == Footing::Open),
            Action::ClaimX | Action::ClaimO if is_watching => enabled_if(
                talks.claimed != Some(if action == Action::ClaimX { Mark::X } else { Mark::O }),
            ),
            Action::Undo | Action::OfferDraw | Action::Resign | Action::Rematch
                if !talks.is_seated =>
            {
                Offer::Hidden
            }
            Action::Accept | Action::Decline if talks.asked.is_some() => {
                enabled_if(!talks.is_guarded && (talks.may_accept || action == Action::Decline))
            }
            Action::Undo | Action::OfferDraw | Action::Resign if !is_under_way => Offer::Hidden,
            Action::Undo => enabled_if(talks.may_ask && self.can_undo),
            Action::OfferDraw => enabled_if(talks.may_ask && self.has_moves),
            Action::Resign => shown_if(self.has_moves),
            Action::Share => {
                shown_if(!matches!(talks.footing, Footing::Arriving | Footing::Expired))
            }
            Action::Rematch if is_over && !matches!(talks.asked, Some(Asked::Proposal(_))) => {
                enabled_if(talks.may_ask)
            }
            Action::ByMessage => shown_if(talks.is_seated && talks.is_offline && is_under_way),
            _ => return None,
        })
    }

    fn usual_offer(self, action: Action) -> Offer {
        let Buttons { standing, extras, .. } = self;
        let (kind, allows) = (standing.seating.kind, standing.seating.allows());
        let is_over = standing.outcome.is_some();
        match action {
            Action::NewGame => shown_if(allows.new_game),
            // One press too many must find it in its place.
            Action::Redo if extras.was_redone => enabled_if(self.can_redo),
            Action::EndReview => shown_if(standing.is_reviewing),
            Action::PreviousMistake => {
                enabled_if(standing.is_reviewing && self.has_earlier_mistake)
            }
            Action::NextMistake => enabled_if(standing.is_reviewing && self.has_later_mistake),
            Action::Hint | Action::Review if standing.is_reviewing => Offer::Hidden,
            Action::Undo | Action::Redo if self.is_at_start() => Offer::Hidden,
            Action::Hint if extras.puzzle == Some(Progress::Open) => {
                enabled_if(standing.is_persons_turn())
            }
            Action::Solution => shown_if(
                extras.has_missed
                    && matches!(extras.puzzle, Some(Progress::Open | Progress::Missed)),
            ),
            Action::Harder => {
                let has_won = standing.seating.computer().map(|mark| Outcome::Win(mark.other()))
                    == standing.outcome;
                shown_if(
                    kind == TableKind::Own && is_over && has_won && extras.next_level.is_some(),
                )
            }
            Action::ResumeLive => shown_if(extras.friends_waiting > 0 && self.shows_ways_in()),
            Action::Install => {
                shown_if(extras.offers_install && extras.friends_waiting == 0 && self.is_at_start())
            }
            Action::Resign if !self.has_moves => Offer::Hidden,
            Action::Undo if !allows.travel => Offer::Hidden,
            Action::Redo if !allows.travel => shown_if(self.can_redo),
            Action::Undo => enabled_if(self.can_undo),
            Action::Redo | Action::Hint if is_over => Offer::Hidden,
            Action::Redo => enabled_if(self.can_redo),
            Action::Resume => shown_if(standing.computer_waits()),
            Action::Hint if standing.computer_waits() || !allows.coach => Offer::Hidden,
            Action::Hint => enabled_if(standing.is_persons_turn()),
            Action::Retry => shown_if(
                self.can_retry || matches!(extras.puzzle, Some(Progress::Missed | Progress::Shown)),
            ),
            Action::NextPuzzle => shown_if(extras.puzzle.is_some()),
            Action::Share if !allows.travel => shown_if(extras.puzzle.is_some()),
            Action::Review => shown_if(allows.review && is_over && self.has_moves),
            Action::Resign | Action::OfferDraw if !allows.scoring => Offer::Hidden,
            Action::OfferDraw if standing.seating.computer().is_some() => Offer::Hidden,
            Action::Resign | Action::OfferDraw => {
                enabled_if(standing.is_under_way() && self.has_moves)
            }
            Action::ResetMatch => {
                shown_if(standing.seating.shows_match(extras.settings.round.best_of))
            }
            Action::LeaveShared => shown_if(kind != TableKind::Own),
            Action::Rematch => shown_if(kind == TableKind::Shared && is_over),
            Action::Easier => shown_if(matches!(extras.remark, Some(Remark::Easier(_)))),
            Action::OtherGame => shown_if(extras.remark == Some(Remark::Unbeatable)),
            Action::Accept | Action::Decline | Action::ByMessage => Offer::Hidden,
            Action::Join | Action::ClaimX | Action::ClaimO => Offer::Hidden,
            Action::Me => shown_if(!standing.seating.is_watching()),
            Action::Update => shown_if(extras.update_ready),
            _ => Offer::Enabled,
        }
    }
}

fn enabled_if(applies: bool) -> Offer {
    if applies { Offer::Enabled } else { Offer::Disabled }
}

fn shown_if(applies: bool) -> Offer {
    if applies { Offer::Enabled } else { Offer::Hidden }
}
