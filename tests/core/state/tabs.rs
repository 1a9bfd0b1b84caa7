//! Several tabs over one storage, one story at a time.

use std::rc::Rc;

use tic_tac_toe::rules::{Mark, Outcome, Square};
use tic_tac_toe::state::Action::{Confirm, NewGame, Redo, ResetEverything, Resign, Undo};
use tic_tac_toe::state::saving::{BACKUP_KEY, KEY, PUZZLES_KEY, RESET_KEY, Storage};
use tic_tac_toe::state::{BestOf, Intent, MoveClock, Setting, Switch, Theme};

use super::browser::{Browser, Tab};
use super::page::{DRAWN, HARD, O_WINS, TWO_PLAYERS, X_WINS};
use super::saves::MID_MATCH;

const DARK: Setting = Setting::Theme(Theme::Dark);

/// A browser with one tab, set for two players.
pub fn duel() -> (Rc<Browser>, Tab) {
    let browser = Browser::new();
    let mut tab = Tab::open(&browser);
    tab.change(TWO_PLAYERS);
    (browser, tab)
}

/// Two tabs that hold one round, which X can win at c1.
fn one_round_in_two_tabs(settings: &[Setting]) -> (Rc<Browser>, Tab, Tab) {
    let (browser, mut first) = duel();
    settings.iter().for_each(|&setting| first.change(setting));
    first.play(&X_WINS[..4]);
    let second = Tab::open(&browser);
    (browser, first, second)
}

#[test]
fn a_round_that_ended_in_another_tab_does_not_count_again() {
    let (_, mut first, mut second) = one_round_in_two_tabs(&[]);
    second.play(&[2]);
    first.play(&[2]);
    assert_eq!((first.tally(), second.tally()), ([1, 0, 0], [1, 0, 0]));
}

#[test]
fn nor_is_it_lost_on_time() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[Setting::Clock(MoveClock(5))]);
    second.play(&[2]);
    browser.now.set(60_000);
    first.send(Intent::Tick);
    assert_eq!((first.tally(), first.page.says().as_str()), ([1, 0, 0], "X wins!"));
    assert_eq!(Tab::open(&browser).tally(), [1, 0, 0]);
}

#[test]
fn a_round_that_has_gone_on_elsewhere_is_not_lost_on_a_stale_clock() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[Setting::Clock(MoveClock(5))]);
    second.play(&[8]);
    browser.now.set(60_000);
    first.send(Intent::Tick);
    assert_eq!((first.tally(), first.page.says().as_str()), ([0, 0, 0], "O to move"));
}

#[test]
fn a_round_that_two_tabs_end_at_once_counts_once() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[]);
    browser.lags.set(true);
    first.play(&[2]);
    second.press(&[Resign, Confirm]);
    browser.deliver_all();
    assert_eq!((first.tally(), second.tally()), ([0, 0, 1], [0, 0, 1]));
    assert_eq!(first.page.history, second.page.history);
}

#[test]
fn a_preference_in_a_stale_tab_leaves_the_match_alone() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[Setting::BestOf(BestOf(5))]);
    second.send(Intent::Visit("#moves=b2".into()));
    first.play(&[2]);
    first.play_round(&X_WINS);
    second.change(DARK);
    second.reload();
    for page in [Tab::open(&browser).page, second.page] {
        assert_eq!(page.session.series.results(), [Outcome::Win(Mark::X); 2]);
        assert_eq!(page.settings.preferences.theme, Theme::Dark);
    }
}

#[test]
fn preferences_and_names_are_shared_and_do_not_make_a_round_the_latest() {
    let (browser, mut busy) = duel();
    let mut idle = Tab::open(&browser);
    idle.play(&[8]);
    busy.play(&[4, 0]);
    idle.change(Setting::Switch(Switch::Values, true));
    idle.page.state.session.profile.set_name(Mark::O, "Zoë");
    idle.apply(Intent::Tick);
    busy.listen();
    for page in [Tab::open(&browser).page, busy.page] {
        assert_eq!(
            (page.moves().as_str(), page.session.profile.typed_name(Mark::O)),
            ("b2,a1", "Zoë")
        );
        assert!(page.settings.preferences.is_on(Switch::Values));
    }
}

#[test]
fn a_tab_follows_its_round_even_to_fewer_moves_but_not_to_another_view() {
    let (_, mut first, mut second) = one_round_in_two_tabs(&[]);
    second.press(&[Undo, Undo, Undo, Redo]);
    first.listen();
    assert_eq!(first.page.current_move, 4);
    second.play(&[8]);
    first.reload();
    assert_eq!(first.page.moves(), "a1,a2,c3");
}

#[test]
fn a_stale_copy_is_not_written_over_a_newer_one() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[]);
    second.play(&[8, 7]);
    first.apply(Intent::Activate(Square(6)));
    first.listen();
    for page in [Tab::open(&browser).page, first.page] {
        assert_eq!(page.moves(), "a1,a2,b1,b2,c3,b3");
    }
}

#[test]
fn undo_brings_back_a_round_as_it_stands_now_or_not_at_all() {
    for (cell, brought_back) in [(8, "a1,a2,b1,b2,c3"), (2, "")] {
        let (_, mut first, mut second) = one_round_in_two_tabs(&[]);
        first.change(HARD);
        second.play(&[cell]);
        first.press(&[Undo]);
        assert_eq!(first.page.moves(), brought_back);
    }
}

