//! Ultimate's coach: ratings, and the hints and reviews made from them.

use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::engine::search::{Effort, Proof, Search};
use tic_tac_toe::engine::{Advice, Level, Mistake, Rating, chances_for_x, turning_points};
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{
    Game, Layout, Mark, Move, Outcome, Position, Round, Square, SquareSet, Zone,
};
use tic_tac_toe::strings;

use super::planted::{ratings, round_with_blunder};
use super::search::{cells_left, searched, solve, ultimate};
use crate::support::{random_round, words_for, written};

const BOARDS: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// A random round, with ratings from a short search.
fn rated_round(seed: u64) -> (Round, Vec<Rating>) {
    let round = random_round(Game::Ultimate, &mut Rng::with_seed(seed));
    let rate = |played| searched(round.position(played), Level::Expert, seed, 400).rating();
    let ratings = (0..round.len()).map(rate).collect();
    (round, ratings)
}

fn named_board(words: &str) -> usize {
    BOARDS.iter().position(|name| words.contains(&format!("the {name} board"))).unwrap()
}

fn takes(position: Position, mv: Move, board: usize) -> bool {
    let won = Zone::Closed(Outcome::Win(position.turn()));
    position.zones()[board] != won && position.play(mv).unwrap().zones()[board] == won
}

fn can_take(position: Position, board: usize) -> bool {
    position.legal_moves().into_iter().any(|mv| takes(position, mv, board))
}

/// Whether the opponent could have taken the board with this move, and with no other.
fn saves(position: Position, mv: Move, board: usize) -> bool {
    let moves = position.legal_moves().into_iter();
    moves.filter(|&mv| takes(position.passed(), mv, board)).eq([mv])
}

#[test]
fn a_rating_has_every_legal_move_and_only_true_proofs() {
    let mut proved = 0;
    for (round, ratings) in (0..60).map(rated_round) {
        for (position, rating) in (0..).map(|played| round.position(played)).zip(&ratings) {
            assert!(rating.fits(position));
            for rated in rating.moves() {
                assert!(rated.chance <= rating.chance());
                assert!(rated.proof.is_some() || (1..=99).contains(&rated.chance));
                if let Some(proof) = rated.proof.filter(|_| cells_left(position) <= 11) {
                    assert_eq!(proof, -solve(position.play(rated.mv).unwrap()));
                    assert_eq!(i32::from(rated.chance), 50 + 50 * proof as i32);
                    proved += 1;
                }
            }
        }
    }
    assert!(proved > 200, "{proved}");
}

#[test]
fn a_rating_search_keeps_to_its_budget_and_looks_beyond_an_only_move() {
    let rounds = (0..).map(|seed| random_round(Game::Ultimate, &mut Rng::with_seed(seed)));
    let mut midgames = rounds.map(|round| round.position(40));
    let forced = midgames.find(|position| position.legal_moves().len() == 1).unwrap();
    let mut search = Search::for_rating(&ultimate(forced), Effort::RATING, 1).unwrap();
    while !search.is_finished() {
        search.run(500);
    }
    assert!((1_000..=Effort::RATING.simulations).contains(&search.simulations()));
    assert!(search.memory() < 6_000_000);
}

#[test]
fn a_rating_looks_at_every_move_even_when_one_wins_at_once() {
    let moves = "g3,a9,a7,b1,e1,f1,i3,g8,c4,g1,a1,b3,d9,b9,d8,a5,b4,e3,d7,b2,f6,g9,c7,g2,a4,d6,\
        b7,f2,h6,f4,h3,e5,h9";
    let mut search =
        Search::for_rating(&ultimate(written(Game::Ultimate, moves).last()), Effort::RATING, 0)
            .unwrap();
    search.run(u32::MAX);
    let rating = search.rating();
    let proof =
        |square: &[u8]| rating.of(Move::read(square, Layout::Nested).unwrap().0).unwrap().proof;
    assert_eq!(
        [b"g7", b"i7", b"h8"].map(|it| proof(it)),
        [Proof::Win, Proof::Loss, Proof::Win].map(Some)
    );
    assert!(rating.moves().all(|rated| rated.proof.is_some()));
}

