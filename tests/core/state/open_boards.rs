//! What is particular to the open boards: aiming, their length, their review and the challenge.

use tic_tac_toe::engine::worker::Answer;
use tic_tac_toe::engine::{Day, Value};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Square};
use tic_tac_toe::state::saving::{KEY, Storage};
use tic_tac_toe::state::{
    Input, Intent, Medal, News, Progress, PuzzleId, Setting, Step, Switch, TableKind,
};
use tic_tac_toe::strings;

use super::page::{Driver, Page, TWO_PLAYERS};
use super::puzzles::{at_puzzle, on_monday, solve};
use super::tab::{Tab, duel};
use crate::rules::rows::full;
use crate::support::cells;

const GOMOKU: Setting = Setting::Game(Game::Gomoku);

#[test]
fn a_first_tap_aims_and_a_second_on_the_same_cell_plays() {
    let mut page = Page::with(&[GOMOKU, TWO_PLAYERS]);
    for cell in [111, 112] {
        page.send(Intent::Aim(Square(cell)));
    }
    assert_eq!((page.cells_that(|it| it.aimed), page.moves()), (vec![112], String::new()));
    assert_eq!(page.notes(), "Tap h8 again to play there.");
    page.send(Intent::Aim(Square(112)));
    assert_eq!((page.cells_that(|it| it.aimed), page.moves()), (vec![], "h8".into()));
    page.send(Intent::Aim(Square(112)));
    assert_eq!(page.notes(), "That square is already taken.");
    page.send(Intent::Aim(Square(0)));
    page.send(Intent::DropPick);
    assert_eq!((page.cells_that(|it| it.aimed), page.notes()), (vec![], String::new()));
}

#[test]
fn the_keys_1_to_9_stand_for_no_square() {
    for game in Game::all().filter(|game| game.layout().is_open()) {
        let mut page = Page::with(&[Setting::Game(game), TWO_PLAYERS]);
        (0..9).for_each(|key| _ = page.send(Intent::ActivateKey(key)));
        assert_eq!(page.moves(), "", "{game:?}");
    }
}

#[test]
fn a_line_is_announced_as_long_as_it_is() {
    let page = Page::at("#game=gomoku&moves=a1,a3,b1,b3,c1,c3,e1,e5,f1,f5,d1");
    assert!(page.notes().contains("X made 6 in a row."), "{}", page.notes());
}

#[test]
fn a_listener_can_go_to_the_latest_move_and_hear_what_lies_around_a_cell() {
    let mut page = Page::at("#game=gomoku&moves=h8,j7,g8");
    page.send(Intent::MoveCursor(Step::First));
    page.send(Intent::MoveCursor(Step::LatestMove));
    assert_eq!(page.layout().notation(page.cursor.0), "g8");
    let cells = page.cells();
    let words = [113, 0].map(|cell| strings::cell_description(cells[cell], false));
    assert_eq!(words, ["Next to it: 1 O up right, 2 X to the left.", ""]);
}

#[test]
fn two_digit_rows_read_with_or_without_commas() {
    for moves in ["a1,a11,o15,b10,c1", "a1a11o15b10c1", "A1 A11+O15%2CB10c1"] {
        assert_eq!(Page::at(&format!("#game=gomoku&moves={moves}")).moves(), "a1,a11,o15,b10,c1");
    }
    for link in ["gomoku&moves=a16", "gomoku&moves=a111", "gomoku&moves=p1", "five&moves=a10"] {
        assert_eq!(Page::at(&format!("#game={link}")).table(), TableKind::Own);
    }
}

