//! Ultimate's computer and coach, from the page to the worker and back.

use fastrand::Rng;
use tic_tac_toe::engine::worker::Answer;
use tic_tac_toe::engine::{Level, chances_for_x};
use tic_tac_toe::rules::{Game, Mark, Outcome, Round};
use tic_tac_toe::state::{
    Command, Input, Intent, News, RoundIntent, Setting, Switch, Task, link, view,
};

use super::page::{Driver, Page, TWO_PLAYERS, ULTIMATE};
use super::worker;
use crate::support::random_round;

/// A round that X won, though O's last move could have stopped that.
fn thrown_away() -> Round {
    let can_be_won = |round: &Round| {
        let mut next = round.legal_moves().into_iter().map(|mv| round.with(mv).unwrap());
        next.any(|next| next.outcome() == Some(Outcome::Win(Mark::X)))
    };
    let mut rng = Rng::with_seed(41);
    let mut rounds = std::iter::repeat_with(|| random_round(Game::Ultimate, &mut rng));
    let found = rounds.find(|round| {
        let before = round.up_to(round.len() - 2);
        let mut others = before.legal_moves().into_iter().map(|mv| before.with(mv).unwrap());
        round.first() == Mark::X
            && round.outcome() == Some(Outcome::Win(Mark::X))
            && others.any(|other| !can_be_won(&other))
    });
    found.unwrap()
}

/// The same round, just finished between two players or against the computer.
fn finished(settings: &[Setting]) -> Page {
    let mut page = Page::with(settings);
    thrown_away().moves().iter().for_each(|mv| page.play(&[mv.to.0]));
    page
}

fn chances(page: &Page) -> Vec<u8> {
    chances_for_x(&page.history.round, &page.ratings.along(&page.history.round))
}

fn task_after(page: &mut Page, intent: Intent) -> Option<Task> {
    let think = |command| if let Command::Think(job) = command { Some(job) } else { None };
    page.send(intent).into_iter().find_map(think).unwrap().map(|(job, _)| job.task)
}

#[test]
fn the_review_fills_in_move_by_move_and_only_then_marks_the_turning_points() {
    let mut page = Page::at(&link::write(&thrown_away()));
    let end = page.history.round.len();
    for rated in 0..end {
        assert_eq!((chances(&page).len(), page.mistakes(), page.awaited()), (rated, vec![], None));
        page.send(worker::answer(&page).unwrap());
    }
    assert_eq!((page.job(), chances(&page)[end]), (None, 100));
    assert_eq!(page.notes(), "X won three boards in a row.");
    let mistakes = page.mistakes();
    for mark in Mark::BOTH {
        assert!(mistakes.iter().filter(|mistake| mistake.mark == mark).count() <= 3);
    }
    page.press(&["review"]);
    let key = page.lapse().unwrap().mistake;
    let own = mistakes.iter().filter(|mistake| mistake.mark == Mark::O);
    assert_eq!((key.mark, Some(key.cost)), (Mark::O, own.map(|mistake| mistake.cost).max()));
    page.press(&["retry"]);
    assert_eq!(page.current_move, key.number - 1);
    assert!(page.notes().ends_with("Try another move."));
}

#[test]
fn a_resigned_round_is_rated_to_its_last_position() {
    let mut page = Page::with(&[ULTIMATE]);
    page.play(&[40, 30]);
    assert_eq!(page.job(), None);
    page.press(&["resign", "confirm"]);
    page.think();
    assert_eq!(chances(&page).len(), 3);
}

#[test]
fn a_new_round_the_computers_turn_or_a_hint_takes_the_worker_from_the_review_at_once() {
    let mut reviewing = finished(&[ULTIMATE]);
    reviewing.send(worker::answer(&reviewing).unwrap());
    let late = worker::answer(&reviewing).unwrap();
    for (played, action, task) in [
        (0, "new-game", None),
        (1, "resume", Some(Task::Reply(Level::Medium))),
        (2, "hint", Some(Task::Hint)),
    ] {
        let mut page = reviewing.clone();
        assert_eq!(task_after(&mut page, Intent::GoTo(played)), Some(Task::Rate(1)));
        let press = page.button(action).unwrap().intent;
        assert_eq!(task_after(&mut page, press), task);
        let before = page.state.clone();
        page.send(late.clone());
        assert_eq!(page.state, before);
    }
}

#[test]
fn a_dropped_search_plays_nothing_even_where_its_move_would_be_legal() {
    let mut page = Page::with(&[ULTIMATE]);
    page.tap(&[40]);
    let stale = worker::answer(&page).unwrap();
    page.press(&["new-game"]);
    page.tap(&[40]);
    page.send(stale.clone());
    assert_eq!(page.moves(), "e5");

    let Input::News(News::Answer(_, answer @ Some(Answer::Move(_)))) = stale else { panic!() };
    page.send(News::Answer(page.job().unwrap(), answer));
    assert_eq!(page.current_move, 2);
}

#[test]
fn a_hint_says_what_its_move_does_and_is_not_searched_for_twice() {
    let mut page = Page::at("#game=ultimate&moves=e5");
    page.press(&["hint"]);
    assert_eq!(page.notes(), "Looking for a good move…");
    page.think();
    let (words, mv) = (page.notes(), page.turn.advice().unwrap().hint.mv);
    let start = format!("Try {}. It sends the opponent to the ", mv.notation(page.layout()));
    assert!(words.starts_with(&start) && words.ends_with("can't take yet."), "{words}");
    assert_eq!(page.cells_that(|cell| cell.hinted && cell.enabled), [mv.to.index()]);
    page.press(&["hint"]);
    assert_eq!((page.notes(), page.job()), (words, None));
}

