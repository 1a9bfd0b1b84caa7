//! Moves as people copy them from other sites, chats and spreadsheets.

use fastrand::Rng;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Round};
use tic_tac_toe::state::pasted::{self, MAX_LENGTH};
use tic_tac_toe::strings;

use crate::support::random_round;

fn read(game: Game, text: &str) -> String {
    let read = pasted::read(text, &Round::new(game, Mark::X), false);
    read.map_or_else(|fault| strings::bad_moves(&fault), |round| round.notation())
}

#[test]
fn however_they_are_written_the_moves_are_the_same() {
    for text in [
        "h8i9o10",
        "H8 I9 O10",
        "1. h8 i9 2. o10",
        "1.h8 i9\r\n2.o10 …",
        "1. h8\n1... i9\n2. o10 1-0",
        "1) h8, 2) i9, 3) o10.",
        "1. X h8 2. O i9 3. X o10",
        "1\th8\ti9\n2\to10\t\n",
        "\u{feff}Move,Black,White\r\n1,\"h8\",\"i9\"\r\n2,\"o10\",\"\"\r\n",
        "No.;Square;Side\n1;h8;X\n2;i9;O\n3;o10;X",
        "column\trow\nh\t8\ni\t9\no\t10",
        "H-8 I-9 O-10",
        "h8-i9-o10",
        "h8 → i9 → o10!?",
        "ｈ８，ｉ９、Ｏ１０。",
        "h8\u{a0}i\u{200b}9&nbsp;o10",
        "`h8 i9 o10`",
        "(;GM[4]SZ[15]PB[Ann (2d)]\n;B[hh]C[or g7 :)];W[ii](;B[oj])(;B[aa]))",
        "Black: h8\nWhite: i9\nBlack: o10",
        "[12:03, 31/12/2026] Ann: h8\n[12:04, 31/12/2026] Bo: i9 o10",
        "[Event \"Club night\"]\n[Result \"1-0\"]\n\n1. h8 {better than g7} i9 2. o10 *",
        "Look at this one:\n> h8 i9\n> o10",
        "https://example.org/#/h8i9o10",
        "https://example.org/board?pos=h8i9o10",
        "https://example.org/es/#game=gomoku&first=x&moves=h8,i9,o10&view=analysis",
        "see https://example.org/#game=gomoku&amp;moves=h8%2Ci9%2Co10 what do you think?",
        "game=gomoku&moves=h8,i9,o10",
    ] {
        assert_eq!(read(Game::Gomoku, text), "h8,i9,o10", "{text}");
    }
    for slide in ["a1-a2", "A1–A2", "a1 - a2", "a1->a2", "a1→a2"] {
        assert_eq!(
            read(Game::Morris, &format!("a1 b1 c1 a3 b3 c3 {slide}")),
            "a1,b1,c1,a3,b3,c3,a1-a2"
        );
    }
}

#[test]
fn bad_text_names_its_first_fault() {
    let unreadable = "It can't be read as a square.";
    for (text, start, cause) in [
        ("h8 i9 H8 z1", "Move 3, \"h8\"", "That square is already taken."),
        ("h8i9p3", "Move 3, \"p3\"", "That square is not on the board."),
        ("h8 i16 j7", "Move 2, \"i16\"", "That square is not on the board."),
        ("h8i16j7", "Move 2, \"i16\"", "That square is not on the board."),
        ("h8 9 j7", "Move 2, \"9\"", unreadable),
        ("hh8 i9", "Move 1, \"hh8\"", unreadable),
        ("h8 i j7", "Move 2, \"i\"", unreadable),
        ("h8 o j7", "Move 2, \"o\"", unreadable),
        ("h8 е5", "Move 2, \"Е5\"", unreadable),
        ("1. h8 i9 (1... j7) 2. k5", "Move 3, \"1\"", unreadable),
        ("13. e7 14. i11", "Move 1, \"13\"", unreadable),
        ("h8 averyveryverylongword", "Move 2, \"averyveryver\"", unreadable),
        ("a1 a2 b1 b2 c1 c2 d1 d2 e1 e2", "Move 10, \"e2\"", "The round is already over."),
        ("#game=gomoku&moves=h8, i9, z1", "This link fails at move 3.", "not on the board."),
        ("#puzzle=2027-01-31", "That link has no moves", "instead."),
        ("good game!", "That text has no squares", "c3."),
        ("(;GM[4];B[hh];W[])", "Move 2, \"w[]\"", unreadable),
        ("(;GM[4]AB[hh];W[ii])", "Move 1, \"ab[hh]\"", unreadable),
    ] {
        let said = read(Game::Gomoku, text);
        assert!(said.starts_with(start) && said.ends_with(cause), "{text}: {said}");
    }
    assert!(read(Game::Gomoku, &"h".repeat(MAX_LENGTH + 1)).contains("the limit is 20,000"));
}

#[test]
fn what_is_copied_is_read_back_whichever_way_the_rows_count() {
    let mut rng = Rng::with_seed(1);
    for (game, from_bottom) in Game::all().flat_map(|game| [(game, false), (game, true)]) {
        let round = random_round(game, &mut rng);
        assert_eq!(
            pasted::read(&pasted::write(&round, from_bottom), &round, from_bottom),
            Ok(round)
        );
    }
    let like = Round::new(Game::Gomoku, Mark::X);
    let from_bottom = |text| pasted::read(text, &like, true).unwrap().notation();
    assert_eq!([from_bottom("a1 h8"), from_bottom("#game=gomoku&moves=a1")], ["a15,h8", "a1"]);
}

#[test]
fn no_text_panics() {
    let (mut rng, pieces) = (
        Rng::with_seed(2),
        [
            "h8", "a", "1", "0", "-", ":", "://", "#", "=", "{", "}", "\n", " ", "é", "٣", "🙂",
            "&", "%", "moves",
        ],
    );
    for _ in 0..5_000 {
        let text: String = (0..rng.usize(..9)).map(|_| rng.choice(pieces).unwrap()).collect();
        assert!(!read(rng.choice(Game::all().collect::<Vec<_>>()).unwrap(), &text).contains('\0'));
    }
}
