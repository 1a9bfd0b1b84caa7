//! What the lessons say: a sentence for each step of `state::Lesson`.

use super::catalog::{say, text};
use crate::rules::Game;
use crate::state::Lesson;

/// What to do in a step, counted from zero, and why. It is empty if there is no such step.
pub fn lesson_step(game: Game, index: usize) -> String {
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
        Game::Four | Game::Five | Game::Gomoku => {
            return step_on_rows(game, index).unwrap_or_default();
        }
    };
    steps.get(index).copied().unwrap_or_default().into()
}

fn step_on_rows(game: Game, index: usize) -> Option<String> {
    let (layout, steps) = (game.layout(), Lesson::of(game).steps);
    let (square, length) = (steps.get(index)?.mv.notation(layout), layout.line_length());
    Some(match (index, steps.len() - index) {
        (0, _) => say!("lesson-rows-start", number = length, square = square),
        (_, 1) => say!("lesson-rows-finish", square = square),
        (_, 2) => say!("lesson-rows-open", number = length - 1, square = square),
        _ if game == Game::Four => say!("lesson-rows-two", square = square),
        (1, _) => say!("lesson-rows-block", square = square),
        _ => say!("lesson-rows-double", square = square),
    })
}

pub fn lesson_done(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("lesson-classic-done"),
        Game::Misere => text!("lesson-misere-done"),
        Game::Vanishing => text!("lesson-vanishing-done"),
        Game::Morris => text!("lesson-morris-done"),
        Game::Ultimate => text!("lesson-ultimate-done"),
        Game::Four | Game::Five | Game::Gomoku => text!("lesson-rows-done"),
    }
}
