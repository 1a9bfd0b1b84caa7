//! The names of buttons, settings and dialogs.

use super::catalog::{say, text};
use crate::engine::Level;
use crate::rules::{Game, Mark};
use crate::state::view::Label;
use crate::state::{
    Action, BestOf, Head, Mode, MoveClock, Player, Question, Setting, Starter, Switch, Theme,
};

/// The game's name and what it is, for the manifest.
pub fn title_and_description() -> (&'static str, &'static str) {
    (text!("title"), text!("page-description"))
}

pub fn label(label: Label) -> String {
    match label {
        Label::Plain(plain) => action(plain).into(),
        Label::Consent(question) => consent(question).into(),
        // The whole name has no room beside the title.
        Label::Game(Game::Morris) => say!("game-morris-short"),
        Label::Game(Game::Four) => say!("game-four-short"),
        Label::Game(Game::Five) => say!("game-five-short"),
        Label::Game(game) => game_name(game).into(),
        Label::InviteSomeone => say!("action-invite-someone"),
        Label::Puzzle(0) => say!("action-puzzle-short"),
        Label::Puzzle(streak) => {
            say!("dotted", first = text!("action-puzzle-short"), second = streak)
        }
        Label::YourMove(count) => say!("action-your-move", count = count),
        Label::Play(Level::Easy | Level::Medium) => say!("action-play-medium"),
        Label::Play(Level::Hard) => say!("action-play-hard"),
        Label::Play(Level::Expert) => say!("action-play-expert"),
        Label::TryAgain => say!("action-try-again"),
        Label::Try(level) => say!("action-try-level", level = level_name(level)),
    }
}

/// The marks are the same letters in every language.
pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::NewGame => text!("action-new-game"),
        Action::Undo => text!("action-undo"),
        Action::Redo => text!("action-redo"),
        Action::Resume => text!("action-resume"),
        Action::Help => text!("action-help"),
        Action::Settings => text!("action-settings"),
        Action::ResetEverything => text!("action-reset-everything"),
        Action::ResetMatch => text!("action-reset-match"),
        Action::Resign => text!("action-resign"),
        Action::OfferDraw => text!("action-offer-draw"),
        Action::Share => text!("action-share"),
        Action::LeaveShared => text!("action-leave-shared"),
        Action::Hint => text!("action-hint"),
        Action::Retry => text!("action-retry"),
        Action::Announce => text!("action-announce"),
        Action::Update => text!("action-update"),
        Action::Confirm => text!("action-confirm"),
        Action::Cancel => text!("action-cancel"),
        Action::Close => text!("action-close"),
        Action::Games => text!("action-games"),
        Action::Opponent => text!("action-opponent"),
        Action::Mute => text!("action-mute"),
        Action::Review => text!("action-review"),
        Action::PreviousMistake => text!("action-previous-mistake"),
        Action::NextMistake => text!("action-next-mistake"),
        Action::EndReview => text!("action-end-review"),
        Action::Invite => text!("action-invite"),
        Action::Rematch => text!("action-rematch"),
        Action::Easier => text!("action-easier"),
        Action::OtherGame => text!("action-other-game"),
        Action::Puzzle => text!("action-puzzle"),
        Action::Challenge => text!("action-challenge"),
        Action::NextPuzzle => text!("action-next-puzzle"),
        Action::Lesson => text!("action-lesson"),
        Action::Accept => text!("action-accept"),
        Action::Decline => text!("action-decline"),
        Action::ByMessage => text!("action-by-message"),
        Action::Join => text!("action-join"),
        Action::ClaimX => text!("action-claim-x"),
        Action::ClaimO => text!("action-claim-o"),
        Action::Me => text!("action-me"),
        Action::ResumeLive => text!("inbox-your-turn"),
        Action::Harder => text!("action-opponent"),
        Action::Progress => text!("action-progress"),
        Action::Puzzles => text!("action-puzzles"),
        Action::Solution => text!("action-solution"),
        Action::Export => text!("action-export"),
        Action::ExportBySheet => text!("action-export-by-sheet"),
        Action::Install => text!("action-install"),
        Action::Past => text!("action-past"),
    }
}

pub fn game_name(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("game-classic"),
        Game::Misere => text!("game-misere"),
        Game::Vanishing => text!("game-vanishing"),
        Game::Morris => text!("game-morris"),
        Game::Ultimate => text!("game-ultimate"),
        Game::Four => text!("game-four"),
        Game::Five => text!("game-five"),
        Game::Gomoku => text!("game-gomoku"),
    }
}

