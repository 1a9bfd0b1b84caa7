//! Seeded random runs that wander among all the tables. A failure names its seed.

use std::collections::BTreeSet;

use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Outcome, Square, Start};
use tic_tac_toe::state::live::{Footing, LiveRound, LiveTable, Proposal, Report};
use tic_tac_toe::state::{
    AnalysisIntent, Command, Dialog, Input, Intent, Job, LessonIntent, News, OwnIntent, Saved,
    Seat, Table, TableIntent, TableKind, link,
};

use super::page::{Driver, Page, visit};
use super::properties::{any, any_intent, check_whole};
use super::worker;
use crate::support::random_round;

fn any_step(page: &Page, rng: &mut Rng) -> Input {
    let lesson_move = if let Table::Lesson(it) = &page.table {
        Some(it.steps[it.step_at(page.current_move)].mv)
    } else {
        None
    };
    let square = Square(rng.u8(..=page.layout().last().0 + 1));
    let intent = match (rng.u8(..100), page.job(), lesson_move) {
        (0, Some(_), _) => return worker::failure(page),
        (..50, Some(_), _) => return worker::answer(page).unwrap(),
        (..50, _, Some(mv)) => return page.tap_for(mv),
        (..25, ..) if page.table() == TableKind::Live => {
            return News::Live(any_report(page, rng)).into();
        }
        (50..53, ..) => rng.choice(page.screen().places).unwrap().intent,
        (53, ..) => Intent::Lift(square),
        (54, ..) => Intent::Drop(square),
        (55, ..) => Intent::ChooseGame(any(rng)),
        (56, ..) => Intent::ChooseOpponent(Some(any(rng)).filter(|_| rng.bool())),
        (57, ..) => {
            Intent::Rename(Some(any(rng)), (0..rng.u8(..=20)).map(|_| rng.char(..)).collect())
        }
        (58, ..) => return page.address().map_or(News::Tick, News::visit).into(),
        (59..61, ..) if page.lists.past.is_empty() => Intent::Open(Dialog::Past),
        (59..64, ..) => Intent::OpenPast(rng.usize(..=page.past.len())),
        (64, ..) => {
            let round = random_round(any(rng), rng).up_to(rng.usize(..70));
            let extra = rng.choice(["&vs=easy", "&end=agreed", "&vs=hard&end=x-resigned"]).unwrap();
            return visit(&(link::write(&round) + extra)).into();
        }
        (67..70, ..) if page.table() == TableKind::Analysis => match rng.u8(..4) {
            0 => AnalysisIntent::Choose(rng.usize(..4)).into(),
            1 => AnalysisIntent::OpenBranch(rng.usize(..4)).into(),
            2 => AnalysisIntent::DropBranch(rng.usize(..4)).into(),
            _ => Intent::Paste(Ok(random_round(page.game(), rng))),
        },
        (66, ..) if rng.bool() => LessonIntent::Begin.into(),
        (65, ..) if rng.bool() => {
            return News::Started { page: String::new(), has_relays: true }.into();
        }
        (65, ..) => return visit("#live=abc234").into(),
        _ => return any_intent(page, rng),
    };
    intent.into()
}

fn any_proposal(rng: &mut Rng) -> Proposal {
    let starts = [Start::free(any(rng)), fair_start(any(rng), 0)].map(Proposal::Rematch);
    rng.choice([Proposal::Undo, Proposal::Draw, starts[0], starts[1]]).unwrap()
}

/// Any legal round of the game on the board, whether or not it follows from the last.
fn any_report(page: &Page, rng: &mut Rng) -> Report {
    let round = random_round(page.seating().game, rng).up_to(rng.usize(..12));
    let footing = any(rng);
    let is_seated = matches!(
        footing,
        Footing::Inviting
            | Footing::Expired
            | Footing::Alone
            | Footing::Migrating
            | Footing::Playing
            | Footing::Abandoned
    );
    let number = if round.first() == LiveRound::opener(1) { 1 } else { 2 };
    let round = LiveRound {
        start: round.game().into(),
        moves: round.notation(),
        ending: None,
        number,
        score: [number - u32::from(round.outcome().is_none()), 0, 0],
        next_start: fair_start(any(rng), 0),
        proposal: Some((any_proposal(rng), any(rng)))
            .filter(|_| footing == Footing::Playing && rng.bool()),
        answered: Some((any_proposal(rng), any(rng), any(rng))).filter(|_| rng.bool()),
        has_friend_left: rng.bool(),
    };
    let table = LiveTable {
        invitation: "abc234".into(),
        mark: is_seated.then(|| any(rng)),
        footing,
        people: [None, Some(("Bo".into(), rng.u8(..)))],
        claim: (footing == Footing::Playing && rng.u8(..4) == 0).then(Default::default),
        is_unsent: rng.bool(),
        is_unseen: rng.bool(),
        changed_at: 0,
        round,
    };
    match rng.u8(..8) {
        0 => Report::Fault(any(rng)),
        1 => Report::Line(any(rng), Some(any(rng))),
        2 => Report::List(vec![table]),
        _ => Report::Table(Box::new(table)),
    }
}

