use fastrand::Rng;
use tic_tac_toe::engine::Day;
use tic_tac_toe::state::{FoundRecord, PuzzleRecord, PuzzleResult};

// Never edit these: every later release must open them.
const VERSION_1: &str = include_str!("../../fixtures/puzzles-v1.json");
const VERSION_2: &str = include_str!("../../fixtures/puzzles-v2.json");

fn read(text: &str) -> (PuzzleRecord, bool) {
    match PuzzleRecord::read(text) {
        FoundRecord::Whole(record) => (record, true),
        FoundRecord::Damaged(record) => (record, false),
        FoundRecord::Newer => panic!("{text}"),
    }
}

/// The record of someone who solved each of these days' puzzles on its day.
fn played(days: impl IntoIterator<Item = i32>) -> PuzzleRecord {
    let mut record = PuzzleRecord::default();
    for day in days {
        record.daily.solve(Day(day), Day(day));
    }
    record
}

fn merged(a: &PuzzleRecord, b: &PuzzleRecord) -> PuzzleRecord {
    let mut both = a.clone();
    both.merge(b);
    both
}

#[test]
fn a_streak_lives_until_a_whole_day_is_missed() {
    let record = played([10, 11, 11, 12]);
    assert_eq!([12, 13, 14].map(|today| record.streak(Day(today))), [3, 3, 0]);
    assert_eq!(played([10, 11, 12, 14]).streak(Day(14)), 1);
}

#[test]
fn a_puzzle_finished_after_midnight_counts_for_its_own_day() {
    let mut record = played([10]);
    record.daily.open_on_its_day(Day(11));
    record.daily.solve(Day(11), Day(12));
    assert_eq!((record.streak(Day(12)), record.daily.is_solved(Day(12))), (2, false));
    record.daily.solve(Day(12), Day(12));
    assert_eq!(record.streak(Day(12)), 3);
}

#[test]
fn travelling_west_into_yesterday_keeps_the_streak() {
    let mut record = played([10, 11]);
    record.daily.open_on_its_day(Day(12));
    record.daily.solve(Day(12), Day(11));
    assert_eq!([11, 12].map(|today| record.streak(Day(today))), [3, 3]);
    assert_eq!(played([12]).streak(Day(11)), 1);
}

#[test]
fn links_to_other_days_are_solved_but_make_no_streak() {
    let mut record = played([10]);
    for day in [7, 8, 9, 11, 12, 13] {
        record.daily.solve(Day(day), Day(10));
    }
    assert!(
        (7..=13).all(|day| record.daily.is_solved(Day(day))) && !record.daily.is_solved(Day(14))
    );
    assert_eq!([8, 10, 13].map(|today| record.streak(Day(today))), [0, 1, 0]);

    record.daily.open_on_its_day(Day(11));
    assert_eq!(record.streak(Day(11)), 2);
}

#[test]
fn a_clock_set_back_or_forward_loses_nothing() {
    let record = played([100, 101, 102, 5, 9_000, 101, 103]);
    assert_eq!([101, 103].map(|today| record.streak(Day(today))), [4, 4]);
}

#[test]
fn the_record_is_bounded_and_the_streak_is_not() {
    let earliest = i32::MIN;
    let mut record = played((earliest..earliest + 2_000).step_by(2).chain(0..5_000));
    for day in (earliest..earliest + 2_000).step_by(2) {
        record.daily.solve(Day(day), Day(0));
        record.daily.open_on_its_day(Day(day + 1));
    }
    (earliest..earliest + 2_000).for_each(|day| record.daily.miss(Day(day)));
    assert_eq!(record.streak(Day(5_000)), 5_000);
    assert!(record.write().len() <= PuzzleRecord::MAX_LENGTH);
    assert_eq!(PuzzleRecord::read(&record.write()), FoundRecord::Whole(record));
}

#[test]
fn the_ends_of_time_do_no_harm() {
    let record = played([i32::MIN, i32::MAX - 1, i32::MAX]);
    assert_eq!([i32::MIN, i32::MAX].map(|today| record.streak(Day(today))), [1, 2]);
}

