use ai_ultimate_tictactoe as peer;
use fastrand::Rng;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Game, Illegal, Mark, Move, Outcome, Position, Round, Square, Zone};

use crate::support::{cells, random_round};

/// A square written as two digits: its small board, then its cell.
fn square(digits: u8) -> Square {
    Ultimate::join(Square(digits / 10), Square(digits % 10))
}

fn after(moves: &[u8]) -> Position {
    let play = |position: Position, &digits| position.play(Move::place(square(digits))).unwrap();
    moves.iter().fold(Game::Ultimate.start(Mark::X), play)
}

/// X wins the centre board, with the cell that names it.
const CENTRE_WON: [u8; 5] = [40, 4, 48, 84, 44];

/// The peer's X is whoever moves first.
fn mark(player: peer::Player, round: &Round) -> Mark {
    if player == peer::Player::X { round.first() } else { round.first().other() }
}

fn assert_agrees(round: &Round, ours: Position, theirs: peer::Position) {
    let notation = round.notation();
    let their_moves = theirs.legal_moves();
    let their_moves = their_moves.iter().map(|mv| Move::place(square(mv.board() * 10 + mv.cell())));
    assert_eq!(cells(ours.legal_moves()), cells(their_moves), "{notation}");

    let outcome = match theirs.result() {
        peer::GameResult::Ongoing => None,
        peer::GameResult::Draw => Some(Outcome::Draw),
        peer::GameResult::Win(player) => Some(Outcome::Win(mark(player, round))),
    };
    assert_eq!(ours.outcome(), outcome, "{notation}");

    for (board, zone) in (0..).zip(ours.zones()) {
        let expected = match theirs.mini_result(board) {
            peer::MiniResult::Win(player) => Zone::Closed(Outcome::Win(mark(player, round))),
            peer::MiniResult::Draw => Zone::Closed(Outcome::Draw),
            _ if theirs.legal_moves().iter().any(|mv| mv.board() == board) => Zone::InPlay,
            _ => Zone::Waiting,
        };
        assert_eq!(zone, expected, "board {board} of {notation}");
    }
}

#[test]
fn random_rounds_agree_with_another_implementation_at_every_move() {
    let mut rng = Rng::with_seed(1);
    let (mut drawn_boards, mut drawn_rounds) = (0, 0);
    for _ in 0..300 {
        let round = random_round(Game::Ultimate, &mut rng);
        let mut theirs = peer::Position::start();
        for (played, mv) in (1..).zip(round.moves()) {
            let (board, cell) = Ultimate::split(mv.to);
            theirs = theirs.play(peer::Move::new(board.0, cell.0)).unwrap();
            assert_agrees(&round, round.position(played), theirs);
        }
        drawn_boards += u32::from(round.last().zones().contains(&Zone::Closed(Outcome::Draw)));
        drawn_rounds += u32::from(round.outcome() == Some(Outcome::Draw));
    }
    assert!(drawn_boards >= 30 && drawn_rounds >= 30, "{drawn_boards} and {drawn_rounds}");
}

#[test]
fn being_sent_to_a_won_board_frees_the_choice() {
    let position = after(&CENTRE_WON);
    let moves = position.legal_moves();
    assert_eq!((position.turn(), moves.len()), (Mark::O, 70));
    assert!(moves.iter().all(|mv| position.zone_of(mv.to) != Some(4)));
}

#[test]
fn zones_show_where_to_play_and_who_owns_a_board() {
    assert_eq!(after(&[]).zones(), [Zone::InPlay; 9]);

    let mut sent = [Zone::Waiting; 9];
    sent[2] = Zone::InPlay;
    assert_eq!(after(&[42]).zones(), sent);

    let mut free = [Zone::InPlay; 9];
    free[4] = Zone::Closed(Outcome::Win(Mark::X));
    assert_eq!(after(&CENTRE_WON).zones(), free);
}

#[test]
fn a_refusal_gives_its_reason() {
    let refusal = |moves: &[u8], mv| after(moves).play(mv).unwrap_err();
    assert_eq!(refusal(&[42], Move::place(square(30))), Illegal::WrongBoard(2));
    assert_eq!(refusal(&[44], Move::place(square(44))), Illegal::Occupied);
    assert_eq!(refusal(&CENTRE_WON, Move::place(square(41))), Illegal::ClosedBoard);
    assert_eq!(refusal(&[], Move::place(Square(81))), Illegal::OffBoard);
    assert_eq!(refusal(&[44], Move::slide(square(44), square(45))), Illegal::MustPlace);
}

#[test]
fn squares_run_in_reading_order_across_the_whole_board() {
    assert_eq!([0, 2, 10, 3, 44, 88].map(|digits| square(digits).0), [0, 2, 3, 9, 40, 80]);
    for square in (0..81).map(Square) {
        let (board, cell) = Ultimate::split(square);
        assert_eq!(Ultimate::join(board, cell), square);
    }
}

#[test]
fn a_key_plays_in_the_forced_board_or_else_the_focused_one() {
    let cursor = square(71);
    assert_eq!(after(&[42]).keyed_square(5, cursor), square(25));
    assert_eq!(after(&CENTRE_WON).keyed_square(5, cursor), square(75));
}

#[test]
fn the_winning_cells_are_the_lines_inside_the_winning_boards() {
    assert!(after(&CENTRE_WON).lines().is_empty());

    // X wins the top three boards, each with a row.
    let end = after(&[3, 30, 4, 40, 5, 50, 16, 60, 17, 70, 18, 80, 23, 31, 24, 41, 25]);
    assert_eq!(end.outcome(), Some(Outcome::Win(Mark::X)));
    let lines: Vec<_> = end.lines().iter().map(|line| line.squares.clone()).collect();
    assert_eq!(lines, [[3, 4, 5], [16, 17, 18], [23, 24, 25]].map(|line| line.map(square)));
    let strikes: Vec<_> = end.strikes().iter().map(|line| line.squares.clone()).collect();
    assert_eq!(strikes, [[4, 14, 24].map(square)]);
}
