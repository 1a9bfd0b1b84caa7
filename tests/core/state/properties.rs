//! Seeded random runs. A failure names its seed.

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Round, Square};
use tic_tac_toe::state::saving::{self, MAX_LENGTH, Reading};
use tic_tac_toe::state::{
    Action, Delivery, Event, Intent, Job, Pairing, Setting, State, Step, Switch, Warning, link,
};
use tic_tac_toe::strings;

use super::page::Page;
use super::saves::{MID_MATCH, with_everything};
use crate::support::{place, random_round};

pub fn any<T: Named>(rng: &mut Rng) -> T {
    rng.choice(T::NAMES).unwrap().0
}

fn any_setting(rng: &mut Rng) -> Setting {
    match rng.u8(..9) {
        0 => Setting::Game(any(rng)),
        1 => Setting::Mode(any(rng)),
        2 => Setting::Level(any(rng)),
        3 => Setting::Starter(any(rng)),
        4 => Setting::Person(any(rng)),
        5 => Setting::BestOf(any(rng)),
        6 => Setting::Clock(any(rng)),
        7 => Setting::Theme(any(rng)),
        _ => Setting::Switch(any::<Switch>(rng), rng.bool()),
    }
}

/// Mostly moves, so that rounds and matches get finished.
pub fn any_intent(page: &Page, rng: &mut Rng) -> Intent {
    let steps = [Step::Up, Step::Down, Step::Left, Step::Right, Step::First, Step::Last];
    let legal = rng.choice(page.round_on_view().legal_moves());
    match (rng.u8(..100), page.job(), legal) {
        (..60, Some(job), Some(mv)) => Intent::Answer { job, mv, proved: None },
        (..60, None, Some(mv)) if page.session.picked == mv.from => Intent::Activate(mv.to),
        (..60, None, Some(mv)) => Intent::Activate(mv.from.unwrap_or(mv.to)),
        (..10, ..) => Intent::Press(Action::NewGame),
        (..80, ..) => Intent::Press(any(rng)),
        (80..83, ..) => Intent::Change(any_setting(rng)),
        (83..86, ..) => Intent::GoTo(rng.usize(..12)),
        (86, ..) => Intent::Activate(Square(rng.u8(..100))),
        (87, ..) => Intent::ActivateKey(rng.u8(..12)),
        (88, ..) => Intent::Focus(Square(rng.u8(..100))),
        (89, ..) => Intent::MoveCursor(rng.choice(steps).unwrap()),
        (90, ..) => Intent::Shortcut(rng.choice(['n', 'U', 'r', 'h', '?', 'é']).unwrap()),
        (91, ..) => Intent::PageHidden(rng.u8(..4) == 0),
        (92, ..) => Intent::Visit(link::write(&random_round(any(rng), rng).up_to(rng.usize(..20)))),
        (93, ..) => Intent::Visit(rng.choice(["", "#moves=z"]).unwrap().into()),
        (94, ..) => Intent::Restore(Box::new(page.saved())),
        (95, ..) => Intent::Adopt(Box::new(page.scores.clone()), page.settings.preferences),
        (96, ..) => {
            let rare = [
                Intent::DropPick,
                Intent::UpdateReady,
                Intent::ShowLink("link".into()),
                Intent::LinkDelivered(Delivery::Copied),
                Intent::Warn(Warning::CannotSave),
            ];
            rng.choice(rare).unwrap()
        }
        _ => Intent::Tick,
    }
}

fn rounds_counted(state: &State) -> u32 {
    let levels = || Level::all().map(Some).chain([None]);
    let pairings = Game::all().flat_map(|game| levels().map(move |level| Pairing { game, level }));
    pairings.map(|pairing| state.scores[pairing].rounds()).sum()
}

pub fn check_whole(page: &Page) {
    let round = &page.history.round;
    let replayed = Round::read(round.game(), round.first(), round.notation().as_bytes());
    assert_eq!(replayed.as_ref(), Ok(round));
    assert!(page.current_move <= round.len());
    assert_eq!(page.cells_that(|cell| cell.tab_stop).len(), 1);
    assert!(page.notes().chars().count() <= 100 && !page.says().is_empty(), "{}", page.notes());

    let text = saving::write(&page.saved());
    assert!(text.len() < MAX_LENGTH / 10);
    assert_eq!(saving::parse(&text), Reading::Whole(page.saved()));
    let mut restored = Page::default();
    restored.send(Intent::Restore(Box::new(page.saved())));
    assert_eq!(restored.saved(), page.saved());
    if !page.is_shared() {
        assert_eq!(restored.tally(), page.tally());
        assert_eq!((restored.says(), restored.position()), (page.says(), page.position()));
    }
}