fn check_buttons(page: &Page) {
    let screen = page.screen();
    let places = match page.table() {
        _ if page.standing().is_reviewing => {
            "end-review previous-mistake next-mistake new-game|leave-shared"
        }
        TableKind::Own => "undo redo hint|review new-game",
        TableKind::Shared | TableKind::Past => "leave-shared undo redo hint|review",
        TableKind::Live => "leave-shared undo offer-draw|review resign",
        TableKind::Puzzle => "leave-shared solution hint next-puzzle",
        TableKind::Analysis => "leave-shared undo redo play-on",
        TableKind::Lesson => "leave-shared previous-step next-step restart",
    };
    for (names, button) in places.split(' ').zip(&screen.places) {
        assert!(names.split('|').any(|name| name == button.name), "{button:?}");
    }
    assert_eq!(page.offers("leave-shared"), !page.table.is_own());
    let shown = Vec::from_iter(screen.buttons().filter(|button| !button.is_covered));
    let names = BTreeSet::from_iter(shown.iter().map(|button| button.name));
    assert_eq!(names.len(), shown.len(), "{shown:?}");
    let filled = Vec::from_iter(shown.iter().skip(screen.dialog.len()).filter(|it| it.is_filled));
    assert!(filled.len() <= 1 && filled.iter().all(|button| button.applies), "{filled:?}");
}

fn check_words(page: &Page) {
    let words = page.notes();
    let winner = page.outcome().and_then(Outcome::winner);
    if winner.is_some_and(|winner| page.seating().seat(winner.other()) == Seat::Person) {
        let cheers = ["Flawless", "new star", "Solved", "You w"];
        assert!(!cheers.iter().any(|cheer| words.contains(cheer)), "{words}");
    }
    assert!(!words.contains("Undo brings") || page.home.replaced.is_some(), "{words}");
}

/// Whether an intent is one by which a player means to change what is saved.
fn is_for_the_save(input: &Input) -> bool {
    let Input::Intent(intent) = input else { return false };
    use Intent::{Change, ChooseGame, ChooseOpponent, Confirm, FinishName, Shortcut};
    matches!(intent, Change(_) | ChooseGame(_) | ChooseOpponent(_) | FinishName | Shortcut('n'))
        || matches!(
            intent,
            Confirm
                | Intent::Table(
                    TableIntent::Own(OwnIntent::NewGame | OwnIntent::Play(..))
                        | TableIntent::Analysis(AnalysisIntent::Begin)
                )
        )
}

/// The browser's side of a run.
#[derive(Default)]
struct Host {
    thinking: Option<Job>,
    saved: Saved,
}

#[test]
fn at_any_table_the_page_is_whole_and_no_visit_changes_the_save() {
    let mut steps_at = [0; TableKind::ALL.len()];
    for seed in 0..12 {
        println!("seed {seed}");
        let (mut page, mut host, mut rng) =
            (Page::default(), Host::default(), Rng::with_seed(seed));
        for _ in 0..1000 {
            // At home the clock could run out just as a visit begins, which is no fault of the visit.
            let was_away = !page.table.is_own();
            page.now += if was_away { 2500 } else { 0 };
            page.today = Day(20_000 + (page.now / 200_000) as i32);
            let is_typing = page.tab.typed_names != [None, None];
            let intent =
                if is_typing { Intent::FinishName.into() } else { any_step(&page, &mut rng) };
            for command in page.send(intent.clone()) {
                if let Command::Think(work) = command {
                    host.thinking = work.map(|(job, _)| job);
                }
            }
            if (was_away || !page.table.is_own()) && !is_for_the_save(&intent) {
                assert_eq!(page.saved(), host.saved, "{intent:?}");
            }
            host.saved = page.saved();
            assert_eq!(host.thinking, page.job());
            check_whole(&page);
            check_buttons(&page);
            check_words(&page);
            steps_at[page.table() as usize] += 1;
        }
    }
    assert!(steps_at.iter().all(|&steps| steps > 200), "the runs were too dull: {steps_at:?}");
}
