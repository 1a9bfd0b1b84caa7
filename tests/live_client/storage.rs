//! What a browser keeps of its live games.

use tic_tac_toe::live::client::{Input, KEY_PREFIX};
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::live::{Fault, Footing, Order};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::{Down, Works};
use crate::network::SECOND;
use crate::world::{GUEST, HOST, World};

fn new_tab(world: &mut World, page: usize) -> usize {
    let tab = world.add_tab(world.pages[page].phone.clone());
    world.open(tab, &world.table(page).invitation.clone());
    tab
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
fn two_tabs_of_a_visitor_become_one_guest_and_send_a_move_once() {
    let mut world = World::new(&[Works], 3);
    world.add_phone(0);
    world.invite(HOST);
    world.visit(0);
    let tab = new_tab(&mut world, GUEST);
    world.play_all(&["a1", "b2"]);
    world.tell(tab, Input::Stored);
    world.wait(5 * SECOND);
    assert_eq!(
        (world.table(tab).mark, world.table(tab).footing),
        (Some(Mark::O), Footing::Playing)
    );
    let before = world.relays[0].accepted_at.len();
    world.play_all(&["c3"]);
    world.play(tab, "a2");
    world.tell(GUEST, Input::Stored);
    world.wait(5 * SECOND);
    assert_eq!(
        (world.moves(HOST).as_str(), world.relays[0].accepted_at.len()),
        ("a1b2c3a2", before + 2)
    );
}

#[test]
fn a_damaged_game_costs_only_itself_and_a_newer_one_is_left_alone() {
    let mut world = World::seated(&[Works], 4);
    let first = world.table(HOST).invitation.clone();
    let (second, key) = (world.invite(HOST), format!("{KEY_PREFIX}{first}"));
    for damage in ["", "{", "[]", "null", r#"{"version":4}"#] {
        world.pages[HOST].phone.set(&key, damage).unwrap();
        world.reload(HOST);
        let list = &world.pages[HOST].list;
        assert_eq!((list.len(), &list[0].invitation), (1, &second));
    }
    world.open(HOST, &first);
    assert_eq!(world.pages[HOST].faults, [Fault::NewerRelease]);
    assert_eq!(world.pages[HOST].phone.get(&key).unwrap(), r#"{"version":4}"#);
}

#[test]
fn a_record_cut_anywhere_keeps_its_seat_or_says_that_the_key_is_gone() {
    for (page, mark) in [(HOST, Mark::X), (GUEST, Mark::O)] {
        for length in [0, 30, 56, 57, 100, 300] {
            let mut world = World::seated(&[Works], 5);
            world.play_all(&["a1", "b2"]);
            let invitation = world.table(page).invitation.clone();
            world.pages[page]
                .phone
                .items
                .borrow_mut()
                .values_mut()
                .for_each(|text| text.truncate(length));
            let cut = world.pages[page].phone.items.borrow().clone();
            world.reload(page);
            world.open(page, &invitation);
            world.settle();
            assert_eq!(world.moves(page), "a1b2");
            if length < 56 {
                assert_eq!(
                    (world.table(page).footing, &world.pages[page].faults[..]),
                    (Footing::Watching, &[Fault::LostKey][..])
                );
                assert_eq!(*world.pages[page].phone.items.borrow(), cut);
            } else {
                assert_eq!(
                    (world.table(page).mark, &world.pages[page].faults[..]),
                    (Some(mark), &[][..]),
                    "{length}"
                );
            }
        }
    }
}

#[test]
fn with_storage_full_the_player_is_told_once_and_plays_on() {
    let mut world = World::seated(&[Works], 6);
    world.pages[HOST].phone.is_full.set(true);
    world.play_all(&["a1", "b2", "c3"]);
    assert_eq!(world.moves(GUEST), "a1b2c3");
    assert_eq!(world.pages[HOST].faults, [Fault::CannotSave]);
    let invitation = world.invite(HOST);
    world.order(HOST, Order::Close);
    world.open(HOST, &invitation);
    assert_eq!(world.table(HOST).mark, Some(Mark::X));
}
