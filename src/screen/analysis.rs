//! The analysis board, where the engine's opinion is the headline.

use super::{Card, Heading, Scene, Spread};
use crate::state::{AnalysisIntent, Dialog, Intent, RoundIntent};
use crate::strings::{self, say, text};

/// Before so many reports, the engine changes its mind too often to be listened to.
const SLICES_TO_SETTLE: u8 = 4;

pub(super) fn spread(scene: &Scene) -> Spread {
    let (study, layout) = (&scene.turn.study, scene.layout());
    let headline = match &study.rating {
        Some(rating) => Some(strings::assessment(rating, scene.position().turn())),
        None => (!scene.is_over() && !study.is_done).then(|| say!("analysis-thinking")),
    };
    let sentence = match study.chosen() {
        Some(line) => say!("analysis-drawn", move = line.first.mv.notation(layout)),
        None => say!("analysis-both-sides"),
    };
    let spoken = study.lines().first().zip(headline.as_ref()).map(|(best, verdict)| {
        say!("analysis-spoken", move = best.first.mv.notation(layout), verdict = verdict)
    });
    let (title, about) = (say!("analysis-title"), strings::game_name(scene.game()).into());
    let follow = scene.button("follow-line", text!("action-follow-line"), AnalysisIntent::Follow);
    Spread {
        card: Card {
            heading: Some(Heading { title, about, when: None }),
            headline,
            sentence: scene.unless_told(&sentence),
            answers: Vec::from_iter((!scene.is_over()).then_some(follow)),
            spoken: spoken
                .filter(|_| study.is_done || study.slices >= SLICES_TO_SETTLE)
                .unwrap_or_default(),
            ..Card::default()
        },
        places: [
            scene.home(),
            scene.button("undo", text!("action-back"), RoundIntent::Undo),
            scene.button("redo", text!("action-forward"), RoundIntent::Redo),
            scene.button("play-on", text!("action-play-on"), Intent::Open(Dialog::PlayOn)),
        ],
        quiet: vec![
            scene.share(),
            scene.button("copy-moves", text!("action-copy-moves"), AnalysisIntent::CopyMoves),
        ],
    }
}
