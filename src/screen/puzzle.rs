//! A puzzle, whose task is the headline.

use super::scene::offered;
use super::{Card, Heading, Scene, Spread, When, dialogs};
use crate::rules::Mark;
use crate::state::{Attempt, Dialog, Intent, Medal, Progress, PuzzleIntent, Question};
use crate::strings::{self, say, text};

pub(super) fn spread(scene: &Scene, attempt: &Attempt) -> Spread {
    let is_solved = attempt.progress == Progress::Solved;
    let is_at_stake = scene.puzzles.has_streak_at_stake(attempt.id);
    let solution = match is_at_stake {
        true => Intent::Open(Dialog::Confirm(Question::Solution)),
        false => PuzzleIntent::Solution.into(),
    };
    let retry = scene.button("retry", text!("action-try-again"), PuzzleIntent::Retry);
    let retry = retry.filled_if(attempt.progress == Progress::Missed || scene.is_over());
    let is_new = scene.scores.rounds(scene.game(), false) == 0;
    let is_trying = matches!(attempt.progress(), Some(Progress::Open | Progress::Missed));
    let lesson = (is_new && is_trying).then(|| scene.lesson());
    let next = scene.button("next-puzzle", text!("action-next-puzzle"), PuzzleIntent::Next);
    Spread {
        card: Card {
            heading: Some(heading(scene, attempt)),
            headline: Some(headline(scene, attempt)),
            sentence: if is_solved && scene.notices.len() == 1 {
                outlook(scene, attempt)
            } else {
                String::new()
            },
            answers: offered(&[scene.redo().if_it_applies(), lesson, retry.if_it_applies()]),
            ..Card::default()
        },
        places: [
            scene.home(),
            scene.button("solution", text!("action-solution"), solution),
            scene.button("hint", text!("action-hint"), PuzzleIntent::Hint),
            next.short(text!("action-next-puzzle-short")).filled_if(is_solved),
        ],
        quiet: vec![scene.share(), scene.analyse(), dialogs::puzzles()],
    }
}

fn heading(scene: &Scene, attempt: &Attempt) -> Heading {
    let [title, about] = strings::puzzle_heading(attempt, &scene.puzzles);
    let other_day = attempt.id.day().filter(|&day| day != scene.puzzles.today);
    Heading { title, about, when: other_day.map(When::Day) }
}

fn headline(scene: &Scene, attempt: &Attempt) -> String {
    let medal = attempt.result(&scene.puzzles.record).medal();
    match attempt.progress() {
        None => say!("puzzle-fetching"),
        // The move that is being answered has yet to be judged, and so still counts.
        Some(Progress::Open) => {
            let is_judged = scene.history.round.last().turn() == Mark::X;
            say!(
                "puzzle-set",
                count = attempt.moves_left(&scene.history.round) + u8::from(!is_judged)
            )
        }
        Some(Progress::Missed) => say!("puzzle-set", count = attempt.goal()),
        Some(Progress::Solved) if medal == Some(Medal::Perfect) => say!("puzzle-first-try"),
        Some(Progress::Solved) if medal != Some(Medal::Copied) => say!("puzzle-solved"),
        Some(Progress::Solved | Progress::Shown) => say!("result-copied"),
    }
}

/// What follows a puzzle that has been earned.
fn outlook(scene: &Scene, attempt: &Attempt) -> String {
    match attempt.result(&scene.puzzles.record).is_earned() && scene.standing().is_at_end {
        true if attempt.id.day() == Some(scene.puzzles.today) => say!("puzzle-tomorrow"),
        true => say!("puzzle-another"),
        false => String::new(),
    }
}
