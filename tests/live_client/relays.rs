//! Relays that fail, refuse, forget or lie.

use serde_json::{Value, json};
use tic_tac_toe::live::client::{Effect, Input, MAX_FRAME_LENGTH};
use tic_tac_toe::state::live::Connection::{Offline, Online};
use tic_tac_toe::state::live::{Act, Order, Proposal, Trouble};

use crate::network::Manner::{self, *};
use crate::network::{DAY, HOUR, MINUTE, SECOND, delivery};
use crate::world::{GUEST, HOST, World};

const FAULTY: [(Manner, Trouble); 8] = [
    (Down, Trouble::Unreachable),
    (Hangs, Trouble::Unreachable),
    (IgnoresEvents, Trouble::Unreachable),
    (RefusesSubscriptions, Trouble::WantsSignIn),
    (RefusesEvents("blocked: not on the list"), Trouble::Blocked),
    (RefusesEvents("pow: difficulty 0 is less than 20"), Trouble::WantsWork),
    (RefusesEvents("auth-required: members only"), Trouble::WantsSignIn),
    (RefusesEvents("the disk is full"), Trouble::Refused),
];

#[test]
fn one_relay_that_works_is_enough() {
    let mut world = World::seated(&[&FAULTY.map(|(manner, _)| manner)[..], &[Works]].concat(), 1);
    world.play_all(&["a1", "b2", "c3"]);
    for page in [HOST, GUEST] {
        assert_eq!(
            (world.moves(page).as_str(), world.pages[page].line),
            ("a1b2c3", (Online, None))
        );
        assert!(!world.table(page).is_unsent);
    }
}

#[test]
fn with_none_that_works_the_cause_is_named_and_a_move_goes_when_it_can() {
    for (manner, trouble) in FAULTY {
        let mut world = World::seated(&[Works], 2);
        world.restart(0, manner);
        world.play(HOST, "a1");
        world.wait(12 * SECOND);
        assert_eq!(world.pages[HOST].line, (Offline, Some(trouble)), "{manner:?}");
        assert!(world.table(HOST).is_unsent, "{manner:?}");

        world.relays[0].manner = Works;
        world.wait(MINUTE);
        assert_eq!(
            (world.moves(GUEST).as_str(), world.pages[HOST].line),
            ("a1", (Online, None)),
            "{manner:?}"
        );
        assert!(!world.table(HOST).is_unsent, "{manner:?}");
    }
}

#[test]
fn a_rate_limit_is_waited_out_and_is_not_called_being_offline() {
    let mut world = World::seated(&[AllowsEightAMinute], 3);
    world.play_all(&["a1", "b2", "c3", "a2", "a3"]);
    assert_eq!(world.pages[HOST].line, (Online, Some(Trouble::RateLimited)));
    assert_eq!(world.moves(GUEST), "a1b2c3a2");
    world.wait(75 * SECOND);
    assert_eq!(
        (world.moves(GUEST).as_str(), world.pages[HOST].line),
        ("a1b2c3a2a3", (Online, None))
    );
}

#[test]
fn a_socket_that_goes_silent_is_noticed_within_a_minute_and_nothing_is_stored_for_it() {
    let mut world = World::seated(&[Works], 4);
    world.wait(HOUR);
    assert_eq!((world.relays[0].accepted_at.len(), world.relays[0].connections), (4, 2));
    world.kill_sockets(GUEST);
    world.play(HOST, "a1");
    world.wait(45 * SECOND);
    assert_eq!(world.moves(GUEST), "a1");
}

#[test]
fn a_dead_socket_is_noticed_on_ones_own_turn_too() {
    let mut world = World::seated(&[Works], 4);
    world.play(HOST, "a1");
    world.settle();
    world.kill_sockets(GUEST);
    world.order(HOST, Order::Act(Act::Resign));
    world.wait(45 * SECOND);
    assert!(world.table(GUEST).round.is_over());
}

