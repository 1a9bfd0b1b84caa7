//! Backups, and merging them in any order.

use std::collections::BTreeSet;

use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::Action::{Confirm, LeaveShared, NewGame, Puzzle, ResetEverything};
use tic_tac_toe::state::saving::{KEY, LEDGER_KEY, MAX_BACKUP_LENGTH, Storage};
use tic_tac_toe::state::{BadBackup, Intent, News, Setting, Theme};

use super::browser::Browser;
use super::page::{DRAWN, Driver, O_WINS, TWO_PLAYERS, X_WINS};
use super::puzzles::{MONDAY, solve};
use super::tab::{Tab, duel};

const VERSION_1: &str = include_str!("../../fixtures/backup-v1.json");
const LEDGER: &str = include_str!("../../fixtures/restored-v1.json");
const LIVE_RECORD: &str = include_str!("../../fixtures/live-record-v2.json");
const LIVE_KEY: &str = "tic-tac-toe-live-game-abc";

fn export(tab: &mut Tab) -> String {
    tab.listen();
    tab.archive.export(&tab.page.puzzles.record, tab.shared.browser.chance())
}

fn restore(tab: &mut Tab, text: &str) -> Result<(), BadBackup> {
    tab.listen();
    let result = tab.archive.restore(text);
    tab.send(News::Restored(result));
    result
}

fn fresh() -> Tab {
    let browser = Browser::new();
    browser.today.set(MONDAY);
    Tab::open(&browser)
}

#[test]
fn a_released_backup_brings_back_everything_however_it_was_saved_again() {
    let one_line: String = VERSION_1.lines().map(str::trim).collect();
    for text in [
        VERSION_1,
        &format!("\u{feff}{VERSION_1}"),
        &VERSION_1.replace('\n', "\r\n"),
        &VERSION_1.replace("  ", "\t"),
        &one_line,
    ] {
        let mut tab = fresh();
        assert_eq!(restore(&mut tab, text), Ok(()));
        tab.reload();
        tab.change(TWO_PLAYERS);
        assert_eq!((tab.tally(), tab.puzzles.record.streak(MONDAY)), ([1, 1, 0], 1));
        assert_eq!(
            (tab.profile.my_name().unwrap().as_str(), tab.settings.preferences.theme),
            ("Zoë 🙂", Theme::Dark)
        );
        assert_eq!((tab.listed().past.len(), tab.unfinished()), (2, vec!["b2".to_owned()]));
        assert_eq!(tab.shared.get(LIVE_KEY).unwrap(), LIVE_RECORD);
        assert_eq!(tab.shared.get(LEDGER_KEY).unwrap(), LEDGER);
    }
}

#[test]
fn a_backup_is_written_as_it_was_released() {
    let mut tab = fresh();
    tab.change(TWO_PLAYERS);
    tab.change(Setting::Theme(Theme::Dark));
    tab.send(Intent::Rename(None, "Zoë 🙂".into()));
    tab.send(Intent::Rename(Some(Mark::X), "Zed".into()));
    tab.play_round(&X_WINS);
    tab.play_round(&DRAWN);
    tab.play_round(&[4]);
    tab.press(&[Puzzle]);
    tab.think();
    solve(&mut tab);
    tab.press(&[LeaveShared]);
    tab.shared.set(LIVE_KEY, LIVE_RECORD).unwrap();
    let text = export(&mut tab);
    assert!(text.is_ascii());
    assert_eq!(text, VERSION_1);
}

