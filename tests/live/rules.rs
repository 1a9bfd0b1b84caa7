//! Two honest seats, with every message delivered.

use tic_tac_toe::rules::{Game, Mark};
use tic_tac_toe::state::Ending;
use tic_tac_toe::state::live::{Act, Answer, Fault, Proposal};

use crate::support::*;

#[test]
fn acts_that_do_not_apply_are_ignored() {
    let (_, mut o) = after("b2 a1");
    let before = o.clone();
    for act in
        [at("c3"), Act::Answer(Proposal::Draw, true), Act::Answer(Proposal::Undo, false), REMATCH]
    {
        o.act(act).unwrap();
        assert_eq!(o, before);
    }
    let (mut x, _) = after(X_WINS);
    let before = x.clone();
    for act in [at("c3"), UNDO, DRAW, Act::Resign] {
        x.act(act).unwrap();
        assert_eq!(x, before);
    }
}

#[test]
fn an_undo_takes_back_the_askers_move_and_any_reply() {
    for (moves, kept) in [("b2 a1 c3", "b2,a1"), ("b2 a1 c3 a3", "b2,a1")] {
        let (mut x, mut o) = after(moves);
        x.act(UNDO).unwrap();
        x.act(Act::Answer(Proposal::Undo, true)).unwrap();
        assert_eq!(agree(&mut x, &mut o).proposal, Some((Proposal::Undo, Mark::X)));
        answer(&mut o, true);
        assert_eq!(agree(&mut x, &mut o).moves, kept);
    }
}

#[test]
fn a_move_or_a_resignation_voids_a_proposal() {
    for (act, ending) in [(at("a1"), None), (Act::Resign, Some(Ending::Resigned(Mark::O)))] {
        let (mut x, mut o) = after("b2");
        x.act(DRAW).unwrap();
        agree(&mut x, &mut o);
        o.act(act).unwrap();
        let round = agree(&mut x, &mut o);
        assert_eq!((round.proposal, round.ending), (None, ending));
    }
}

#[test]
fn rematches_alternate_count_once_and_leave_messages_short() {
    let (mut x, mut o) = after("");
    let length = |seat: &_| stored(seat).to_string().len();
    let hello = length(&x.message());
    for number in 1..=500 {
        let round = x.round();
        assert_eq!((round.number, round.score), (number, [number - 1, 0, 0]));
        assert_eq!(round.next(), Some(if number % 2 == 1 { Mark::X } else { Mark::O }));
        o.act(Act::Resign).unwrap();
        o.act(REMATCH).unwrap();
        assert_eq!(agree(&mut x, &mut o).score, [number, 0, 0]);
        answer(&mut x, true);
        agree(&mut x, &mut o);
    }
    assert_eq!(length(&x.message()), hello + 2);
}

#[test]
fn hearing_a_move_gives_a_seat_nothing_to_publish() {
    let (mut x, mut o) = after("b2 a1");
    let published = o.message();
    x.act(at("c3")).unwrap();
    agree(&mut x, &mut o);
    assert_eq!(o.message(), published);
}

#[test]
fn an_old_message_changes_nothing() {
    let (mut x, mut o) = after("b2");
    let old = x.clone();
    x.act(UNDO).unwrap();
    agree(&mut x, &mut o);
    answer(&mut o, true);
    let before = o.clone();
    assert_eq!(tell(&old, &mut o), Ok(()));
    assert_eq!(o, before);
}

#[test]
fn both_are_told_how_a_question_ended_until_they_act_again() {
    for (is_yes, how) in [(true, Answer::Accepted), (false, Answer::Declined)] {
        let (mut x, mut o) = after("b2 a1");
        o.act(UNDO).unwrap();
        agree(&mut x, &mut o);
        answer(&mut x, is_yes);
        agree(&mut x, &mut o);
        let told = Some((Proposal::Undo, Mark::O, how));
        assert_eq!([x.round().answered, o.round().answered], [told; 2]);
        let (mover, other) = if is_yes { (&mut o, &mut x) } else { (&mut x, &mut o) };
        mover.act(at("c3")).unwrap();
        agree(mover, other);
        assert_eq!([mover.round().answered, other.round().answered], [None, told]);
    }
}

#[test]
fn an_answer_to_one_question_never_answers_another() {
    let (mut x, mut o) = after("b2 a1");
    for act in [UNDO, at("c3"), DRAW] {
        x.act(act).unwrap();
    }
    agree(&mut x, &mut o);
    o.act(Act::Answer(Proposal::Undo, true)).unwrap();
    let round = agree(&mut x, &mut o);
    assert_eq!((round.ending, round.proposal), (None, Some((Proposal::Draw, Mark::X))));
}

#[test]
fn another_game_is_for_the_next_round_unless_it_is_declined() {
    let ultimate = Proposal::Rematch(Game::Ultimate.into());
    for (is_yes, next) in [(true, Game::Ultimate), (false, Game::Classic)] {
        let (mut x, mut o) = after("b2");
        x.act(Act::Propose(ultimate)).unwrap();
        agree(&mut x, &mut o);
        answer(&mut o, is_yes);
        let round = agree(&mut x, &mut o);
        assert_eq!(
            (round.start.game, &*round.moves, round.next_start.game),
            (Game::Classic, "b2", next)
        );
    }
    let (mut x, mut o) = after(X_WINS);
    x.act(Act::Propose(ultimate)).unwrap();
    agree(&mut x, &mut o);
    answer(&mut o, true);
    let round = agree(&mut x, &mut o);
    assert_eq!((round.start.game, round.number, round.score), (Game::Ultimate, 2, [1, 0, 0]));
}

#[test]
fn a_round_has_room_for_120_takebacks_and_then_says_so_and_can_be_finished() {
    let (mut x, mut o) = after("");
    for _ in 0..120 {
        x.act(at("b2")).unwrap();
        x.act(UNDO).unwrap();
        agree(&mut x, &mut o);
        answer(&mut o, true);
        assert_eq!(agree(&mut x, &mut o).moves, "");
    }
    x.act(at("b2")).unwrap();
    assert_eq!([x.act(UNDO), x.act(DRAW)], [Err(Fault::TooManyQuestions); 2]);
    x.act(Act::Resign).unwrap();
    x.act(REMATCH).unwrap();
    agree(&mut x, &mut o);
    answer(&mut o, true);
    assert_eq!(agree(&mut x, &mut o).number, 2);
}
