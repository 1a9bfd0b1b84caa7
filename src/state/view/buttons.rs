//! Which buttons apply, where they go and which one is filled.

use super::live::Talks;
use crate::engine::{Level, Mistake};
use crate::rules::Game;
use crate::state::{
    Action, BestOf, Dialog, History, Progress, Question, Remark, Seat, Seating, Settings, Standing,
    Switch, TableKind,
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
    pub puzzle: Option<Progress>,
    pub talks: Option<Talks>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Buttons {
    standing: Standing,
    extras: Extras,
    has_moves: bool,
    can_undo: bool,
    can_redo: bool,
    can_retry: bool,
    is_on_mistake: bool,
}

/// All that one button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub offer: Offer,
    pub label: Label,
    pub is_filled: bool,
    /// For a button that switches something.
    pub is_pressed: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Plain(Action),
    Consent(Question),
    /// The game being played, on the way to the others.
    Game(Game),
    Try(Level),
    /// Retry, in a puzzle.
    TryAgain,
}

/// How many buttons fit under a thumb, New game included.
const ROW_LENGTH: usize = 4;

impl Buttons {
    pub(crate) fn new(
        history: &History,
        played: usize,
        standing: Standing,
        mistakes: &[Mistake],
        extras: Extras,
    ) -> Buttons {
        let seating = standing.seating;
        let can_bring_back = extras.has_replaced && seating.kind == TableKind::Own;
        let to_retry = mistake_to_retry(history, seating, mistakes);
        Buttons {
            standing,
            extras,
            has_moves: !history.round.is_empty(),
            can_undo: can_bring_back || undo_target(history, played, seating).is_some(),
            is_on_mistake: mistakes.iter().any(|mistake| mistake.number == played),
            can_redo: redo_target(history, played, seating).is_some(),
            can_retry: seating.allows().travel
                && to_retry.is_some_and(|mistake| mistake.number != played + 1),
        }
    }

    pub fn offer(self, action: Action) -> Offer {
        self.extras
            .talks
            .and_then(|talks| self.live_offer(action, talks))
            .unwrap_or_else(|| self.usual_offer(action))
    }

    /// For the buttons that ask or answer a friend.
    fn live_offer(self, action: Action, talks: Talks) -> Option<Offer> {
        let (is_under_way, is_over) =
            (self.standing.is_under_way(), self.standing.outcome.is_some());
        Some(match action {
            Action::Accept | Action::Decline => shown_if(talks.is_asked),
            Action::Undo | Action::OfferDraw | Action::Resign if !is_under_way => Offer::Hidden,
            Action::Undo => enabled_if(talks.may_ask && self.can_undo),
            Action::OfferDraw => enabled_if(talks.may_ask),
            Action::Resign | Action::Share => Offer::Enabled,
            Action::Rematch if is_over && !talks.is_asked => enabled_if(talks.may_ask),
            Action::ByMessage => shown_if(talks.is_offline && is_under_way),
            _ => return None,
        })
    }

    fn usual_offer(self, action: Action) -> Offer {
        let Buttons { standing, extras, .. } = self;
        let (kind, allows) = (standing.seating.kind, standing.seating.allows());
        let is_over = standing.outcome.is_some();
        match action {
            Action::NewGame => shown_if(allows.new_game),
            Action::Undo if !allows.travel => Offer::Hidden,
            Action::Redo if !allows.travel => shown_if(self.can_redo),
            Action::Undo => enabled_if(self.can_undo),
            Action::Redo | Action::Hint if is_over => Offer::Hidden,
            Action::Redo => enabled_if(self.can_redo),
            Action::Resume => shown_if(standing.computer_waits()),
            Action::Hint if standing.computer_waits() || !allows.coach => Offer::Hidden,
            Action::Hint => enabled_if(standing.is_persons_turn()),
            Action::Retry => shown_if(self.can_retry || extras.puzzle == Some(Progress::Missed)),
            Action::NextPuzzle => shown_if(extras.puzzle.is_some()),
            Action::Share if !allows.travel => shown_if(extras.puzzle.is_some()),
            Action::Review => shown_if(allows.review && is_over && self.has_moves),
            Action::Resign | Action::OfferDraw if !allows.scoring => Offer::Hidden,
            Action::OfferDraw if standing.seating.computer().is_some() => Offer::Hidden,
            Action::Resign | Action::OfferDraw => enabled_if(standing.is_under_way()),
            Action::ResetMatch => {
                shown_if(allows.scoring && extras.settings.round.best_of != BestOf::OFF)
            }
            Action::LeaveShared => shown_if(kind != TableKind::Own),
            Action::Rematch => shown_if(kind == TableKind::Shared && is_over),
            Action::Easier => shown_if(matches!(extras.remark, Some(Remark::Easier(_)))),
            Action::OtherGame => shown_if(extras.remark == Some(Remark::Unbeatable)),
            Action::Accept | Action::Decline | Action::ByMessage => Offer::Hidden,
            Action::Update => shown_if(extras.update_ready),
            _ => Offer::Enabled,
        }
    }

    pub(crate) fn look(self, action: Action) -> Look {
        let Extras { settings, dialog, remark, .. } = self.extras;
        let label = match (action, dialog.and_then(Dialog::question), remark) {
            (Action::Confirm, Some(question), _) => Label::Consent(question),
            (Action::Easier, _, Some(Remark::Easier(level))) => Label::Try(level),
            (Action::Retry, ..) if self.extras.puzzle.is_some() => Label::TryAgain,
            (Action::Games, ..) => Label::Game(self.standing.seating.game),
            _ => Label::Plain(action),
        };
        let is_pressed = match action {
            Action::Announce => Some(settings.preferences.is_on(Switch::Announce)),
            Action::Mute => Some(!settings.preferences.is_on(Switch::Sound)),
            _ => None,
        };
        Look {
            offer: self.offer(action),
            label,
            is_filled: self.filled() == Some(action),
            is_pressed,
        }
    }

