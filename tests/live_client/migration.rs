//! Games from before seats had keys. The fixtures are of one game, after a1 b2 c3.

use tic_tac_toe::live::client::{Input, KEY_PREFIX};
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::live::{FIRST_KEY_PREFIX, Footing, Order};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::Works;
use crate::network::SECOND;
use crate::world::World;

const INVITATION: &str = include_str!("../fixtures/live-invitation-v1.txt").trim_ascii();
const HOSTS: &str = include_str!("../fixtures/live-record-v1.json");
const GUESTS: &str = include_str!("../fixtures/live-record-v1-guest.json");

fn arrive(world: &mut World, record: Option<&str>) -> usize {
    let page = world.add_phone(0);
    if let Some(record) = record {
        world.pages[page].phone.set(&format!("{FIRST_KEY_PREFIX}{INVITATION}"), record).unwrap();
    }
    world.reload(page);
    world.open(page, INVITATION);
    world.wait(2 * SECOND);
    page
}

#[test]
fn each_player_finds_their_seat_whoever_updates_first_and_a_stranger_watches() {
    for order in [[HOSTS, GUESTS], [GUESTS, HOSTS]] {
        let mut world = World::new(&[Works], 1);
        let first = arrive(&mut world, Some(order[0]));
        assert_eq!(
            (world.table(first).footing, world.moves(first).as_str()),
            (Footing::Migrating, "a1b2c3")
        );
        assert_eq!(world.pages[first].phone.keys(), [format!("{KEY_PREFIX}{INVITATION}")]);
        let stranger = arrive(&mut world, None);
        world.order(stranger, Order::Sit(None));
        assert_eq!(world.table(stranger).footing, Footing::Watching);

        let second = arrive(&mut world, Some(order[1]));
        let [host, guest] = if order[0] == HOSTS { [first, second] } else { [second, first] };
        assert_eq!(
            [host, guest].map(|page| &*world.table(page).friend().unwrap().0),
            ["Bo", "Ada"]
        );
        world.play(guest, "a2");
        world.settle();
        assert_eq!([host, guest, stranger].map(|page| world.moves(page)), ["a1b2c3a2"; 3]);
    }
}

#[test]
fn a_guest_who_has_lost_theirs_can_claim_the_seat() {
    let mut world = World::new(&[Works], 2);
    let (host, guest) = (arrive(&mut world, Some(HOSTS)), arrive(&mut world, None));
    world.order(guest, Order::Sit(Some(Mark::O)));
    world.settle();
    world.order(host, Order::Rule(world.table(host).claim.as_ref().unwrap().0, true));
    world.settle();
    assert_eq!((world.table(guest).mark, world.moves(guest).as_str()), (Some(Mark::O), "a1b2c3"));
}

#[test]
fn an_unused_invitation_is_taken_up_before_its_host_has_updated() {
    let mut world = World::new(&[Works], 3);
    let guest = arrive(&mut world, None);
    world.order(guest, Order::Sit(None));
    assert_eq!(world.table(guest).footing, Footing::Alone);
    let unused = HOSTS.replace("x:a1 o:b2 x:c3", "x:a1").replace(r#"[0,"Bo"]"#, "null");
    let host = arrive(&mut world, Some(&unused));
    world.play(guest, "b2");
    world.settle();
    assert_eq!(world.moves(host), "a1b2");
}

#[test]
fn a_move_from_a_tab_of_the_old_release_is_taken_in() {
    let mut world = World::new(&[Works], 4);
    let (host, guest) = (arrive(&mut world, Some(HOSTS)), arrive(&mut world, Some(GUESTS)));
    let later = GUESTS.replace("x:c3", "x:c3 o:a2");
    world.pages[guest].phone.set(&format!("{FIRST_KEY_PREFIX}{INVITATION}"), &later).unwrap();
    world.tell(guest, Input::Stored);
    world.wait(2 * SECOND);
    assert_eq!(world.moves(host), "a1b2c3a2");
}

#[test]
fn a_hosts_record_that_is_cut_short_keeps_its_key() {
    let mut world = World::new(&[Works], 5);
    let (guest, host) = (arrive(&mut world, Some(GUESTS)), arrive(&mut world, Some(&HOSTS[..90])));
    assert_eq!([host, guest].map(|page| world.table(page).mark), Mark::BOTH.map(Some));
    assert_eq!(world.moves(host), "a1b2");
}
