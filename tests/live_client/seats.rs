//! Who sits where, on which device, and by whose clock.

use tic_tac_toe::live::client::Effect;
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::live::{Connection, Fault, Order, Report};

use crate::network::Manner::Works;
use crate::network::{DAY, HOUR, SECOND, created_at};
use crate::world::{GUEST, HOST, World};

const AN_HOUR: i64 = HOUR as i64;

#[test]
fn the_two_need_never_be_online_together() {
    let mut world = World::new(&[Works], 1);
    world.add_phone(0);
    let invitation = world.invite(HOST);
    assert_eq!(world.table(HOST).connection, Connection::Connecting);
    world.add_phone(0);
    for (turn, square) in ["a1", "b2", "c3", "a2"].into_iter().enumerate() {
        world.open(turn % 2, &invitation);
        world.settle();
        world.play(turn % 2, square);
        world.settle();
        world.order(turn % 2, Order::Close);
        world.wait(20 * DAY);
    }
    assert_eq!(world.moves(GUEST), "a1b2c3a2");
    assert_eq!([HOST, GUEST].map(|page| world.table(page).round.mark), Mark::BOTH);
    assert_eq!(world.table(HOST).round.friend.as_deref(), Some("Bo"));
}

#[test]
fn every_act_is_answered_at_once_even_if_it_does_not_apply() {
    let mut world = World::seated(&[Works], 2);
    assert!(matches!(world.play(GUEST, "a1")[..], [Effect::Report(Report::Table(_))]));
    world.play(HOST, "a1");
    assert_eq!((world.moves(HOST).as_str(), world.table(HOST).is_unsent), ("a1", true));
}

#[test]
fn a_seat_moves_to_a_phone_whose_clock_is_hours_behind() {
    let mut world = World::new(&[Works], 3);
    world.add_phone(0);
    world.invite(HOST);
    world.join(AN_HOUR);
    world.settle();
    world.play_all(&["a1", "b2", "c3"]);
    world.order(GUEST, Order::Close);
    let slow = world.join(-AN_HOUR);
    world.settle();
    world.play(slow, "a2");
    world.settle();
    assert_eq!(world.moves(HOST), "a1b2c3a2");
    let events = world.pages[GUEST].events.iter().chain(&world.pages[slow].events);
    assert!(events.map(created_at).is_sorted_by(|earlier, later| earlier < later));
}

#[test]
fn a_new_phone_does_not_replace_a_move_that_the_host_has_yet_to_see() {
    let mut world = World::seated(&[Works], 4);
    world.play_all(&["a1"]);
    world.order(HOST, Order::Close);
    world.play(GUEST, "b2");
    world.settle();
    world.order(GUEST, Order::Close);
    let fast = world.join(AN_HOUR);
    world.settle();
    assert_eq!(world.moves(fast), "a1b2");
    assert!(world.pages[fast].events.is_empty());
}

#[test]
fn two_phones_that_play_different_moves_in_one_seat_come_to_agree() {
    for seed in 0..12 {
        let mut world = World::seated(&[Works, Works], seed);
        let other = world.join([-AN_HOUR, 0, AN_HOUR][seed as usize % 3]);
        world.play_all(&["a1"]);
        world.play(GUEST, "b2");
        world.play(other, "c3");
        world.wait(5 * SECOND);
        for page in [HOST, GUEST, other] {
            assert_eq!(world.moves(page), world.moves(HOST), "seed {seed}");
            assert!(!world.table(page).is_unsent, "seed {seed}");
            let events = &world.pages[page].events;
            let rises = |a: &&_, b: &&_| a == b || created_at(a) < created_at(b);
            assert!(events.iter().is_sorted_by(rises), "seed {seed}");
        }
        assert_eq!(world.moves(HOST).len(), 4);
        let loser = if world.moves(HOST) == "a1b2" { other } else { GUEST };
        assert_eq!(world.pages[loser].faults, [Fault::Overruled], "seed {seed}");
    }
}

#[test]
fn an_invitation_expires_only_for_a_browser_without_its_game() {
    let mut world = World::seated(&[Works], 5);
    world.wait(31 * DAY);
    let late = world.join(0);
    assert_eq!(world.pages[late].faults, [Fault::Expired]);
    world.order(GUEST, Order::Close);
    world.open(GUEST, &world.table(HOST).invitation.clone());
    assert_eq!(world.pages[GUEST].faults, []);
}

#[test]
fn a_mangled_invitation_opens_nothing_and_a_wrapped_one_opens() {
    let mut world = World::seated(&[Works], 6);
    let (text, page) = (world.table(HOST).invitation.clone(), world.add_phone(0));
    assert!(text.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()));
    for at in 0..text.len() {
        let (start, end) = (&text[..at], &text[at + 1..]);
        let wrong = if text[at..].starts_with('a') { 'b' } else { 'a' };
        for mangled in [start.into(), format!("{start}{end}"), format!("{start}{wrong}{end}")] {
            let refusal = Effect::Report(Report::Fault(Fault::BadInvitation));
            assert_eq!(world.open(page, &mangled), [refusal], "{mangled}");
        }
    }
    world.open(page, &format!("{}-\n {}).", &text[..40], &text[40..]).to_uppercase());
    assert_eq!(world.table(page).invitation, text);
}
