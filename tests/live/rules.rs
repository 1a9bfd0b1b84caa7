//! Two honest seats, with every message delivered.

use tic_tac_toe::live::protocol::{MAX_MESSAGE_LENGTH, Seat};
use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::Ending;
use tic_tac_toe::state::live::{Act, Proposal};

use crate::support::*;

#[test]
fn the_host_may_move_before_the_friend_joins() {
    let mut x = Seat::new(Game::Classic, Mark::X, "Ann");
    x.act(at("b2"));
    assert_eq!(x.round().friend, None);
    let mut o = Seat::new(Game::Classic, Mark::O, "");
    assert_eq!(agree(&mut x, &mut o).moves, "b2");
    assert_eq!(x.round().friend.unwrap(), "");
    assert_eq!(o.round().friend.unwrap(), "Ann");
}

#[test]
fn acts_that_do_not_apply_are_ignored() {
    let (_, mut o) = after("b2 a1");
    let before = o.clone();
    for act in [at("c3"), Act::Accept, Act::Decline, REMATCH] {
        o.act(act);
        assert_eq!(o, before);
    }
    let (mut x, _) = after(X_WINS);
    let before = x.clone();
    for act in [at("c3"), UNDO, DRAW, Act::Resign] {
        x.act(act);
        assert_eq!(x, before);
    }
}

#[test]
fn an_undo_takes_back_the_askers_move_and_any_reply() {
    for (moves, kept) in [("b2 a1 c3", "b2,a1"), ("b2 a1 c3 a3", "b2,a1")] {
        let (mut x, mut o) = after(moves);
        x.act(UNDO);
        x.act(Act::Accept);
        assert_eq!(agree(&mut x, &mut o).proposal, Some((Proposal::Undo, Mark::X)));
        o.act(Act::Accept);
        assert_eq!(agree(&mut x, &mut o).moves, kept);
    }
}

#[test]
fn a_refusal_is_shown_to_the_asker_until_something_happens() {
    let (mut x, mut o) = after("");
    x.act(DRAW);
    agree(&mut x, &mut o);
    o.act(Act::Decline);
    assert_eq!(agree(&mut x, &mut o).declined, Some(Proposal::Draw));
    assert_eq!(o.round().declined, None);
    x.act(at("b2"));
    assert_eq!(x.round().declined, None);
}

#[test]
fn a_move_or_a_resignation_voids_a_proposal() {
    for (act, ending) in [(at("a1"), None), (Act::Resign, Some(Ending::Resigned(Mark::O)))] {
        let (mut x, mut o) = after("b2");
        x.act(DRAW);
        agree(&mut x, &mut o);
        o.act(act);
        let round = agree(&mut x, &mut o);
        assert_eq!((round.proposal, round.ending), (None, ending));
    }
}

#[test]
fn rematches_alternate_count_once_and_leave_messages_short() {
    let (mut x, mut o) = after("");
    let hello = x.message().len();
    for number in 1..=500 {
        let round = x.round();
        assert_eq!((round.number, round.score), (number, [number - 1, 0, 0]));
        assert_eq!(round.first, if number % 2 == 1 { Mark::X } else { Mark::O });
        o.act(Act::Resign);
        o.act(REMATCH);
        assert_eq!(agree(&mut x, &mut o).score, [number, 0, 0]);
        x.act(Act::Accept);
        agree(&mut x, &mut o);
    }
    assert_eq!(x.message().len(), hello + 2);
}

#[test]
fn endless_proposals_leave_room_to_finish_the_round() {
    let (mut x, mut o) = after("");
    for _ in 0..500 {
        x.act(DRAW);
        agree(&mut x, &mut o);
        o.act(Act::Decline);
        agree(&mut x, &mut o);
    }
    x.act(at("b2"));
    assert_eq!(agree(&mut x, &mut o).moves, "b2");
    assert!(x.message().len() < MAX_MESSAGE_LENGTH / 2);
}

#[test]
fn hearing_a_move_gives_a_seat_nothing_to_publish() {
    let (mut x, mut o) = after("b2 a1");
    let published = o.message();
    x.act(at("c3"));
    agree(&mut x, &mut o);
    assert_eq!(o.message(), published);
}

#[test]
fn an_old_message_changes_nothing() {
    let (mut x, mut o) = after("b2");
    let old = x.clone();
    x.rename("Annie");
    x.act(UNDO);
    agree(&mut x, &mut o);
    o.act(Act::Accept);
    let before = o.clone();
    assert_eq!(tell(&old, &mut o), Ok(()));
    assert_eq!(o, before);
    assert_eq!(o.round().friend.unwrap(), "Annie");
}