#[test]
fn move_values_give_each_legal_cell_a_chance_on_a_persons_turn() {
    let mut page = Page::with(&[ULTIMATE, Setting::Switch(Switch::Values, true)]);
    let rated = |page: &Page| page.cells_that(|cell| cell.rated.is_some());
    page.think();
    assert_eq!(rated(&page).len(), 81);
    page.tap(&[40]);
    assert_eq!((rated(&page), page.job()), (vec![], page.awaited()));
    page.think();
    assert_eq!((page.current_move, rated(&page)), (2, page.cells_that(|cell| cell.enabled)));
    page.press(&["undo"]);
    assert_eq!((rated(&page).len(), page.job()), (81, None));
}

#[test]
fn a_failed_reply_is_a_quick_move_and_says_so() {
    let mut page = Page::with(&[ULTIMATE]);
    page.tap(&[40]);
    page.send(worker::failure(&page));
    assert_eq!(page.notes(), "The computer's search failed, so it chose a quick move instead.");
    assert_eq!(page.says(), "Your turn — X");
}

#[test]
fn a_failed_hint_is_called_a_guess_and_can_be_asked_for_again() {
    let mut page = Page::at("#game=ultimate&moves=e5");
    page.press(&["hint"]);
    page.send(worker::failure(&page));
    assert_eq!(
        page.notes(),
        "The search for a hint failed, so the marked square is only a quick guess."
    );
    assert_eq!((page.cells_that(|cell| cell.hinted).len(), page.current_move), (1, 1));
    assert_eq!(task_after(&mut page, Intent::Round(RoundIntent::Hint)), Some(Task::Hint));
}

#[test]
fn a_failed_review_says_so_and_is_not_tried_again_and_again() {
    let mut page = finished(&[TWO_PLAYERS, ULTIMATE]);
    page.send(worker::failure(&page));
    assert_eq!(
        page.notes(),
        "X won three boards in a row. The computer's search failed, so it can't rate this round's moves."
    );
    assert_eq!((page.job(), page.mistakes()), (None, vec![]));
    page.press(&["review"]);
    page.send(worker::failure(&page));
    assert_eq!(page.review()[1], "The moves couldn't be rated. Choose any move to try again.");
    page.send(Intent::GoTo(3));
    page.think();
    assert_eq!((page.current_move, page.mistakes().is_empty()), (3, false));
}

#[test]
fn one_failed_rating_costs_the_values_of_one_move() {
    let mut page = Page::with(&[TWO_PLAYERS, ULTIMATE, Setting::Switch(Switch::Values, true)]);
    page.send(worker::failure(&page));
    page.tap(&[40]);
    page.think();
    assert_eq!(page.cells_that(|cell| cell.rated.is_some()).len(), 8);
}

#[test]
fn a_review_that_is_opened_too_soon_says_so_and_then_goes_to_the_key_move() {
    let mut page = finished(&[ULTIMATE, Setting::Person(Mark::O)]);
    let end = page.current_move;
    page.press(&["review"]);
    assert_eq!((page.review()[1].as_str(), page.current_move), ("Looking over the moves…", end));
    page.think();
    assert_eq!(page.review()[0], "The key move");
    assert!(page.review()[1].starts_with("Your move ") && page.offers("retry"));
}

#[test]
fn every_loss_has_a_move_to_look_at_and_to_try_again() {
    let quiet = "#game=ultimate&vs=expert&moves=e8,e5,e4,f2,h6,d7,c3,i7,h2,d6,c9,h7,d3,c8,h5,f4,\
        g3,a8,a6,b8,a3,f7,i1,e7,e3,g7";
    let mut rng = Rng::with_seed(5);
    let rounds = std::iter::repeat_with(|| random_round(Game::Ultimate, &mut rng));
    let lost = rounds.filter(|round| round.outcome() != Some(Outcome::Draw)).take(5);
    for fragment in lost.map(|round| link::write(&round) + "&vs=hard").chain([quiet.into()]) {
        let mut page = Page::at(&fragment);
        page.press(&["review"]);
        page.think();
        assert!(page.review()[1].starts_with("Your move ") && page.offers("retry"), "{fragment}");
    }
}

#[test]
fn a_tap_near_a_dot_of_the_graph_means_that_dot() {
    let mut page = finished(&[TWO_PLAYERS, ULTIMATE]);
    page.think();
    let graph = view::graph(&page.history, &page.ratings, page.seating()).unwrap();
    let (mistakes, step) = (page.mistakes(), 1.0 / graph.moves as f64);
    let dot = mistakes[0].number;
    let tap = |moves: f64| graph.move_at(moves * step, 2.0 * step, &mistakes);
    assert_eq!([0.0, -1.9, -2.9].map(|off| tap(dot as f64 + off)), [dot, dot, dot - 3]);
}

#[test]
fn a_slow_download_is_shown_until_the_answer_comes() {
    let mut page = Page::at("#puzzle=2027-02-01");
    page.send(News::Downloading(40));
    assert_eq!(page.notes(), "Still downloading: 40% so far…");
    page.think();
    page.send(News::Downloading(90));
    assert!(page.notes().starts_with("Win in 2 moves."));
}
