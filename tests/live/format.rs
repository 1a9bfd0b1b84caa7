//! The released formats, and text that only looks like them.

use fastrand::Rng;
use tic_tac_toe::live::json::parse;
use tic_tac_toe::live::protocol::{MAX_LETTER_LENGTH, Message, Seat};
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::MAX_NAME_CHARS;
use tic_tac_toe::state::live::{Fault, Proposal};

use crate::seats::pair;
use crate::support::*;

const FIRST_MESSAGE: &str = include_str!("../fixtures/live-message-v1.json");
const FIRST_SEAT: &str = include_str!("../fixtures/live-seat-v1.json");

#[test]
fn a_message_of_version_1_is_read_as_records_hold_it() {
    let mut x = Seat::new(Game::Classic, Mark::X);
    x.receive(Mark::X, &Message::read(&parse(FIRST_MESSAGE)).unwrap()).unwrap();
    let round = x.round();
    assert_eq!((round.number, round.score, &*round.moves), (4, [2, 1, 0], "b2,a1,c3"));
    assert_eq!(round.proposal, Some((Proposal::Undo, Mark::X)));
    assert_eq!(reread(&x.message())["said"], parse(FIRST_MESSAGE)["said"]);
}

#[test]
fn a_seat_of_version_1_is_read_and_checked() {
    let mut o = Browser::new(Game::Classic, "bo");
    assert!(!o.party.merge_first_version(&parse(&FIRST_SEAT.replace("x:a1", "x:b2"))));
    assert!(o.party.merge_first_version(&parse(FIRST_SEAT)));
    assert_eq!(
        (o.table().mark, &*o.table().round.moves, &*o.table().friend().unwrap().0),
        (Some(Mark::O), "b2,a1", "Ann")
    );
    o.party.act(at("c3")).unwrap();
    assert_eq!(o.table().round.moves, "b2,a1,c3,a3", "the held message is borne out");
}

#[test]
fn a_draw_that_a_move_had_voided_in_version_1_stays_void() {
    let mut x = Seat::new(Game::Classic, Mark::X);
    x.receive(Mark::X, &written([0; 3], "x:draw o:accept 1:x:b2").unwrap()).unwrap();
    assert_eq!((&*x.round().moves, x.round().ending), ("b2", None));
}

#[test]
fn a_players_letter_of_a_wrong_size_shape_or_version_is_named() {
    let [x, mut o] = pair();
    let letter = x.party.letter();
    assert_eq!(o.read(HOST, r#"{"version":4}"#), Err(Fault::NewerRelease));
    let said = [
        "b2",
        "x:z9",
        "1:x:b2",
        "x:b2 0:x:b2",
        "x:b2b2",
        "-1:x:b2",
        "x:b2  o:a1",
        &"x:draw o:decline ".repeat(301),
    ];
    let others = [
        letter.clone() + &" ".repeat(MAX_LETTER_LENGTH),
        FIRST_MESSAGE.into(),
        "[]".into(),
        String::new(),
    ];
    for text in said.map(|said| letter.replace("x:b2", said)).into_iter().chain(others) {
        assert_eq!(o.read(HOST, &text), Err(Fault::Unreadable), "{text}");
    }
}

#[test]
fn names_are_clamped_by_writer_and_reader() {
    let ([mut x, mut o], long) = (pair(), "é".repeat(200));
    x.party.rename(&("Ann".into(), 3));
    o.read(HOST, &x.party.letter().replace("Ann", &long)).unwrap();
    assert_eq!(o.table().friend(), Some(&("é".repeat(MAX_NAME_CHARS), 3)));
    x.party.rename(&(long, 0));
    assert!(!x.party.letter().contains(&"é".repeat(MAX_NAME_CHARS + 1)));
}

fn mangled(text: &str, rng: &mut Rng) -> String {
    const SCRAPS: [&str; 13] = [
        "",
        " ",
        "9",
        "65535",
        "4294967295",
        "2:",
        " x:resign",
        " o:accept",
        "-a1",
        "e99999999999",
        "\\ud800",
        "é",
        "\"",
    ];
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
fn no_text_panics_or_spoils_a_game() {
    let mut rng = Rng::with_seed(1);
    let [x, o] = pair();
    let readers = [x.clone(), o.clone(), Browser::new(Game::Classic, "cy")];
    let mut accepted = 0;
    for _ in 0..10_000 {
        let (writer, before) = (rng.choice([&x, &o]).unwrap(), rng.choice(&readers).unwrap());
        let noise = (0..rng.usize(..40)).map(|_| rng.char(..)).collect();
        for text in [noise, mangled(&writer.party.letter(), &mut rng)] {
            let mut reader = before.clone();
            match reader.read(&writer.pen.0, &text) {
                Ok(()) | Err(Fault::Overruled) if reader.table().mark.is_some() => {
                    accepted += 1;
                    let shown = reader.table().round;
                    reader.reload();
                    assert_eq!(reader.table().round, shown);
                }
                Ok(()) => {}
                Err(_) => assert_eq!(reader.table().round, before.table().round),
            }
        }
        let mut party = writer.party.blank();
        party.merge(&parse(&mangled(&stored(&writer.party).to_string(), &mut rng)));
        _ = party.act(at("c3"));
        assert!(party.table(String::new()).round.history().is_some());
    }
    assert!(accepted > 100, "only {accepted} texts got past the parser");
}
