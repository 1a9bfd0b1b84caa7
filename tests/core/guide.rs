//! Proves what the games' pages say of each position.

use tic_tac_toe::engine::puzzles::wins_within;
use tic_tac_toe::engine::rows::{Board, Means, Prover};
use tic_tac_toe::engine::{Solution, Value};
use tic_tac_toe::guide::{Claim, Idea, ideas};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Engine, Game, Mark, Move, Outcome, Position, Round, Square};

use crate::engine::row_proofs::counter;
use crate::support::{cells, written};

/// Whether a move wins, and whether it loses. On a larger board that is within as many moves as
/// the idea's words speak of.
fn judge(idea: &Idea, mv: Move) -> (bool, bool) {
    let (before, after) = (idea.round.last(), idea.round.with(mv).unwrap());
    match before.game().engine() {
        Engine::Solver => {
            let result = Solution::of(before.game()).unwrap().value(&after.last()).result();
            (result < 0, result > 0)
        }
        Engine::TreeSearch => (wins_within(&after, Mark::X, 1), wins_within(&after, Mark::O, 1)),
        Engine::Rows if idea.claim == Claim::Wins => {
            let moves = (1..=3).find(|&moves| counter(before).wins(moves)).unwrap();
            (counter(before).wins_by(mv.to.index(), moves), false)
        }
        Engine::Rows if before.game() == Game::Four => (false, wins_four(after.last())),
        Engine::Rows => (false, counter(after.last()).wins(2)),
    }
}

/// However many moves it takes.
fn wins_four(position: Position) -> bool {
    let Position::InARow(rows) = position else { unreachable!() };
    let mut prover = Prover::new(Board::new(&rows), Means::All);
    prover.fewest(13).is_some()
}

fn check(game: Game) {
    let ideas = ideas(game);
    assert_eq!(ideas.len(), if matches!(game, Game::Classic | Game::Gomoku) { 4 } else { 3 });
    for mut idea in ideas {
        assert_eq!(idea.round.last().turn(), Mark::X);
        let mut claimed = idea.round.legal_moves();
        // Proving a draw is slow, so of the replies to the centre, one of each mirrored set will do.
        if game == Game::Four && idea.round.len() == 1 {
            let is_in_wedge = |mv: &Move| [0, 1, 2, 6, 7].contains(&mv.to.0);
            claimed.retain(is_in_wedge);
            assert_eq!(cells(idea.shaded.clone()), [6, 8, 16, 18]);
            idea.shaded.retain(is_in_wedge);
        }
        claimed.retain(|&mv| match (idea.claim, judge(&idea, mv)) {
            (Claim::Wins, (wins, _)) => wins,
            (Claim::Saves, (_, loses)) => !loses,
            (Claim::Loses, (_, loses)) => loses,
        });
        let names =
            |moves: &[Move]| Vec::from_iter(moves.iter().map(|mv| mv.notation(game.layout())));
        assert_eq!(names(&idea.shaded), names(&claimed), "{}", idea.title);
    }
}

#[test]
fn the_shaded_moves_do_what_is_claimed_and_no_other_does() {
    Game::all().filter(|&game| game != Game::Four).for_each(check);
}

#[test]
fn in_four_in_a_row_too_however_far_one_looks() {
    check(Game::Four);
}

#[test]
fn playing_opposite_never_loses_misere() {
    fn holds(round: &Round) -> bool {
        let answer = |reply: Move| {
            let round = round.with(reply).unwrap();
            let opposite = round.with(Move::place(Square(8 - reply.to.0)));
            opposite.map_or(round.outcome() == Some(Outcome::Win(Mark::X)), |next| holds(&next))
        };
        round.outcome() != Some(Outcome::Win(Mark::O))
            && round.legal_moves().into_iter().all(answer)
    }
    assert!(holds(&written(Game::Misere, "b2")));
}

#[test]
fn vanishing_is_won_by_the_seventh_mark() {
    let value = Solution::of(Game::Vanishing).unwrap().value(&Game::Vanishing.start(Mark::X));
    assert_eq!((value, value.own_moves()), (Value::Win(13), Some(7)));
}

#[test]
fn the_squeeze_leaves_only_the_centre_piece_free() {
    let idea = ideas(Game::Morris).remove(2);
    let replies = idea.round.with(idea.shaded[0]).unwrap().legal_moves();
    assert!(replies.iter().all(|reply| reply.from == Some(Square(4))), "{:?}", cells(replies));
}
