//! A game with a friend elsewhere, whose question is the headline.

use super::scene::offered;
use super::{Button, Card, Scene, Spread};
use crate::rules::{Game, Mark};
use crate::state::live::{Footing, Proposal};
use crate::state::{Asked, Dialog, Intent, Live, LiveIntent, LiveNews, Notice, Question};
use crate::strings::{self, say, text};

pub(super) fn spread(scene: &Scene, live: &Live) -> Spread {
    let draw = scene.button("offer-draw", text!("action-offer-draw"), LiveIntent::OfferDraw);
    let resign = Intent::Open(Dialog::Confirm(Question::ResignLive));
    let card = match live.asked() {
        Some(asked) => question(scene, asked),
        None => Card {
            headline: match live.footing() {
                Footing::Open => Some(say!("live-open")),
                Footing::Abandoned if !scene.is_over() => Some(say!("live-gone")),
                _ => None,
            },
            sentence: sentence(scene, live),
            answers: answers(scene, live),
            ..Card::default()
        },
    };
    let has_share = card.answers.iter().any(|answer| answer.name == "share");
    Spread {
        card,
        places: [
            scene.home(),
            scene.button("undo", text!("action-undo"), LiveIntent::AskUndo),
            if scene.is_over() {
                scene.review()
            } else {
                draw.short(text!("action-offer-draw-short"))
            },
            scene.button("resign", text!("action-resign"), resign),
        ],
        quiet: offered(&[(!has_share).then(|| scene.share()), Some(scene.analyse())]),
    }
}

/// A guest may never have met the game, so its rule stays up until they have moved.
fn sentence(scene: &Scene, live: &Live) -> String {
    let is_new = live.round().is_some_and(|round| round.number == 1 && round.played() < 2);
    let is_told = matches!(scene.messages.notice, Some(Notice::Live(LiveNews::Switched(_))));
    match live.side() == Some(Mark::O)
        && is_new
        && !is_told
        && scene.history.given == 0
        && scene.game() != Game::Classic
    {
        true => strings::rule(scene.game()).into(),
        false => scene.reminder(),
    }
}

fn question(scene: &Scene, asked: Asked) -> Card {
    let headline = match asked {
        Asked::Proposal(Proposal::Undo) => say!("live-question-undo"),
        Asked::Proposal(Proposal::Draw) => say!("ask-draw"),
        Asked::Proposal(Proposal::Rematch(start)) if start.is_like(scene.history.start()) => {
            say!("live-question-rematch")
        }
        Asked::Proposal(Proposal::Rematch(start))
            if start.game == scene.game() && start.is_fair() =>
        {
            say!("live-question-fair")
        }
        Asked::Proposal(Proposal::Rematch(_)) => say!("live-question-game"),
        Asked::Claim(_) => say!("live-question-claim"),
    };
    let no = scene.button("decline", text!("action-decline"), LiveIntent::Answer(false));
    let yes = scene.button("accept", text!("action-accept"), LiveIntent::Answer(true));
    // Nobody is urged to give a seat away.
    let answers = vec![no, yes.filled_if(matches!(asked, Asked::Proposal(_)))];
    Card { headline: Some(headline), answers, is_question: true, ..Card::default() }
}

fn answers(scene: &Scene, live: &Live) -> Vec<Button> {
    let offer = |name, label, intent: LiveIntent| scene.button(name, label, intent).if_it_applies();
    // One that has been made keeps its place.
    let claim = |name, label, mark| {
        Some(scene.button(name, label, LiveIntent::Claim(mark)))
            .filter(|it| it.applies || live.is_watching())
    };
    if !scene.standing().is_at_end {
        return vec![scene.redo()];
    }
    offered(&[
        claim("claim-x", text!("action-claim-x"), Mark::X),
        claim("claim-o", text!("action-claim-o"), Mark::O),
        offer("join", text!("action-join"), LiveIntent::Join).map(Button::filled),
        offer("by-message", text!("action-by-message"), LiveIntent::ByMessage),
        offer("rematch", text!("action-rematch"), LiveIntent::Rematch).map(Button::filled),
        scene.share().filled().if_it_applies().filter(|_| live.awaits_guest()),
        offer("fair-start", text!("action-fair-start"), LiveIntent::StartFair),
    ])
}
