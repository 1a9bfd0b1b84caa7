//! The player's own game.

use super::scene::offered;
use super::{Button, Card, Scene, Spread, dialogs};
use crate::state::{Dialog, Intent, Notice, OwnIntent, Question, Remark, Setting};
use crate::strings::{self, say, text};

pub(super) fn spread(scene: &Scene) -> Spread {
    let (seating, best_of) = (scene.seating(), scene.settings.round.best_of);
    let answers = answers(scene);
    let is_next = scene.is_over() && !answers.iter().any(|answer| answer.is_filled);
    let sentence = match scene.reminder() {
        rule if rule.is_empty() || !seating.shows_match(best_of) => rule,
        rule => say!("dotted", first = strings::setting(Setting::BestOf(best_of)), second = rule),
    };
    let ask =
        |name, label, question| scene.button(name, label, Intent::Open(Dialog::Confirm(question)));
    Spread {
        card: Card { sentence, answers, ..Card::default() },
        places: [scene.undo(), scene.redo(), scene.coach(), new_game(scene).filled_if(is_next)],
        quiet: offered(&[
            Some(scene.share()),
            Some(scene.analyse()),
            Some(ask("resign", text!("action-resign"), Question::Resign)),
            seating
                .computer()
                .is_none()
                .then(|| ask("offer-draw", text!("action-offer-draw"), Question::OfferDraw)),
            scene
                .button("reset-match", text!("action-reset-match"), OwnIntent::ResetMatch)
                .if_it_applies(),
        ]),
    }
}

pub(super) fn new_game(scene: &Scene) -> Button {
    scene.button("new-game", text!("action-new-game"), OwnIntent::NewGame)
}

fn answers(scene: &Scene) -> Vec<Button> {
    let game = scene.game();
    let has_games_to_take_up =
        matches!(scene.messages.notice, Some(Notice::Restored(added)) if added.unfinished);
    let offer = match scene.messages.remark {
        _ if has_games_to_take_up => Some(dialogs::past()),
        Some(Remark::Easier(level)) => Some(scene.play("easier", game, level).filled()),
        Some(Remark::Unbeatable) => {
            Some(Button::new("other-game", text!("action-other-game"), Intent::Open(Dialog::Games)))
        }
        Some(Remark::Fair) => {
            Some(scene.button("fair-start", text!("action-fair-start"), OwnIntent::StartFair))
        }
        Some(Remark::Lesson) => Some(scene.lesson()),
        _ => None,
    };
    let harder = || {
        scene
            .next_level()
            .map(|(level, is_new)| scene.play("harder", game, level).filled_if(is_new))
    };
    let install = || {
        scene
            .offers_install()
            .then(|| Button::new("install", text!("action-install"), Intent::Install))
    };
    offered(&[scene.retry(), scene.resume(), offer.or_else(harder).or_else(install)])
}
