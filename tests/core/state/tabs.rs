//! Several tabs over one storage, one story at a time.

use std::rc::Rc;

use tic_tac_toe::rules::{Mark, Outcome, Square};
use tic_tac_toe::state::saving::{DAMAGED_KEY, JOURNAL_KEY, KEY, RESET_KEY, Storage};
use tic_tac_toe::state::{BestOf, Command, Intent, MoveClock, News, Setting, Theme};

use super::browser::Browser;
use super::page::{DRAWN, Driver, HARD, O_WINS, X_WINS};
use super::saves::MID_MATCH;
use super::tab::{Tab, duel};

const DARK: Setting = Setting::Theme(Theme::Dark);
const FIVE_SECONDS: Setting = Setting::Clock(MoveClock::Five);

/// Two tabs, with a round that X can win at c1.
fn two_tabs(settings: &[Setting]) -> (Rc<Browser>, Tab, Tab) {
    let (browser, mut first) = duel();
    settings.iter().for_each(|&setting| first.change(setting));
    first.play(&X_WINS[..4]);
    let second = Tab::open(&browser);
    (browser, first, second)
}

#[test]
fn every_tab_shows_the_one_game_with_its_settings_and_its_move_on_view() {
    let (_, mut first, mut second) = two_tabs(&[]);
    second.press(&["undo", "undo", "undo", "redo"]);
    first.listen();
    assert_eq!(first.current_move, 2);
    first.play(&[8]);
    second.listen();
    assert_eq!(second.moves(), "a1,a2,c3");
    second.send(Intent::Rename(Some(Mark::O), "Zoë".into()));
    second.change(DARK);
    second.change(HARD);
    first.listen();
    assert_eq!(first.saved(), second.saved());
    first.press(&["undo"]);
    assert_eq!(first.moves(), "a1,a2,c3");
}

#[test]
fn a_tab_that_has_slept_through_a_match_cannot_bury_it() {
    let (browser, mut awake, mut asleep) = two_tabs(&[]);
    asleep.play(&[2]);
    awake.change(Setting::BestOf(BestOf::Five));
    (0..2).for_each(|_| awake.play_round(&X_WINS));
    asleep.press(&["review"]);
    assert_eq!(Tab::open(&browser).home.series.results(), [Outcome::Win(Mark::X); 2]);
}

#[test]
fn a_tab_at_another_table_comes_back_to_the_game_as_it_now_stands() {
    let (browser, mut first, mut second) = two_tabs(&[Setting::BestOf(BestOf::Five)]);
    second.visit("#moves=b2");
    first.play(&[2]);
    first.play_round(&X_WINS);
    second.change(DARK);
    assert_eq!(second.moves(), "b2");
    second.press(&["leave-shared"]);
    for tab in [Tab::open(&browser), second] {
        assert_eq!(
            (tab.home.series.results().len(), tab.settings.preferences.theme),
            (2, Theme::Dark)
        );
    }
}

#[test]
fn a_round_that_ended_in_another_tab_does_not_count_again() {
    let (_, mut first, mut second) = two_tabs(&[]);
    second.play(&[2]);
    first.play(&[2]);
    assert_eq!((first.tally(), second.tally()), ([1, 0, 0], [1, 0, 0]));
}

#[test]
fn a_round_that_has_gone_on_elsewhere_is_not_lost_on_a_stale_clock() {
    for (cell, tally, status) in [(2, [1, 0, 0], "X wins!"), (8, [0, 0, 0], "O to move")] {
        let (browser, mut first, mut second) = two_tabs(&[FIVE_SECONDS]);
        second.play(&[cell]);
        browser.now.set(60_000);
        assert_eq!((first.tally(), first.says().as_str()), (tally, status));
    }
}

#[test]
fn only_the_leading_tab_runs_the_computer_and_acting_takes_the_lead() {
    let browser = Browser::new();
    let (mut first, mut second) = (Tab::open(&browser), Tab::open(&browser));
    second.send(News::Leads(false));
    first.tap(&[4]);
    second.listen();
    assert!(first.job().is_some() && second.job().is_none());
    assert!(second.send(Intent::Focus(Square(0))).contains(&Command::Lead(true)));
    assert!(second.job().is_some());
    assert!(second.send(super::page::visit("#moves=b2")).contains(&Command::Lead(false)));
}

#[test]
fn the_clock_runs_in_the_tab_on_view_once_the_leader_has_gone() {
    let (browser, mut leader, mut other) = two_tabs(&[FIVE_SECONDS]);
    other.send(News::Leads(false));
    leader.play(&[8]);
    other.listen();
    browser.now.set(60_000);
    assert_eq!(other.tally(), [0, 0, 0]);
    other.send(News::Leads(true));
    browser.now.set(65_000);
    assert_eq!((other.tally(), other.notes().as_str()), ([1, 0, 0], "O ran out of time."));
}

#[test]
fn a_round_that_two_tabs_end_at_once_counts_once_by_its_earlier_ending() {
    let (browser, mut first, mut second) = two_tabs(&[]);
    browser.lags.set(true);
    second.press(&["resign", "confirm"]);
    first.pass(1);
    first.play(&[2]);
    browser.deliver_all();
    assert_eq!((first.tally(), second.tally()), ([0, 0, 1], [0, 0, 1]));
    assert_eq!(first.history, second.history);
}

