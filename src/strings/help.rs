//! Help.

use super::catalog::{GAP, say, text};
use crate::rules::Game;

/// A heading and its paragraphs. Each has a term, which may be empty, for the [`GAP`] in its text.
pub type Section = (&'static str, Vec<(&'static str, String)>);

pub fn help_rule(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("help-classic"),
        Game::Misere => text!("help-misere"),
        Game::Vanishing => text!("help-vanishing"),
        Game::Morris => text!("help-morris"),
        Game::Ultimate => text!("help-ultimate"),
        Game::Four => text!("help-four"),
        Game::Five | Game::Gomoku => text!("help-five"),
    }
}

pub fn help_controls() -> Section {
    let paragraphs = vec![
        (text!("action-new-game"), say!("help-new-game", term = GAP)),
        (text!("scores"), say!("help-scores", term = GAP)),
        (text!("help-stars-term"), say!("help-stars", term = GAP)),
        (text!("moves"), say!("help-moves", term = GAP)),
        (text!("action-hint"), say!("help-hint", term = GAP)),
        (text!("action-analyse"), say!("help-analyse", term = GAP)),
        (text!("field-opening"), say!("help-opening", term = GAP)),
        (text!("action-share"), say!("help-share", term = GAP)),
        (text!("action-invite-someone"), say!("help-invite", term = GAP)),
        (text!("action-games"), say!("help-pick", term = GAP)),
        (text!("action-settings"), say!("help-settings", term = GAP)),
    ];
    (text!("help-controls"), paragraphs)
}

pub fn help_background() -> [Section; 4] {
    let levels = vec![
        (text!("level-easy"), say!("help-easy", term = GAP)),
        (text!("level-medium"), say!("help-medium", term = GAP)),
        (text!("level-hard"), say!("help-hard", term = GAP)),
        (text!("level-expert"), say!("help-expert", term = GAP)),
        ("", say!("help-levels-ultimate")),
        ("", say!("help-levels-rows")),
    ];
    let stored = vec![
        ("", say!("help-storage")),
        ("", say!("help-sent")),
        ("", say!("help-link")),
        ("", say!("help-safari")),
    ];
    [
        (text!("help-levels"), levels),
        (text!("help-stored"), stored),
        (text!("help-limits"), vec![("", say!("help-limits-text"))]),
        (text!("help-history"), vec![("", say!("help-history-text"))]),
    ]
}

/// Keys, and what they do.
pub fn key_list() -> [(&'static str, &'static str); 11] {
    [
        (text!("help-key-arrows"), text!("help-key-arrows-does")),
        (text!("help-key-ends"), text!("help-key-ends-does")),
        ("L", text!("help-key-latest-does")),
        (text!("help-key-enter"), text!("help-key-enter-does")),
        ("1–9", text!("help-key-digits-does")),
        (text!("help-key-escape"), text!("help-key-escape-does")),
        ("N", text!("action-new-game")),
        ("U", text!("action-undo")),
        ("R", text!("action-redo")),
        ("H", text!("action-hint")),
        ("?", text!("help-key-question-does")),
    ]
}
