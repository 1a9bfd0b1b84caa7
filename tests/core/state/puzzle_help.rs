//! Hints, the solution, what a puzzle earns, and practice by game and grade.

use tic_tac_toe::engine::Day;
use tic_tac_toe::engine::puzzles::{Book, GRADES, idea, solving_move, wins_within};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Outcome, Round, Zone};
use tic_tac_toe::state::link::Link;
use tic_tac_toe::state::{Intent, Medal, Progress, PuzzleId, TableKind};
use tic_tac_toe::strings;

use super::page::{Driver, Page, X_WINS};
use super::puzzles::{MONDAY, at_puzzle, moves, on_monday, solve};
use super::tab::Tab;

fn at_todays() -> Tab {
    at_puzzle(&on_monday(None))
}

fn miss(tab: &mut Tab) {
    tab.make(moves(tab, false)[0]);
    tab.think();
}

fn earned(tab: &mut Tab) -> (Option<Medal>, u32, String) {
    tab.reload();
    let boast = strings::puzzle_boast(tab.table.attempt().unwrap(), &tab.puzzles);
    let record = &tab.puzzles.record;
    (
        record.result(PuzzleId::Daily(MONDAY)).medal(),
        record.streak(MONDAY),
        boast.rsplit(". ").next().unwrap().into(),
    )
}

#[test]
fn only_a_first_try_without_help_is_perfect() {
    let mut tab = at_todays();
    solve(&mut tab);
    assert_eq!(earned(&mut tab), (Some(Medal::Perfect), 1, "🟩 · 1 day in a row".into()));
}

#[test]
fn a_hint_gives_the_idea_without_the_square_and_keeps_the_streak() {
    let mut tab = at_todays();
    miss(&mut tab);
    tab.press(&["retry", "hint"]);
    tab.think();
    assert_eq!(tab.notes(), "Look for a fork: one move that threatens two lines.");
    assert!(tab.cells_that(|cell| cell.hinted).is_empty());
    solve(&mut tab);
    assert_eq!(earned(&mut tab), (Some(Medal::Solved), 1, "🟥🟨🟩 · 1 day in a row".into()));
    let boast = strings::puzzle_boast(tab.table.attempt().unwrap(), &tab.puzzles);
    assert!(boast.contains("moves. I solved it in 2 tries. I had a hint."), "{boast}");
    let released = Tab::open(&on_monday(Some(include_str!("../../fixtures/puzzles-v3.json"))));
    assert_eq!(tab.puzzles.record, released.puzzles.record);
}

#[test]
fn after_a_miss_the_solution_plays_itself_out_and_costs_the_streak() {
    let mut tab = at_todays();
    assert!(!tab.offers("solution"));
    miss(&mut tab);
    tab.press(&["solution"]);
    let start = tab.moves();
    tab.make(moves(&tab, true)[0]);
    assert_eq!((tab.moves(), tab.notes().as_str()), (start, "Watch: this is the solution."));
    tab.reload();
    tab.think();
    assert_eq!((tab.outcome(), tab.filled()), (Some(Outcome::Win(Mark::X)), Some("retry")));
    assert_eq!(tab.table.attempt().unwrap().state(&tab.puzzles.record), Some(Progress::Missed));
    tab.press(&["retry"]);
    solve(&mut tab);
    assert_eq!(earned(&mut tab), (Some(Medal::Copied), 0, "🟥⬜".into()));
    tab.press(&["puzzle"]);
    assert_eq!(tab.puzzles.record.streak(MONDAY), 0);
}

#[test]
fn the_solution_asks_first_where_a_streak_is_waiting_and_then_nothing_claims_one() {
    let mut tab = at_puzzle(&on_monday(Some(include_str!("../../fixtures/puzzles-v1.json"))));
    miss(&mut tab);
    tab.press(&["solution", "cancel"]);
    assert!(!tab.puzzles.record.result(PuzzleId::Daily(MONDAY)).was_shown);
    tab.press(&["solution", "confirm"]);
    tab.think();
    // Now there is nothing more to lose by it.
    tab.press(&["retry", "solution"]);
    assert_eq!(tab.dialog, None);
    tab.think();
    tab.press(&["retry"]);
    solve(&mut tab);
    assert_eq!(tab.notes(), "That's it. You saw the solution first, so it doesn't count.");
    assert_eq!(strings::puzzle_teaser(&tab.puzzles), "Solution seen");
    let boast = strings::puzzle_boast(tab.table.attempt().unwrap(), &tab.puzzles);
    assert!(boast.ends_with("I looked at the solution. 🟥⬜"), "{boast}");
}

#[test]
fn a_shared_challenge_names_its_game() {
    let mut tab = Tab::open(&on_monday(None));
    tab.visit(&format!("#{}", Link::Puzzle(PuzzleId::Challenge(MONDAY)).fragment()));
    tab.think();
    let attempt = tab.table.attempt().unwrap();
    let game = strings::game_name(attempt.puzzle.as_ref().unwrap().game);
    let boast = strings::puzzle_boast(attempt, &tab.puzzles);
    assert!(boast.contains(&format!("The game is {game}.")), "{boast}");
}

#[test]
fn the_solution_asks_nothing_once_the_challenge_has_kept_the_streak() {
    let browser = on_monday(Some(include_str!("../../fixtures/puzzles-v3-challenge.json")));
    browser.today.set(Day(MONDAY.0 + 1));
    let mut tab = at_puzzle(&browser);
    miss(&mut tab);
    tab.press(&["solution"]);
    assert_eq!((tab.dialog, tab.notes().as_str()), (None, "Watch: this is the solution."));
}

