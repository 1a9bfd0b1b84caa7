//! A past round.

use super::scene::offered;
use super::{Card, Heading, Scene, Spread, When};
use crate::state::Kept;
use crate::strings::{self, say};

pub(super) fn spread(scene: &Scene, past: &Kept) -> Spread {
    let (about, when) = (strings::pairing(&past.game, past.seat), When::Time(past.game.history.at));
    Spread {
        card: Card {
            heading: Some(Heading { title: say!("past-title"), about, when: Some(when) }),
            sentence: scene.reminder(),
            answers: offered(&[scene.retry(), scene.resume()]),
            ..Card::default()
        },
        places: [scene.home(), scene.undo(), scene.redo(), scene.coach()],
        quiet: vec![scene.share(), scene.analyse()],
    }
}