#[test]
fn a_rating_survives_json_and_a_damaged_one_is_refused() {
    let read = |lines: &str| serde_json::from_str::<Rating>(&format!("[[{lines}],false]")).ok();
    for rating in rated_round(1).1 {
        assert_eq!(
            serde_json::from_str(&serde_json::to_string(&rating).unwrap()).ok(),
            Some(rating)
        );
    }
    assert_eq!(read("[100,3,40,40],[7,0,41,41]").unwrap().proof(), Some(Proof::Win));
    assert!(!read("[50,0,81,81]").unwrap().fits(Game::Ultimate.start(Mark::X)));
    for damaged in ["", "[50,0]", "[50,0,4]", "[101,0,4,4]", "[50,4,4,4]", "[-1,0,4,4]", "null"] {
        assert_eq!(read(damaged), None, "{damaged}");
    }
}

#[test]
fn the_graph_is_from_xs_side_and_ends_in_the_result() {
    for (round, ratings) in (0..10).map(rated_round) {
        let chances = chances_for_x(&round, &ratings);
        let winner = round.outcome().and_then(Outcome::winner);
        let result = winner.map_or(50, |winner| 100 * u8::from(winner == Mark::X));
        assert_eq!(chances[round.len()..], [result]);
        assert!(winner.is_none() || chances[round.len() - 1] == result);
        assert_eq!(chances_for_x(&round, &ratings[..9]), chances[..9]);
    }
}

#[test]
fn ratings_of_the_wrong_number_or_the_wrong_positions_are_left_out() {
    let ((round, ratings), (_, strangers)) = (rated_round(1), rated_round(2));
    let too_many = [&ratings[..], &strangers].concat();
    assert_eq!(turning_points(&round, &too_many, 0), turning_points(&round, &ratings, 0));
    assert_eq!(chances_for_x(&round, &too_many), chances_for_x(&round, &ratings));
    for length in 1..ratings.len() {
        let spoilt = [&ratings[..length], &strangers].concat();
        assert_eq!(chances_for_x(&round, &spoilt).len(), length);
        assert!(turning_points(&round, &spoilt, 0).iter().all(|point| point.number <= length));
    }
    assert_eq!(turning_points(&written(Game::Classic, "b2,a1"), &ratings, 0), []);
    assert_eq!(Advice::from_rating(round.position(5), &ratings[0]), None);
}

#[test]
fn a_hint_names_what_the_move_does_and_is_sure_only_of_what_is_proved() {
    let mut met = HashSet::new();
    for (round, ratings) in (0..40).map(rated_round) {
        for (position, rating) in (0..).map(|played| round.position(played)).zip(&ratings) {
            let advice = Advice::from_rating(position, rating).unwrap();
            let (mv, words) = (advice.hint.mv, strings::advice(&advice, Layout::Nested));
            let (after, board) = (position.play(mv).unwrap(), || named_board(&words));
            let in_play = Zone::in_play(&after.zones());
            let claims: [(_, &dyn Fn() -> bool); _] = [
                ("wins now", &|| after.outcome() == Some(Outcome::Win(position.turn()))),
                ("takes", &|| takes(position, mv, board())),
                ("saves", &|| saves(position, mv, board())),
                ("gives away", &|| can_take(after, board())),
                ("Any reply", &|| {
                    let replies = after.legal_moves().into_iter();
                    let mut onward = replies.map(|reply| after.play(reply).unwrap());
                    onward.all(|next| (0..9).any(|board| can_take(next, board)))
                }),
                ("one mark short", &|| {
                    let small = |at| (ultimate(at), Square(board() as u8));
                    let is_short = |(at, board): (Ultimate, Square)| {
                        let own = at.cells(position.turn(), board);
                        let with = |cell: Square| SquareSet(own.0 | 1 << cell.0);
                        at.empty(board).any(|cell| !with(cell).lines(Mark::X).is_empty())
                    };
                    is_short(small(after)) && !is_short(small(position))
                }),
                ("to the", &|| in_play.0 == 1 << board() && !can_take(after, board())),
                ("any open board", &|| in_play.len() > 1 && !(0..9).any(|it| can_take(after, it))),
            ];
            let made = claims.iter().find(|(claim, _)| words.contains(claim));
            assert!(made.map_or(after.outcome().is_some(), |(_, is_true)| is_true()), "{words}");
            met.extend(made.map(|&(claim, _)| claim));

            let sure = [("wins", Proof::Win), ("draw", Proof::Draw), ("loses", Proof::Loss)];
            let said = sure.iter().find(|(word, _)| words.contains(word)).map(|&(_, proof)| proof);
            assert_eq!((said, advice.outlook), (rating.proof(), rating.proof()), "{words}");
            assert!(words.contains(&mv.notation(Layout::Nested)) && words.len() <= 115, "{words}");
        }
    }
    assert_eq!(met.len(), 8, "{met:?}");
}

