//! Streaks and the calendar, as folds over puzzle results.

use tic_tac_toe::engine::Day;
use tic_tac_toe::state::view::Sign;
use tic_tac_toe::state::{PuzzleId, PuzzleRecord, PuzzleResult, Record, Totals};
use tic_tac_toe::strings;

use super::open_boards::meet_challenge;
use super::page::{Driver, Page};
use super::puzzles::{MONDAY, on_monday, solve};
use super::tab::Tab;

/// The record of someone who solved each of these days' puzzles on its day.
fn played(days: impl IntoIterator<Item = i32>) -> PuzzleRecord {
    let mut totals = Totals::default();
    let result = PuzzleResult { is_solved: true, is_on_time: true, ..PuzzleResult::default() };
    days.into_iter()
        .for_each(|day| totals.follow(None, &Record::Puzzle(PuzzleId::Daily(Day(day)), result)));
    totals.puzzles
}

/// Opens one day's puzzle on another day, and solves it on a third, each counted from Monday.
fn solve_on(page: &mut Page, [day, opened, solved]: [i32; 3]) {
    page.today = Day(MONDAY.0 + opened);
    page.visit(&format!("#puzzle={}", Day(MONDAY.0 + day)));
    page.today = Day(MONDAY.0 + solved);
    solve(page);
}

fn results(page: &Page, day: Day) -> [PuzzleResult; 2] {
    [PuzzleId::Daily(day), PuzzleId::Challenge(day)].map(|id| page.puzzles.record.result(id))
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let record = played([10, 11, 11, 12]);
    assert_eq!([12, 13, 14].map(|today| record.streak(Day(today))), [3, 3, 0]);
    assert_eq!(played([10, 11, 12, 14]).streak(Day(14)), 1);
}

#[test]
fn finishing_after_midnight_or_after_travelling_west_keeps_it() {
    for solved in [0, 2] {
        let mut page = Page::default();
        solve_on(&mut page, [0, 0, 0]);
        solve_on(&mut page, [1, 1, solved]);
        assert_eq!(page.puzzles.record.streak(page.today), 2);
    }
    assert_eq!(played([12]).streak(Day(11)), 1);
}

#[test]
fn only_the_days_of_a_streak_have_stars() {
    let mut page = Page::default();
    (0..7).for_each(|day| solve_on(&mut page, [day, 5, 5]));
    let signs = |page: &Page| {
        Vec::from_iter((0..7).map(|day| Sign::of(results(page, Day(MONDAY.0 + day))[0])))
    };
    let (off_day, star) = (Some(Sign::OffDay), Some(Sign::Perfect));
    assert_eq!(signs(&page), [off_day, off_day, off_day, off_day, off_day, star, off_day]);
    assert_eq!(page.puzzles.record.streak(page.today), 1);
    // One that was solved early counts once it is opened on its day.
    page.today = Day(MONDAY.0 + 6);
    page.press(&["puzzle"]);
    assert_eq!((signs(&page)[6], page.puzzles.record.streak(page.today)), (star, 2));
}

#[test]
fn todays_challenge_alone_earns_todays_star() {
    let mut page = Tab::open(&on_monday(None));
    page.press(&["challenge"]);
    page.think();
    meet_challenge(&mut page);
    let results = results(&page, MONDAY);
    assert_eq!((Sign::star(results), page.puzzles.record.streak(MONDAY)), (Some(Sign::Perfect), 1));
    assert_eq!(
        strings::calendar_day("1/2", results),
        "1/2 · Puzzle: Not solved. Challenge: Perfect."
    );
}

#[test]
fn a_clock_set_back_or_forward_loses_nothing() {
    let record = played([100, 101, 102, 5, 9_000, 101, 103]);
    assert_eq!([101, 103].map(|today| record.streak(Day(today))), [4, 4]);
}

#[test]
fn the_best_streak_outlasts_any_number_of_later_ones() {
    let record = played((0..100).chain((200..5000).step_by(3).flat_map(|day| [day, day + 1])));
    assert_eq!((record.best_streak(), record.streak(Day(4999))), (100, 2));
}

#[test]
fn the_ends_of_time_do_no_harm() {
    let record = played([i32::MIN, i32::MAX - 1, i32::MAX]);
    assert_eq!([i32::MIN, i32::MAX].map(|today| record.streak(Day(today))), [1, 2]);
}

#[test]
fn results_join_alike_in_any_order_and_however_often() {
    let result = |bits: u16| {
        let [is_solved, was_hinted, was_shown, was_opened, on_time] =
            [1, 2, 4, 8, 16].map(|bit| bits & bit > 0);
        let is_on_time = on_time && is_solved && !was_shown;
        PuzzleResult { misses: bits / 32, is_solved, was_hinted, was_shown, was_opened, is_on_time }
    };
    let all: Vec<_> = (0..96).map(result).collect();
    for (a, b) in all.iter().flat_map(|&a| all.iter().map(move |&b| (a, b))) {
        let both = a.joined(b);
        assert_eq!([b.joined(a), both.joined(a)], [both; 2]);
        assert!(all.iter().all(|&c| both.joined(c) == a.joined(b.joined(c))));
    }
}