#[test]
fn a_practice_puzzle_remembers_its_solution_and_counts_once_from_any_side() {
    let mut tab = Tab::open(&on_monday(None));
    tab.visit("#practice=classic-1-0");
    tab.think();
    miss(&mut tab);
    tab.press(&["solution"]);
    // The same position turned, and by way of mixed practice.
    for link in ["#practice=classic-1-0", "#practice=classic-1-3", "#practice=0-0"] {
        tab.visit(link);
        solve(&mut tab);
        assert!(tab.notes().contains("doesn't count"), "{link}");
    }
    for number in 0..3 {
        tab.visit(&format!("#practice=classic-2-{number}"));
        solve(&mut tab);
        assert_eq!(tab.puzzles.record.practice_solved(), 1);
    }
}

#[test]
fn practice_offers_each_puzzle_that_there_is_once_and_then_goes_round() {
    let mut page = Page::at("#practice=classic-1-0");
    let mut offered = Vec::new();
    for _ in 0..6 {
        solve(&mut page);
        offered.push(page.address().unwrap().fragment.replace("#practice=classic-", ""));
        page.press(&["next-puzzle"]);
    }
    assert_eq!(offered, ["1-0", "2-0", "3-0", "5-0", "6-0", "1-0"]);
    assert_eq!(page.puzzles.record.practice_solved(), 5);
    page.visit("#practice=5-0");
    solve(&mut page);
    page.visit("#practice=7-0");
    solve(&mut page);
    assert_eq!(page.puzzles.next_practice(0), PuzzleId::Practice(7, 1));
}

#[test]
fn a_puzzle_has_a_solving_move_and_the_ideas_vary() {
    let mut ideas = Vec::new();
    for entry in Book::Daily.entries().step_by(3) {
        let (round, goal) = (entry.puzzle.round().unwrap(), entry.puzzle.goal);
        let mv = solving_move(&round, goal).unwrap();
        assert!(wins_within(&round.with(mv).unwrap(), Mark::X, goal - 1));
        ideas.push(idea(&round, mv).name());
    }
    ideas.sort_unstable();
    ideas.dedup();
    assert!(ideas.len() >= 6 && !ideas.contains(&"win-now"), "{ideas:?}");
}

#[test]
fn a_hint_warns_against_taking_a_board_only_where_one_can_be_taken() {
    let mut warnings = Vec::new();
    for entry in Book::Daily.entries().filter(|entry| entry.puzzle.game == Game::Ultimate).take(40)
    {
        let round = entry.puzzle.round().unwrap();
        let won = |round: &Round| {
            let zones = round.last().zones();
            zones.into_iter().filter(|&it| it == Zone::Closed(Outcome::Win(Mark::X))).count()
        };
        let can_take =
            round.legal_moves().into_iter().any(|mv| won(&round.with(mv).unwrap()) > won(&round));
        let idea = idea(&round, solving_move(&round, entry.puzzle.goal).unwrap()).name();
        assert_eq!(idea == "send", !can_take, "{}", entry.puzzle.moves);
        warnings.push(idea);
    }
    assert!(warnings.contains(&"send") && warnings.contains(&"hold"), "{warnings:?}");
}

#[test]
fn a_newcomer_to_the_game_is_offered_its_lesson_and_then_the_way_back() {
    let mut tab = at_todays();
    assert!(tab.answers().contains(&"lesson"));
    tab.press(&["lesson"]);
    assert!(tab.offers("back-to-puzzle"));

    let mut regular = Page { today: MONDAY, ..Page::default() };
    regular.play(&X_WINS);
    regular.press(&["puzzle"]);
    regular.think();
    assert!(!regular.answers().contains(&"lesson"));
}

#[test]
fn practice_by_game_and_grade_says_its_grade_and_is_shared_as_a_puzzle() {
    for (game, grade) in Game::all().flat_map(|game| (0..GRADES).map(move |grade| (game, grade))) {
        let mut page = Page::default();
        page.send(Intent::OpenPuzzle(PuzzleId::Drill(game, grade, 5)));
        page.think();
        assert_eq!((page.game(), page.table()), (game, TableKind::Puzzle));
    }
    let mut page = Page::default();
    page.send(Intent::OpenPuzzle(PuzzleId::Drill(Game::Vanishing, 2, 0)));
    page.think();
    page.press(&["next-puzzle"]);
    page.think();
    let heading = strings::puzzle_heading(page.table.attempt().unwrap(), &page.puzzles);
    assert_eq!(heading, ["Practice puzzle", "Vanishing · Grade 3 of 7"]);
    page.press(&["share"]);
    let mut friend = Page::at(&page.link().unwrap());
    friend.think();
    assert_eq!(page.link().unwrap(), "#practice=vanishing-3-1");
    assert_eq!((friend.table(), friend.moves()), (TableKind::Puzzle, page.moves()));
}

#[test]
fn a_calendar_knows_its_months() {
    let leap_day = Day::read("2028-02-29").unwrap();
    assert_eq!((leap_day.of_month(), leap_day.of_week(), leap_day.month().count()), (29, 1, 29));
    assert_eq!(leap_day.month().next(), Day::read("2028-02-01"));
}
