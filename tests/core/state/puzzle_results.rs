//! A puzzle's result is a stored fact, and the player is told when it can't be.

use tic_tac_toe::engine::Day;
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::{Command, News, Progress, Setting};
use tic_tac_toe::strings;

use super::page::Driver;
use super::puzzles::{MONDAY, at_puzzle, moves, on_monday, solve};
use super::tab::Tab;
use super::worker;

const VERSION_1: &str = include_str!("../../fixtures/puzzles-v1.json");
const VERSION_2: &str = include_str!("../../fixtures/puzzles-v2.json");
const TUESDAY: Day = Day(MONDAY.0 + 1);

fn miss(tab: &mut Tab) {
    tab.make(moves(tab, false)[0]);
    tab.think();
    tab.press(&["retry"]);
}

fn result(tab: &Tab) -> (Option<Progress>, String) {
    let (attempt, record) = (tab.table.attempt().unwrap(), &tab.puzzles.record);
    (
        attempt.state(record),
        strings::puzzle_boast(attempt, &tab.puzzles).split_once(". ").unwrap().1.into(),
    )
}

#[test]
fn its_tries_outlast_reloads_and_tabs_and_playing_it_again_changes_nothing() {
    let browser = on_monday(Some(VERSION_1));
    for _ in 0..4 {
        miss(&mut at_puzzle(&browser));
    }
    let mut tab = at_puzzle(&browser);
    solve(&mut tab);
    tab.reload();
    let solved =
        (Some(Progress::Solved), "I solved it in 5 tries. 🟥🟥🟥🟥🟩 · 4 days in a row".into());
    assert_eq!((result(&tab), tab.notes().as_str()), (solved.clone(), "Solved!"));

    let mut again = at_puzzle(&browser);
    assert_eq!(again.notes(), "You have solved this one, and can play it again. Win in 2 moves.");
    miss(&mut again);
    assert_eq!(result(&again), solved);
    solve(&mut again);
    assert_eq!(Tab::open(&browser).puzzles, Tab::open(&on_monday(Some(VERSION_2))).puzzles);
}

#[test]
fn one_that_was_opened_before_midnight_keeps_the_streak_in_any_tab() {
    let browser = on_monday(Some(VERSION_1));
    at_puzzle(&browser);
    browser.today.set(TUESDAY);
    let mut tab = Tab::open(&browser);
    tab.visit("#puzzle=2027-02-01");
    solve(&mut tab);
    assert_eq!(tab.puzzles.record.streak(TUESDAY), 4);
}

#[test]
fn yesterdays_tab_leads_to_todays_puzzle() {
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    solve(&mut tab);
    assert_eq!(tab.screen().card.sentence, "A new one comes tomorrow.");
    browser.today.set(TUESDAY);
    tab.send(News::Tick);
    assert_eq!(tab.screen().card.sentence, "Ready for another?");
    tab.press(&["puzzle"]);
    assert_eq!(tab.fragment(), format!("#puzzle={TUESDAY}"));
}

#[test]
fn a_reset_leaves_no_miss_and_no_solved_board_in_another_tab_or_behind_back() {
    let browser = on_monday(None);
    let (mut tab, mut other) = (at_puzzle(&browser), at_puzzle(&browser));
    miss(&mut tab);
    solve(&mut tab);
    solve(&mut other);
    tab.press(&["reset-everything", "confirm"]);
    tab.go(-1);
    tab.think();
    other.listen();
    for tab in [&tab, &other] {
        assert_eq!((result(tab).0, tab.outcome()), (Some(Progress::Open), None));
    }
    solve(&mut tab);
    assert_eq!(tab.notes(), "Solved at the first try!");
}

#[test]
fn a_practice_puzzle_counts_once_however_it_is_opened_again() {
    let mut tab = Tab::open(&on_monday(None));
    for _ in 0..2 {
        tab.visit("#practice=0-0");
        solve(&mut tab);
        tab.press(&["leave-shared"]);
    }
    assert_eq!(tab.puzzles.record.practice_solved(), 1);
}

#[test]
fn a_damaged_record_is_left_alone_and_the_player_is_told_once() {
    let cut = &VERSION_1[..VERSION_1.len() - 1];
    let browser = on_monday(Some(cut));
    let tab = Tab::open(&browser);
    assert_eq!(
        tab.notes(),
        "Your puzzle results were damaged. All that could be read of them is kept."
    );
    let later = Tab::open(&browser);
    assert_eq!((later.notes().as_str(), later.puzzles.record.streak(MONDAY)), ("", 3));
    assert_eq!(browser.items()["tic-tac-toe-puzzles"], cut);
}

#[test]
fn a_result_that_cannot_be_kept_says_so_beside_solved() {
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    browser.database.is_full.set(true);
    solve(&mut tab);
    assert_eq!(
        tab.notes(),
        "Solved at the first try! Storage is blocked or full, so your scores and results are at risk."
    );
}

#[test]
fn the_computers_move_at_home_leaves_a_link_that_failed_in_the_address() {
    let mut tab = Tab::open(&on_monday(None));
    tab.change(Setting::Person(Mark::O));
    tab.visit("#puzzle=2027-02-01");
    tab.send(worker::failure(&tab));
    let commands = tab.send(worker::answer(&tab).unwrap());
    assert!(!commands.iter().any(|command| matches!(command, Command::Replace(_))));
    assert_eq!((tab.current_move, tab.fragment()), (1, "#puzzle=2027-02-01"));
}
