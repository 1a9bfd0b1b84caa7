//! The names of buttons, settings and dialogs.

use crate::engine::Level;
use crate::rules::{Game, Mark};
use crate::state::view::Label;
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

pub const GAMES: &str = "Pick a game";
pub const OPPONENT: &str = "Pick an opponent";
pub const TODAYS_PUZZLE: &str = "Today's puzzle";
pub const PAST_ROUNDS: &str = "Past rounds";
pub const FRIEND_HERE: &str = "A friend here";
pub const ABOUT_FRIEND_HERE: &str = "Take turns on this device";
pub const ABOUT_FRIEND_ELSEWHERE: &str = "Send them a link";

pub(crate) fn label(label: Label) -> String {
    match label {
        Label::Plain(plain) => action(plain).into(),
        Label::Consent(question) => consent(question).into(),
        // The whole name has no room beside the title.
        Label::Game(Game::Morris) => "Morris".into(),
        Label::Game(game) => setting(Setting::Game(game)),
        Label::TryAgain => "Try again".into(),
        Label::Try(level) => format!("Try {}", setting(Setting::Level(level))),
    }
}

pub(crate) fn about_level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Is only just learning",
        Level::Medium => "Spots simple threats",
        Level::Hard => "Seldom slips",
        Level::Expert => "Plays its very best",
    }
}

pub(crate) fn stars(count: usize) -> String {
    format!("{count} of 4 stars")
}

pub(crate) fn name_field(side: Mark) -> String {
    format!("Name for {}", mark(side))
}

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
        Action::Retry => "Fix my mistake",
        Action::Announce => "Announce moves",
        Action::Update => "Update",
        Action::Confirm => "Confirm",
        Action::Cancel => "Cancel",
        Action::Close => "Close",
        Action::Games => GAMES,
        Action::Opponent => OPPONENT,
        Action::Mute => "Mute",
        Action::Review => "Review",
        Action::Invite => "A friend elsewhere",
        Action::Rematch => "Rematch",
        Action::Easier => "Go easier",
        Action::OtherGame => "Other games",
        Action::Puzzle => TODAYS_PUZZLE,
        Action::NextPuzzle => "Next puzzle",
        Action::Lesson => "Show me how",
        Action::Accept => "Accept",
        Action::Decline => "Decline",
        Action::ByMessage => "Go on by message",
        Action::Past => PAST_ROUNDS,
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
        (Question::ResetEverything, _) => (
            "Reset everything?",
            "This wipes every score and star, the match, the board, your past rounds and your puzzle results. Settings stay.",
        ),
    }
}

pub(crate) const RESIGN_TO_FRIEND: (&str, &str) =
    ("Resign?", "You give up, and your friend wins the round.");

/// The label of a confirmation's yes button.
pub fn consent(question: Question) -> &'static str {
    match question {
        Question::Resign => action(Action::Resign),
        Question::OfferDraw => "Agree",
        Question::ResetEverything => "Reset",
    }
}

pub fn rule(game: Game) -> &'static str {
    match game {
        Game::Classic => "Three in a row wins.",
        Game::Misere => "Three in a row loses.",
        Game::Vanishing => "Three in a row wins, but your fourth mark wipes out your oldest.",
        Game::Morris => "Place three pieces, then slide them to get three in a row.",
        Game::Ultimate => "Win three boards in a row. Each move picks the next board.",
    }
}
