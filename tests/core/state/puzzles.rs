//! Puzzles from the page to the worker and back.

use std::rc::Rc;

use tic_tac_toe::engine::puzzles::{daily, wins_within};
use tic_tac_toe::engine::{Day, Value, exact_values};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Move};
use tic_tac_toe::state::saving::Storage;
use tic_tac_toe::state::{
    Input, Intent, OwnIntent, Progress, PuzzleId, PuzzleIntent, Setting, Switch, TableKind,
};

use super::browser::Browser;
use super::page::{Driver, Page, visit};
use super::sharing::{address, shared};
use super::tab::Tab;
use super::worker;
use crate::support::practice;

/// Monday 1 February 2027.
pub const MONDAY: Day = Day(20_850);

fn later(days: i32) -> Day {
    Day(MONDAY.0 + days)
}

pub fn on_monday(record: Option<&str>) -> Rc<Browser> {
    let browser = Browser::new();
    browser.today.set(MONDAY);
    record.inspect(|text| browser.storage().set("tic-tac-toe-puzzles", text).unwrap());
    browser
}

pub fn at_puzzle(browser: &Rc<Browser>) -> Tab {
    let mut tab = Tab::open(browser);
    tab.press(&["puzzle"]);
    tab.think();
    tab
}

fn opened(day: Day) -> Page {
    let mut page = Page { today: day, ..Page::default() };
    page.press(&["games", "puzzle"]);
    page.think();
    page
}

/// Five days in a row, which bring all five games.
fn one_of_each_game() -> [Page; 5] {
    let pages = [0, 1, 2, 3, 4].map(|days| opened(later(days)));
    assert!(
        Game::all()
            .filter(|game| !game.layout().is_open())
            .all(|game| pages.iter().any(|page| page.seating().game == game))
    );
    pages
}

/// The moves that still win in time, or else those that don't.
pub fn moves(page: &Page, wanted: bool) -> Vec<Move> {
    let round = &page.history.round;
    let left = page.table.attempt().unwrap().moves_left(round);
    let wins = |mv| wins_within(&round.with(mv).unwrap(), Mark::X, left - 1);
    round.legal_moves().into_iter().filter(|&mv| wins(mv) == wanted).collect()
}

/// The worker's answer or the player's right tap, until the puzzle is over.
fn step_to_solve(page: &Page) -> Option<Input> {
    let tap = || page.outcome().is_none().then(|| page.tap_for(moves(page, true)[0]));
    worker::answer(page).or_else(tap)
}

pub fn solve(page: &mut impl super::page::Driver) {
    while let Some(intent) = step_to_solve(page.page()) {
        page.send(intent);
    }
}

fn streak(page: &Page) -> u32 {
    page.puzzles.record.streak(page.today.max(page.puzzles.today))
}

#[test]
fn a_puzzle_of_each_game_is_solved_in_as_many_moves_as_it_says() {
    for mut page in one_of_each_game() {
        let (puzzle, start) = (daily(page.puzzles.today), page.current_move);
        assert_eq!((page.moves(), page.says().as_str()), (puzzle.moves, "Your turn — X"));
        assert!(page.notes().starts_with(&format!("Win in {} move", puzzle.goal)));
        solve(&mut page);
        assert_eq!((page.current_move - start).div_ceil(2), usize::from(puzzle.goal));
        assert_eq!([page.says(), page.notes()], ["You win!", "Solved at the first try!"]);
        assert_eq!((page.filled(), streak(&page)), (Some("next-puzzle"), 1));
        assert_eq!(page.saved(), Page::default().saved());
    }
}

#[test]
fn every_wrong_move_is_refuted_and_retry_starts_again() {
    for start in one_of_each_game() {
        let mut page = start.clone();
        for wrong in moves(&start, false) {
            page.make(wrong);
            page.think();
            assert_eq!(page.table.attempt().unwrap().progress(), Some(Progress::Missed));
            assert!(page.notes().starts_with("That way doesn't win in "), "{}", page.notes());
            assert!(page.outcome().is_some() || page.current_move == start.current_move + 2);
            assert_eq!((page.filled(), streak(&page)), (Some("retry"), 0));
            page.press(&["retry"]);
            assert_eq!((page.moves(), page.notes()), (start.moves(), start.notes()));
        }
        solve(&mut page);
        assert_eq!((page.notes().as_str(), streak(&page)), ("Solved!", 1));
    }
}

#[test]
fn a_slower_win_is_still_a_miss() {
    let wins = |page: &Page| {
        let mut values = exact_values(&page.history.round);
        values.retain(|(_, value)| matches!(value, Value::Win(_)));
        values.sort_by_key(|&(_, value)| value);
        values
    };
    let mut page = (0..35).map(|days| opened(later(days))).find(|it| wins(it).len() > 1).unwrap();
    page.make(wins(&page)[0].0);
    page.think();
    while let Some((fastest, _)) = wins(&page).pop() {
        page.make(fastest);
        page.think();
    }
    assert!(page.notes().starts_with("You won, but it can be done in "), "{}", page.notes());
    assert_eq!((page.filled(), streak(&page)), (Some("retry"), 0));
}

#[test]
fn a_right_move_is_confirmed_only_with_the_reply() {
    let mut page = opened(MONDAY);
    page.make(moves(&page, true)[0]);
    assert_eq!(page.notes(), "");
    page.think();
    assert_eq!(page.notes(), "Right! Now win in 1 move.");
}

