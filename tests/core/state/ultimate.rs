//! Ultimate's computer and coach, from the page to the worker and back.

use fastrand::Rng;
use tic_tac_toe::engine::worker::Answer;
use tic_tac_toe::engine::{Level, chances_for_x};
use tic_tac_toe::rules::{Game, Mark, Outcome, Round};
use tic_tac_toe::state::Action::{Confirm, Hint, NewGame, Resign, Resume, Retry, Review, Undo};
use tic_tac_toe::state::{Command, Input, Intent, News, Setting, Switch, Task, link};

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
    page.press(&[Review]);
    assert!(page.notes().starts_with(&mistakes[0].played.notation(page.layout())));
    page.press(&[Retry]);
    assert_eq!(page.current_move, mistakes.last().unwrap().number - 1);
    assert!(page.notes().ends_with("Try another move."));
}

#[test]
fn a_resigned_round_is_rated_to_its_last_position() {
    let mut page = Page::with(&[ULTIMATE]);
    page.play(&[40, 30]);
    assert_eq!(page.job(), None);
    page.press(&[Resign, Confirm]);
    page.think();
    assert_eq!(chances(&page).len(), 3);
}

#[test]
fn a_new_round_the_computers_turn_or_a_hint_takes_the_worker_from_the_review_at_once() {
    let mut reviewing = finished(&[ULTIMATE]);
    reviewing.send(worker::answer(&reviewing).unwrap());
    let late = worker::answer(&reviewing).unwrap();
    for (played, action, task) in [
        (0, NewGame, None),
        (1, Resume, Some(Task::Reply(Level::Medium))),
        (2, Hint, Some(Task::Hint)),
    ] {
        let mut page = reviewing.clone();
        assert_eq!(task_after(&mut page, Intent::GoTo(played)), Some(Task::Rate(1)));
        assert_eq!(task_after(&mut page, Intent::Press(action)), task);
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
    page.press(&[NewGame]);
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
    page.press(&[Hint]);
    assert_eq!(page.notes(), "Looking for a good move…");
    page.think();
    let (words, mv) = (page.notes(), page.turn.advice().unwrap().hint.mv);
    let start = format!("Try {}. It sends the opponent to the ", mv.notation(page.layout()));
    assert!(words.starts_with(&start), "{words}");
    assert_eq!(page.cells_that(|cell| cell.hinted && cell.enabled), [mv.to.index()]);
    page.press(&[Hint]);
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
    page.press(&[Undo]);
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
    page.press(&[Hint]);
    page.send(worker::failure(&page));
    assert_eq!(
        page.notes(),
        "The search for a hint failed, so the marked square is only a quick guess."
    );
    assert_eq!((page.cells_that(|cell| cell.hinted).len(), page.current_move), (1, 1));
    assert_eq!(task_after(&mut page, Intent::Press(Hint)), Some(Task::Hint));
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
}
