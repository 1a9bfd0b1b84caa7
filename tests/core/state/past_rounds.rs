//! The entries beside the save: their limits, their damage, and storage that is full.

use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::Action::{Confirm, ResetEverything, Undo};
use tic_tac_toe::state::saving::{
    BACKUP_KEY, KEY, MAX_ENTRY_LENGTH, MAX_LENGTH, MAX_PAST_ROUNDS, Storage,
};
use tic_tac_toe::strings;

use super::browser::Browser;
use super::page::{DRAWN, Driver, O_WINS, TWO_PLAYERS, X_WINS};
use super::tab::{Tab, duel};

const RESULTS: &str = "tic-tac-toe-result-";
// Never edit it: every later release must open it.
const RESULT: &str = include_str!("../../fixtures/result-v1.json");
const RESULT_KEY: &str = "tic-tac-toe-result-18446744073709551557";

fn seconds(tab: &mut Tab) -> Vec<u64> {
    tab.listed().past.iter().map(|round| round.at / 1000).collect()
}

fn used(browser: &Browser) -> usize {
    browser.items().iter().map(|(key, text)| key.len() + text.len()).sum()
}

#[test]
fn past_rounds_of_all_tabs_are_listed_newest_first_as_they_ended() {
    let (browser, mut first) = duel();
    let mut second = Tab::open(&browser);
    first.play_round(&X_WINS);
    second.play_round(&DRAWN);
    first.play_round(&O_WINS);
    first.press(&[Undo]);
    first.play(&[7]);
    let outcomes = second.listed().past.into_iter().map(|round| round.game.history.outcome());
    assert!(outcomes.eq([Outcome::Win(Mark::O), Outcome::Draw, Outcome::Win(Mark::X)].map(Some)));
}

#[test]
fn a_version_1_result_is_listed_and_counted() {
    let (browser, mut tab) = duel();
    browser.storage().set(RESULT_KEY, RESULT).unwrap();
    assert_eq!(tab.tally(), [1, 0, 0]);
    let [round] = &tab.listed().past[..] else { panic!() };
    assert_eq!((round.at, round.game.settings.game), (1_798_761_600_000, Game::Classic));
    assert_eq!(round.game.history.round.notation(), "a1,a2,b1,b2,c1");
}

#[test]
fn a_damaged_or_newer_result_is_left_alone_and_the_list_says_so() {
    for text in [
        RESULT[..100].into(),
        RESULT.replace("\"version\":1", "\"version\":2"),
        RESULT.replace("a1,a2", "a1,a1"),
        RESULT.replace("551557", "551558"),
        format!("{RESULT}{}", " ".repeat(MAX_ENTRY_LENGTH)),
    ] {
        let (browser, mut tab) = duel();
        browser.storage().set(RESULT_KEY, &text).unwrap();
        tab.play_round(&DRAWN);
        assert_eq!((tab.tally(), seconds(&mut tab)), ([0, 1, 0], vec![1]));
        assert_eq!(browser.items()[RESULT_KEY], text);
        let words = match text.contains("\"version\":2") {
            true => "1 stored round needs a newer version of the game.",
            false => "1 stored round is damaged, and can't be shown.",
        };
        assert_eq!(strings::unread_rounds(tab.listed().unread), words);
    }
}

#[test]
fn only_the_latest_hundred_stay_and_storage_stops_growing() {
    let (browser, mut tab) = duel();
    (0..250).for_each(|_| tab.play_round(&X_WINS));
    assert!(seconds(&mut tab).into_iter().eq((151..=250).rev()));
    assert_eq!(browser.keys(RESULTS).len(), MAX_PAST_ROUNDS);
    assert_eq!(browser.keys("tic-tac-toe-table-"), [""; 0]);
    assert!(browser.items()[KEY].len() < MAX_LENGTH / 10);
    assert_eq!(Tab::open(&browser).tally(), [250, 0, 0]);
}

#[test]
fn a_result_stays_for_a_minute_however_many_follow() {
    let (browser, mut tab) = duel();
    for _ in 0..120 {
        browser.now.update(|now| now.saturating_sub(900));
        tab.play_round(&X_WINS);
    }
    assert_eq!((browser.keys(RESULTS).len(), seconds(&mut tab).len()), (120, MAX_PAST_ROUNDS));
    browser.now.update(|now| now + 60_000);
    tab.play_round(&X_WINS);
    assert_eq!((browser.keys(RESULTS).len(), tab.tally()), (MAX_PAST_ROUNDS, [121, 0, 0]));
}

#[test]
fn a_save_that_has_lost_its_list_does_not_count_results_again() {
    let cut: fn(&str) -> String = |save| save[..save.find("\"reset\"").unwrap()].into();
    for damage in [cut, |save| save.replace("\"added\":[", "\"added\":[7,")] {
        let (browser, mut tab) = duel();
        tab.play_round(&DRAWN);
        tab.press(&[ResetEverything, Confirm]);
        (0..3).for_each(|_| tab.play_round(&X_WINS));
        browser.storage().set(KEY, &damage(&browser.items()[KEY])).unwrap();
        assert!(Tab::open(&browser).page.notes().contains("damaged"));
        tab.change(TWO_PLAYERS);
        assert_eq!(tab.tally(), [3, 0, 0]);
    }
}

#[test]
fn when_storage_is_full_the_oldest_past_rounds_give_way() {
    let (browser, mut tab) = duel();
    (0..20).for_each(|_| tab.play_round(&X_WINS));
    browser.quota.set(Some(used(&browser)));
    (0..5).for_each(|_| tab.play_round(&DRAWN));
    let mut fresh = Tab::open(&browser);
    assert_eq!((fresh.tally(), fresh.page.says().as_str()), ([20, 5, 0], "It's a draw."));
    let kept = seconds(&mut fresh);
    assert!(
        (5..25).contains(&kept.len()) && kept.iter().copied().eq((1..=25).rev().take(kept.len()))
    );
}

#[test]
fn with_no_storage_at_all_the_tally_still_adds_up() {
    let browser = Browser::new();
    browser.quota.set(Some(0));
    let mut tab = Tab::open(&browser);
    assert!(tab.page.notes().starts_with("Storage is blocked or full."));
    tab.change(TWO_PLAYERS);
    (0..2).for_each(|_| tab.play_round(&X_WINS));
    assert_eq!(tab.tally(), [2, 0, 0]);
}

#[test]
fn a_damaged_save_that_fills_storage_is_cut_down_so_that_saving_goes_on() {
    let huge = format!("x{}", "é".repeat(2_500_000));
    for spare in [0, 100, 1000] {
        let browser = Browser::new();
        browser.storage().set(KEY, &huge).unwrap();
        browser.quota.set(Some(used(&browser) + spare));
        let mut tab = Tab::open(&browser);
        tab.change(TWO_PLAYERS);
        tab.play_round(&X_WINS);
        assert_eq!((Tab::open(&browser).tally(), seconds(&mut tab)), ([1, 0, 0], vec![1]));
        assert!(browser.items()[BACKUP_KEY] == huge[..MAX_LENGTH - 1]);
    }
}

#[test]
fn a_result_that_a_browser_wrote_is_listed_with_its_match() {
    let (browser, mut tab) = duel();
    let text = include_str!("../../fixtures/result-v1-in-a-match.json");
    browser.storage().set("tic-tac-toe-result-3098041952", text).unwrap();
    let [round] = &tab.listed().past[..] else { panic!() };
    assert_eq!(round.game.series.results(), [Outcome::Win(Mark::X)]);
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
