//! Rounds and matches that were left under way, and taking them up again.

use tic_tac_toe::rules::{Game, Mark, Outcome};
use tic_tac_toe::state::saving::{KEY, Storage};
use tic_tac_toe::state::{BestOf, Intent, Setting};

use super::browser::Browser;
use super::page::{Driver, HARD, X_WINS};
use super::saves::{MID_MATCH, VERSION_2};
use super::tab::{Tab, duel};

const BEST_OF_5: Setting = Setting::BestOf(BestOf::Five);

#[test]
fn a_replaced_match_is_taken_up_with_its_settings_and_what_it_replaces_is_kept_in_turn() {
    let (_, mut tab) = duel();
    tab.change(BEST_OF_5);
    tab.play(&X_WINS);
    tab.play_round(&[4, 0]);
    let left = tab.own_game();
    tab.change(Setting::Game(Game::Misere));
    tab.play_round(&[8]);
    tab.reload();
    tab.take_up(0);
    assert_eq!((tab.own_game(), tab.dialog), (left, None));
    assert_eq!(
        (tab.notes().as_str(), tab.unfinished()),
        ("Your unfinished game is back.", vec!["c3".into()])
    );
}

#[test]
fn a_round_that_is_finished_or_brought_back_is_not_listed_and_counts_once() {
    let (_, mut tab) = duel();
    tab.play(&X_WINS[..4]);
    tab.press(&["new-game"]);
    assert_eq!(tab.unfinished(), ["a1,a2,b1,b2"]);
    tab.press(&["undo"]);
    assert_eq!(tab.unfinished(), [""; 0]);
    tab.play(&[2]);
    tab.press(&["undo"]);
    tab.play(&[8]);
    tab.press(&["new-game"]);
    assert_eq!((tab.unfinished(), tab.tally()), (vec![], [1, 0, 0]));
}

#[test]
fn a_round_that_a_match_goes_on_without_is_kept_alone() {
    let (_, mut tab) = duel();
    tab.change(BEST_OF_5);
    tab.play(&X_WINS);
    tab.play_round(&[4, 0]);
    tab.press(&["new-game", "undo"]);
    assert_eq!(tab.unfinished(), [""; 0]);
    tab.play_round(&X_WINS);
    tab.take_up(0);
    assert_eq!((tab.moves().as_str(), tab.home.series.results()), ("b2,a1", &[][..]));
    tab.take_up(0);
    assert_eq!(tab.home.series.results(), [Outcome::Win(Mark::X); 2]);
}

#[test]
fn the_computers_opening_alone_is_not_worth_keeping() {
    let mut tab = Tab::open(&Browser::new());
    tab.change(Setting::Person(Mark::O));
    tab.play(&[4]);
    tab.change(HARD);
    assert_eq!(tab.unfinished(), [""; 0]);
}

#[test]
fn one_that_another_tab_finished_since_it_was_listed_is_not_taken_up() {
    let (browser, mut first) = duel();
    first.play(&X_WINS[..4]);
    first.press(&["new-game", "past"]);
    let mut second = Tab::open(&browser);
    second.take_up(0);
    second.play(&[2]);
    first.send(Intent::TakeUp(0));
    assert_eq!((first.tally(), first.says().as_str()), ([1, 0, 0], "X wins!"));
}

#[test]
fn none_ever_gives_way_and_more_are_listed_on_request() {
    let (_, mut tab) = duel();
    tab.change(BEST_OF_5);
    tab.play(&X_WINS);
    tab.change(Setting::BestOf(BestOf::Off));
    (0..230).for_each(|_| tab.play_round(&[4]));
    tab.press(&["new-game", "past"]);
    assert_eq!((tab.lists.unfinished.len(), tab.lists.has_more), (200, true));
    tab.send(Intent::ListMore);
    let games = &tab.lists.unfinished;
    assert_eq!((games.len(), tab.lists.has_more), (231, false));
    assert!(games[230].has_open_match() && games[0].history.at == 230_000);
}

#[test]
fn a_version_1_copy_of_a_table_is_taken_up() {
    let (browser, mut tab) = duel();
    // Copied from a browser's storage. Never edit it: every later release must open it.
    let copy = include_str!("../../fixtures/table-v1.json");
    let id = copy.split("\"match-id\":\"").nth(1).unwrap().split('"').next().unwrap();
    browser.storage().set(&format!("tic-tac-toe-table-{id}"), copy).unwrap();
    tab.take_up(0);
    assert_eq!((tab.moves().as_str(), tab.settings.round.best_of), ("b2,a1", BestOf::Five));
    assert_eq!(tab.home.series.results(), [Outcome::Win(Mark::X); 2]);
}

#[test]
fn the_save_that_a_tab_had_to_itself_is_kept_among_them_or_becomes_the_browsers() {
    for text in [MID_MATCH, VERSION_2] {
        let game = Tab::with_save(text).own_game();
        let (mut beside, mut alone) = (duel().1, Tab::open(&Browser::new()));
        for tab in [&mut beside, &mut alone] {
            tab.own.set(KEY, text).unwrap();
            tab.reload();
            assert_eq!(tab.own.get(KEY), None);
            tab.reload();
        }
        beside.take_up(0);
        assert_eq!([beside.own_game(), alone.own_game()], [game.clone(), game]);
    }
}

#[test]
fn what_a_version_1_save_holds_is_kept_when_it_is_replaced() {
    let mut tab = Tab::with_save(MID_MATCH);
    tab.change(Setting::Game(Game::Classic));
    assert_eq!(tab.unfinished(), ["a1,b1,c1,a3,b3,c3,a1-a2"]);
    let mut tab = Tab::with_save(include_str!("../../fixtures/save-v1-after-a-slip.json"));
    tab.play(&[40]);
    tab.take_up(0);
    assert_eq!(
        (tab.game(), tab.home.series.results()),
        (Game::Morris, &[Outcome::Win(Mark::X)][..])
    );
}
