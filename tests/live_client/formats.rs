//! What the first release wrote must always be read. The fixtures are of one game, after a1 b2 c3.

use base64::prelude::*;
use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use hkdf::Hkdf;
use k256::schnorr::SigningKey;
use serde_json::json;
use sha2::{Digest, Sha256};
use tic_tac_toe::live::client::{Effect, Input, KEY_PREFIX};
use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::live::Fault;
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
fn the_qr_code_is_drawn_on_opening() {
    let mut world = World::new(&[Works], 3);
    let guest = world.add_phone(0);
    let on_opening = world.open(guest, INVITATION).pop().unwrap();
    // 112 bytes need a code of version 6, which starts with the top of a finder square.
    assert!(matches!(&on_opening, Effect::Qr(code) if code.starts_with("41 M0 0h1v1h-1zM1 0h1v1")));
}

/// A frame from the guest, made as `docs/live.md` describes.
fn from_guest(invitation: &str, message: &[u8]) -> String {
    let bytes = base32::decode(base32::Alphabet::Rfc4648Lower { padding: false }, invitation);
    let source = Hkdf::<Sha256>::new(None, &bytes.unwrap()[4..20]);
    let [signing, cipher] = ["tic-tac-toe signing", "tic-tac-toe cipher"].map(|purpose| {
        let mut key = [0; 32];
        source.expand(purpose.as_bytes(), &mut key).unwrap();
        key
    });
    let nonce = [7; 24];
    let sealed = XChaCha20Poly1305::new(&cipher.into()).encrypt(&nonce.into(), message).unwrap();
    let content = BASE64_STANDARD.encode([&nonce[..], &sealed].concat());
    let key = SigningKey::from_bytes(&signing).unwrap();
    let pubkey = format!("{:x}", key.verifying_key().to_bytes());
    let id = Sha256::digest(json!([0, pubkey, 1, 30078, [], content]).to_string());
    let sig = base16ct::lower::encode_string(&key.sign_raw(&id, &[0; 32]).unwrap().to_bytes());
    let event = json!({
        "pubkey": pubkey, "created_at": 1, "kind": 30078, "tags": [], "content": content, "sig": sig
    });
    json!(["EVENT", "game", event]).to_string()
}

#[test]
fn a_fault_that_the_friend_signed_is_named_once_and_changes_nothing() {
    let cases: [(&[u8], Fault); 3] = [
        (b"\xff", Fault::Unreadable),
        (b"hello", Fault::Unreadable),
        (br#"{"version":2}"#, Fault::NewerRelease),
    ];
    for (message, fault) in cases {
        let mut world = World::seated(&[Works, Works], 4);
        let before = world.table(HOST).clone();
        for relay in 0..2 {
            world.tell(HOST, Input::Heard(relay, from_guest(&before.invitation, message)));
        }
        assert_eq!(world.pages[HOST].faults, [fault]);
        assert_eq!(*world.table(HOST), before);
    }
}
