//! Relays that fail, forget or lie.

use serde_json::{Value, json};
use tic_tac_toe::live::client::{Input, MAX_FRAME_LENGTH};
use tic_tac_toe::state::live::{Connection, Order};

use crate::network::Manner::{self, *};
use crate::network::{HOUR, SECOND, delivery};
use crate::world::{GUEST, HOST, World};

const FAULTY: [Manner; 5] = [Down, Hangs, RefusesEvents, RefusesSubscriptions, IgnoresEvents];

#[test]
fn one_relay_that_works_is_enough() {
    let mut world = World::seated(&[&FAULTY[..], &[Works]].concat(), 1);
    world.play_all(&["a1", "b2", "c3"]);
    for page in [HOST, GUEST] {
        assert_eq!(world.moves(page), "a1b2c3");
        assert_eq!(world.table(page).connection, Connection::Playing);
        assert!(!world.table(page).is_unsent);
    }
}

#[test]
fn with_none_that_works_a_move_is_unsent_and_goes_when_it_can() {
    for manner in FAULTY {
        let mut world = World::seated(&[manner], 2);
        world.play(HOST, "a1");
        world.wait(11 * SECOND);
        assert_eq!(world.table(HOST).connection, Connection::Offline, "{manner:?}");
        assert!(world.table(HOST).is_unsent, "{manner:?}");

        world.relays[0].manner = Works;
        world.wait(60 * SECOND);
        assert_eq!(world.moves(GUEST), "a1", "{manner:?}");
        assert_eq!(world.table(HOST).connection, Connection::Playing, "{manner:?}");
        assert!(!world.table(HOST).is_unsent, "{manner:?}");
    }
}

#[test]
fn a_relay_that_lost_the_game_is_given_it_again() {
    let mut world = World::seated(&[Works], 3);
    world.play_all(&["a1", "b2"]);
    world.order(HOST, Order::Close);
    world.restart(0, Works);
    world.wait(SECOND);
    world.order(GUEST, Order::Close);
    let newcomer = world.join(0);
    world.settle();
    assert_eq!(world.moves(newcomer), "a1b2");
}

#[test]
fn nothing_is_sent_while_nothing_happens_and_failures_are_retried_ever_more_slowly() {
    let mut world = World::seated(&[Works, Down, RefusesEvents], 4);
    let before = world.relays[0].frames_heard;
    world.wait(HOUR);
    assert_eq!((world.relays[0].frames_heard, world.relays[0].connections), (before, 2));
    assert!((200..300).contains(&world.relays[1].connections));
    assert!((20..50).contains(&world.relays[2].frames_heard));
}

#[test]
fn waking_reconnects_at_once() {
    let mut world = World::seated(&[Down], 5);
    world.play(HOST, "a1");
    world.wait(HOUR);
    world.relays[0].manner = Works;
    world.tell(HOST, Input::Woke);
    world.settle();
    assert_eq!(world.table(HOST).connection, Connection::Waiting);
    assert!(!world.table(HOST).is_unsent);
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
        assert_eq!(world.tell(GUEST, Input::Heard(0, frame.clone())), [], "{frame}");
    }
    world.tell(GUEST, Input::Heard(0, text));
    assert_eq!(world.moves(GUEST), "a1");
}
