//! What a browser keeps of its live games.

use tic_tac_toe::live::client::{Effect, Input, KEY_PREFIX, MAX_GAMES};
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::live::{Fault, LiveTable, Order, Report};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::{Down, Works};
use crate::network::SECOND;
use crate::world::{GUEST, HOST, World};

/// Also shows that listing does nothing else, such as connect.
fn list(world: &mut World, page: usize) -> Vec<LiveTable> {
    match &world.order(page, Order::List)[..] {
        [Effect::Report(Report::List(tables))] => tables.clone(),
        effects => panic!("{effects:?}"),
    }
}

fn new_tab(world: &mut World, page: usize) -> usize {
    let tab = world.add_tab(world.pages[page].phone.clone());
    world.open(tab, &world.table(page).invitation.clone());
    tab
}

#[test]
fn an_unsent_move_outlives_the_page() {
    let mut world = World::seated(&[Works], 1);
    world.play(HOST, "a1");
    world.order(HOST, Order::Close);
    assert!(list(&mut world, HOST)[0].is_unsent);
    new_tab(&mut world, HOST);
    world.settle();
    assert_eq!(world.moves(GUEST), "a1");
    assert!(!list(&mut world, HOST)[0].is_unsent);
}

#[test]
fn tabs_share_a_seat_without_a_relay() {
    let mut world = World::seated(&[Down], 2);
    let tab = new_tab(&mut world, HOST);
    let before = world.pages[HOST].phone.items.borrow().clone();
    world.play(HOST, "a1");
    // A write from a tab that had not yet seen the move.
    world.pages[HOST].phone.items.replace(before);
    world.tell(HOST, Input::Stored);
    world.tell(tab, Input::Stored);
    assert_eq!(world.moves(tab), "a1");
}

#[test]
fn only_the_latest_games_are_kept() {
    let mut world = World::new(&[Works], 3);
    world.add_phone(0);
    world.pages[HOST].phone.set("tic-tac-toe", "another key").unwrap();
    let mut invitations = Vec::new();
    for _ in 0..MAX_GAMES + 2 {
        world.time.set(world.time.get() + SECOND);
        invitations.insert(0, world.invite(HOST));
    }
    let listed: Vec<_> = list(&mut world, HOST).into_iter().map(|table| table.invitation).collect();
    assert_eq!(listed, invitations[..MAX_GAMES]);
    assert_eq!(world.pages[HOST].phone.keys().len(), MAX_GAMES + 1);
}

#[test]
fn a_damaged_game_costs_only_itself_and_a_newer_one_is_left_alone() {
    let mut world = World::seated(&[Works], 4);
    let first = world.table(HOST).invitation.clone();
    let (second, key) = (world.invite(HOST), format!("{KEY_PREFIX}{first}"));
    for damage in ["", "{", "[]", "null", r#"{"version":2}"#] {
        world.pages[HOST].phone.set(&key, damage).unwrap();
        let tables = list(&mut world, HOST);
        assert_eq!((tables.len(), &tables[0].invitation), (1, &second));
    }
    world.open(HOST, &first);
    assert_eq!(world.pages[HOST].faults, [Fault::NewerRelease]);
    assert_eq!(world.pages[HOST].phone.get(&key).unwrap(), r#"{"version":2}"#);
}

#[test]
fn a_host_whose_secret_survives_gets_the_game_back_from_the_relay() {
    let mut world = World::seated(&[Works], 5);
    world.play_all(&["a1", "b2"]);
    world.order(HOST, Order::Close);
    for text in world.pages[HOST].phone.items.borrow_mut().values_mut() {
        *text = text.replace("\"seat\"", "\"s\"");
    }
    let tab = new_tab(&mut world, HOST);
    world.settle();
    assert_eq!((world.table(tab).round.mark, world.moves(tab).as_str()), (Mark::X, "a1b2"));
}

#[test]
fn with_storage_full_the_player_is_told_once_and_plays_on() {
    let mut world = World::seated(&[Works], 6);
    world.pages[HOST].phone.is_full.set(true);
    world.play_all(&["a1", "b2", "c3"]);
    assert_eq!(world.moves(GUEST), "a1b2c3");
    assert_eq!(world.pages[HOST].faults, [Fault::CannotSave]);
}
