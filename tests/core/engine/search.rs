use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::network::Verdict;
use tic_tac_toe::engine::search::{Board, Effort, Network, Proof, Search};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Round, SquareSet};

use crate::support::{cells, place, random_round};

/// Stands in for Expert's deadline.
const SIMULATIONS: u32 = 10_000;

pub fn ultimate(position: Position) -> Ultimate {
    let Position::Ultimate(ultimate) = position else { panic!("not Ultimate") };
    ultimate
}

pub fn searched(position: Position, level: Level, seed: u64, simulations: u32) -> Search<'static> {
    let mut search = Search::new(&ultimate(position), level, seed).unwrap();
    search.run(simulations);
    search
}

/// Every unfinished position of some random rounds.
fn positions(rounds: u64) -> impl Iterator<Item = Position> {
    (0..rounds).flat_map(|seed| {
        let round = random_round(Game::Ultimate, &mut Rng::with_seed(seed));
        (0..round.len()).map(move |played| round.position(played))
    })
}

fn wins_at_once(position: Position, mv: Move) -> bool {
    position.play(mv).unwrap().outcome() == Some(Outcome::Win(position.turn()))
}

fn can_win_at_once(position: Position) -> bool {
    position.legal_moves().into_iter().any(|mv| wins_at_once(position, mv))
}

/// The result for the side to move, by trying everything with nothing but the rules.
pub fn solve(position: Position) -> Proof {
    let mut best =
        if position.outcome() == Some(Outcome::Draw) { Proof::Draw } else { Proof::Loss };
    for mv in position.legal_moves() {
        best = best.max(-solve(position.play(mv).unwrap()));
        if best == Proof::Win {
            break;
        }
    }
    best
}

pub fn cells_left(position: Position) -> u32 {
    let position = ultimate(position);
    SquareSet::FULL.without(position.closed()).map(|board| position.empty(board).len()).sum()
}

#[test]
fn the_search_board_agrees_with_the_rules() {
    for position in positions(50) {
        let board = Board::from(&ultimate(position));
        let moves = board.places().map(|place| Move::place(place.square()));
        assert_eq!(cells(moves), cells(position.legal_moves()));
        for place in board.places() {
            let next = position.play(Move::place(place.square())).unwrap();
            let mut played = board;
            played.play(place);
            assert_eq!(played, Board::from(&ultimate(next)));
            let result = match next.outcome() {
                Some(Outcome::Win(_)) => Some(Proof::Loss),
                Some(Outcome::Draw) => Some(Proof::Draw),
                None => can_win_at_once(next).then_some(Proof::Win),
            };
            assert_eq!(played.plain_result(), result);
        }
    }
}

#[test]
fn the_network_rates_moves_together_as_it_does_their_positions() {
    let network = Network::trained();
    for board in positions(10).map(|position| Board::from(&ultimate(position))) {
        let mut rated = Vec::new();
        network.rate_moves(&board, |place, verdict| rated.push((place, verdict)));
        let alone = board.places().map(|place| {
            let mut after = board;
            after.play(place);
            let proved = after.plain_result().map(|proof| Verdict::Proved(-proof));
            (place, proved.unwrap_or_else(|| Verdict::Estimated(network.estimate(&after))))
        });
        assert_eq!(rated, Vec::from_iter(alone));
    }
}

#[test]
fn every_level_has_a_legal_move_however_soon_it_is_stopped() {
    for (seed, position) in (0..).zip(positions(10)) {
        for (level, simulations) in Level::all().flat_map(|level| [(level, 0), (level, 50)]) {
            let best = searched(position, level, seed, simulations).best();
            assert!(position.play(Move::place(best)).is_ok());
        }
    }
}

#[test]
fn a_finished_round_has_no_search() {
    let end = random_round(Game::Ultimate, &mut Rng::with_seed(1)).last();
    assert!(Search::new(&ultimate(end), Level::Expert, 1).is_none());
}

