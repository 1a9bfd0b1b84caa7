//! The backup file.

use serde_json::Value;
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::saving::{KEY, MAX_BACKUP_LENGTH, Storage};
use tic_tac_toe::state::{BestOf, Intent, Setting, Theme};

use super::page::{DRAWN, Driver, TWO_PLAYERS, X_WINS};
use super::puzzles::{MONDAY, on_monday, solve};
use super::tab::{Tab, duel};

// Never edit these: every later release must open them.
const VERSION_1: &str = include_str!("../../fixtures/backup-v1.json");
const VERSION_2: &str = include_str!("../../fixtures/backup-v2.json");
const LIVE_RECORD: &str = include_str!("../../fixtures/live-record-v2.json");
const LIVE_KEY: &str = "tic-tac-toe-live-game-abc";

/// A file as editors and mail programs save it again.
fn saved_again(text: &str) -> Vec<String> {
    let indented = format!("{:#}", serde_json::from_str::<Value>(text).unwrap());
    let wrapped = |line: &str| {
        Vec::from_iter(line.as_bytes().chunks(76).map(String::from_utf8_lossy)).join("\r\n")
    };
    vec![
        text.into(),
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.lines().map(str::trim).collect(),
        text.lines().map(wrapped).collect::<Vec<_>>().join("\r\n"),
        format!("Here it is:\n\n{text}\n-- \nSent from my phone\n"),
        indented.replace("  ", "\t"),
    ]
}

#[test]
fn a_backup_of_version_1_brings_back_everything_however_it_was_saved_again() {
    for text in saved_again(VERSION_1) {
        let mut tab = Tab::open(&on_monday(None));
        assert_eq!(
            tab.restore(&text),
            "Restored. New: 2 rounds, 1 puzzle, 1 live game, settings. Unfinished games are in Past rounds."
        );
        tab.reload();
        tab.change(TWO_PLAYERS);
        assert_eq!((tab.tally(), tab.puzzles.record.streak(MONDAY)), ([1, 1, 0], 1));
        assert_eq!(
            (tab.profile.my_name().unwrap().as_str(), tab.settings.preferences.theme),
            ("Zoë 🙂", Theme::Dark)
        );
        assert_eq!((tab.listed().past.len(), tab.unfinished()), (2, vec!["b2".to_owned()]));
        assert_eq!(tab.shared.get(LIVE_KEY).unwrap(), LIVE_RECORD);
        assert_eq!(tab.restore(&text), "Restored. The file had nothing new.");
    }
}

/// It has every kind of record.
fn well_used() -> Tab {
    let browser = on_monday(Some(include_str!("../../fixtures/puzzles-v1.json")));
    browser.storage().set(KEY, include_str!("../../fixtures/save-v3.json")).unwrap();
    browser.now.set(1_801_483_200_000);
    let mut tab = Tab::open(&browser);
    tab.change(Setting::BestOf(BestOf::Five));
    tab.rename(Mark::X, "Mary Ann");
    for (id, cells) in [(8, &X_WINS[..]), (17, &DRAWN), (29, &[4])] {
        tab.play_round(&[]);
        browser.throws.set(id);
        tab.play(cells);
    }
    tab.press(&["puzzle"]);
    solve(&mut tab);
    tab.visit("#practice=misere-1-2");
    solve(&mut tab);
    tab.press(&["leave-shared"]);
    tab.send(Intent::Rename(None, "Zoë 🙂".into()));
    tab.shared.set(LIVE_KEY, LIVE_RECORD).unwrap();
    tab
}

#[test]
fn a_backup_is_written_as_it_was_released() {
    let text = well_used().export();
    assert!(text.is_ascii() && !text.contains(' '));
    assert_eq!(text, VERSION_2);
}

#[test]
fn a_backup_of_version_2_brings_back_everything_however_it_was_saved_again() {
    let mut original = well_used();
    for text in saved_again(VERSION_2) {
        let mut tab = Tab::open(&on_monday(None));
        assert_eq!(
            tab.restore(&text),
            "Restored. New: 4 rounds, 22 puzzles, 1 live game, settings. Unfinished games are in Past rounds."
        );
        tab.take_up(0);
        assert_eq!(
            (&tab.scores, &tab.puzzles, tab.own_game()),
            (&original.scores, &original.puzzles, original.own_game())
        );
        assert_eq!((tab.listed(), tab.export()), (original.listed(), VERSION_2.into()));
    }
}

#[test]
fn a_wrong_cut_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    let stored = || (browser.items(), browser.database.rows.borrow().clone());
    let before = stored();
    let mut cases = vec![
        (String::new(), "not a backup"),
        (tab.shared.get(KEY).unwrap(), "not a backup"),
        ("\u{89}PNG".into(), "not a backup"),
        (r#"{"format":"tic-tac-toe-backup","version":3,"records":[7]}"#.into(), "newer version"),
        (VERSION_1.replace("\"wins\": 0", "\"wins\": -1"), "damaged"),
        (VERSION_2.replace("\"practised\":12", "\"practised\":-1"), "damaged"),
        (VERSION_2.to_owned() + &" ".repeat(MAX_BACKUP_LENGTH), "over 100 MB"),
    ];
    for file in [VERSION_1, VERSION_2] {
        cases.push((file.replace("a1,a2", "a1,a1"), "damaged"));
        cases.push((file.replace(LIVE_KEY, "another-sites-key"), "damaged"));
        cases.extend((40..file.len() - 2).step_by(97).map(|end| (file[..end].into(), "cut short")));
    }
    for (text, cause) in cases {
        let told = tab.restore(&text);
        assert!(
            told.contains(cause) && told.ends_with("Nothing was changed."),
            "{told} {:.60}",
            text
        );
        assert_eq!((stored(), tab.tally()), (before.clone(), [1, 0, 0]));
    }
}

#[test]
fn with_no_room_the_player_is_told_and_loses_nothing_and_another_try_adds_the_rest() {
    for is_database in [true, false] {
        let (browser, mut tab) = duel();
        (0..5).for_each(|_| tab.play_round(&X_WINS));
        browser.database.is_full.set(is_database);
        browser.fill(200);
        assert!(tab.restore(VERSION_2).contains("wasn't restored whole"));
        tab.reload();
        assert_eq!(
            (tab.tally(), tab.listed().past.len()),
            ([5, 0, 0], if is_database { 5 } else { 7 })
        );
        browser.database.is_full.set(false);
        browser.quota.set(None);
        assert!(tab.restore(VERSION_2).contains("1 live game"));
        assert_eq!(tab.listed().past.len(), 7);
    }
}

#[test]
fn nothing_is_restored_beside_a_newer_save() {
    let mut tab = Tab::with_save("{\"version\":4}");
    assert!(tab.restore(VERSION_2).contains("newer version"));
    assert!(tab.shared.browser.database.rows.borrow().is_empty());
}