#[test]
fn a_round_of_225_moves_fits_a_save_a_past_round_and_a_link() {
    let (round, (browser, mut tab)) = (full(Game::Gomoku), duel());
    tab.change(GOMOKU);
    round.moves().iter().for_each(|&mv| tab.make(mv));
    tab.reload();
    assert_eq!((&tab.history.round, tab.page.tally()), (&round, [0, 1, 0, 1]));
    assert_eq!(tab.notes(), "No moves are left, and no line was made.");
    assert_eq!(tab.listed().past[0].game.history.round, round);
    tab.press(&["share"]);
    assert_eq!(Page::at(&tab.link().unwrap()).history.round, round);
    // Releases that know only five games read up to version 2, and write nothing beside a newer save.
    assert!(browser.storage().get(KEY).unwrap().starts_with(r#"{"version":3,"#));
}

#[test]
fn a_review_shows_the_open_three_that_was_left_and_values_go_on_a_few_cells() {
    let mut page = Page::with(&[GOMOKU, TWO_PLAYERS]);
    page.tap(&[112, 97, 113, 98, 114, 0, 115, 116, 111]);
    page.think();
    page.press(&["review"]);
    page.send(Intent::GoTo(6));
    assert!(
        page.review()[1]
            .starts_with("O's move a1 didn't block X's 3 marks with room at both ends."),
        "{:?}",
        page.review()
    );
    let drawn = page.lapse().unwrap().mistake.lines;
    assert!(drawn.iter().any(|line| line.squares.contains(&Square(113))));

    let mut page = Page::with(&[GOMOKU, TWO_PLAYERS, Setting::Switch(Switch::Values, true)]);
    page.tap(&[112, 97]);
    page.think();
    assert_eq!(page.cells_that(|it| it.rated.is_some()).len(), 4);
    page.press(&["resign", "confirm"]);
    page.think();
    assert_eq!(page.job(), None);
}

#[test]
fn four_in_a_row_gives_every_move_an_exact_value_and_says_so() {
    let values = Setting::Switch(Switch::Values, true);
    let mut page = Page::with(&[Setting::Game(Game::Four), TWO_PLAYERS, values]);
    page.tap_moves("a1,c3,b1,c2,e5,c4");
    page.think();
    assert_eq!(page.cells_that(|it| it.value.is_some()).len(), 19);
    assert_eq!(page.cells_that(|it| it.value == Some(Value::Loss(2))).len(), 19);
    assert_eq!(
        page.screen().card.sentence,
        "▲\u{a0}wins and ▼\u{a0}loses in that many moves; =\u{a0}draws."
    );
}

#[test]
fn the_analysis_board_speaks_of_guesses_only_where_it_makes_them() {
    let guesses = |game: &Game| strings::analysis_legend(*game).contains("guesses");
    assert_eq!(
        Vec::from_iter(Game::all().filter(guesses)),
        [Game::Ultimate, Game::Five, Game::Gomoku]
    );
}

#[test]
fn a_clean_round_of_four_in_a_row_is_proved_to_be() {
    let mut page = Page::with(&[Setting::Game(Game::Four), TWO_PLAYERS]);
    page.tap_moves("c3,b2");
    page.press(&["resign", "confirm"]);
    page.think();
    page.press(&["review"]);
    assert!(page.review()[1].starts_with("No move made either side's result worse."));
}

#[test]
fn a_win_that_is_drawn_in_numbers_has_no_stripe_on_another_line() {
    let mut page = Page::at("#game=four&moves=a1,c3,b1,c2,c1,d1,e1,b3,a2,a4");
    page.think();
    page.press(&["review"]);
    let mistake = page.lapse().unwrap().mistake;
    assert_eq!((mistake.number, mistake.win.is_some(), mistake.lines), (3, true, vec![]));
}

#[test]
fn the_graph_says_one_thing_of_the_start() {
    assert_eq!(
        strings::chances_summary(&[70, 50]),
        "At the start X looks ahead. From move 1 it looks even."
    );
    assert_eq!(
        strings::chances_summary(&[60, 20]),
        "It starts about even. From move 1 O looks ahead."
    );
    assert_eq!(
        strings::chances_summary(&[50, 80, 100, 100, 40, 0]),
        "It starts about even. From move 1 X looks ahead. From move 2 X has a sure win. \
         From move 4 it looks even. From move 5 O has a sure win."
    );
}

/// Plays the challenge's own solution.
pub fn meet_challenge(tab: &mut Tab) {
    while tab.outcome().is_none() {
        let mut helped = tab.page.clone();
        helped.press(&["hint"]);
        let Some(Input::News(News::Answer(_, Some(Answer::Solution(mv, _))))) =
            super::worker::answer(&helped)
        else {
            panic!()
        };
        tab.make(mv);
        tab.think();
    }
}

#[test]
fn either_of_a_days_two_keeps_the_streak_and_each_has_its_own_result() {
    let browser = on_monday(None);
    let mut tab = at_puzzle(&browser);
    solve(&mut tab);
    browser.today.update(|day| Day(day.0 + 1));
    let tuesday = browser.today.get();
    tab.press(&["challenge"]);
    tab.think();
    assert_eq!(tab.fragment(), format!("#challenge={tuesday}"));
    tab.tap(&cells(tab.position().legal_moves())[..1]);
    tab.think();
    assert!(tab.offers("solution"));
    tab.press(&["retry"]);
    meet_challenge(&mut tab);
    tab.reload();

    let record = &tab.puzzles.record;
    assert_eq!(tab.table.attempt().unwrap().state(record), Some(Progress::Solved));
    let ids = [PuzzleId::Daily(tuesday), PuzzleId::Challenge(tuesday)];
    let medals = ids.map(|id| record.result(id).medal());
    assert_eq!((medals, record.streak(tuesday)), ([None, Some(Medal::Solved)], 2));
    let sample = include_str!("../../fixtures/puzzles-v3-challenge.json");
    assert_eq!(&Tab::open(&on_monday(Some(sample))).puzzles.record, record);
    let cut = Tab::open(&on_monday(Some(&sample[..sample.len() - 9])));
    assert_eq!(cut.puzzles.record.streak(tuesday), 2);
}
