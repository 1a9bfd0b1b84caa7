//! Passing rounds on, and what the address does meanwhile.

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Square};
use tic_tac_toe::state::{
    Command, Input, Intent, LiveIntent, MoveClock, OwnIntent, RoundIntent, Setting, SharedIntent,
    TableKind, Task,
};

use super::page::{Driver, Page, TWO_PLAYERS};
use super::worker;

const CLASSIC: &str = "#game=classic&first=x&moves=";

/// The fragment that Share hands over.
pub fn shared(page: &mut Page) -> String {
    let link = |command| if let Command::Share(link) = command { Some(link) } else { None };
    page.press(&["share"]).into_iter().find_map(link).unwrap()
}

/// The fragment that an input puts in the address, if any.
pub fn address(page: &mut Page, input: impl Into<Input>) -> Option<String> {
    page.send(input).into_iter().find_map(|command| match command {
        Command::Push(address) | Command::Replace(address) => Some(address.fragment),
        _ => None,
    })
}

fn follows(fragment: &str) -> Option<String> {
    Some(fragment.into())
}

#[test]
fn a_round_won_on_time_is_shared_as_that_but_its_earlier_moves_are_not() {
    let mut page = Page::with(&[TWO_PLAYERS, Setting::Clock(MoveClock::Five)]);
    page.play(&[4]);
    page.wait(5000);
    let link = shared(&mut page);
    assert_eq!(link, format!("{CLASSIC}b2&end=o-timed-out"));
    let mut friend = Page::at(&link);
    assert_eq!([friend.says(), friend.notes()], ["X wins!", "O ran out of time."]);
    assert_eq!((shared(&mut friend), friend.tally()), (link, [0, 0, 0, 1]));
    page.press(&["undo"]);
    assert_eq!(shared(&mut page), CLASSIC);
}

#[test]
fn with_vs_the_visitor_plays_the_side_to_move_against_that_level_and_scores_nothing() {
    let mut page = Page::at("#moves=a1,a2,b1,b2,c3&vs=hard");
    assert_eq!(page.says(), "Your turn — O");
    let mut missed = page.clone();
    missed.tap(&[7]);
    assert_eq!(missed.awaited().unwrap().task, Task::Reply(Level::Hard));
    page.tap(&[5]);
    assert_eq!((page.says().as_str(), page.saved()), ("You win!", Page::default().saved()));
}

#[test]
fn the_address_follows_each_shared_move_but_not_a_step_back() {
    let mut page = Page::at("#moves=b2");
    let tap = Intent::Activate(Square(0));
    assert_eq!(address(&mut page, tap.clone()), follows(&format!("{CLASSIC}b2,a1")));
    assert_eq!(address(&mut page, Intent::Round(RoundIntent::Undo)), None);
    assert_eq!(address(&mut page, Intent::from(OwnIntent::Return)), follows(""));
    assert_eq!(address(&mut page, tap), follows(""));
}

#[test]
fn against_a_level_it_waits_for_the_reply_so_that_a_reload_keeps_the_sides() {
    let mut page = Page::at("#moves=a1,b2&vs=expert");
    assert_eq!(
        address(&mut page, Intent::Activate(Square(1))),
        follows(&format!("{CLASSIC}a1,b2&vs=expert"))
    );
    let reply = worker::answer(&page).unwrap();
    assert_eq!(address(&mut page, reply), follows(&format!("{CLASSIC}a1,b2,b1,c1&vs=expert")));
}

#[test]
fn whatever_takes_the_place_of_a_shared_round_clears_its_address() {
    for intent in [OwnIntent::NewGame.into(), Intent::ChooseGame(Game::Morris)] {
        assert_eq!(address(&mut Page::at("#moves=b2"), intent), follows(""));
    }
}

#[test]
fn new_game_promises_undo_only_if_it_replaced_something() {
    let mut page = Page::at("#game=misere&moves=b2");
    page.press(&["new-game"]);
    assert_eq!(page.notes(), "A new round of your own: Classic.");
}

#[test]
fn a_finished_round_offers_a_rematch_that_the_other_side_opens() {
    let mut page = Page::at("#game=misere&moves=a1,a2,b1,b2");
    assert_eq!((page.offers("rematch"), page.filled()), (false, Some("share")));
    page.tap(&[2]);
    page.press(&["share"]);
    assert_eq!(page.filled(), Some("rematch"));
    assert_eq!(
        address(&mut page, Intent::from(SharedIntent::Rematch)),
        follows("#game=misere&first=o&moves=")
    );
    assert_eq!((page.table(), page.says().as_str()), (TableKind::Shared, "O to move"));
}

#[test]
fn a_rematch_against_a_level_is_the_same_position_and_side() {
    let mut page = Page::at("#moves=a1,a2,b1,b2,c3&vs=hard");
    page.tap(&[5]);
    let rematch = address(&mut page, Intent::from(SharedIntent::Rematch));
    assert_eq!(rematch, follows("#game=classic&first=x&moves=a1,a2,b1,b2,c3&vs=hard"));
    assert_eq!(page.says(), "Your turn — O");
}

#[test]
fn inviting_a_friend_starts_a_shared_round_of_the_chosen_game() {
    let mut page = Page::with(&[Setting::Game(Game::Vanishing)]);
    page.play(&[1, 0]);
    let own = page.saved();
    page.press(&["opponent"]);
    assert_eq!(
        address(&mut page, Intent::from(LiveIntent::Invite)),
        follows("#game=vanishing&first=x&moves=")
    );
    assert_eq!(page.notes(), "Make a move, then press Share and send your friend the link.");
    page.tap(&[4]);
    assert_eq!((page.dialog, page.awaited(), page.saved()), (None, None, own));
    assert_eq!(shared(&mut page), "#game=vanishing&first=x&moves=b2");
}

#[test]
fn the_moves_that_set_a_position_are_not_the_visitors_to_fix() {
    // The teacher's b1 is what loses.
    let mut page = Page::at("#moves=a1,b1,b2&vs=expert");
    page.play(&[8, 6, 3, 2]);
    assert_eq!((page.says().as_str(), page.offers("retry")), ("Computer wins.", false));
}

#[test]
fn a_level_chosen_beside_a_links_computer_starts_a_round_against_the_computer() {
    let mut page = Page::with(&[TWO_PLAYERS]);
    page.visit("#moves=b2&vs=hard");
    page.change(Setting::Level(Level::Easy));
    assert_eq!((page.table(), page.seating().level()), (TableKind::Own, Some(Level::Easy)));
}