#[test]
fn there_are_no_move_values_and_no_playing_from_an_earlier_move() {
    let mut page = opened(MONDAY);
    let start = page.moves();
    page.change(Setting::Switch(Switch::Values, true));
    assert_eq!(page.cells_that(|cell| cell.value.is_some()), [0; 0]);
    assert!(!page.offers("undo"));
    page.send(Intent::GoTo(0));
    page.tap(&[4]);
    assert_eq!(page.notes(), "You are looking back. Redo returns to the latest move.");
    page.press(&["redo"]);
    assert_eq!((page.moves(), page.standing().is_at_end), (start, true));
}

#[test]
fn next_gives_another_whether_the_last_was_solved_or_skipped() {
    let mut page = opened(MONDAY);
    solve(&mut page);
    assert_eq!(address(&mut page, Intent::from(PuzzleIntent::Next)), Some("#practice=0-0".into()));
    page.think();
    assert_eq!(page.moves(), practice(0, 0).moves);
    solve(&mut page);
    for skipped in [0, 1] {
        page.press(&["next-puzzle"]);
        page.think();
        assert_eq!(page.moves(), practice(1, skipped).moves);
    }
}

#[test]
fn the_address_and_the_shared_link_never_hold_the_answer() {
    let mut page = Page { today: MONDAY, ..Page::default() };
    let link = "#puzzle=2027-02-01";
    assert_eq!(address(&mut page, Intent::from(PuzzleIntent::Today)), Some(link.into()));
    while let Some(intent) = step_to_solve(&page) {
        assert!(address(&mut page, intent).is_none_or(|fragment| fragment == link));
    }
    assert_eq!(shared(&mut page), link);
    page.press(&["next-puzzle"]);
    solve(&mut page);
    let mut friend = Page::at(&shared(&mut page));
    friend.think();
    assert_eq!((friend.moves(), friend.says().as_str()), (practice(0, 0).moves, "Your turn — X"));
}

#[test]
fn a_puzzle_that_was_open_at_midnight_still_counts_for_the_streak() {
    let mut page = opened(MONDAY);
    page.today = later(1);
    solve(&mut page);
    page.press(&["puzzle"]);
    solve(&mut page);
    assert_eq!(streak(&page), 2);
    page.today = later(3);
    assert_eq!(streak(&page), 0);
}

#[test]
fn a_link_to_yesterdays_puzzle_mends_no_streak() {
    let mut page = opened(later(1));
    solve(&mut page);
    page.visit("#puzzle=2027-02-01");
    solve(&mut page);
    assert_eq!(
        (page.puzzles.record.result(PuzzleId::Daily(MONDAY)).is_solved, streak(&page)),
        (true, 1)
    );
}

#[test]
fn a_bad_date_is_refused() {
    let page = Page::at("#puzzle=2027-02-30");
    assert_eq!(page.notes(), "This link's puzzle needs a real date, written like 2027-01-31.");
    assert_eq!(page.table(), TableKind::Own);
}

#[test]
fn a_late_puzzle_or_defence_is_dropped() {
    let fetching = Page::at("#puzzle=2027-02-01");
    assert_eq!(fetching.notes(), "Fetching the puzzle…");
    let mut defending = opened(MONDAY);
    defending.make(moves(&defending, true)[0]);
    for waiting in [fetching, defending] {
        for away in
            [Input::from(Intent::from(OwnIntent::Return)), visit("#puzzle=2027-02-02").into()]
        {
            let mut page = waiting.clone();
            page.send(away);
            let before = page.state.clone();
            page.send(worker::answer(&waiting).unwrap());
            page.send(worker::failure(&waiting));
            assert_eq!(page.state, before);
        }
    }
}

#[test]
fn if_the_worker_fails_the_player_is_told_and_is_back_at_their_own_game_with_the_link_still_in_the_address()
 {
    let mut defending = opened(MONDAY);
    defending.make(moves(&defending, true)[0]);
    for mut page in [Page::at("#puzzle=2027-02-01"), defending] {
        let failure = worker::failure(&page);
        assert_eq!(address(&mut page, failure), None);
        assert!(page.notes().starts_with("The puzzle didn't load properly"));
        assert_eq!((page.table(), page.job()), (TableKind::Own, None));
    }
}

#[test]
fn the_record_adds_up_across_tabs_and_a_reset_wipes_it_in_all() {
    let browser = Browser::new();
    let mut tabs = [Tab::open(&browser), Tab::open(&browser)];
    for (days, tab) in (0..).zip(&mut tabs) {
        browser.today.set(later(days));
        tab.press(&["puzzle"]);
        while let Some(intent) = step_to_solve(&tab.page) {
            tab.send(intent);
        }
    }
    let streaks = |tabs: &mut [Tab; 2]| {
        tabs.iter_mut().for_each(Tab::listen);
        [&tabs[0].page, &tabs[1].page, &Tab::open(&browser).page].map(streak)
    };
    assert_eq!(streaks(&mut tabs), [2; 3]);
    tabs[0].press(&["reset-everything", "confirm"]);
    assert_eq!(tabs[0].page.notes(), "Scores, stars, past rounds and puzzle results are wiped.");
    assert_eq!(streaks(&mut tabs), [0; 3]);
}

#[test]
fn a_puzzle_solved_a_day_early_from_a_link_counts_once_it_is_opened_on_its_day() {
    let mut page = opened(later(-1));
    solve(&mut page);
    page.visit("#puzzle=2027-02-01");
    solve(&mut page);
    page.today = MONDAY;
    assert!(!page.puzzles.record.is_kept(MONDAY));
    page.press(&["leave-shared", "games", "puzzle"]);
    assert!(page.puzzles.record.is_kept(MONDAY));
    assert_eq!(streak(&page), 2);
}
