//! What a screen is made from, and the buttons that several tables have.

use std::ops::Deref;

use super::Button;
use crate::engine::{Level, Mistake};
use crate::rules::Game;
use crate::state::view::{self, Verdict};
use crate::state::{
    AnalysisIntent, Intent, Lapse, LessonIntent, Names, Notice, OwnIntent, RoundIntent, State,
};
use crate::strings::{self, text};

/// The state, and what the store's memos have worked out from it.
pub struct Scene<'a> {
    pub state: &'a State,
    pub mistakes: &'a [Mistake],
    pub notices: &'a [Notice],
    pub lapse: Option<&'a Lapse>,
    pub verdict: Option<&'a Verdict>,
    pub names: &'a Names,
}

impl Deref for Scene<'_> {
    type Target = State;

    fn deref(&self) -> &State {
        self.state
    }
}

impl Scene<'_> {
    /// Dimmed if its intent doesn't apply.
    pub(super) fn button(
        &self,
        name: &'static str,
        label: &str,
        intent: impl Into<Intent>,
    ) -> Button {
        let button = Button::new(name, label, intent);
        Button { applies: button.intent.applies(self.state, self.mistakes), ..button }
    }

    pub(super) fn is_over(&self) -> bool {
        self.standing().outcome.is_some()
    }

    /// The sentence for a card that has no notice: the rule, or how to read the board.
    pub(super) fn reminder(&self) -> String {
        let reminder = view::reminder(&self.history, self.standing(), self.settings.preferences);
        self.unless_told(strings::reminder(reminder))
    }

    pub(super) fn unless_told(&self, sentence: &str) -> String {
        if self.notices.is_empty() { sentence.into() } else { String::new() }
    }

    pub(super) fn home(&self) -> Button {
        let home = |label| self.button("leave-shared", label, OwnIntent::Return);
        match self.has_played() {
            true => home(text!("action-leave-shared")).short(text!("action-leave-shared-short")),
            false => home(text!("action-home")),
        }
    }

    pub(super) fn undo(&self) -> Button {
        self.button("undo", text!("action-undo"), RoundIntent::Undo)
    }

    pub(super) fn redo(&self) -> Button {
        self.button("redo", text!("action-redo"), RoundIntent::Redo)
    }

    pub(super) fn review(&self) -> Button {
        self.button("review", text!("action-review"), RoundIntent::Review)
    }

    /// The coach's place: a hint, or once the round is over its review.
    pub(super) fn coach(&self) -> Button {
        if self.is_over() {
            self.review()
        } else {
            self.button("hint", text!("action-hint"), RoundIntent::Hint)
        }
    }

    pub(super) fn share(&self) -> Button {
        self.button("share", text!("action-share"), RoundIntent::Share)
    }

    pub(super) fn analyse(&self) -> Button {
        self.button("analyse", text!("action-analyse"), AnalysisIntent::Begin)
    }

    pub(super) fn resume(&self) -> Option<Button> {
        self.button("resume", text!("action-resume"), RoundIntent::Resume).if_it_applies()
    }

    pub(super) fn retry(&self) -> Option<Button> {
        self.button("retry", text!("action-retry"), RoundIntent::Retry).if_it_applies()
    }

    pub(super) fn lesson(&self) -> Button {
        self.button("lesson", text!("action-lesson"), LessonIntent::Begin)
    }

    /// A way to one of the characters, with its face.
    pub(super) fn play(&self, name: &'static str, game: Game, level: Level) -> Button {
        let label = match level {
            Level::Easy => text!("action-play-easy"),
            Level::Medium => text!("action-play-medium"),
            Level::Hard => text!("action-play-hard"),
            Level::Expert => text!("action-play-expert"),
        };
        Button { face: Some(level), ..self.button(name, label, OwnIntent::Play(game, level)) }
    }
}

/// Those of some buttons that are offered.
pub(super) fn offered(buttons: &[Option<Button>]) -> Vec<Button> {
    buttons.iter().flatten().cloned().collect()
}
