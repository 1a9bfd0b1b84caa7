//! The released formats, and text that only looks like them.

use fastrand::Rng;
use tic_tac_toe::live::protocol::{MAX_MESSAGE_LENGTH, Seat};
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::MAX_NAME_CHARS;
use tic_tac_toe::state::live::{Fault, Proposal};

use crate::support::*;

const MESSAGE: &str = include_str!("../fixtures/live-message-v1.json");
const SEAT: &str = include_str!("../fixtures/live-seat-v1.json");

fn guest() -> Seat {
    Seat::new(Game::Classic, Mark::O, "")
}

#[test]
fn the_released_message_is_read_and_written() {
    let mut o = guest();
    o.receive(Mark::X, MESSAGE).unwrap();
    let round = o.round();
    assert_eq!((round.number, round.score, &*round.moves), (4, [2, 1, 0], "b2,a1,c3"));
    assert_eq!(round.proposal, Some((Proposal::Undo, Mark::X)));
    let mut x = Seat::new(Game::Classic, Mark::X, "");
    x.receive(Mark::X, MESSAGE).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&x.message()), json(MESSAGE));
}

#[test]
fn the_released_seat_is_read_and_checked() {
    let mut o = load(SEAT).unwrap();
    assert_eq!((&*o.round().moves, &*o.round().friend.unwrap()), ("b2,a1", "Ann"));
    o.act(at("c3"));
    assert_eq!(o.round().moves, "b2,a1,c3,a3", "the held message is borne out");
    assert!(load(&SEAT.replace("x:a1", "x:b2")).is_err());
}

#[test]
fn a_newer_version_is_named_whatever_its_shape() {
    assert_eq!(guest().receive(Mark::X, r#"{"version":2}"#), Err(Fault::NewerRelease));
}

#[test]
fn a_wrong_size_or_shape_is_unreadable() {
    let padded = MESSAGE.to_owned() + &" ".repeat(MAX_MESSAGE_LENGTH);
    let flood = written([0; 3], &"x:draw o:decline ".repeat(201));
    let others = [padded, flood, MESSAGE.replace("classic", "misere"), "[]".into(), String::new()];
    let said = ["b2", "x:z9", "1:x:b2", "x:b2 0:x:b2", "x:b2b2", "-1:x:b2", "x:b2  o:a1"];
    for text in said.map(|said| written([0; 3], said)).into_iter().chain(others) {
        assert_eq!(guest().receive(Mark::X, &text), Err(Fault::Unreadable), "{text}");
    }
}

#[test]
fn names_are_clamped_by_writer_and_reader() {
    let long = "é".repeat(200);
    assert!(
        !Seat::new(Game::Classic, Mark::X, &long)
            .message()
            .contains(&"é".repeat(MAX_NAME_CHARS + 1))
    );
    let mut o = guest();
    o.receive(Mark::X, &MESSAGE.replace("Ann", &long)).unwrap();
    assert_eq!(o.round().friend.unwrap(), "é".repeat(MAX_NAME_CHARS));
}

fn mangled(text: &str, rng: &mut Rng) -> String {
    const SCRAPS: [&str; 10] =
        ["", " ", "9", "65535", "4294967295", "2:", " x:resign", " o:accept", "-a1", "\""];
    let mut letters: Vec<char> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..=letters.len());
        let end = (start + rng.usize(..3)).min(letters.len());
        let scrap = match rng.u8(..4) {
            0 => rng.char(..).to_string(),
            _ => rng.choice(SCRAPS).unwrap().to_owned(),
        };
        letters.splice(start..end, scrap.chars());
    }
    letters.into_iter().collect()
}

#[test]
fn no_text_panics_or_spoils_a_seat() {
    let mut rng = Rng::with_seed(1);
    let seats = [guest(), load(SEAT).unwrap()];
    let mut accepted = 0;
    for _ in 0..10_000 {
        let noise = (0..rng.usize(..40)).map(|_| rng.char(..)).collect();
        for text in [noise, mangled(MESSAGE, &mut rng)] {
            let before = rng.choice(&seats).unwrap();
            let mut seat = before.clone();
            match seat.receive(rng.choice(Mark::BOTH).unwrap(), &text) {
                Ok(()) | Err(Fault::Overruled) => {
                    accepted += 1;
                    assert_eq!(reloaded(&seat).round(), seat.round());
                }
                Err(_) => assert_eq!(seat, *before),
            }
        }
        if let Ok(mut seat) = load(&mangled(SEAT, &mut rng)) {
            seat.act(at("c3"));
            assert_eq!(reloaded(&seat).message(), seat.message());
        }
    }
    assert!(accepted > 100, "only {accepted} texts got past the parser");
}
