//! The journal in storage: its lists, its outbox, damage, and storage that is blocked or full.

use tic_tac_toe::rules::{Mark, Outcome};
use tic_tac_toe::state::saving::{DAMAGED_KEY, KEY, MAX_LENGTH, OUTBOX_PREFIX, RESET_KEY, Storage};
use tic_tac_toe::state::{Intent, News, Record, TableKind};

use super::browser::Browser;
use super::database::at_once;
use super::page::{DRAWN, Driver, O_WINS, TWO_PLAYERS, X_WINS};
use super::tab::{Tab, duel};

const AT_RISK: &str = "Storage is blocked or full, so your scores and results are at risk.";

fn seconds(tab: &Tab) -> Vec<u64> {
    tab.lists.past.iter().map(|round| round.game.history.at / 1000).collect()
}

#[test]
fn past_rounds_of_all_tabs_are_listed_newest_first_as_they_ended() {
    let (browser, mut first) = duel();
    let mut second = Tab::open(&browser);
    first.play_round(&X_WINS);
    second.play_round(&DRAWN);
    first.play_round(&O_WINS);
    first.press(&["undo"]);
    first.play(&[7]);
    let outcomes = second.listed().past.into_iter().map(|round| round.game.history.outcome());
    assert!(outcomes.eq([Outcome::Win(Mark::O), Outcome::Draw, Outcome::Win(Mark::X)].map(Some)));
}

#[test]
fn every_round_stays_and_neither_loading_nor_playing_reads_the_earlier_ones() {
    let (browser, mut tab) = duel();
    (0..250).for_each(|_| tab.play_round(&X_WINS));
    browser.database.rows_read.set(0);
    tab.reload();
    tab.play_round(&DRAWN);
    assert!(browser.database.rows_read.get() < 20 && browser.keys("").len() == 2);
    assert_eq!(tab.tally(), [250, 1, 0]);
    tab.press(&["past"]);
    assert!(seconds(&tab).into_iter().eq((152..=251).rev()) && tab.lists.has_more);
    (0..3).for_each(|_| _ = tab.send(Intent::ListMore));
    assert!(seconds(&tab).into_iter().eq((1..=251).rev()) && !tab.lists.has_more);
    tab.send(Intent::OpenPast(250));
    tab.reload();
    assert_eq!(tab.table(), TableKind::Past);
}

#[test]
fn a_round_that_ends_as_the_page_closes_is_kept() {
    let (browser, mut tab) = duel();
    tab.is_slow = true;
    tab.play_round(&X_WINS);
    tab.play_round(&DRAWN);
    tab.play_round(&[4]);
    tab.press(&["new-game"]);
    assert_eq!((tab.tally(), browser.database.rows.borrow().len()), ([1, 1, 0], 0));
    let mut next = Tab::open(&browser);
    assert_eq!((next.tally(), next.unfinished()), ([1, 1, 0], vec!["b2".into()]));
    assert_eq!(browser.keys(OUTBOX_PREFIX), [""; 0]);
}

#[test]
fn totals_that_come_late_take_back_neither_a_round_nor_a_reset() {
    let later: [(fn(&mut Tab), _); 2] = [
        (|tab| tab.play_round(&DRAWN), [1, 1, 0]),
        (|tab| _ = tab.press(&["reset-everything", "confirm"]), [0; 3]),
    ];
    for (meanwhile, tally) in later {
        let (browser, mut tab) = duel();
        tab.play_round(&X_WINS);
        tab.is_slow = true;
        let findings = at_once(tab.archive.errand(&tab).run(browser.database.open()));
        meanwhile(&mut tab);
        tab.send(News::Journal(Box::new(findings)));
        assert_eq!(tab.tally(), tally);
    }
}

#[test]
fn the_totals_can_be_thrown_away() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    let totals = browser.database.totals.borrow().clone();
    for cached in [None, Some(vec![]), Some(vec![2, 0, 0, 0, 0]), Some(vec![1, 9, 9])] {
        browser.database.totals.replace(cached);
        tab.reload();
        assert_eq!((tab.tally(), &*browser.database.totals.borrow()), ([1, 0, 0], &totals));
    }
}

#[test]
fn a_damaged_record_is_told_of_and_set_aside_when_a_backup_mends_it() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    tab.play_round(&DRAWN);
    let file = tab.export();
    for row in browser.database.rows.borrow_mut().values_mut() {
        row.text = row.text.replace("a1,a2,b1", "a1,a1,b1");
    }
    let listed = tab.listed();
    assert_eq!((listed.past.len(), listed.damaged), (1, 1));
    assert_eq!(tab.export().matches("\"round\"").count(), 1);
    tab.restore(&file);
    assert_eq!((tab.tally(), tab.listed().damaged), ([1, 1, 0], 0));
    assert!(browser.database.rows.borrow().values().any(|row| row.text.contains("a1,a1")));

    browser.database.rows.borrow_mut().values_mut().for_each(|row| row.text.clear());
    browser.database.totals.take();
    tab.reload();
    assert!(
        tab.notes()
            .ends_with("Some of your stored rounds or results are damaged, and can't be read.")
    );
}

#[test]
fn a_record_from_a_newer_release_waits_in_the_outbox() {
    let (browser, mut tab) = duel();
    let key = format!("{OUTBOX_PREFIX}0-1");
    browser.storage().set(&key, &Record::Practised(3).write().replace(":1,", ":2,")).unwrap();
    tab.play_round(&X_WINS);
    assert_eq!((browser.keys(OUTBOX_PREFIX), tab.puzzles.record.practice_solved()), (vec![key], 0));
}

