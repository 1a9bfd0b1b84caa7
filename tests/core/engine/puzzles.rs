//! The schedule. `puzzle_proofs` checks the puzzles themselves.

use std::collections::HashSet;

use tic_tac_toe::engine::Day;
use tic_tac_toe::engine::puzzles::{Book, Defence, Entry, GRADES, Puzzle, daily, shelf_length};
use tic_tac_toe::engine::rows::puzzles::PRACTICE;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Move, Square};

use crate::support::practice;

/// A Monday.
fn start() -> Day {
    Day::read("2027-01-04").unwrap()
}

fn dailies(days: i32) -> Vec<Puzzle> {
    (0..days).map(|later| daily(Day(start().0 + later))).collect()
}

fn spelt(Puzzle { game, first, moves, goal }: &Puzzle) -> String {
    format!("{} {} {goal} {moves}", game.name(), first.name())
}

/// The same for a puzzle however it is turned.
fn unturned(puzzle: &Puzzle) -> String {
    (0..8).map(|view| spelt(&puzzle.turned(view).unwrap())).min().unwrap()
}

fn count_different(names: impl IntoIterator<Item = String>) -> usize {
    names.into_iter().collect::<HashSet<_>>().len()
}

fn total_goal<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> u32 {
    puzzles.into_iter().map(|puzzle| u32::from(puzzle.goal)).sum()
}

/// If this fails, put the daily book or the schedule back: links to these days are out there.
#[test]
fn a_days_puzzle_never_changes() {
    for (date, puzzle) in [
        ("1969-12-31", "morris x 2 b1,a1,a3,c2"),
        ("2027-01-31", "morris x 4 a2,c2,c1,b2,a1,b3"),
        ("2028-02-28", "misere x 1 a1,a3,c1,b3,c2,b1"),
    ] {
        assert_eq!(spelt(&daily(Day::read(date).unwrap())), puzzle);
    }
    let six_years: String = dailies(6 * 366).iter().map(spelt).collect();
    let add = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(six_years.bytes().fold(0, add), 16_968_290_080_082_951_702);
}

#[test]
fn any_day_and_any_count_has_a_puzzle() {
    let days = (i32::MIN..i32::MIN + 35).chain(-35..35).chain(i32::MAX - 35..=i32::MAX);
    let counts = [(0, u32::MAX), (u32::MAX, 0), (u32::MAX, u32::MAX)];
    let practised = counts.map(|(solved, skipped)| practice(solved, skipped));
    for puzzle in days.map(Day).map(daily).chain(practised) {
        assert_eq!(puzzle.round().unwrap().outcome(), None);
    }
}

#[test]
fn any_five_days_have_all_five_games() {
    for days in dailies(70).windows(5) {
        assert_eq!(count_different(days.iter().map(|puzzle| puzzle.game.name().into())), 5);
    }
}

#[test]
fn the_week_gets_harder_from_monday_to_sunday() {
    let two_years = dailies(735);
    let goals: Vec<u32> =
        (0..7).map(|weekday| total_goal(two_years.iter().skip(weekday).step_by(7))).collect();
    assert!(goals.is_sorted() && 2 * goals[6] > 3 * goals[0], "{goals:?}");
}

#[test]
fn a_game_repeats_only_when_its_daily_puzzles_are_used_up_and_then_turned() {
    let two_years = dailies(735);
    for game in Game::all().filter(|game| !game.layout().is_open()) {
        let in_book = Book::Daily.entries().filter(|entry| entry.puzzle.game == game).count();
        let set: Vec<&Puzzle> = two_years.iter().filter(|puzzle| puzzle.game == game).collect();
        assert_eq!(count_different(set[..in_book].iter().copied().map(unturned)), in_book);
    }
    assert_eq!(count_different(two_years[..366].iter().map(spelt)), 366);
}

#[test]
fn practice_starts_with_every_game_gets_harder_and_spoils_no_daily() {
    let solved: Vec<Puzzle> = (0..130).map(|solved| practice(solved, 0)).collect();
    assert_eq!(count_different(solved[..5].iter().map(|puzzle| puzzle.game.name().into())), 5);
    let goals: Vec<u32> = solved.chunks(20).take(4).map(total_goal).collect();
    assert!(goals.is_sorted() && goals[3] > goals[0], "{goals:?}");

    let set: Vec<Puzzle> = Book::Daily.entries().map(|entry| entry.puzzle).collect();
    assert_eq!(count_different(solved.iter().chain(&set).map(unturned)), solved.len() + set.len());
}

#[test]
fn the_page_knows_each_shelf_of_the_practice_books_whose_puzzles_keep_their_places() {
    let all: Vec<_> = Book::Practice.entries().chain(Entry::all(PRACTICE)).collect();
    for grade in 0..GRADES {
        for game in Game::all() {
            let shelf = all.iter().filter(|it| (it.puzzle.game, it.grade) == (game, grade));
            assert_eq!(shelf_length(game, grade) as usize, shelf.count(), "{game:?} {grade}");
        }
        // A link to mixed practice counts through a grade in the book's order.
        let shelf: Vec<_> = Book::Practice.entries().filter(|it| it.grade == grade).collect();
        for skipped in 0..200 {
            let place = 37 * skipped as usize;
            let expected =
                shelf[place % shelf.len()].puzzle.turned((place / shelf.len() % 8) as u8);
            assert_eq!(Some(practice(10 * u32::from(grade), skipped)), expected);
        }
    }
    let add = |sum: u64, byte| sum.wrapping_mul(31).wrapping_add(u64::from(byte));
    assert_eq!(
        all.iter().flat_map(|it| it.to_string().into_bytes()).fold(0, add),
        9_711_376_526_307_502_581
    );
}

#[test]
fn skipping_goes_through_all_the_puzzles_of_the_same_grade() {
    for grade in 0..7 {
        let shelf = Book::Practice.entries().filter(|entry| u32::from(entry.grade) == grade);
        let shelf: HashSet<String> = shelf.map(|entry| unturned(&entry.puzzle)).collect();
        let skips = (0..shelf.len() as u32).map(|skipped| practice(10 * grade + 3, skipped));
        assert_eq!(skips.map(|puzzle| unturned(&puzzle)).collect::<HashSet<_>>(), shelf);
    }
}

#[test]
fn puzzles_and_defences_cross_from_the_worker_as_json() {
    let slide = Move::slide(Square(0), Square(1));
    let sent = (daily(start()), Defence { holds: true, reply: Some(slide) });
    let text = serde_json::to_string(&sent).unwrap();
    assert_eq!(serde_json::from_str::<(Puzzle, Defence)>(&text).unwrap(), sent);
}
