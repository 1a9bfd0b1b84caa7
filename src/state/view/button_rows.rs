//! Where the buttons go, and how each one looks.

use super::buttons::{Buttons, Extras, Offer};
use crate::engine::Level;
use crate::rules::Game;
use crate::state::live::Footing;
use crate::state::{Action, Asked, Dialog, Progress, Question, Remark, Switch, TableKind};

/// All that one button shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub action: Action,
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
    /// Invite, where there is little room.
    InviteSomeone,
    /// Today's puzzle likewise, with the streak.
    Puzzle(u32),
    /// How many friends are waiting.
    YourMove(usize),
    Play(Level),
}

/// All that decides where each button lies. While it is equal, none has moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Places([Vec<Action>; 2], Option<Action>, bool);

/// How many buttons fit under a thumb, New game included.
const ROW_LENGTH: usize = 4;

/// The buttons that go in the rows, from left to right.
#[rustfmt::skip]
pub const ROW_ORDER: &[Action] = {
    use Action::*;
    &[
        LeaveShared, EndReview, Undo, Redo, ClaimX, ClaimO, Past, Puzzle, Invite,
        ResumeLive, Install, Hint, Resume, Review, Lesson, Solution, Retry, Easier, Harder, OtherGame,
        ByMessage, Decline, Accept, Join, Rematch, Puzzles, Share, NextPuzzle, Resign, OfferDraw, ResetMatch,
    ]
};

impl Look {
    /// Of a button that always applies.
    pub fn plain(action: Action) -> Look {
        Look {
            action,
            offer: Offer::Enabled,
            label: Label::Plain(action),
            is_filled: false,
            is_pressed: None,
        }
    }
}

impl Buttons {
    pub fn look(self, action: Action) -> Look {
        let Extras { settings, dialog, remark, .. } = self.extras;
        let label = match (action, dialog.and_then(Dialog::question), remark) {
            (Action::Confirm, Some(question), _) => Label::Consent(question),
            (Action::Easier, _, Some(Remark::Easier(level))) => Label::Try(level),
            (Action::Retry, ..) if self.extras.puzzle.is_some() => Label::TryAgain,
            (Action::Puzzle, ..) if self.shows_ways_in() => Label::Puzzle(self.extras.streak),
            (Action::ResumeLive, ..) => Label::YourMove(self.extras.friends_waiting),
            (Action::Harder, ..) => {
                Label::Play(settings.round.level.next().unwrap_or(Level::Expert))
            }
            (Action::Invite, ..) => Label::InviteSomeone,
            (Action::Games, ..) => Label::Game(self.standing.seating.game),
            _ => Label::Plain(action),
        };
        let is_pressed = match action {
            Action::Announce => Some(settings.preferences.is_on(Switch::Announce)),
            Action::Mute => Some(!settings.preferences.is_on(Switch::Sound)),
            _ => None,
        };
        Look {
            action,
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
            _ if self.standing.is_reviewing => &[EndReview, Accept, Decline, Retry],
            TableKind::Own if self.is_at_start() => {
                &[Past, Lesson, Puzzle, Invite, ResumeLive, Install, Hint]
            }
            TableKind::Own if self.shows_ways_in() => &[Past, Puzzle, Invite, ResumeLive, Undo],
            // The notice speaks of Resume, unless it has a mistake to speak of.
            TableKind::Own if self.shows(Resume) && !self.is_on_mistake => &[Undo, Redo, Resume],
            TableKind::Own if self.is_in_match() && !self.can_redo && self.shows(Hint) => {
                &[Undo, Lesson, Hint, Resign]
            }
            TableKind::Own => {
                &[Undo, Lesson, Easier, Harder, OtherGame, Redo, Retry, Hint, Resume, Review]
            }
            TableKind::Live if self.shows(Join) => &[LeaveShared, Redo, Join],
            TableKind::Live if self.shows(ClaimX) => &[LeaveShared, Redo, ClaimX, ClaimO, Invite],
            TableKind::Live if self.awaits_guest() => {
                &[LeaveShared, Redo, ByMessage, Share, Invite]
            }
            TableKind::Live if self.shows(Redo) => &[LeaveShared, Accept, Decline, Redo],
            TableKind::Live => {
                &[LeaveShared, Accept, Decline, ByMessage, Rematch, Review, Undo, OfferDraw, Resign]
            }
            TableKind::Shared if self.is_unsent() => &[LeaveShared, Undo, Share],
            TableKind::Shared if self.is_by_message() => &[LeaveShared, Rematch, Share, Undo],
            TableKind::Puzzle if self.is_solved() => {
                &[LeaveShared, Redo, Puzzle, Share, NextPuzzle, Puzzles]
            }
            TableKind::Puzzle => {
                &[LeaveShared, Redo, Lesson, Retry, Hint, Solution, Puzzle, NextPuzzle]
            }
            TableKind::Lesson => &[LeaveShared, Redo, Puzzle],
            _ => &[LeaveShared, Undo, Redo, Rematch, Retry, Hint, Resume, Review, Share],
        };
        // A phone's first screen has only so many controls, and the field for a name is one.
        let asks_name = self.extras.talks.is_some_and(|talks| talks.asks_name);
        let room = ROW_LENGTH - usize::from(self.shows(NewGame) || asks_name);
        let near: Vec<_> = wanted.iter().filter(|&&action| self.shows(action)).take(room).collect();
        ROW_ORDER.iter().copied().filter(|action| near.contains(&action)).collect()
    }

