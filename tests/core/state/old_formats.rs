//! What was stored before there was a journal. Never edit the fixtures: every later release must open them.

use serde_json::Value;
use tic_tac_toe::engine::Day;
use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::saving::{KEY, RESET_KEY, Storage};
use tic_tac_toe::state::{PuzzleId, PuzzleRecord, PuzzleResult, Warning};

use super::browser::Browser;
use super::old_release::{OldRound, backup, name_browser};
use super::page::{DRAWN, Driver, TWO_PLAYERS, X_WINS};
use super::puzzles::{MONDAY, on_monday};
use super::saves::{MID_MATCH, VERSION_2 as SAVE_2};
use super::tab::{Tab, duel, other_duel};

const PUZZLES_1: &str = include_str!("../../fixtures/puzzles-v1.json");
const PUZZLES_2: &str = include_str!("../../fixtures/puzzles-v2.json");
const LEDGER: &str = include_str!("../../fixtures/restored-v1.json");
const RESULT: &str = include_str!("../../fixtures/result-v1.json");
const RESULT_KEY: &str = "tic-tac-toe-result-18446744073709551557";

/// Wins by Ann, with these identities.
fn wins(ids: std::ops::Range<u64>) -> Vec<OldRound> {
    ids.map(|id| OldRound { id: 1_000_000 + id, at: id, names: ["Ann", "Ben"], column: 0 })
        .collect()
}

fn after_playing(rounds: &[OldRound]) -> std::rc::Rc<Browser> {
    let browser = Browser::new();
    let storage = browser.storage();
    rounds.iter().for_each(|round| round.play(&storage, 100));
    browser
}

#[test]
fn counts_become_a_balance_and_a_backup_from_the_same_browser_doubles_nothing() {
    let rounds = wins(0..320);
    let browser = after_playing(&rounds);
    name_browser(&browser.storage(), "a");
    let mut tab = Tab::open(&browser);
    assert_eq!((tab.tally(), tab.listed().past.len()), ([320, 0, 0], 100));
    tab.play_round(&X_WINS);
    for played in [50, 320, 150, 250] {
        tab.restore(&backup(&[("a", &rounds[..played])], 100));
        assert_eq!(tab.tally(), [321, 0, 0], "{played}");
    }
    let (_, mut other) = other_duel(1);
    other.restore(&backup(&[("a", &rounds[..150])], 100));
    other.restore(&tab.export());
    assert_eq!(other.tally(), [321, 0, 0]);
}

#[test]
fn a_file_with_several_browsers_counts_each_once() {
    let (a, b) = (wins(0..3), wins(3..8));
    let browser = after_playing(&a);
    name_browser(&browser.storage(), "a");
    let mut tab = Tab::open(&browser);
    for file in [backup(&[("a", &a), ("b", &b)], 100), backup(&[("b", &b)], 100)] {
        tab.restore(&file);
        assert_eq!((tab.tally(), tab.listed().past.len()), ([8, 0, 0], 8));
    }
}

#[test]
fn an_old_profile_that_was_copied_counts_once_before_or_after_its_first_backup() {
    let rounds = wins(0..2);
    let mut copy = Tab::open(&after_playing(&rounds));
    copy.restore(&backup(&[("named-later", &rounds)], 100));
    assert_eq!(copy.tally(), [2, 0, 0]);

    let [a, b] = [wins(2..4), wins(4..5)].map(|more| [rounds.clone(), more].concat());
    let browser = after_playing(&b);
    name_browser(&browser.storage(), "a");
    let mut copy = Tab::open(&browser);
    copy.restore(&backup(&[("a", &a)], 100));
    assert_eq!(copy.tally(), [5, 0, 0]);

    let mut copy = Tab::with_save(MID_MATCH);
    copy.restore(&Tab::with_save(MID_MATCH).export());
    assert_eq!(copy.tally(), [1, 0, 0]);
}

#[test]
fn a_tab_of_the_last_release_can_play_on_beside_this_one_and_reset() {
    let rounds = wins(0..130);
    let browser = after_playing(&rounds[..120]);
    let mut tab = Tab::open(&browser);
    for (count, round) in (1..).zip(&rounds[120..]) {
        tab.play_round(&DRAWN);
        round.play(&browser.storage(), 100);
        assert_eq!(tab.tally(), [120 + count, count, 0]);
    }
    // The save is one that it can read, and its backup is of the same browser.
    let stored = |key| serde_json::from_str::<Value>(&browser.items()[key]).unwrap();
    assert_eq!(
        (&stored(KEY)["version"], &stored(KEY)["tallies"][0]["wins"]),
        (&3.into(), &130.into())
    );
    tab.restore(&backup(
        &[(stored("tic-tac-toe-restored")["origin"].as_str().unwrap(), &rounds)],
        100,
    ));
    assert_eq!(tab.tally(), [130, 10, 0]);

    browser.storage().set(RESET_KEY, "99000").unwrap();
    assert_eq!((tab.tally(), tab.listed().past.len()), ([0; 3], 0));
}