#[test]
fn with_the_database_full_the_player_is_told_once_and_nothing_is_lost() {
    let (browser, mut tab) = duel();
    (0..3).for_each(|_| tab.play_round(&X_WINS));
    browser.database.is_full.set(true);
    tab.play_round(&DRAWN);
    assert!(tab.notes().ends_with(AT_RISK));
    tab.play_round(&DRAWN);
    assert!(!tab.notes().contains(AT_RISK));
    for is_full in [true, false] {
        browser.database.is_full.set(is_full);
        tab.reload();
        assert_eq!((tab.tally(), tab.listed().past.len()), ([3, 2, 0], 5));
    }
    assert_eq!(browser.keys(OUTBOX_PREFIX), [""; 0]);
}

#[test]
fn a_database_that_cannot_be_opened_takes_no_score_away_and_makes_no_short_backup() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    browser.database.is_blocked.set(true);
    tab.play_round(&DRAWN);
    assert_eq!(tab.tally(), [1, 1, 0]);
    assert_eq!(at_once(tab.archive.errand(&tab).export(browser.database.open())), None);
    tab.reload();
    assert!(tab.notes().ends_with(AT_RISK));
    browser.database.is_blocked.set(false);
    tab.reload();
    assert_eq!(tab.tally(), [1, 1, 0]);
}

#[test]
fn a_browser_that_never_has_a_database_keeps_everything_in_the_outbox() {
    let (browser, mut tab) = duel();
    browser.database.is_blocked.set(true);
    (0..2).for_each(|_| tab.play_round(&X_WINS));
    tab.reload();
    assert_eq!((tab.tally(), tab.listed().past.len()), ([2, 0, 0], 2));
    assert_eq!(duel().1.restore(&tab.export()), "Restored. New: 2 rounds.");
}

#[test]
fn with_the_outbox_full_rounds_still_reach_the_journal() {
    let (browser, mut tab) = duel();
    (0..20).for_each(|_| tab.play_round(&X_WINS));
    browser.fill(0);
    (0..5).for_each(|_| tab.play_round(&DRAWN));
    let mut fresh = Tab::open(&browser);
    assert_eq!((fresh.tally(), fresh.listed().past.len()), ([20, 5, 0], 25));
}

#[test]
fn with_no_storage_at_all_the_tally_still_adds_up() {
    let browser = Browser::new();
    browser.quota.set(Some(0));
    browser.database.is_blocked.set(true);
    let mut tab = Tab::open(&browser);
    assert!(tab.page.notes().starts_with("Storage is blocked or full."));
    tab.change(TWO_PLAYERS);
    (0..2).for_each(|_| tab.play_round(&X_WINS));
    assert!(!tab.notes().contains("Storage"));
    assert_eq!((tab.tally(), tab.listed().past.len()), ([2, 0, 0], 2));
    tab.press(&["reset-everything", "confirm"]);
    assert_eq!(tab.tally(), [0; 3]);
}

#[test]
fn a_reset_holds_though_the_page_closes_at_once_or_the_clock_is_set_back() {
    let (browser, mut tab) = duel();
    for now in [9000, 0] {
        tab.play_round(&X_WINS);
        browser.now.set(now);
        tab.is_slow = true;
        tab.press(&["reset-everything", "confirm"]);
        tab = Tab::open(&browser);
        assert_eq!(tab.tally(), [0; 3]);
    }
}

#[test]
fn losing_the_save_and_the_mark_of_a_reset_loses_no_round() {
    let (browser, mut tab) = duel();
    tab.press(&["reset-everything", "confirm"]);
    tab.play_round(&X_WINS);
    [KEY, RESET_KEY].into_iter().for_each(|key| browser.storage().remove(key));
    tab.reload();
    tab.change(TWO_PLAYERS);
    tab.play_round(&DRAWN);
    assert_eq!(Tab::open(&browser).tally(), [1, 1, 0]);
}

#[test]
fn a_save_that_speaks_of_a_reset_which_never_was_wipes_nothing() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    let save = browser.items()[KEY].replace("\"reset\":0", "\"reset\":7");
    browser.storage().set(KEY, &save).unwrap();
    tab.reload();
    tab.play_round(&DRAWN);
    assert_eq!(Tab::open(&browser).tally(), [1, 1, 0]);
}

#[test]
fn a_damaged_save_that_fills_storage_is_cut_down_so_that_saving_goes_on() {
    let huge = format!("x{}", "é".repeat(2_500_000));
    for spare in [0, 100, 1000] {
        let browser = Browser::new();
        browser.storage().set(KEY, &huge).unwrap();
        browser.fill(spare);
        let mut tab = Tab::open(&browser);
        tab.change(TWO_PLAYERS);
        tab.play_round(&DRAWN);
        tab.play_round(&X_WINS);
        assert_eq!(Tab::open(&browser).says(), "X wins!");
        assert!(spare == 1000 || browser.items()[DAMAGED_KEY] == huge[..MAX_LENGTH - 1]);
    }
}

#[test]
fn with_storage_full_the_game_plays_on_and_says_so_once_but_past_a_refusal() {
    let (browser, mut tab) = duel();
    browser.quota.set(Some(0));
    tab.play(&[4, 4]);
    assert!(
        tab.notes().starts_with("Storage is blocked or full.") && tab.notes().ends_with("taken.")
    );
    tab.play(&[0]);
    assert_eq!((tab.notes().as_str(), tab.moves().as_str()), ("", "b2,a1"));
}

#[test]
fn a_database_that_the_browser_has_emptied_is_told_of_once() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    tab.press(&["new-game"]);
    _ = (browser.database.rows.take(), browser.database.totals.take());
    for told in ["Your saved game was damaged. Lost: scores.", ""] {
        tab.reload();
        assert_eq!(tab.notes(), told);
    }
}
