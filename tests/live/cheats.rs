//! A friend who writes their own messages.

use tic_tac_toe::live::protocol::Seat;
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::live::{Act, Fault};

use crate::support::*;

/// What the seat makes of a message, which must change nothing that it shows or says.
fn unmoved(seat: &Seat, score: [u16; 3], said: &str) -> Result<(), Fault> {
    let mut reader = seat.clone();
    let result =
        written(score, said).and_then(|message| reader.receive(mark(seat).other(), &message));
    assert_eq!((reader.round(), reader.message()), (seat.round(), seat.message()), "{said}");
    assert!(matches!(result, Ok(()) | Err(Fault::RewrittenHistory)) || reader == *seat);
    result
}

#[test]
fn illegal_acts_are_named() {
    let (x, _) = after("b2");
    for said in ["x:b2 o:b2", "x:b2 o:a1 o:a2", "x:b2 o:accept", "x:b2 o:undo", "x:b2 o:rematch"] {
        assert_eq!(unmoved(&x, [0; 3], said), Err(Fault::IllegalMove), "{said}");
    }
    assert_eq!(unmoved(&x, [0; 3], "x:b2 o:draw o:accept"), Err(Fault::IllegalMove));
    assert_eq!(unmoved(&x, [0; 3], "x:b2 o:b2 1:o:a1"), Err(Fault::IllegalMove));
}

#[test]
fn nobody_moves_consents_or_resigns_for_the_reader() {
    let (x, o) = after("b2 a1");
    for forged in ["x:c3 o:a2", "x:resign", "x:draw o:accept", "o:draw x:accept", "o:undo x:accept"]
    {
        assert_eq!(unmoved(&x, [0; 3], &format!("x:b2 o:a1 {forged}")), Ok(()));
    }
    assert_eq!(unmoved(&o, [0; 3], "x:b2 o:a2 x:c3"), Ok(()));
    assert_eq!(unmoved(&o, [0; 3], "x:b2 o:a1 x:c3 o:resign"), Ok(()));
}

#[test]
fn a_new_seat_takes_nothing_on_trust() {
    let o = Seat::new(Game::Classic, Mark::O);
    assert_eq!(unmoved(&o, [0; 3], "x:b2 o:resign"), Ok(()));
    assert_eq!(unmoved(&o, [9, 0, 0], ""), Ok(()));
    let mut x = Seat::new(Game::Classic, Mark::X);
    x.receive(Mark::O, &written([0; 3], "x:b2 o:a1").unwrap()).unwrap();
    x.receive(Mark::O, &written([0, 0, 9], "").unwrap()).unwrap();
    assert_eq!((&*x.round().moves, x.round().score), ("", [0; 3]));
}

#[test]
fn an_answered_move_cannot_be_changed() {
    let (x, _) = after("b2 a1 c3");
    assert_eq!(unmoved(&x, [0; 3], "x:b2 o:a2 x:c3 o:a1"), Err(Fault::RewrittenHistory));
    assert_eq!(unmoved(&x, [0; 3], "x:b2 o:a3"), Ok(()));
}

#[test]
fn an_offer_that_was_played_past_cannot_be_accepted() {
    let (mut x, mut o) = after("");
    x.act(DRAW).unwrap();
    x.act(at("b2")).unwrap();
    agree(&mut x, &mut o);
    o.act(at("a1")).unwrap();
    agree(&mut x, &mut o);
    assert_eq!(unmoved(&x, [0; 3], "x:draw o:agree"), Ok(()));
}

#[test]
fn a_rematch_needs_the_readers_consent_and_its_score() {
    let (mut x, _) = after(X_WINS);
    assert_eq!(unmoved(&x, [1, 0, 0], ""), Ok(()));
    x.act(REMATCH).unwrap();
    assert_eq!(unmoved(&x, [0, 0, 1], ""), Ok(()));
    assert_eq!(unmoved(&x, [1, 0, 1], ""), Ok(()));
    x.receive(Mark::O, &written([1, 0, 0], "o:b2").unwrap()).unwrap();
    assert_eq!((x.round().number, &*x.round().moves), (2, "b2"));
}

#[test]
fn the_score_cannot_be_changed() {
    let (mut x, mut o) = after("");
    for _ in 0..2 {
        x.act(Act::Resign).unwrap();
        x.act(REMATCH).unwrap();
        agree(&mut x, &mut o);
        answer(&mut o, true);
        agree(&mut x, &mut o);
    }
    assert_eq!(unmoved(&o, [2, 0, 0], ""), Err(Fault::RewrittenHistory));
    assert_eq!(unmoved(&o, [1, 0, 1], ""), Ok(()));
}
