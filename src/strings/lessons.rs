//! What the lessons say: a sentence for each step of `state::Lesson`.

use super::catalog::text;
use crate::rules::Game;

/// What to do in a step, counted from zero, and why. It is empty if there is no such step.
pub fn lesson_step(game: Game, index: usize) -> &'static str {
    let steps: &[_] = match game {
        Game::Classic => &[
            text!("lesson-classic-1"),
            text!("lesson-classic-2"),
            text!("lesson-classic-3"),
            text!("lesson-classic-4"),
        ],
        Game::Misere => &[
            text!("lesson-misere-1"),
            text!("lesson-misere-2"),
            text!("lesson-misere-3"),
            text!("lesson-misere-4"),
        ],
        Game::Vanishing => &[
            text!("lesson-vanishing-1"),
            text!("lesson-vanishing-2"),
            text!("lesson-vanishing-3"),
            text!("lesson-vanishing-4"),
            text!("lesson-vanishing-5"),
        ],
        Game::Morris => &[
            text!("lesson-morris-1"),
            text!("lesson-morris-2"),
            text!("lesson-morris-3"),
            text!("lesson-morris-4"),
            text!("lesson-morris-5"),
        ],
        Game::Ultimate => &[
            text!("lesson-ultimate-1"),
            text!("lesson-ultimate-2"),
            text!("lesson-ultimate-3"),
            text!("lesson-ultimate-4"),
            text!("lesson-ultimate-5"),
        ],
    };
    steps.get(index).copied().unwrap_or_default()
}

pub fn lesson_done(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("lesson-classic-done"),
        Game::Misere => text!("lesson-misere-done"),
        Game::Vanishing => text!("lesson-vanishing-done"),
        Game::Morris => text!("lesson-morris-done"),
        Game::Ultimate => text!("lesson-ultimate-done"),
    }
}
