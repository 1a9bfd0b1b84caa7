//! A review, which is laid over any table that has a coach. Its verdict is the headline.

use super::scene::offered;
use super::{Button, Card, Heading, Scene, Spread};
use crate::state::RoundIntent;
use crate::state::view::Verdict;
use crate::strings::{self, say, text};

pub(super) fn spread(scene: &Scene, verdict: &Verdict, table: Spread) -> Spread {
    let [title, sentence] = strings::verdict(verdict, scene.layout(), scene.names);
    let about =
        say!("review-place", number = scene.current_move, whole = scene.history.round.len());
    let heading = Some(Heading { title, about, when: None });
    let card = match table.card.is_question {
        true => Card { heading, ..table.card },
        false => Card {
            heading,
            headline: Some(strings::verdict_in_short(
                verdict,
                &scene.history.round,
                scene.current_move,
            )),
            spoken: sentence.clone(),
            sentence,
            answers: offered(&[scene.retry().map(Button::filled)]),
            is_question: false,
        },
    };
    let previous = scene.button(
        "previous-mistake",
        text!("action-previous-mistake"),
        RoundIntent::PreviousMistake,
    );
    let next = scene.button("next-mistake", text!("action-next-mistake"), RoundIntent::NextMistake);
    let way_out = if scene.table.is_own() { super::own::new_game(scene) } else { scene.home() };
    let travel = [scene.undo(), scene.redo()].into_iter().filter(|_| scene.seating().allows.travel);
    Spread {
        card,
        places: [
            scene.button("end-review", text!("action-end-review"), RoundIntent::EndReview),
            previous.short(text!("action-previous-mistake-short")),
            next.short(text!("action-next-mistake-short")),
            way_out,
        ],
        quiet: [scene.share(), scene.analyse()].into_iter().chain(travel).collect(),
    }
}