#[test]
fn two_tabs_make_one_streak() {
    let (mut first, mut second) = (played([10, 12]), played([11]));
    first.solve_practice();
    second.merge(&first);
    second.solve_practice();
    first.merge(&second);
    assert_eq!((first.streak(Day(12)), first.practice_solved()), (3, 2));
}

#[test]
fn merging_is_the_same_either_way_round_and_twice_over() {
    let mut rng = Rng::with_seed(1);
    let mut random = || {
        let mut record = PuzzleRecord::default();
        for _ in 0..rng.u32(..1_000) {
            let day = rng.i32(0..1_500);
            record.daily.solve(Day(day), Day(day + rng.i32(0..4)));
            record.daily.miss(Day(day / 2));
            record.solve_practice();
        }
        record
    };
    for _ in 0..30 {
        let (a, b) = (random(), random());
        let both = merged(&a, &b);
        assert_eq!(both, merged(&b, &a));
        for again in [&a, &b, &both] {
            assert_eq!(merged(&both, again), both);
        }
    }
}

#[test]
fn version_1_opens_whole() {
    let (record, is_whole) = read(VERSION_1);
    assert_eq!(record.streak(Day::read("2027-01-31").unwrap()), 3);
    assert_eq!((record.practice_solved(), is_whole), (12, true));
    assert!(record.daily.is_solved(Day(20_845)) && !record.daily.is_solved(Day(20_846)));
    let (missed, _) =
        read(&VERSION_1.replace("]}", r#"],"missed":[{"first":20848,"last":20850}]}"#));
    assert_eq!([20_847, 20_848, 20_850].map(|day| missed.daily.result(Day(day)).misses), [0, 1, 1]);
}

#[test]
fn version_2_is_read_and_written_as_version_3() {
    let (record, is_whole) = read(VERSION_2);
    assert_eq!(
        record.daily.result(Day(20_850)),
        PuzzleResult { misses: 4, is_solved: true, ..PuzzleResult::default() }
    );
    assert_eq!((record.streak(Day(20_850)), is_whole), (4, true));
    assert_eq!(read(&record.write()), (record, true));
}

#[test]
fn damage_to_one_entry_costs_only_that_entry() {
    let state = |text: String| {
        let (record, is_whole) = read(&text);
        assert!(!is_whole, "{text}");
        (record.practice_solved(), record.streak(Day(20_843)), record.streak(Day(20_849)))
    };
    for bad in ["null", "\"x\"", "1.5", "[]", "99999999999"] {
        assert_eq!(state(VERSION_1.replace("20840", bad)), (12, 0, 3), "{bad}");
        assert_eq!(state(VERSION_1.replace("12", bad)), (0, 4, 3), "{bad}");
    }
    assert_eq!(state(VERSION_1.replace("20840", "20844")), (12, 0, 3));
    assert_eq!(state(VERSION_1.replace("\"version\":1,", "")), (12, 4, 3));
    assert_eq!(state(VERSION_1.replace("20845,", "2\0é")), (12, 4, 3));
    assert_eq!(state(VERSION_1.to_owned() + &" ".repeat(PuzzleRecord::MAX_LENGTH)), (12, 4, 3));
}

#[test]
fn a_record_that_is_cut_anywhere_keeps_every_streak_before_the_cut() {
    for (text, last_day) in [(VERSION_1, "20849}"), (VERSION_2, "20850}")] {
        let (streak, whole_from) =
            (read(text).0.streak(Day(20_849)), text.find(last_day).unwrap() + 6);
        for end in 0..text.len() {
            let (record, is_whole) = read(&text[..end]);
            let expected = if end >= whole_from { streak } else { 0 };
            assert_eq!((record.streak(Day(20_849)), is_whole), (expected, false), "{end}");
        }
    }
}

#[test]
fn a_newer_version_is_known_even_if_cut_or_too_long() {
    let newer = VERSION_2.replace("\"version\":2", "\"version\":4");
    let padded = newer.clone() + &" ".repeat(PuzzleRecord::MAX_LENGTH);
    for text in ["{ \"version\": 4 }", &newer, &newer[..20], &padded] {
        assert_eq!(PuzzleRecord::read(text), FoundRecord::Newer);
    }
}