#[test]
fn old_counts_do_not_come_back_after_a_reset() {
    let mut tab = Tab::open(&after_playing(&wins(0..5)));
    tab.press(&["reset-everything", "confirm"]);
    tab.reload();
    assert_eq!((tab.tally(), tab.listed().past.len()), ([0; 3], 0));
}

#[test]
fn tallies_under_two_spellings_of_one_name_are_added() {
    let round = |id, name| OldRound { id, at: id, names: [name, "Ben"], column: 0 };
    let browser = Browser::new();
    let rounds = [round(1, "Émile"), round(2, "émile"), round(3, "émile")];
    rounds.iter().for_each(|round| round.play(&browser.storage(), 1));
    assert_eq!(Tab::open(&browser).tally(), [3, 0, 0]);
}

#[test]
fn seven_hundred_tallies_are_restored_and_read_again() {
    let name = |number: u64| &*format!("Player {number}").leak();
    let rounds: Vec<_> = (0..700)
        .map(|id| OldRound { id: 1000 + id, at: id, names: [name(id), "Ben"], column: 0 })
        .collect();
    let (_, mut tab) = duel();
    assert_eq!(
        tab.restore(&backup(&[("a", &rounds)], 100)),
        "Restored. New: 700 rounds, settings."
    );
    tab.reload();
    assert_eq!((tab.notes().as_str(), tab.scores.rounds(Game::Classic, true)), ("", 700));
}

#[test]
fn a_version_1_result_is_listed_and_counted() {
    let (browser, mut tab) = duel();
    browser.storage().set(RESULT_KEY, RESULT).unwrap();
    assert_eq!(tab.tally(), [1, 0, 0]);
    let [round] = &tab.listed().past[..] else { panic!() };
    assert_eq!(
        (round.game.history.at, round.game.settings.game),
        (1_798_761_600_000, Game::Classic)
    );
    assert_eq!(round.game.history.round.notation(), "a1,a2,b1,b2,c1");
}

#[test]
fn a_nameless_result_of_a_version_2_save_is_listed_with_its_match_and_counted_once() {
    let browser = Browser::new();
    browser.storage().set(KEY, SAVE_2).unwrap();
    let text = include_str!("../../fixtures/result-v1-in-a-match.json");
    browser.storage().set("tic-tac-toe-result-3098041952", text).unwrap();
    let mut tab = Tab::open(&browser);
    let [round] = &tab.listed().past[..] else { panic!() };
    assert_eq!(round.game.series.results(), [Outcome::Win(Mark::X)]);
    assert_eq!(
        (tab.tally(), tab.scores.all_rounds(), tab.moves().as_str()),
        ([1, 0, 0], 1, "b2,a1,c3")
    );
}

#[test]
fn a_damaged_result_is_left_alone_and_told_of_once() {
    for text in [
        RESULT[..100].into(),
        RESULT.replace("\"version\":1", "\"version\":2"),
        RESULT.replace("a1,a2", "a1,a1"),
    ] {
        let (browser, mut tab) = duel();
        browser.storage().set(RESULT_KEY, &text).unwrap();
        assert_eq!(
            (tab.tally(), &tab.messages.warnings[..]),
            ([0; 3], &[Warning::DamagedRecords][..])
        );
        tab.reload();
        assert_eq!((tab.notes().as_str(), &browser.items()[RESULT_KEY]), ("", &text));
    }
}

#[test]
fn a_save_that_has_lost_its_list_does_not_count_results_again() {
    let cut: fn(&str) -> String =
        |save| format!("{}}}", &save[..save.find(",\"version\"").unwrap()]);
    for damage in [|save: &str| save.replace("\"added\":[", "\"added\":[7,"), cut] {
        let browser = after_playing(&wins(0..3));
        browser.storage().set(KEY, &damage(&browser.items()[KEY])).unwrap();
        let mut tab = Tab::open(&browser);
        tab.play_round(&DRAWN);
        assert_eq!(Tab::open(&browser).tally(), [3, 1, 0]);
    }
}

