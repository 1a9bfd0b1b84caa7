use fastrand::Rng;
use tic_tac_toe::rules::{
    BadMove, DrawCause, Game, Illegal, Layout, Mark, Move, Outcome, Round, Square,
};

use crate::support::{place, round, written};

#[test]
fn a_line_on_the_ninth_move_is_a_win_not_a_draw() {
    // X O X
    // X O O
    // X X O
    let round = round(Game::Classic, &[0, 1, 2, 4, 3, 5, 7, 8, 6]);
    assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)));
}

#[test]
fn one_move_can_complete_two_lines() {
    // X X X
    // X O O
    // X O O
    let lines = round(Game::Classic, &[1, 4, 3, 7, 2, 5, 6, 8, 0]).last().lines();
    let squares: Vec<_> = lines
        .iter()
        .map(|line| Vec::from_iter(line.squares.iter().map(|square| square.0)))
        .collect();
    assert_eq!(squares, [[0, 1, 2], [0, 3, 6]]);
}

#[test]
fn in_misere_a_line_loses() {
    let round = round(Game::Misere, &[0, 3, 1, 4, 2]);
    assert_eq!(round.outcome(), Some(Outcome::Win(Mark::O)));
    assert_eq!(round.last().lines()[0].mark, Mark::X);
}

#[test]
fn in_vanishing_the_oldest_mark_goes_before_lines_count() {
    // x X .   x is about to go, so c1 makes no line, and a1 is not free yet.
    // O . X
    // . O O
    let before = round(Game::Vanishing, &[0, 3, 1, 7, 5, 8]);
    assert_eq!(before.last().fading(), Some(Square(0)));
    assert_eq!(before.with(place(0)), Err(Illegal::Occupied));
    let after = before.with(place(2)).unwrap();
    assert_eq!((after.outcome(), after.last().mark_at(Square(0))), (None, None));
    assert_eq!(after.last().fading(), Some(Square(3)));
}

#[test]
fn morris_names_each_kind_of_illegal_move() {
    let cause =
        |moves: &str| Round::read(Game::Morris, Mark::X, moves.as_bytes()).unwrap_err().cause;
    assert_eq!(cause("b2"), Illegal::CentreOpening);
    assert_eq!(cause("a1 b2 a1-b1"), Illegal::MustPlace);
    // X O X
    // . . .
    // O X O
    let placed = "a1 b1 c1 a3 b3 c3";
    assert_eq!(cause(&format!("{placed} b2")), Illegal::MustSlide);
    assert_eq!(cause(&format!("{placed} b1-b2")), Illegal::NotYourPiece);
    assert_eq!(cause(&format!("{placed} b3-a2")), Illegal::NotAdjacent);
    assert_eq!(cause(&format!("{placed} a1-b1")), Illegal::Occupied);
}

#[test]
fn the_third_occurrence_of_a_position_is_a_draw() {
    let there_and_back = "a1-a2 c3-c2 a2-a1 c2-c3";
    let round =
        written(Game::Morris, &format!("a1 b1 c1 a3 b3 c3 {there_and_back} {there_and_back}"));
    assert_eq!(round.draw_cause(), Some(DrawCause::Repetition));
    assert_eq!(round.outcome(), Some(Outcome::Draw));
    assert_eq!(round.up_to(round.len() - 1).outcome(), None);
}

#[test]
fn the_hundredth_move_is_a_draw() {
    let mut rng = Rng::with_seed(3);
    let mut round = Round::new(Game::Vanishing, Mark::X);
    while round.outcome().is_none() {
        let next = round.legal_moves().into_iter().map(|mv| round.with(mv).unwrap());
        let quiet: Vec<_> = next.filter(|next| next.last().outcome().is_none()).collect();
        round = rng.choice(quiet).unwrap();
    }
    assert_eq!((round.len(), round.draw_cause()), (100, Some(DrawCause::MoveLimit)));
}

#[test]
fn a_bad_move_is_reported_with_its_number_and_cause() {
    for (moves, number, cause) in [
        ("b2,b2", 2, Illegal::Occupied),
        ("b2,d1", 2, Illegal::OffBoard),
        ("a0", 1, Illegal::OffBoard),
        ("a10", 1, Illegal::OffBoard),
        ("b2,a1,?", 3, Illegal::Unreadable),
        ("b2,a1-", 2, Illegal::Unreadable),
        ("a1,a2,b1,b2,c1,c2", 6, Illegal::RoundOver),
    ] {
        let read = Round::read(Game::Classic, Mark::X, moves.as_bytes());
        assert_eq!(read, Err(BadMove { number, cause }), "{moves}");
    }
}

#[test]
fn steps_wrap_within_the_row_or_column() {
    assert_eq!(Layout::Cells.step(Square(2), 0, 1), Square(0));
    assert_eq!(Layout::Cells.step(Square(1), -1, 0), Square(7));
    assert_eq!(Layout::Nested.step(Square(9), 0, -1), Square(17));
}

#[test]
fn a_row_may_have_two_digits_with_or_without_a_comma_after_it() {
    let layout = Game::Gomoku.layout();
    for square in layout.squares() {
        let text = layout.notation(square) + "a1";
        assert_eq!(Move::read(text.as_bytes(), layout), Ok((Move::place(square), &b"a1"[..])));
    }
    assert_eq!(
        (layout.notation(layout.last()), layout.notation(layout.centre())),
        ("o15".into(), "h8".into())
    );
    for text in ["a0", "a01", "a16", "a21", "a111", "p1"] {
        assert_eq!(Move::read(text.as_bytes(), layout), Err(Illegal::OffBoard), "{text}");
    }
}