#[test]
fn undo_is_no_longer_promised_once_the_round_has_ended_elsewhere() {
    let (_, mut first, mut second) = one_round_in_two_tabs(&[]);
    first.press(&[NewGame]);
    assert_eq!(first.page.notes(), "A new round. Undo brings back the unfinished one.");
    second.play(&[2]);
    first.listen();
    assert_eq!((first.page.notes().as_str(), first.page.offers(Undo)), ("", false));
}

#[test]
fn a_move_that_was_chosen_before_the_news_came_is_dropped() {
    let (_, mut first, mut second) = one_round_in_two_tabs(&[]);
    second.play(&[8]);
    first.play(&[6]);
    assert_eq!(first.page.moves(), "a1,a2,b1,b2,c3");
}

#[test]
fn loading_a_tab_changes_nothing_in_storage() {
    let (browser, mut first, mut second) = one_round_in_two_tabs(&[]);
    first.play_round(&DRAWN);
    let before = browser.items();
    second.reload();
    Tab::open(&browser);
    assert_eq!(browser.items(), before);
}

#[test]
fn a_stale_save_that_lands_last_loses_no_result() {
    let (browser, mut first) = duel();
    let mut second = Tab::open(&browser);
    browser.lags.set(true);
    first.play_round(&X_WINS);
    first.play_round(&DRAWN);
    second.play_round(&O_WINS);
    browser.deliver_all();
    for tab in [&mut Tab::open(&browser), &mut first, &mut second] {
        assert_eq!(tab.tally(), [1, 1, 1]);
    }
}

#[test]
fn a_racing_tab_cannot_undo_a_reset() {
    let (browser, mut first) = duel();
    first.play_round(&X_WINS);
    let mut second = Tab::open(&browser);
    browser.lags.set(true);
    first.press(&[ResetEverything, Confirm]);
    second.play_round(&DRAWN);
    browser.deliver_all();
    assert_eq!(Tab::open(&browser).page.moves(), "");
    assert_eq!((first.tally(), second.tally(), first.archive.past()), ([0; 3], [0; 3], vec![]));
    second.play_round(&O_WINS);
    browser.deliver_all();
    assert_eq!(first.tally(), [0, 0, 1]);
}

#[test]
fn a_reset_removes_our_records_and_nobody_elses() {
    let (browser, mut tab) = duel();
    for key in [PUZZLES_KEY, BACKUP_KEY, "another-site"] {
        browser.storage().set(key, "text").unwrap();
    }
    tab.play_round(&X_WINS);
    tab.press(&[ResetEverything, Confirm]);
    assert_eq!(browser.keys(""), ["another-site", KEY, RESET_KEY]);
}

#[test]
fn two_tabs_agree_on_a_version_1_round_and_count_it_once() {
    let browser = Browser::new();
    browser.storage().set(KEY, MID_MATCH).unwrap();
    let (mut first, mut second) = (Tab::open(&browser), Tab::open(&browser));
    assert_eq!((first.page.notes().as_str(), browser.items()[KEY].as_str()), ("", MID_MATCH));
    for tab in [&mut first, &mut second] {
        tab.press(&[Redo, Redo, Resign, Confirm]);
    }
    assert_eq!((first.tally(), second.tally()), ([1, 0, 1], [1, 0, 1]));
    assert_eq!(second.page.session.series.results().len(), 2);
}

#[test]
fn a_released_tabs_late_write_does_no_harm() {
    let browser = Browser::new();
    let released = browser.storage();
    released.set(KEY, MID_MATCH).unwrap();
    let mut tab = Tab::open(&browser);
    tab.page.state.session.profile.set_name(Mark::X, "Ada");
    tab.change(Setting::Switch(Switch::Sound, false));
    tab.press(&[Redo, Redo, Resign, Confirm]);
    let before = tab.page.saved();

    released.set(KEY, MID_MATCH).unwrap();
    tab.listen();
    assert_eq!(tab.page.saved(), before);
    let fresh = Tab::open(&browser).page.saved();
    assert_eq!((fresh.scores, fresh.table), (before.scores, before.table));

    tab.press(&[ResetEverything, Confirm]);
    released.set(KEY, MID_MATCH).unwrap();
    assert_eq!((tab.tally(), Tab::open(&browser).tally()), ([0; 3], [0; 3]));
}

#[test]
fn asking_for_news_is_cheap_while_there_is_none() {
    let (browser, mut tab) = duel();
    tab.play(&[4]);
    tab.press(&[NewGame]);
    tab.listen();
    let (accesses, listings) = (browser.accesses.get(), browser.listings.get());
    assert_eq!(tab.archive.news(), None);
    assert!(browser.accesses.get() - accesses <= 6 && browser.listings.get() == listings);
}

#[test]
fn nothing_is_written_beside_a_newer_save() {
    let (browser, mut tab) = duel();
    browser.storage().set(KEY, "{\"version\":3}").unwrap();
    let before = browser.items();
    tab.play_round(&X_WINS);
    assert_eq!(tab.tally(), [1, 0, 0]);
    tab.press(&[ResetEverything, Confirm]);
    assert_eq!((tab.tally(), browser.items()), ([0; 3], before));
}
