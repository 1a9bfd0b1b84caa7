//! What the first release wrote must always be read. The fixtures are of one game, after a1 b2 c3.

use tic_tac_toe::live::client::{Effect, Input, KEY_PREFIX};
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::{Down, Works};
use crate::world::{HOST, World};

const INVITATION: &str = include_str!("../fixtures/live-invitation-v1.txt");
const HOSTS_EVENT: &str = include_str!("../fixtures/live-event-v1.json");
const HOSTS_RECORD: &str = include_str!("../fixtures/live-record-v1.json");

#[test]
fn a_released_invitation_opens_a_released_event() {
    let mut world = World::new(&[Down], 1);
    let guest = world.add_phone(0);
    world.open(guest, INVITATION);
    world.tell(guest, Input::Heard(0, format!(r#"["EVENT","game",{HOSTS_EVENT}]"#)));
    assert_eq!(world.table(guest).round.friend.as_deref(), Some("Ada"));
    assert!(world.moves(guest).starts_with("a1"));
}

#[test]
fn a_released_record_seats_the_host() {
    let mut world = World::new(&[Down], 2);
    world.add_phone(0);
    world.pages[HOST]
        .phone
        .set(&format!("{KEY_PREFIX}{}", INVITATION.trim()), HOSTS_RECORD)
        .unwrap();
    world.open(HOST, INVITATION);
    assert_eq!((world.table(HOST).round.mark, world.moves(HOST).as_str()), (Mark::X, "a1b2c3"));
    assert!(!world.table(HOST).is_unsent);
}

#[test]
fn the_qr_code_is_drawn_on_opening_and_when_wanted() {
    let mut world = World::new(&[Works], 3);
    let guest = world.add_phone(0);
    let on_opening = world.open(guest, INVITATION).pop().unwrap();
    // 112 bytes need a code of version 6, which starts with the top of a finder square.
    assert!(matches!(&on_opening, Effect::Qr(code) if code.starts_with("41 M0 0h1v1h-1zM1 0h1v1")));
    assert_eq!(world.tell(guest, Input::QrWanted), [on_opening]);
}

#[test]
fn write_fixtures() {
    let mut world = World::seated(&[Works], 99);
    world.play_all(&["a1", "b2", "c3"]);
    let w = |n: &str, t: String| std::fs::write(format!("tests/fixtures/{n}"), t + "\n").unwrap();
    w("live-invitation-v1.txt", world.table(HOST).invitation.clone());
    w("live-event-v1.json", world.pages[HOST].events.last().unwrap().to_string());
    w(
        "live-record-v1.json",
        world.pages[HOST].phone.items.borrow().values().next().unwrap().clone(),
    );
}
