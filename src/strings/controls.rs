//! The names of buttons, settings and dialogs.

use crate::engine::Level;
use crate::rules::{Game, Mark};
use crate::state::{
    Action, BestOf, Mode, MoveClock, Player, Question, Setting, Starter, Switch, Theme,
};

pub const CONTROLS: &str = "Game settings";
pub const GAME: &str = "Game";
pub const MODE: &str = "Mode";
pub const DIFFICULTY: &str = "Difficulty";
pub const STARTER: &str = "Starting mark";
pub const PERSON: &str = "You play";
pub const MATCH: &str = "Match";
pub const CLOCK: &str = "Move clock";
pub const THEME: &str = "Theme";
pub const SETTINGS: &str = "Settings";
pub const SCORES: &str = "Scores";
pub const DRAWS: &str = "Draws";
pub const HISTORY: &str = "Move history";
pub const MOVES: &str = "Moves";
pub const ROUND: &str = "Round ";
pub const START: &str = "Start";
pub const SECONDS_LEFT: &str = "Seconds left";
pub const SHARE_LINK: &str = "Link to this position";

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::NewGame => "New game",
        Action::Undo => "Undo",
        Action::Redo => "Redo",
        Action::Resume => "Play from here",
        Action::Help => "Help",
        Action::Settings => SETTINGS,
        Action::ResetEverything => "Reset everything",
        Action::ResetMatch => "Reset match",
        Action::Resign => "Resign",
        Action::OfferDraw => "Offer a draw",
        Action::Share => "Share",
        Action::LeaveShared => "Back to my game",
        Action::Hint => "Hint",
        Action::Retry => "Try again",
        Action::Announce => "Announce moves",
        Action::Update => "Update to the new version",
        Action::Confirm => "Confirm",
        Action::Cancel => "Cancel",
        Action::Close => "Close",
    }
}

/// The label of an option, a radio or a checkbox.
pub fn setting(setting: Setting) -> String {
    let label = match setting {
        Setting::Game(Game::Classic) => "Classic",
        Setting::Game(Game::Misere) => "Misère",
        Setting::Game(Game::Vanishing) => "Vanishing",
        Setting::Game(Game::Morris) => "Three men's morris",
        Setting::Game(Game::Ultimate) => "Ultimate",
        Setting::Mode(Mode::TwoPlayers) => "Two players",
        Setting::Mode(Mode::Computer) => "Play vs computer",
        Setting::Level(Level::Easy) => "Easy",
        Setting::Level(Level::Medium) => "Medium",
        Setting::Level(Level::Hard) => "Hard",
        Setting::Level(Level::Expert) => "Expert",
        Setting::Starter(Starter::Always(side)) | Setting::Person(side) => mark(side),
        Setting::Starter(Starter::Alternate) => "Alternate",
        Setting::BestOf(BestOf::OFF) | Setting::Clock(MoveClock::OFF) => "Off",
        Setting::BestOf(BestOf(rounds)) => return format!("Best of {rounds}"),
        Setting::Clock(MoveClock(seconds)) => return format!("{seconds} seconds"),
        Setting::Theme(Theme::System) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Switch(Switch::Animations, _) => "Animations",
        Setting::Switch(Switch::Shortcuts, _) => "Keyboard shortcuts",
        Setting::Switch(Switch::Announce, _) => action(Action::Announce),
        Setting::Switch(Switch::Values, _) => "Show move values",
        Setting::Switch(Switch::Sound, _) => "Sound",
    };
    label.into()
}

/// A confirmation's heading and its text.
pub fn question(question: Question, resigner: Player) -> (&'static str, &'static str) {
    match (question, resigner) {
        (Question::Resign, Player::Mark(Mark::X)) => {
            ("Resign?", "X gives up, and O wins the round.")
        }
        (Question::Resign, Player::Mark(Mark::O)) => {
            ("Resign?", "O gives up, and X wins the round.")
        }
        (Question::Resign, _) => ("Resign?", "You give up, and the computer wins the round."),
        (Question::OfferDraw, _) => ("Agree a draw?", "If you both agree, the round is drawn."),
        (Question::ResetEverything, _) => {
            ("Reset everything?", "This wipes every score, the match and the board. Settings stay.")
        }
    }
}

/// The label of a confirmation's yes button.
pub fn consent(question: Question) -> &'static str {
    match question {
        Question::Resign => action(Action::Resign),
        Question::OfferDraw => "Agree",
        Question::ResetEverything => "Reset",
    }
}