pub fn rule(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("rule-classic"),
        Game::Misere => text!("rule-misere"),
        Game::Vanishing => text!("rule-vanishing"),
        Game::Morris => text!("rule-morris"),
        Game::Ultimate => text!("rule-ultimate"),
        Game::Four => text!("rule-four"),
        Game::Five => text!("rule-five"),
        Game::Gomoku => text!("rule-gomoku"),
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => text!("level-easy"),
        Level::Medium => text!("level-medium"),
        Level::Hard => text!("level-hard"),
        Level::Expert => text!("level-expert"),
    }
}

pub fn character(level: Level) -> &'static str {
    match level {
        Level::Easy => text!("character-easy"),
        Level::Medium => text!("character-medium"),
        Level::Hard => text!("character-hard"),
        Level::Expert => text!("character-expert"),
    }
}

pub fn head_name(head: Head) -> &'static str {
    match head {
        Head::Person => text!("head-tuft"),
        Head::Friend => text!("head-pigtails"),
        Head::Curls => text!("head-curls"),
        Head::Cap => text!("head-cap"),
        Head::Bun => text!("head-bun"),
        Head::Spikes => text!("head-spikes"),
    }
}

pub fn about_level(level: Level) -> &'static str {
    match level {
        Level::Easy => text!("about-easy"),
        Level::Medium => text!("about-medium"),
        Level::Hard => text!("about-hard"),
        Level::Expert => text!("about-expert"),
    }
}

/// The label of an option, a radio or a checkbox.
pub fn setting(setting: Setting) -> String {
    let label = match setting {
        Setting::Game(game) => game_name(game),
        Setting::Mode(Mode::TwoPlayers) => text!("mode-two-players"),
        Setting::Mode(Mode::Computer) => text!("mode-computer"),
        Setting::Level(level) => level_name(level),
        Setting::Person(side) => mark(side),
        Setting::Starter(Starter::X) => mark(Mark::X),
        Setting::Starter(Starter::O) => mark(Mark::O),
        Setting::Starter(Starter::Alternate) => text!("starter-alternate"),
        Setting::BestOf(BestOf::Off) | Setting::Clock(MoveClock::Off) => text!("setting-off"),
        Setting::BestOf(rounds) => return say!("setting-best-of", count = rounds as u8),
        Setting::Clock(seconds) => return say!("setting-seconds", count = seconds as u8),
        Setting::Theme(Theme::System) => text!("theme-system"),
        Setting::Theme(Theme::Light) => text!("theme-light"),
        Setting::Theme(Theme::Dark) => text!("theme-dark"),
        Setting::Switch(Switch::Animations, _) => text!("switch-animations"),
        Setting::Switch(Switch::Shortcuts, _) => text!("switch-shortcuts"),
        Setting::Switch(Switch::Announce, _) => action(Action::Announce),
        Setting::Switch(Switch::Values, _) => text!("switch-values"),
        Setting::Switch(Switch::Sound, _) => text!("switch-sound"),
    };
    label.into()
}

/// A confirmation's heading and its text. `winner` is who gains by a resignation.
pub fn confirmation(question: Question, winner: Player) -> (&'static str, String) {
    match (question, winner) {
        (Question::Resign, Player::Mark(side)) => {
            let text = say!("ask-resign-mark", mark = mark(side.other()), other = mark(side));
            (text!("ask-resign"), text)
        }
        (Question::Resign, Player::Friend) => (text!("ask-resign"), say!("ask-resign-friend")),
        (Question::Resign, _) => (text!("ask-resign"), say!("ask-resign-computer")),
        (Question::OfferDraw, _) => (text!("ask-draw"), say!("ask-draw-text")),
        (Question::Solution, _) => (text!("ask-solution"), say!("ask-solution-text")),
        (Question::ResetEverything, _) => (text!("ask-reset"), say!("ask-reset-text")),
    }
}

/// The label of a confirmation's yes button.
pub fn consent(question: Question) -> &'static str {
    match question {
        Question::Resign => action(Action::Resign),
        Question::OfferDraw => text!("action-agree"),
        Question::Solution => text!("action-show-solution"),
        Question::ResetEverything => text!("action-reset"),
    }
}
