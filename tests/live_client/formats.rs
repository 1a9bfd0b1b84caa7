//! What this release writes must always be read. The fixtures are of one game, after a1 b2 c3.

use base64::prelude::*;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use hkdf::Hkdf;
use k256::schnorr::SigningKey;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::live::client::{Input, KEY_PREFIX};
use tic_tac_toe::rules::{Game, Mark, Move, Square};
use tic_tac_toe::state::live::{Act, Fault, Footing, Order, Proposal};
use tic_tac_toe::state::saving::Storage;

use crate::network::Manner::{Down, Works};
use crate::world::{GUEST, HOST, World};

const INVITATION: &str = include_str!("../fixtures/live-invitation-v2.txt").trim_ascii();
const HOSTS_EVENT: &str = include_str!("../fixtures/live-event-v2.json");
const HOSTS_RECORD: &str = include_str!("../fixtures/live-record-v2.json");

#[test]
fn a_released_invitation_opens_a_released_event() {
    let mut world = World::new(&[Works], 1);
    world.relays[0].events.insert("host".into(), serde_json::from_str(HOSTS_EVENT).unwrap());
    let watcher = world.add_phone(0);
    world.open(watcher, INVITATION);
    world.settle();
    assert_eq!(
        (world.table(watcher).footing, world.table(watcher).friend()),
        (Footing::Watching, Some(&("Ada".into(), 1)))
    );
    assert_eq!(world.moves(watcher), "a1b2c3");
}

#[test]
fn a_released_record_seats_the_host() {
    let mut world = World::new(&[Down], 2);
    world.add_phone(0);
    world.pages[HOST].phone.set(&format!("{KEY_PREFIX}{INVITATION}"), HOSTS_RECORD).unwrap();
    world.open(HOST, INVITATION);
    assert_eq!((world.table(HOST).mark, world.moves(HOST).as_str()), (Some(Mark::X), "a1b2c3"));
    assert_eq!(
        (world.table(HOST).friend(), world.table(HOST).is_unsent),
        (Some(&("Bo".into(), 2)), false)
    );
}

fn derived(secret: &[u8], purpose: &str) -> [u8; 32] {
    let mut key = [0; 32];
    Hkdf::<Sha256>::new(None, secret).expand(purpose.as_bytes(), &mut key).unwrap();
    key
}

fn shared_secret(invitation: &str) -> Vec<u8> {
    base32::decode(base32::Alphabet::Rfc4648Lower { padding: false }, invitation).unwrap()[4..20]
        .into()
}

/// A frame signed with `secret`, made as `docs/live.md` describes.
fn frame(invitation: &str, secret: &[u8], letter: &[u8]) -> String {
    let (shared, nonce, hex) = (shared_secret(invitation), [7; 24], base16ct::lower::encode_string);
    let cipher = XChaCha20Poly1305::new(&derived(&shared, "tic-tac-toe cipher").into());
    let content = BASE64_STANDARD
        .encode([&nonce[..], &cipher.encrypt(&nonce.into(), letter).unwrap()].concat());
    let key = SigningKey::from_bytes(&derived(secret, "tic-tac-toe signing")).unwrap();
    let pubkey = format!("{:x}", key.verifying_key().to_bytes());
    let tags =
        json!([["d", hex(&derived(&shared, "tic-tac-toe topic")[..16])], ["expiration", "2"]]);
    let id = Sha256::digest(json!([0, pubkey, 1, 36_339, tags, content]).to_string());
    let sig = hex(&key.sign_raw(&id, &[0; 32]).unwrap().to_bytes());
    let event = json!({ "pubkey": pubkey, "created_at": 1, "kind": 36_339, "tags": tags, "content": content, "sig": sig });
    json!(["EVENT", "game", event]).to_string()
}

#[test]
fn a_fault_is_named_once_if_the_friend_signed_it_and_the_link_signs_for_nobody() {
    let cases: [(&[u8], Fault); 3] = [
        (b"\xff", Fault::Unreadable),
        (b"hello", Fault::Unreadable),
        (br#"{"version":4}"#, Fault::NewerRelease),
    ];
    for (letter, fault) in cases {
        let mut world = World::seated(&[Works, Works], 4);
        let before = world.table(HOST).clone();
        let record =
            world.pages[GUEST].phone.get(&format!("{KEY_PREFIX}{}", before.invitation)).unwrap();
        let record: Value = serde_json::from_str(&record).unwrap();
        let guests = base16ct::lower::decode_vec(record["secret"].as_str().unwrap()).unwrap();
        for (secret, faults) in [(shared_secret(&before.invitation), vec![]), (guests, vec![fault])]
        {
            for relay in 0..2 {
                world.tell(HOST, Input::Heard(relay, frame(&before.invitation, &secret, letter)));
            }
            assert_eq!((&world.pages[HOST].faults, world.table(HOST)), (&faults, &before));
        }
    }
}

#[test]
fn every_order_is_read_as_the_page_wrote_it() {
    let slide = Move { from: Some(Square(1)), to: Square(4) };
    let questions = [
        Proposal::Undo,
        Proposal::Draw,
        Proposal::Rematch(Game::Four.into()),
        Proposal::Rematch(fair_start(Game::Five, 0)),
    ]
    .into_iter()
    .flat_map(|it| [Act::Propose(it), Act::Answer(it, true), Act::Answer(it, false)]);
    let acts = questions.chain([Act::Play(slide), Act::Resign, Act::Leave]).map(Order::Act);
    let me = Order::Me(("\"Zoë\" \u{1}🙂".into(), 3));
    for order in
        acts.chain([me, Order::Sit(None), Order::Sit(Some(Mark::O)), Order::Rule(u32::MAX, false)])
    {
        assert_eq!(Input::read(&json!({ "Order": order }).to_string()), Some(Input::Order(order)));
    }
}

#[test]
fn a_released_letter_and_record_of_a_round_that_changed_its_game_are_read() {
    check_sample(include_str!("../fixtures/live-switched-v3.json"), "misere", "b2");
}

#[test]
fn so_are_those_of_a_fair_start() {
    let sample = include_str!("../fixtures/live-fair-v3.json");
    check_sample(sample, "gomoku+j6,g10,i11,h10", "j6g10i11h10a1");
}

fn check_sample(text: &str, start: &str, moves: &str) {
    let sample: Value = serde_json::from_str(text).unwrap();
    let [invitation, record] = ["invitation", "record"].map(|part| sample[part].as_str().unwrap());
    for manner in [Works, Down] {
        let mut world = World::new(&[manner], 5);
        world.relays[0].events.insert("host".into(), sample["event"].clone());
        let page = world.add_phone(0);
        if manner == Down {
            world.pages[page].phone.set(&format!("{KEY_PREFIX}{invitation}"), record).unwrap();
        }
        world.open(page, invitation);
        world.settle();
        assert_eq!(
            (world.table(page).round.start.name().as_str(), world.moves(page).as_str()),
            (start, moves)
        );
    }
}
