//! A lesson, whose next move is the headline.

use super::scene::offered;
use super::{Card, Heading, Scene, Spread};
use crate::engine::Level;
use crate::state::{Intent, Lesson, LessonIntent};
use crate::strings::{self, say, text};

pub(super) fn spread(scene: &Scene, lesson: &Lesson) -> Spread {
    let (game, step) = (scene.game(), lesson.step_at(scene.history.round.len()));
    let heading = Heading {
        title: say!("lesson-title", game = strings::game_name(game)),
        about: say!("lesson-step", step = step + 1, steps = lesson.steps.len()),
        when: None,
    };
    let task = match lesson.steps[step].mv.from {
        Some(_) => say!("lesson-slide"),
        None => say!("lesson-place"),
    };
    let back = lesson.origin.map(|id| {
        scene.button("back-to-puzzle", text!("action-back-to-puzzle"), Intent::OpenPuzzle(id))
    });
    let onward = match back {
        Some(back) => Some(back.filled_if(scene.is_over())),
        None => scene.is_over().then(|| scene.play("easier", game, Level::Easy).filled()),
    };
    let go_to = |name, label, index| scene.button(name, label, LessonIntent::Step(index));
    // From the end, the last step is the one before.
    let previous = (step + usize::from(scene.is_over())).wrapping_sub(1);
    Spread {
        card: Card {
            heading: Some(heading),
            headline: scene.standing().is_under_way().then_some(task),
            answers: offered(&[scene.redo().if_it_applies(), onward]),
            ..Card::default()
        },
        places: [
            scene.home(),
            go_to("previous-step", text!("action-previous-step"), previous)
                .short(text!("action-previous-step-short")),
            go_to("next-step", text!("action-next-step"), step + 1)
                .short(text!("action-next-step-short")),
            go_to("restart", text!("action-restart"), 0),
        ],
        quiet: vec![scene.share()],
    }
}