#[test]
fn undo_is_no_longer_promised_once_another_tab_has_used_it_or_played_on() {
    let (_, mut first, mut second) = two_tabs(&[]);
    first.press(&["new-game"]);
    assert_eq!(first.notes(), "A new round. Undo brings back the unfinished one.");
    second.press(&["undo"]);
    first.listen();
    assert_eq!((first.notes().as_str(), first.current_move), ("", 4));
}

#[test]
fn a_move_or_a_resignation_that_was_chosen_before_the_news_came_is_dropped() {
    for (before, after) in [(None, Intent::Activate(Square(6))), (Some("resign"), Intent::Confirm)]
    {
        let (_, mut first, mut second) = two_tabs(&[]);
        first.press(before.as_slice());
        second.play(&[8]);
        first.send(after);
        assert_eq!((first.moves().as_str(), first.outcome()), ("a1,a2,b1,b2,c3", None));
    }
}

#[test]
fn loading_a_tab_or_taking_in_news_changes_nothing_in_storage() {
    let (browser, mut first, mut second) = two_tabs(&[]);
    first.play_round(&DRAWN);
    let before = browser.items();
    second.listen();
    second.reload();
    Tab::open(&browser);
    assert_eq!(browser.items(), before);
}

#[test]
fn a_stale_save_that_lands_last_loses_no_result_and_no_round_under_way() {
    let (browser, mut first) = duel();
    let mut second = Tab::open(&browser);
    browser.lags.set(true);
    first.play_round(&X_WINS);
    first.play_round(&DRAWN);
    first.play_round(&[4, 0]);
    second.play_round(&O_WINS);
    browser.deliver_all();
    for tab in [&mut first, &mut second, &mut Tab::open(&browser)] {
        assert_eq!((tab.tally(), tab.unfinished()), ([1, 1, 1], vec!["b2,a1".into()]));
    }
}

#[test]
fn no_tab_can_undo_a_reset_whether_it_is_asleep_or_racing() {
    for lags in [false, true] {
        let (browser, mut first, mut second) = two_tabs(&[]);
        browser.lags.set(lags);
        first.press(&["reset-everything", "confirm"]);
        second.play(&[2]);
        second.change(DARK);
        browser.deliver_all();
        let mut fresh = Tab::open(&browser);
        assert_eq!(
            (fresh.moves().as_str(), fresh.listed().past.len(), fresh.unfinished().len()),
            ("", 0, 0)
        );
        assert_eq!((first.tally(), second.tally()), ([0; 3], [0; 3]));
        second.play_round(&O_WINS);
        browser.deliver_all();
        assert_eq!(first.tally(), [0, 0, 1]);
    }
}

#[test]
fn a_reset_removes_our_records_and_nobody_elses() {
    let (browser, mut tab) = duel();
    for key in ["tic-tac-toe-puzzles", "tic-tac-toe-result-7", DAMAGED_KEY, "another-site"] {
        browser.storage().set(key, "text").unwrap();
    }
    tab.play_round(&X_WINS);
    tab.play_round(&[4]);
    tab.play_round(&[0]);
    tab.press(&["reset-everything", "confirm"]);
    assert_eq!(browser.keys(""), ["another-site", KEY, JOURNAL_KEY, RESET_KEY]);
    assert!(browser.database.rows.borrow().keys().eq(["reset"]));
}

#[test]
fn two_tabs_agree_on_a_version_1_round_and_count_it_once() {
    let mut first = Tab::with_save(MID_MATCH);
    let browser = first.shared.browser.clone();
    let mut second = Tab::open(&browser);
    assert_eq!((first.notes().as_str(), browser.items()[KEY].as_str()), ("", MID_MATCH));
    browser.lags.set(true);
    for tab in [&mut first, &mut second] {
        tab.press(&["redo", "redo", "resign", "confirm"]);
    }
    browser.deliver_all();
    assert_eq!((first.tally(), second.tally()), ([1, 0, 1], [1, 0, 1]));
    assert_eq!(second.home.series.results().len(), 2);
}

#[test]
fn looking_for_news_is_cheap_while_there_is_none() {
    let (browser, mut tab) = duel();
    tab.play(&[4]);
    tab.listen();
    let (accesses, listings) = (browser.accesses.get(), browser.listings.get());
    tab.send(News::Tick);
    assert!(browser.accesses.get() - accesses <= 3 && browser.listings.get() == listings);
}

#[test]
fn nothing_is_written_beside_a_newer_save_even_if_it_appears_later() {
    let (browser, later) = duel();
    browser.storage().set(KEY, "{\"version\":4}").unwrap();
    let before = browser.items();
    for mut tab in [later, Tab::open(&browser)] {
        tab.listen();
        assert!(tab.notes().contains("newer version"));
        tab.play_round(&X_WINS);
        assert_eq!(tab.tally(), [1, 0, 0]);
        tab.press(&["reset-everything", "confirm"]);
        assert_eq!((tab.tally(), &browser.items()), ([0; 3], &before));
    }
}