#[test]
fn only_someone_who_is_looking_probes() {
    let mut world = World::seated(&[Works], 5);
    world.pages.iter().for_each(|page| page.phone.is_hidden.set(true));
    let before = world.relays[0].frames_heard;
    world.wait(HOUR);
    assert_eq!(world.relays[0].frames_heard, before);
}

#[test]
fn a_clock_that_was_a_day_fast_blocks_nothing_once_it_is_corrected() {
    for manners in [&[Works][..], &[Works, TrustsClocks]] {
        let mut world = World::seated(manners, 6);
        world.pages[HOST].phone.clock_error.set(DAY as i64);
        world.play(HOST, "a1");
        world.wait(HOUR);
        if manners == [Works] {
            assert_eq!(world.pages[HOST].line, (Offline, Some(Trouble::Invalid)));
        }
        world.pages[HOST].phone.clock_error.set(0);
        world.wait(31 * SECOND);
        world.play(GUEST, "b2");
        world.order(HOST, Order::Act(Act::Propose(Proposal::Draw)));
        world.settle();
        world.play(HOST, "c3");
        world.settle();
        let newcomer = world.visit(0);
        world.relays.iter_mut().skip(1).for_each(|relay| relay.manner = Hangs);
        world.settle();
        assert_eq!(world.moves(newcomer), "a1b2c3", "{manners:?}");
    }
}

#[test]
fn a_relay_that_lost_the_game_is_given_it_again() {
    let mut world = World::seated(&[Works], 7);
    world.play_all(&["a1", "b2"]);
    world.restart(0, Works);
    world.shut(HOST);
    world.wait(SECOND);
    world.shut(GUEST);
    let newcomer = world.visit(0);
    world.settle();
    assert_eq!(world.moves(newcomer), "a1b2");
}

#[test]
fn failures_are_retried_ever_more_slowly() {
    let mut world = World::seated(&[Works, Down, RefusesEvents("blocked: no")], 8);
    world.wait(HOUR);
    assert!((200..300).contains(&world.relays[1].connections));
    assert!((10..30).contains(&world.pages[HOST].events.len()));
}

#[test]
fn waking_reconnects_at_once() {
    let mut world = World::seated(&[Down], 9);
    world.play(HOST, "a1");
    world.wait(HOUR);
    world.relays[0].manner = Works;
    world.tell(HOST, Input::Woke);
    world.settle();
    assert_eq!((world.pages[HOST].line, world.table(HOST).is_unsent), ((Online, None), false));
}

#[test]
fn what_a_relay_makes_up_is_dropped_in_silence() {
    let mut world = World::seated(&[Works], 6);
    world.play(HOST, "a1");
    let real = world.pages[HOST].events.last().unwrap().clone();
    let guests = world.pages[GUEST].events.last().unwrap().clone();
    let stranger = World::seated(&[Works], 7).pages[HOST].events[0].clone();
    let with = |field: &str, value: &Value| {
        let mut event = real.clone();
        event[field] = value.clone();
        delivery(&event).to_string()
    };
    let text = delivery(&real).to_string();
    let mut junk =
        vec![delivery(&stranger).to_string(), text.clone() + &" ".repeat(MAX_FRAME_LENGTH)];
    junk.extend(["pubkey", "content", "sig"].map(|field| with(field, &guests[field])));
    for field in ["pubkey", "created_at", "kind", "tags", "content", "sig"] {
        let values = [json!(null), json!(1), json!(""), json!([]), json!("0".repeat(128))];
        junk.extend(values.iter().map(|value| with(field, value)));
    }
    junk.extend((0..text.len()).step_by(7).map(|end| text[..end].to_owned()));
    junk.extend(["{}", "[]", r#"["OK"]"#, r#"["EVENT"]"#, "7"].map(String::from));
    for frame in junk {
        let effects = world.tell(GUEST, Input::Heard(0, frame.clone()));
        assert!(matches!(effects[..], [Effect::Alarm(_)]), "{frame}");
    }
    world.tell(GUEST, Input::Heard(0, text));
    assert_eq!(world.moves(GUEST), "a1");
}