#[test]
fn every_level_takes_a_win_in_one_without_thinking() {
    let winnable: Vec<_> = positions(100).filter(|&position| can_win_at_once(position)).collect();
    assert!(winnable.len() > 100);
    for (seed, position) in (0..).zip(winnable) {
        for level in Level::all() {
            let search = searched(position, level, seed, SIMULATIONS);
            assert!(wins_at_once(position, Move::place(search.best())));
            assert_eq!((search.proof(), search.simulations()), (Some(Proof::Win), 1));
        }
    }
}

#[test]
fn an_only_move_is_played_without_thinking() {
    let forced: Vec<_> = positions(50).filter(|at| at.legal_moves().len() == 1).collect();
    assert!(forced.len() > 10);
    assert!(forced.into_iter().all(|at| searched(at, Level::Expert, 1, 0).is_finished()));
}

#[test]
fn late_positions_are_proved_rightly_and_the_move_keeps_the_result() {
    let mut seen = Vec::new();
    for position in positions(150).filter(|&at| cells_left(at) <= 11 && at.legal_moves().len() > 1)
    {
        let search = searched(position, Level::Expert, 1, 1_000_000);
        let result = solve(position);
        assert_eq!(search.proof(), Some(result), "{position:?}");
        assert_eq!(-solve(position.play(Move::place(search.best())).unwrap()), result);
        seen.push(result);
    }
    for result in [Proof::Loss, Proof::Draw, Proof::Win] {
        assert!(seen.iter().filter(|&&seen| seen == result).count() > 20, "few of {result:?}");
    }
}

#[test]
fn a_search_ends_when_its_memory_is_full() {
    let effort = Effort { memory: 100_000, ..Effort::of(Level::Expert) };
    let mut search =
        Search::custom(&Ultimate::new(Mark::X), Network::trained(), effort, 1).unwrap();
    search.run(SIMULATIONS);
    assert!(search.is_finished() && (100..SIMULATIONS).contains(&search.simulations()));
    assert!(search.memory() <= effort.memory);
}

#[test]
fn no_level_takes_more_memory_than_the_worker_can_spare() {
    let start = Game::Ultimate.start(Mark::X);
    assert!(Level::all().all(|level| searched(start, level, 1, SIMULATIONS).memory() < 60_000_000));
}

#[test]
fn a_lower_level_does_a_fixed_amount_of_work_and_repeats_it_for_a_seed() {
    let start = Game::Ultimate.start(Mark::X);
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let [once, again] =
            [SIMULATIONS, u32::MAX].map(|allowed| searched(start, level, 7, allowed));
        assert!(once.is_finished());
        assert_eq!(once.simulations(), Effort::of(level).simulations);
        assert_eq!((once.best(), once.value()), (again.best(), again.value()));
    }
}

#[test]
fn every_level_varies_its_play() {
    let position = Game::Ultimate.start(Mark::X).play(place(40)).unwrap();
    for level in Level::all() {
        let replies: HashSet<_> =
            (0..12).map(|seed| searched(position, level, seed, 2_000).best()).collect();
        assert!(replies.len() >= 3, "{level:?}");
    }
}

#[test]
fn each_level_scores_at_least_70_percent_against_the_one_below() {
    let mut rng = Rng::with_seed(1);
    for (weaker, stronger) in Level::all().zip(Level::all().skip(1)) {
        let mut half_points = 0;
        for seat in Mark::BOTH.repeat(10) {
            let mut round = Round::new(Game::Ultimate, Mark::X);
            while round.outcome().is_none() {
                let level = if round.last().turn() == seat { stronger } else { weaker };
                let best = searched(round.last(), level, rng.u64(..), SIMULATIONS).best();
                round.play(Move::place(best)).unwrap();
            }
            let winner = round.outcome().and_then(Outcome::winner);
            half_points += winner.map_or(1, |winner| 2 * u32::from(winner == seat));
        }
        assert!(half_points >= 28, "{stronger:?} took {half_points} of 40 half points");
    }
}
