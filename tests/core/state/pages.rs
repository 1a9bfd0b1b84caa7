//! A game's page, and a position that a teacher has set.

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Engine, Game, Square};
use tic_tac_toe::state::{Command, Intent, News, Setting, State, TableKind};

use super::browser::Browser;
use super::page::{Driver, Page};
use super::tab::{Tab, duel};

/// X wins by a3, c1 and a2, if O replies as it is told here.
const FORK: &str = "#moves=b2,b1,a1,c3&vs=expert";
const FORK_WON: [u8; 3] = [6, 2, 3];

#[test]
fn a_first_visitor_plays_the_pages_game_against_the_computer_and_finds_it_at_the_root() {
    let browser = Browser::new();
    let mut tab = Tab::open_at(&browser, Game::Gomoku);
    assert_eq!((tab.table(), tab.seating().level()), (TableKind::Own, Some(Level::Medium)));
    assert_eq!((tab.cursor.0, tab.says()), (Square(112), "Your turn — X".into()));
    assert!(tab.send(News::PageOpened(Game::Gomoku)).contains(&Command::WarmUp(Engine::Rows)));
    tab.play(&[112, 113]);
    let root = Tab::open(&browser);
    assert_eq!((root.game(), root.moves()), (Game::Gomoku, "h8,i8".into()));
}

#[test]
fn another_games_page_keeps_the_round_and_the_settings_and_back_finds_that_round() {
    let (browser, mut tab) = duel();
    tab.change(Setting::Game(Game::Misere));
    tab.tap(&[4, 0]);
    let open = |game| {
        let mut tab = Tab::open_at(&browser, game);
        tab.send(News::PageOpened(game));
        tab
    };
    assert_eq!(open(Game::Misere).moves(), "b2,a1");

    let mut ultimate = open(Game::Ultimate);
    assert_eq!((ultimate.game(), ultimate.seating().computer()), (Game::Ultimate, None));
    assert_eq!(ultimate.unfinished().len(), 1);
    assert_eq!(open(Game::Misere).moves(), "b2,a1");
}

#[test]
fn a_link_on_a_games_page_leaves_even_an_untouched_save_alone() {
    let (browser, mut tab) = duel();
    tab.change(Setting::Mode(State::default().settings.round.mode));
    let before = browser.items();
    let mut visitor = Tab::open_at(&browser, Game::Gomoku);
    visitor.visit("#game=ultimate&moves=e5");
    visitor.press(&["leave-shared"]);
    assert_eq!((visitor.game(), browser.items()), (Game::Classic, before));
}

#[test]
fn a_set_position_is_played_again_and_keeps_its_score_through_a_reload() {
    let mut tab = Tab::open(&Browser::new());
    tab.visit(FORK);
    assert_eq!(tab.page().tally(), [0, 0, 0, 1]);
    tab.play(&FORK_WON);
    assert_eq!(tab.page().tally(), [1, 0, 0, 1]);

    tab.press(&["rematch"]);
    assert_eq!((tab.moves(), tab.seating().level()), ("b2,b1,a1,c3".into(), Some(Level::Expert)));
    tab.reload();
    assert_eq!(tab.page().tally(), [1, 0, 0, 2]);
    tab.play(&[2, 6, 7, 3, 5]);
    assert_eq!(tab.page().tally(), [1, 1, 0, 2]);

    // The rematch added no entry to the history, and nothing to the player's own scores.
    tab.go(-1);
    assert_eq!((tab.table(), tab.page().tally()), (TableKind::Own, [0, 0, 0, 1]));
    tab.go(1);
    assert_eq!(tab.page().tally(), [1, 1, 0, 2]);
}

#[test]
fn its_round_counts_once_and_its_rematch_is_the_teachers_position_whatever_was_taken_back() {
    let mut page = Page::at(FORK);
    page.play(&FORK_WON);
    page.send(Intent::GoTo(0));
    page.play(&[0, 3, 1, 4, 2]);
    assert_eq!(page.tally(), [1, 0, 0, 1]);
    page.press(&["rematch"]);
    assert_eq!(page.moves(), "b2,b1,a1,c3");

    page.send(Intent::ChooseOpponent(Some(Level::Easy)));
    assert_eq!(page.tally(), [0, 0, 0, 1]);
}

#[test]
fn the_visitor_keeps_their_mark_in_a_rematch() {
    let mut page = Page::at("#moves=a1&vs=easy");
    page.play(&[4, 1, 8, 2]);
    assert_eq!(page.tally(), [1, 0, 0, 1]);
    page.press(&["rematch"]);
    assert_eq!((page.moves(), page.awaited()), ("a1".into(), None));
}
