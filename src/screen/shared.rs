//! A round from a link.

use super::scene::offered;
use super::{Card, Scene, Spread};
use crate::state::{Remark, Shared, SharedIntent};
use crate::strings::text;

pub(super) fn spread(scene: &Scene, shared: &Shared) -> Spread {
    // Between two people, sending the link back is the way to play.
    let is_by_message = shared.versus.is_none();
    let is_unsent = scene.messages.remark == Some(Remark::Unsent);
    let rematch = scene.button("rematch", text!("action-rematch"), SharedIntent::Rematch);
    let rematch = rematch.filled().if_it_applies().filter(|_| !is_unsent);
    let has_move_to_send = scene.standing().is_at_end && scene.history.has_begun();
    let sentence = match is_by_message && !scene.seating().shows_values(scene.settings.preferences)
    {
        true => scene.unless_told(text!("remind-reply")),
        false => scene.reminder(),
    };
    let (in_card, quiet) = match is_by_message && rematch.is_none() {
        true => (Some(scene.share().filled_if(has_move_to_send)), None),
        false => (None, Some(scene.share())),
    };
    Spread {
        card: Card {
            sentence,
            answers: offered(&[scene.retry(), scene.resume(), rematch, in_card]),
            ..Card::default()
        },
        places: [scene.home(), scene.undo(), scene.redo(), scene.coach()],
        quiet: offered(&[quiet, Some(scene.analyse())]),
    }
}
