//! The names of buttons, settings and dialogs.

use super::catalog::{say, text};
use super::scores::name_of;
use crate::engine::Level;
use crate::rules::{Game, Mark, Start};
use crate::state::{
    BestOf, Head, Mode, MoveClock, Names, Opening, Player, Question, Setting, Starter, Switch,
    Theme,
};

/// The game's name and what it is, for the manifest.
pub fn title_and_description() -> (&'static str, &'static str) {
    (text!("title"), text!("page-description"))
}

/// The marks are the same letters in every language.
pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

/// The name that people search for.
pub fn full_name(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("name-classic"),
        Game::Misere => text!("name-misere"),
        Game::Vanishing => text!("name-vanishing"),
        Game::Morris => text!("name-morris"),
        Game::Ultimate => text!("name-ultimate"),
        Game::Four => text!("name-four"),
        Game::Five => text!("name-five"),
        Game::Gomoku => text!("name-gomoku"),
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

/// The game's name, and whether the start is a fair one.
pub fn start_name(start: Start) -> String {
    let game = game_name(start.game);
    if start.is_fair() { say!("live-game-fair", game = game) } else { game.into() }
}

/// For the bar, which has room for about nine letters.
pub fn short_game_name(game: Game) -> &'static str {
    match game {
        Game::Morris => text!("game-morris-short"),
        Game::Four => text!("game-four-short"),
        Game::Five => text!("game-five-short"),
        _ => game_name(game),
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
        Setting::Opening(Opening::Free) => text!("opening-free"),
        Setting::Opening(Opening::Fair) => text!("opening-fair"),
        Setting::Theme(Theme::System) => text!("theme-system"),
        Setting::Theme(Theme::Light) => text!("theme-light"),
        Setting::Theme(Theme::Dark) => text!("theme-dark"),
        Setting::Switch(Switch::Animations, _) => text!("switch-animations"),
        Setting::Switch(Switch::Shortcuts, _) => text!("switch-shortcuts"),
        Setting::Switch(Switch::Announce, _) => text!("action-announce"),
        Setting::Switch(Switch::Values, _) => text!("switch-values"),
        Setting::Switch(Switch::Sound, _) => text!("switch-sound"),
        Setting::Switch(Switch::Numbers, _) => text!("switch-numbers"),
        Setting::Switch(Switch::RowsFromBottom, _) => text!("switch-rows-from-bottom"),
    };
    label.into()
}

/// A confirmation's heading and its text. `winner` is who gains by a resignation.
pub fn confirmation(question: Question, winner: Player, names: &Names) -> (&'static str, String) {
    match (question, winner) {
        (Question::Resign, Player::Mark(side)) => {
            let name = |mark| name_of(Player::Mark(mark), names);
            let text = say!("ask-resign-mark", name = name(side.other()), other = name(side));
            (text!("ask-resign"), text)
        }
        (Question::ResignLive, _) => (text!("ask-resign"), say!("ask-resign-friend")),
        (Question::Resign, _) => (text!("ask-resign"), say!("ask-resign-computer")),
        (Question::OfferDraw, _) => (text!("ask-draw"), say!("ask-draw-text")),
        (Question::Solution, _) => (text!("ask-solution"), say!("ask-solution-text")),
        (Question::ResetEverything, _) => (text!("ask-reset"), say!("ask-reset-text")),
    }
}
