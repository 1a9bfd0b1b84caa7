//! Both seats act before either hears the other.

use tic_tac_toe::rules::Mark;
use tic_tac_toe::state::Ending;
use tic_tac_toe::state::live::{Act, Answer, LiveRound, Proposal};

use crate::support::*;

fn crossing(moves: &str, by_x: Act, by_o: Act) -> LiveRound {
    let (mut x, mut o) = after(moves);
    x.act(by_x).unwrap();
    o.act(by_o).unwrap();
    agree(&mut x, &mut o)
}

/// X proposes and then acts again, while O accepts.
fn crossing_acceptance(proposal: Act, by_x: Act) -> LiveRound {
    let (mut x, mut o) = after("b2 a1");
    x.act(proposal).unwrap();
    agree(&mut x, &mut o);
    x.act(by_x).unwrap();
    answer(&mut o, true);
    agree(&mut x, &mut o)
}

#[test]
fn equal_offers_of_a_draw_or_a_rematch_agree() {
    assert_eq!(crossing("b2", DRAW, DRAW).ending, Some(Ending::Agreed));
    let round = crossing(X_WINS, REMATCH, REMATCH);
    assert_eq!((round.number, round.score), (2, [1, 0, 0]));
}

#[test]
fn of_other_proposals_the_hosts_stays_open() {
    assert_eq!(crossing("b2 a1", UNDO, UNDO).proposal, Some((Proposal::Undo, Mark::X)));
    assert_eq!(crossing("b2 a1", UNDO, DRAW).proposal, Some((Proposal::Undo, Mark::X)));
}

#[test]
fn a_move_outweighs_a_proposal_whose_asker_is_told() {
    let round = crossing("b2", UNDO, at("a1"));
    assert_eq!((&*round.moves, round.proposal), ("b2,a1", None));
    assert_eq!(round.answered, Some((Proposal::Undo, Mark::X, Answer::Lapsed)));
}

#[test]
fn a_move_withdraws_a_request_to_undo() {
    let round = crossing_acceptance(UNDO, at("c3"));
    assert_eq!(
        (&*round.moves, round.answered),
        ("b2,a1,c3", Some((Proposal::Undo, Mark::X, Answer::Lapsed)))
    );
}

#[test]
fn an_agreed_draw_stands_whatever_the_offerer_did_meanwhile() {
    let round = crossing_acceptance(DRAW, at("c3"));
    assert_eq!((&*round.moves, round.ending), ("b2,a1", Some(Ending::Agreed)));
    assert_eq!(round.answered, Some((Proposal::Draw, Mark::X, Answer::AcceptedFirst)));
    assert_eq!(crossing_acceptance(DRAW, Act::Resign).score, [0, 1, 0]);
}

#[test]
fn a_resignation_outweighs_a_takeback_and_a_move() {
    assert_eq!(crossing_acceptance(UNDO, Act::Resign).score, [0, 0, 1]);
    assert_eq!(crossing("b2", Act::Resign, at("a1")).ending, Some(Ending::Resigned(Mark::X)));
}

#[test]
fn going_on_by_message_is_told_even_if_it_crossed_a_move() {
    let round = crossing("", at("b2"), Act::Leave);
    assert_eq!((&*round.moves, round.has_friend_left), ("b2", true));
}

#[test]
fn two_resignations_count_as_the_hosts() {
    assert_eq!(crossing("b2", Act::Resign, Act::Resign).score, [0, 0, 1]);
}
