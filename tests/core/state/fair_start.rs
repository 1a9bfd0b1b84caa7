//! A fair start in Five in a row and Gomoku.

use std::collections::BTreeSet;

use tic_tac_toe::engine::openings::{self, fair_start};
use tic_tac_toe::rules::{Game, Mark, OPENING_MOVES, Square};
use tic_tac_toe::state::{BestOf, Intent, Opening, Setting, TableKind, view};

use super::friends::{Pair, Side};
use super::page::{Driver, Page, TWO_PLAYERS};
use super::tab::{Tab, duel};

const GOMOKU: Setting = Setting::Game(Game::Gomoku);
const FAIR: Setting = Setting::Opening(Opening::Fair);
/// Along the top edge, where no opening has a mark, whoever starts wins.
const STARTER_WINS: [u8; 9] = [0, 15, 1, 16, 2, 17, 3, 18, 4];

fn start(page: &Page) -> (String, Mark) {
    (page.history.round.up_to(page.history.given).notation(), page.history.round.first())
}

#[test]
fn each_of_the_two_games_has_at_least_100_and_no_other_has_any() {
    for game in [Game::Five, Game::Gomoku] {
        let starts = BTreeSet::from_iter(
            (0..openings::all(game).count() as u64).map(|it| fair_start(game, it)),
        );
        assert!(starts.len() >= 100 && starts.iter().all(|start| start.is_fair()));
    }
    assert_eq!(Page::with(&[GOMOKU, FAIR, Setting::Game(Game::Four)]).moves(), "");
}

#[test]
fn undo_stops_at_the_given_marks_which_are_no_round_to_keep_or_resign() {
    let (_, mut tab) = duel();
    [GOMOKU, FAIR].into_iter().for_each(|setting| tab.change(setting));
    let given = tab.moves();
    assert_eq!(
        (tab.current_move, tab.offers("undo"), tab.offers("resign")),
        (OPENING_MOVES, false, false)
    );
    tab.press(&["new-game"]);
    assert!(tab.moves() != given && tab.notes().is_empty() && tab.unfinished().is_empty());
    tab.tap(&[0]);
    let before = tab.history.clone();
    tab.reload();
    tab.press(&["undo"]);
    assert_eq!(
        (&tab.history, tab.current_move, tab.offers("undo")),
        (&before, OPENING_MOVES, false)
    );
    tab.send(Intent::GoTo(1));
    tab.tap(&[0]);
    tab.reload();
    assert_eq!((tab.history.round.len(), tab.history.given), (2, 1));
}

#[test]
fn a_match_gives_both_players_each_side_of_an_opening() {
    let mut page = Page::with(&[TWO_PLAYERS, GOMOKU, Setting::BestOf(BestOf::Five), FAIR]);
    let mut starts = Vec::new();
    for _ in 0..4 {
        // A round that is given up half way is played again.
        page.tap(&[0]);
        page.press(&["new-game"]);
        starts.push(start(&page));
        page.tap(&STARTER_WINS);
        page.press(&["new-game"]);
    }
    assert_eq!(Vec::from_iter(starts.iter().map(|it| it.1)), [Mark::X, Mark::O, Mark::X, Mark::O]);
    assert!(starts[0].0 == starts[1].0 && starts[1].0 != starts[2].0 && starts[2].0 == starts[3].0);
}

#[test]
fn a_review_blames_nobody_for_them_here_or_by_a_link() {
    let mut page = Page::with(&[TWO_PLAYERS, GOMOKU, FAIR]);
    page.tap(&STARTER_WINS);
    page.press(&["share"]);
    for mut page in [Page::at(&page.link().unwrap()), page] {
        page.press(&["review"]);
        page.think();
        assert!(page.mistakes().iter().all(|mistake| mistake.number > OPENING_MOVES));
        page.send(Intent::GoTo(3));
        assert!(page.review()[1].ends_with("was given. Nobody chose it."));
        let graph = view::graph(&page.history, &page.ratings, page.seating()).unwrap();
        assert_eq!(graph.chances[..OPENING_MOVES], [50; OPENING_MOVES]);
    }
}

#[test]
fn it_is_offered_to_whoever_loses_going_second() {
    let mut page = Page::with(&[GOMOKU]);
    page.play(&[15, 0, 16, 1, 17, 2, 18, 3, 100, 4]);
    assert!(page.says() == "Computer wins." && !page.offers("fair-start"));
    page.change(Setting::Person(Mark::O));
    page.play(&STARTER_WINS);
    page.press(&["fair-start"]);
    assert_eq!((page.history.given, page.table()), (OPENING_MOVES, TableKind::Own));
}

#[test]
fn a_real_save_of_one_opens() {
    let tab = Tab::with_save(include_str!("../../fixtures/save-v3-fair-start.json"));
    assert_eq!(
        (tab.settings.round.opening, tab.history.given, tab.notes().as_str()),
        (Opening::Fair, OPENING_MOVES, "")
    );
}

#[test]
fn friends_agree_on_one_and_then_take_turns_to_start_it() {
    let mut pair = Pair::after(&[]);
    pair.host.send(Intent::ChooseGame(Game::Gomoku));
    pair.guest.hear(&pair.host);
    pair.press(Mark::O, "accept");
    pair.press(Mark::O, "fair-start");
    assert_eq!(pair.host.page.headline(), "A fair start?");
    assert_eq!(pair.host.page.notes(), "Your friend would rather play Gomoku with a fair start.");
    pair.press(Mark::X, "accept");
    let mut starts = Vec::new();
    for starter in [Mark::X, Mark::O, Mark::X] {
        assert_eq!(pair.host.page.history, pair.guest.page.history);
        assert!(!pair.host.page.offers("undo") && !pair.guest.page.offers("fair-start"));
        starts.push(start(&pair.host.page).0);
        assert_eq!(pair.host.page.history.round.first(), starter);
        pair.act(starter, Intent::Activate(Square(0)));
        pair.press(Mark::O, "resign");
        pair.press(Mark::O, "confirm");
        // So that the question doesn't come hard on the heels of the last.
        pair.host.page.wait(60_000);
        pair.press(Mark::O, "rematch");
        assert_eq!(pair.host.page.notes(), "Your friend resigned. Your friend asks for a rematch.");
        pair.press(Mark::X, "accept");
    }
    assert!(!starts[0].is_empty() && starts[0] == starts[1] && starts[1] != starts[2]);
}

#[test]
fn a_host_needs_ask_nobody_before_anyone_has_joined() {
    let mut host = Side::open("host");
    host.send(Intent::ChooseGame(Game::Five));
    host.press("fair-start");
    let mut guest = Side::open("guest");
    guest.hear(&host);
    assert_eq!(
        (guest.page.history.given, &guest.page.history),
        (OPENING_MOVES, &host.page.history)
    );
}