/// Checks what is said of a turning point against the rules, and gives the claim that was made.
fn read_turning_point(round: &Round, point: &Mistake) -> &'static str {
    let (before, after) = (round.position(point.number - 1), round.position(point.number));
    let [in_history, words, in_retry] = words_for(point, Layout::Nested);
    let (board, in_play) = (|| named_board(&words), Zone::in_play(&after.zones()));
    let wins = |at: Position, mv| at.play(mv).unwrap().outcome() == Some(Outcome::Win(at.turn()));
    let is_not = |proof| cells_left(after) > 13 || -solve(after) != proof;
    let claims: [(_, &dyn Fn() -> bool); _] = [
        ("missed a win", &|| wins(before, point.better)),
        ("win with three", &|| after.legal_moves().into_iter().any(|mv| wins(after, mv))),
        ("force a win", &|| is_not(Proof::Win) && is_not(Proof::Draw)),
        ("gave away a forced win", &|| point.had_win() && is_not(Proof::Win)),
        (" take the", &|| can_take(after, board())),
        ("missed taking", &|| takes(before, point.better, board())),
        ("missed a block", &|| saves(before, point.better, board())),
        ("any open board", &|| in_play.len() > 1),
        ("sends", &|| in_play.0 == 1 << board()),
        ("passed up a win", &|| point.had_win() && !point.is_proved()),
        ("seems to help", &|| !point.is_proved()),
    ];
    let (claim, is_true) = claims.iter().find(|(claim, _)| words.contains(claim)).unwrap();
    assert!(is_true(), "{words} at {} of {}", point.number, round.notation());
    assert!(words.len().max(in_retry.len()) <= 105, "{words}");
    assert_eq!(
        words.contains("was better"),
        point.is_proved() || (!point.was_lost() && *claim == "win with three")
    );
    assert_eq!(in_history.contains("Gave"), point.is_proved());
    if words.contains(" take") || words.contains("taking") || words.contains("block") {
        let squares = point.lines.iter().flat_map(|line| line.squares.clone());
        let boards: HashSet<_> = squares.map(|square| Ultimate::split(square).0.index()).collect();
        assert_eq!(boards, HashSet::from([board()]));
    }
    claim
}

#[test]
fn turning_points_are_every_proved_blunder_and_few_more_in_order_and_truly_described() {
    let mut met = HashSet::new();
    for (round, ratings) in (0..100).map(rated_round) {
        let points = turning_points(&round, &ratings, 0);
        assert!(points.is_sorted_by_key(|point| point.number));
        for mark in Mark::BOTH {
            let guessed = points.iter().filter(|point| point.mark == mark && !point.is_proved());
            assert!(guessed.count() <= 5);
        }
        for (number, (rating, &mv)) in (1..).zip(ratings.iter().zip(round.moves())) {
            let (best, got) = (rating.best_line().first.proof, rating.of(mv).unwrap().proof);
            let is_marked = points.iter().any(|point| point.number == number);
            assert!(is_marked || got.is_none() || got >= best, "{number} of {}", round.notation());
        }
        for point in &points {
            assert!(point.better != point.played);
            assert!(round.position(point.number - 1).play(point.better).is_ok());
            met.insert(read_turning_point(&round, point));
        }
    }
    assert_eq!(met.len(), 11, "{met:?}");
}

#[test]
fn the_review_marks_a_planted_blunder() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..2 {
        let (round, number) = round_with_blunder(&mut rng);
        let points = turning_points(&round, &ratings(&round, &mut rng), 0);
        assert!(points.iter().any(|point| point.number == number), "{}", round.notation());
    }
}