#[test]
fn scores_that_were_restored_count_and_if_they_are_damaged_the_player_is_told() {
    for (ledger, tally) in [(LEDGER, [1, 1, 0]), ("{", [0; 3]), (r#"{"version":2}"#, [0; 3])] {
        let browser = Browser::new();
        browser.storage().set("tic-tac-toe-restored", ledger).unwrap();
        let mut tab = Tab::open(&browser);
        assert_eq!(tab.notes().contains("restored from a backup can't be read"), ledger != LEDGER);
        tab.change(TWO_PLAYERS);
        tab.rename(Mark::X, "Zed");
        assert_eq!(
            (tab.tally(), browser.items()["tic-tac-toe-restored"].as_str()),
            (tally, ledger)
        );
    }
}

/// With whether it was whole.
fn puzzles(text: &str) -> (PuzzleRecord, bool) {
    let tab = Tab::open(&on_monday(Some(text)));
    (tab.puzzles.record.clone(), tab.messages.warnings.is_empty())
}

fn daily(record: &PuzzleRecord, day: i32) -> PuzzleResult {
    record.result(PuzzleId::Daily(Day(day)))
}

#[test]
fn puzzle_record_1_opens_whole() {
    let (record, is_whole) = puzzles(PUZZLES_1);
    assert_eq!(
        (record.streak(MONDAY), record.best_streak(), record.practice_solved(), is_whole),
        (3, 4, 12, true)
    );
    assert!(
        daily(&record, 20_845).is_solved
            && !record.is_kept(Day(20_845))
            && !daily(&record, 20_846).is_solved
    );
    let (missed, _) =
        puzzles(&PUZZLES_1.replace("]}", r#"],"missed":[{"first":20848,"last":20850}]}"#));
    assert_eq!([20_847, 20_848, 20_850].map(|day| daily(&missed, day).misses), [0, 1, 1]);
}

#[test]
fn puzzle_record_2_opens_whole() {
    let (record, is_whole) = puzzles(PUZZLES_2);
    let solved = PuzzleResult {
        misses: 4,
        is_solved: true,
        was_opened: true,
        is_on_time: true,
        ..PuzzleResult::default()
    };
    assert_eq!((daily(&record, 20_850), record.streak(MONDAY), is_whole), (solved, 4, true));
}

#[test]
fn damage_to_one_entry_of_it_costs_only_that_entry() {
    let state = |text: String| {
        let (record, is_whole) = puzzles(&text);
        assert!(!is_whole, "{text}");
        (record.practice_solved(), record.streak(Day(20_843)), record.streak(Day(20_849)))
    };
    for bad in ["null", "\"x\"", "1.5", "[]", "99999999999"] {
        assert_eq!(state(PUZZLES_1.replace("20840", bad)), (12, 0, 3), "{bad}");
        assert_eq!(state(PUZZLES_1.replace("12", bad)), (0, 4, 3), "{bad}");
    }
    assert_eq!(state(PUZZLES_1.replace("20840", "20844")), (12, 0, 3));
    assert_eq!(state(PUZZLES_1.replace("20840", "-2147483648")), (12, 0, 3));
    assert_eq!(state(PUZZLES_1.replace("\"version\":1,", "")), (12, 4, 3));
    assert_eq!(state(PUZZLES_1.replace("20845,", "2\0é")), (12, 4, 3));
    assert_eq!(state(PUZZLES_1.to_owned() + &" ".repeat(200_000)), (12, 4, 3));
}

#[test]
fn one_that_is_cut_anywhere_keeps_every_streak_before_the_cut() {
    for (text, last_day) in [(PUZZLES_1, "20849}"), (PUZZLES_2, "20850}")] {
        let (streak, whole_from) =
            (puzzles(text).0.streak(Day(20_849)), text.find(last_day).unwrap() + 6);
        for end in 0..text.len() {
            let (record, is_whole) = puzzles(&text[..end]);
            let expected = if end >= whole_from { streak } else { 0 };
            assert_eq!((record.streak(Day(20_849)), is_whole), (expected, false), "{end}");
        }
    }
}

#[test]
fn moves_that_a_tab_of_the_last_release_takes_back_stay_so() {
    let (browser, mut tab) = duel();
    tab.play(&[4, 0, 8]);
    tab.reload();
    let mut save: Value = serde_json::from_str(&browser.items()[KEY]).unwrap();
    (save["table"]["moves"], save["table"]["view"]) = ("c1".into(), 1.into());
    save["table"].as_object_mut().unwrap().remove("at");
    browser.storage().set(KEY, &save.to_string()).unwrap();
    tab.reload();
    assert_eq!(tab.moves(), "c1");
}

#[test]
fn a_copy_of_a_finished_table_does_not_give_its_round_another_time() {
    let (browser, mut tab) = duel();
    browser.storage().set(RESULT_KEY, RESULT).unwrap();
    let copy = RESULT.replace("1798761600000", "1");
    browser.storage().set(&RESULT_KEY.replace("result", "table"), &copy).unwrap();
    assert_eq!((tab.tally(), tab.listed().past[0].game.history.at), ([1, 0, 0], 1_798_761_600_000));
}