    /// The rest of those that apply.
    pub fn far(self) -> Vec<Action> {
        let near = self.near();
        ROW_ORDER
            .iter()
            .copied()
            .filter(|action| self.shows(*action) && !near.contains(action))
            .collect()
    }

    pub fn places(self) -> Places {
        Places([self.near(), self.far()], self.filled(), self.extras.update_ready)
    }

    /// The one button that the player most likely wants next, if there is one.
    pub fn filled(self) -> Option<Action> {
        let is_over = self.standing.outcome.is_some();
        match self.standing.seating.kind {
            _ if self.extras.dialog.and_then(Dialog::question).is_some() => Some(Action::Confirm),
            // Nobody is urged to give a seat away.
            TableKind::Live if self.shows(Action::Accept) => {
                let asked = self.extras.talks.and_then(|talks| talks.asked);
                matches!(asked, Some(Asked::Proposal(_))).then_some(Action::Accept)
            }
            TableKind::Live if self.shows(Action::Join) => Some(Action::Join),
            _ if self.standing.is_reviewing => self.shows(Action::Retry).then_some(Action::Retry),
            // New game is wider when filled, and would move Redo.
            _ if self.extras.was_redone => None,
            TableKind::Own
                if !self.extras.is_next_beaten && self.near().contains(&Action::Harder) =>
            {
                Some(Action::Harder)
            }
            TableKind::Own if is_over => Some(Action::NewGame),
            TableKind::Shared if self.is_unsent() => Some(Action::Share),
            TableKind::Shared if is_over => Some(Action::Rematch),
            TableKind::Shared if self.is_by_message() && self.has_moves => Some(Action::Share),
            TableKind::Live if self.awaits_guest() => {
                self.shows(Action::Share).then_some(Action::Share)
            }
            TableKind::Live if self.offer(Action::Rematch) == Offer::Enabled => {
                Some(Action::Rematch)
            }
            TableKind::Lesson if is_over && self.shows(Action::Puzzle) => Some(Action::Puzzle),
            TableKind::Lesson if is_over => Some(Action::LeaveShared),
            TableKind::Puzzle => match self.extras.puzzle? {
                Progress::Open => None,
                Progress::Missed => Some(Action::Retry),
                Progress::Shown => is_over.then_some(Action::Retry),
                Progress::Solved if self.shows(Action::Puzzle) => Some(Action::Puzzle),
                Progress::Solved => Some(Action::NextPuzzle),
            },
            _ => None,
        }
    }

    fn is_solved(self) -> bool {
        self.extras.puzzle == Some(Progress::Solved)
    }

    fn is_in_match(self) -> bool {
        self.standing.seating.shows_match(self.extras.settings.round.best_of)
    }

    fn awaits_guest(self) -> bool {
        self.extras.talks.is_some_and(|talks| talks.awaits_guest)
    }

    fn is_by_message(self) -> bool {
        self.standing.seating.computer().is_none()
            && self.standing.is_at_end
            && !self.extras.was_redone
    }

    fn is_unsent(self) -> bool {
        self.extras.remark == Some(Remark::Unsent)
    }

    fn shows(self, action: Action) -> bool {
        let Extras { remark, dialog, has_puzzle_waiting, .. } = self.extras;
        match action {
            // Dialogs always have these. The rows have them only while they are offered.
            Action::Lesson | Action::Puzzle | Action::Puzzles if dialog == Some(Dialog::Games) => {
                false
            }
            Action::Puzzle if dialog == Some(Dialog::Puzzles) => false,
            Action::Puzzles => self.extras.puzzle.is_some(),
            Action::Past => self.extras.offers_past,
            Action::Lesson => remark == Some(Remark::Lesson),
            Action::Puzzle => has_puzzle_waiting || self.shows_ways_in(),
            Action::Invite if dialog == Some(Dialog::Opponent) => false,
            Action::Invite => {
                self.shows_ways_in()
                    || self.shows(Action::ClaimX)
                    || self.extras.talks.is_some_and(|talks| talks.footing == Footing::Expired)
            }
            _ => self.offer(action) != Offer::Hidden,
        }
    }
}