#[test]
fn any_run_of_intents_keeps_the_state_whole() {
    let (mut scored, mut stale) = (0, 0);
    for seed in 0..20 {
        println!("seed {seed}");
        let (mut page, mut rng) = (Page::default(), Rng::with_seed(seed));
        let mut jobs: Vec<Job> = Vec::new();
        // The test's own record of whether the round has scored, and of the same for the replaced one.
        let (mut has_scored, mut replaced_has_scored) = (false, false);
        for _ in 0..1500 {
            // The clock is settled first, so that a timeout and an intent are separate steps.
            page.now += rng.choice([0, 10, 10, 300, 300, 2500]).unwrap();
            let timed_out = page
                .clone()
                .send(Intent::Tick)
                .iter()
                .any(|event| matches!(event, Event::RoundEnded(_)));
            let intent = if timed_out { Intent::Tick } else { any_intent(&page, &mut rng) };
            let before = page.state.clone();
            let events = page.send(intent.clone());

            let ended = events.iter().any(|event| matches!(event, Event::RoundEnded(_)));
            let scores_now = ended && !page.is_shared() && !has_scored;
            let was_reset = intent == Intent::Press(Action::Confirm) && rounds_counted(&page) == 0;
            assert!(
                was_reset
                    || rounds_counted(&page) == rounds_counted(&before) + u32::from(scores_now)
            );
            has_scored |= scores_now;
            scored += u32::from(scores_now);
            let brought_back =
                before.session.replaced.is_some() && page.notes().contains("is back");
            if events.contains(&Event::RoundStarted) {
                if before.session.replaced.is_none() {
                    replaced_has_scored = has_scored;
                }
                has_scored = false;
            } else if brought_back && page.session.replaced.is_none() && !ended {
                has_scored = replaced_has_scored;
            }
            check_whole(&page);

            jobs.extend(page.job());
            if let Some(&job) = rng.choice(&jobs).filter(|&&job| Some(job) != page.job()) {
                let mv = rng.choice(page.position().legal_moves()).unwrap_or(place(0));
                let before = page.state.clone();
                assert_eq!(page.send(Intent::Answer { job, mv, proved: None }), []);
                assert_eq!(page.state, before);
                stale += 1;
            }
        }
    }
    assert!(scored > 300 && stale > 10_000, "the runs were too dull: {scored}, {stale}");
}

#[test]
fn any_legal_round_survives_a_link() {
    let mut rng = Rng::with_seed(21);
    for game in Game::all().flat_map(|game| [game; 200]) {
        let whole = random_round(game, &mut rng);
        for round in [whole.up_to(rng.usize(..=whole.len())), whole] {
            assert_eq!(link::read(&link::write(&round)), Ok(Some(round)));
        }
    }
}

/// A real text with some characters replaced, added or removed.
fn mangled(text: &str, rng: &mut Rng) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..6) {
        let at = rng.usize(..=characters.len());
        let end = (at + rng.choice([0, 1, 1, 8, 500]).unwrap()).min(characters.len());
        let likely = rng.choice("abcixo0123459-,%&=\"[]{}:".chars().collect::<Vec<_>>());
        let new = if rng.u8(..4) == 0 { Some(rng.char(..)) } else { likely.filter(|_| rng.bool()) };
        characters.splice(at..end, new);
    }
    characters.into_iter().collect()
}

#[test]
fn whatever_the_parsers_are_given_they_yield_a_whole_state() {
    let mut rng = Rng::with_seed(23);
    let version_2 = saving::write(&with_everything());
    for _ in 0..3000 {
        let noise: String = (0..rng.usize(..40)).map(|_| rng.char(..)).collect();
        let link = link::write(&random_round(any(&mut rng), &mut rng));
        let save = mangled(rng.choice([MID_MATCH, &version_2]).unwrap(), &mut rng);
        for text in [noise, mangled(&link, &mut rng), save] {
            let mut page = Page::default();
            if let Reading::Whole(saved) | Reading::Damaged(saved, _) = saving::parse(&text) {
                page.send(Intent::Restore(Box::new(saved)));
            }
            page.send(Intent::Visit(text));
            check_whole(&page);
        }
    }
}

#[test]
fn every_move_of_every_game_has_words_that_name_its_square() {
    let mut rng = Rng::with_seed(25);
    for round in Game::all().map(|game| random_round(game, &mut rng)) {
        for (played, &mv) in round.moves().iter().enumerate() {
            let spoken =
                strings::announcement(&Event::Moved { before: round.position(played), mv }, 0);
            let (row, column) = (round.layout().row(mv.to) + 1, round.layout().column(mv.to) + 1);
            assert!(spoken.contains(&format!("row {row}, column {column}. ")), "{spoken}");
        }
    }
}
