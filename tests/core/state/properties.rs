//! Seeded random runs. A failure names its seed.

use fastrand::Rng;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Round, Square};
use tic_tac_toe::state::saving::MAX_LENGTH;
use tic_tac_toe::state::{
    Delivery, Event, Input, Intent, Job, News, OwnIntent, Setting, State, Step, Switch, Task,
    Warning, link,
};
use tic_tac_toe::strings;

use super::page::{Driver, Page, answer, events, visit};
use super::saves::{MID_MATCH, opened, with_everything, write};
use super::tab::Tab;
use crate::support::{place, random_round};

pub fn any<T: Named>(rng: &mut Rng) -> T {
    *rng.choice(T::ALL).unwrap()
}

fn any_setting(rng: &mut Rng) -> Setting {
    match rng.u8(..10) {
        0 => Setting::Game(any(rng)),
        1 => Setting::Mode(any(rng)),
        2 => Setting::Level(any(rng)),
        3 => Setting::Starter(any(rng)),
        4 => Setting::Person(any(rng)),
        5 => Setting::BestOf(any(rng)),
        6 => Setting::Clock(any(rng)),
        7 => Setting::Theme(any(rng)),
        8 => Setting::Opening(any(rng)),
        _ => Setting::Switch(any::<Switch>(rng), rng.bool()),
    }
}

/// Mostly moves, so that rounds and matches get finished.
pub fn any_intent(page: &Page, rng: &mut Rng) -> Input {
    let steps = [Step::Up, Step::Down, Step::Left, Step::Right, Step::First, Step::Last];
    let legal = rng.choice(page.round_on_view().legal_moves());
    let intent = match (rng.u8(..100), page.awaited(), legal) {
        (..60, Some(_), Some(_))
            if page.awaited().is_some_and(|job| !matches!(job.task, Task::Reply(_))) =>
        {
            return super::worker::answer(page).unwrap();
        }
        (..60, Some(job), Some(mv)) => return answer(job, mv).into(),
        (..60, None, Some(mv)) => return page.tap_for(mv),
        (..10, ..) => OwnIntent::NewGame.into(),
        (..80, ..) => {
            // Whether or not it applies.
            let buttons = Vec::from_iter(page.screen().buttons().cloned());
            rng.choice(buttons).unwrap().intent
        }
        (80..83, ..) => Intent::Change(any_setting(rng)),
        (83..86, ..) => Intent::GoTo(rng.usize(..12)),
        (86, ..) => Intent::Activate(Square(rng.u8(..100))),
        (87, ..) => Intent::ActivateKey(rng.u8(..12)),
        (88, ..) => Intent::Focus(Square(rng.u8(..100))),
        (89, ..) => Intent::MoveCursor(rng.choice(steps).unwrap()),
        (90, ..) => Intent::Shortcut(rng.choice(['n', 'U', 'r', 'h', '?', 'é']).unwrap()),
        (91, ..) => Intent::DropPick,
        _ => return any_news(page, rng).into(),
    };
    intent.into()
}

fn any_news(page: &Page, rng: &mut Rng) -> News {
    match rng.u8(..16) {
        0..2 => News::Hidden(rng.u8(..4) == 0),
        2..4 => visit(&link::write(&random_round(any(rng), rng).up_to(rng.usize(..20)))),
        4..6 => visit(rng.choice(["", "#moves=z"]).unwrap()),
        6..8 => News::Saved(Box::new(page.saved())),
        8 => News::UpdateReady,
        9 => News::LinkDelivered(Delivery::Copied),
        10 => News::Warn(Warning::CannotSave),
        11 => News::Leads(rng.bool()),
        _ => News::Tick,
    }
}

fn rounds_counted(state: &State) -> u32 {
    Game::all().map(|game| state.scores.rounds(game, false)).sum()
}

pub fn check_whole(page: &Page) {
    let round = &page.history.round;
    let replayed = Round::read(round.game(), round.first(), round.notation().as_bytes());
    assert_eq!(replayed.as_ref(), Ok(round));
    assert!(page.current_move <= round.len());
    assert!(page.layout().contains(page.cursor.0));
    for notice in page.notices() {
        let words = strings::notice(&notice, page.layout(), &page.names());
        assert!(words.chars().count() <= 125 && !page.says().is_empty(), "{words}");
    }

    let text = write(&page.saved());
    assert!(text.as_ref().is_none_or(|text| text.len() < MAX_LENGTH / 10));
    let restored = text.map(|text| opened(&text)).unwrap_or_default();
    assert_eq!(restored.saved(), page.saved());
    if page.table.is_own() {
        assert_eq!((restored.says(), restored.position()), (page.says(), page.position()));
    }
}

#[test]
fn any_run_of_intents_keeps_the_state_whole() {
    let (mut scored, mut stale) = (0, 0);
    for seed in 0..42 {
        println!("seed {seed}");
        let (mut page, mut rng) = (Page::default(), Rng::with_seed(seed));
        let mut jobs: Vec<Job> = Vec::new();
        // The test's own record of whether the round has scored, and of the same for the replaced one.
        let (mut has_scored, mut replaced_has_scored) = (false, false);
        for _ in 0..1500 {
            // The clock is settled first, so that a timeout and an intent are separate steps.
            page.now += rng.choice([0, 10, 10, 300, 300, 2500]).unwrap();
            let has_ended =
                |events: &[Event]| events.iter().any(|event| matches!(event, Event::RoundEnded(_)));
            let timed_out = has_ended(&events(&page.clone().send(News::Tick)));
            let intent = if timed_out { News::Tick.into() } else { any_intent(&page, &mut rng) };
            let before = page.state.clone();
            let events = events(&page.send(intent.clone()));

            let ended = has_ended(&events);
            let scores_now = ended && page.table.is_own() && !has_scored;
            let was_reset = intent == Intent::Confirm.into() && rounds_counted(&page) == 0;
            assert!(
                was_reset
                    || rounds_counted(&page) == rounds_counted(&before) + u32::from(scores_now)
            );
            has_scored |= scores_now;
            scored += u32::from(scores_now);
            let brought_back = before.home.replaced.is_some() && page.notes().contains("is back");
            if events.contains(&Event::RoundStarted) {
                if before.home.replaced.is_none() {
                    replaced_has_scored = has_scored;
                }
                has_scored = false;
            } else if brought_back && page.home.replaced.is_none() && !ended {
                has_scored = replaced_has_scored;
            }
            check_whole(&page);

            jobs.extend(page.awaited());
            if let Some(&job) = rng.choice(&jobs).filter(|&&job| Some(job) != page.awaited()) {
                let mv = rng.choice(page.position().legal_moves()).unwrap_or(place(0));
                let before = page.state.clone();
                page.send(answer(job, mv));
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
            assert_eq!(super::links::read(&link::write(&round)), Ok(Some(round)));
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
    let version_2 = write(&with_everything()).unwrap();
    for _ in 0..3000 {
        let noise: String = (0..rng.usize(..40)).map(|_| rng.char(..)).collect();
        let link = link::write(&random_round(any(&mut rng), &mut rng));
        let save = mangled(rng.choice([MID_MATCH, &version_2]).unwrap(), &mut rng);
        for text in [noise, mangled(&link, &mut rng), save] {
            let mut page = Tab::with_save(&text).page;
            page.visit(&text);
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