#[test]
fn a_wrong_cut_newer_or_huge_file_is_refused_with_its_cause_and_changes_nothing() {
    let (browser, mut tab) = duel();
    tab.play_round(&X_WINS);
    let (before, save) = (browser.items(), tab.shared.get(KEY).unwrap());
    let mut cases = vec![
        (String::new(), BadBackup::Foreign),
        (save, BadBackup::Foreign),
        ("\u{89}PNG".into(), BadBackup::Foreign),
        (VERSION_1.replacen("\"version\": 1", "\"version\": 2", 1), BadBackup::Newer),
        (VERSION_1.replace("\"wins\": 0", "\"wins\": -1"), BadBackup::Damaged),
        (VERSION_1.replace("a1,a2", "a1,a1"), BadBackup::Damaged),
        (VERSION_1.replace(LIVE_KEY, "another-sites-key"), BadBackup::Damaged),
        (VERSION_1.to_owned() + &" ".repeat(MAX_BACKUP_LENGTH), BadBackup::TooLarge),
    ];
    cases.extend(
        (40..VERSION_1.len() - 1)
            .step_by(97)
            .map(|end| (VERSION_1[..end].into(), BadBackup::Damaged)),
    );
    for (text, cause) in cases {
        assert_eq!(restore(&mut tab, &text), Err(cause), "{}", &text[..text.len().min(60)]);
        assert!(tab.notes().ends_with("Nothing was changed."));
        assert_eq!(browser.items(), before);
    }
}

#[test]
fn scores_from_a_backup_that_cannot_be_read_are_left_alone_and_told_of() {
    for (ledger, result) in [("{", Ok(())), (r#"{"version":2}"#, Err(BadBackup::StoredIsNewer))] {
        let browser = Browser::new();
        browser.storage().set(LEDGER_KEY, ledger).unwrap();
        let mut tab = Tab::open(&browser);
        assert!(tab.notes().contains("restored from a backup can't be read"));
        assert_eq!(restore(&mut tab, VERSION_1), result);
        assert!(browser.items().values().any(|text| text == ledger));
    }
}

/// Each round by its number and which count it adds to, and each day whose puzzle is solved.
type Known = (BTreeSet<(usize, usize)>, BTreeSet<Day>);

#[test]
fn three_browsers_with_resets_count_each_round_once_whatever_is_restored_where() {
    let mut restores = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let mut browsers = [0, 1, 2].map(|number| {
            let (browser, tab) = duel();
            (0..number * 100_000).for_each(|_| _ = browser.chance());
            (tab, Known::default())
        });
        let mut files: Vec<(String, Known)> = Vec::new();
        for step in 0..40 {
            let (tab, known) = &mut browsers[rng.usize(..3)];
            match rng.u8(..12) {
                0..=3 => {
                    let column = rng.usize(..3);
                    tab.play_round([&X_WINS[..], &DRAWN, &O_WINS][column]);
                    known.0.insert((step, column));
                }
                4 if seed % 10 == 0 => {
                    let day = Day(MONDAY.0 + 35 * rng.i32(0..3));
                    tab.shared.browser.today.set(day);
                    tab.press(&[Puzzle]);
                    tab.think();
                    solve(tab);
                    tab.press(&[NewGame, LeaveShared]);
                    known.1.insert(day);
                }
                5 => {
                    tab.press(&[ResetEverything, Confirm]);
                    *known = Known::default();
                }
                6 => tab.reload(),
                7..=8 => files.push((export(tab), known.clone())),
                _ => {
                    let Some((text, theirs)) = rng.choice(&files) else { continue };
                    assert_eq!(restore(tab, text), Ok(()));
                    known.0.extend(&theirs.0);
                    known.1.extend(&theirs.1);
                    restores += 1;
                }
            }
            let count = |column| known.0.iter().filter(|round| round.1 == column).count() as u32;
            assert_eq!(tab.tally(), [0, 1, 2].map(count), "seed {seed}, step {step}");
            assert_eq!(tab.listed().past.len(), known.0.len(), "seed {seed}, step {step}");
            let days = (0..3).map(|cycle| Day(MONDAY.0 + 35 * cycle));
            assert_eq!(
                days.filter(|&day| tab.puzzles.record.daily.is_solved(day))
                    .collect::<BTreeSet<_>>(),
                known.1
            );
        }
    }
    assert!(restores > 300, "{restores}");
}
