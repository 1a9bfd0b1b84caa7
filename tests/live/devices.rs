//! One seat in more than one place.

use tic_tac_toe::live::protocol::Seat;
use tic_tac_toe::state::live::Fault;

use crate::support::*;

/// The host, and the guest's phone and laptop, which have played different moves.
fn split(on_phone: &str, on_laptop: &str) -> (Seat, Seat, Seat) {
    let (x, mut phone) = after("b2");
    let mut laptop = phone.clone();
    phone.act(at(on_phone)).unwrap();
    laptop.act(at(on_laptop)).unwrap();
    (x, phone, laptop)
}

#[test]
fn of_two_unanswered_moves_the_later_square_stands() {
    let (mut x, mut phone, mut laptop) = split("a1", "c3");
    assert_eq!(tell(&phone, &mut x), Ok(()));
    assert_eq!(tell(&phone, &mut laptop), Ok(()));
    assert_eq!(tell(&laptop, &mut phone), Err(Fault::Overruled));
    assert_eq!(agree(&mut x, &mut phone).moves, "b2,c3");
}

#[test]
fn an_answered_move_stands() {
    for (answered, other) in [("a1", "c3"), ("c3", "a1")] {
        let (mut x, mut phone, mut laptop) = split(answered, other);
        tell(&phone, &mut x).unwrap();
        x.act(at("b1")).unwrap();
        assert_eq!(tell(&laptop, &mut x), Ok(()));
        assert_eq!(tell(&x, &mut laptop), Ok(()));
        assert_eq!(laptop.round().moves, format!("b2,{other}"), "the host's word is not enough");
        laptop = reloaded(&laptop);
        assert_eq!(tell(&phone, &mut laptop), Err(Fault::Overruled));
        assert_eq!(laptop.round().moves, format!("b2,{answered},b1"));
        assert_eq!(agree(&mut x, &mut phone).moves, laptop.round().moves);
    }
}

#[test]
fn a_tab_takes_in_its_own_seat_and_no_other() {
    let (_, mut behind) = after("b2");
    let (x, ahead) = after("b2 a1 c3");
    behind.merge(&x);
    assert_eq!(behind.round().moves, "b2");
    behind.merge(&ahead);
    assert_eq!(behind.round(), ahead.round());
}

#[test]
fn with_each_seat_on_two_devices_an_honest_letter_waits_and_is_then_believed() {
    for (answer, verdict) in [("c1", Ok(())), ("b1", Err(Fault::RewrittenHistory))] {
        let (mut x, mut o) = after("a1 b1");
        let (other_x, other_o) = after(&format!("a2 {answer} b2 a3 c3"));
        assert_eq!((tell(&other_x, &mut o), o.round().moves.as_str()), (verdict, "a1,b1"));
        // The friend's letter isn't sent again.
        assert_eq!(tell(&other_o, &mut o), Err(Fault::Overruled));
        assert_eq!(o.round().moves, other_x.round().moves);
        _ = tell(&other_x, &mut x);
        assert_eq!(agree(&mut x, &mut o).moves, format!("a2,{answer},b2,a3,c3"));
    }
}