    /// The buttons under the thumb, beside New game.
    pub fn near(self) -> Vec<Action> {
        use Action::*;
        let wanted: &[Action] = match self.standing.seating.kind {
            // The notice speaks of Resume, unless it has a mistake to speak of.
            TableKind::Own if self.shows(Resume) && !self.is_on_mistake => &[Undo, Redo, Resume],
            TableKind::Own => &[Undo, Lesson, Easier, OtherGame, Redo, Retry, Hint, Resume, Review],
            TableKind::Live if self.awaits_guest() => &[LeaveShared, Redo, ByMessage, Share],
            TableKind::Live => &[
                LeaveShared,
                Accept,
                Decline,
                Redo,
                ByMessage,
                Rematch,
                Review,
                Undo,
                OfferDraw,
                Resign,
            ],
            TableKind::Shared if self.is_by_message() => &[LeaveShared, Rematch, Share, Undo],
            _ => {
                &[LeaveShared, Undo, Redo, Rematch, Retry, NextPuzzle, Hint, Resume, Review, Share]
            }
        };
        let room = ROW_LENGTH - usize::from(self.shows(NewGame));
        let near: Vec<_> = wanted.iter().filter(|&&action| self.shows(action)).take(room).collect();
        ORDER.iter().copied().filter(|action| near.contains(&action)).collect()
    }

    /// The rest of those that apply.
    pub fn far(self) -> Vec<Action> {
        let near = self.near();
        ORDER
            .iter()
            .copied()
            .filter(|action| self.shows(*action) && !near.contains(action))
            .collect()
    }

    /// The one button that the player most likely wants next, if there is one.
    pub fn filled(self) -> Option<Action> {
        let is_over = self.standing.outcome.is_some();
        match self.standing.seating.kind {
            _ if self.extras.dialog.and_then(Dialog::question).is_some() => Some(Action::Confirm),
            TableKind::Own if is_over => Some(Action::NewGame),
            TableKind::Shared if is_over => Some(Action::Rematch),
            TableKind::Shared if self.is_by_message() && self.has_moves => Some(Action::Share),
            TableKind::Live if self.shows(Action::Accept) => Some(Action::Accept),
            TableKind::Live if self.awaits_guest() => Some(Action::Share),
            TableKind::Live if self.offer(Action::Rematch) == Offer::Enabled => {
                Some(Action::Rematch)
            }
            TableKind::Lesson if is_over => Some(Action::LeaveShared),
            TableKind::Puzzle => match self.extras.puzzle? {
                Progress::Open => None,
                Progress::Missed => Some(Action::Retry),
                Progress::Solved => Some(Action::NextPuzzle),
            },
            _ => None,
        }
    }

    fn awaits_guest(self) -> bool {
        self.extras.talks.is_some_and(|talks| talks.awaits_guest)
    }

    fn is_by_message(self) -> bool {
        self.standing.seating.computer().is_none() && self.standing.is_at_end
    }

    fn shows(self, action: Action) -> bool {
        match action {
            // The games dialog always has it. The rows have it only while it is being offered.
            Action::Lesson => {
                self.extras.remark == Some(Remark::Lesson)
                    && self.extras.dialog != Some(Dialog::Games)
            }
            _ => self.offer(action) != Offer::Hidden,
        }
    }
}

fn enabled_if(applies: bool) -> Offer {
    if applies { Offer::Enabled } else { Offer::Disabled }
}

fn shown_if(applies: bool) -> Offer {
    if applies { Offer::Enabled } else { Offer::Hidden }
}

/// The buttons that go in the rows, from left to right.
#[rustfmt::skip]
const ORDER: &[Action] = {
    use Action::*;
    &[
        LeaveShared, Undo, Redo, Hint, Resume, Review, Lesson, Retry, Easier, OtherGame, ByMessage,
        Decline, Accept, Share, Rematch, NextPuzzle, Resign, OfferDraw, ResetMatch,
    ]
};

fn is_persons_move(history: &History, played: usize, seating: Seating) -> bool {
    seating.seat(history.round.position(played).turn()) == Seat::Person
}

pub fn undo_target(history: &History, played: usize, seating: Seating) -> Option<usize> {
    (0..played).rfind(|&earlier| is_persons_move(history, earlier, seating))
}

pub fn redo_target(history: &History, played: usize, seating: Seating) -> Option<usize> {
    let end = history.round.len();
    let is_stop = |later| seating.allows().travel && is_persons_move(history, later, seating);
    (played + 1..=end).find(|&later| later == end || is_stop(later))
}

/// The mistake that "Fix my mistake" goes back to. Whoever beat the computer needs none.
pub fn mistake_to_retry<'a>(
    history: &History,
    seating: Seating,
    mistakes: &'a [Mistake],
) -> Option<&'a Mistake> {
    let winner = history.outcome()?.winner();
    if winner.is_some_and(|winner| seating.computer() == Some(winner.other())) {
        return None;
    }
    mistakes
        .iter()
        .rfind(|mistake| seating.seat(mistake.mark) == Seat::Person)
        .filter(|mistake| mistake.number > seating.set_up)
}
