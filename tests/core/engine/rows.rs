//! The engine of the open boards.

use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::engine::openings::fair_start;
use tic_tac_toe::engine::puzzles::Entry;
use tic_tac_toe::engine::rows::puzzles::{CHALLENGES, PRACTICE, challenge, defend, solve};
use tic_tac_toe::engine::rows::{
    Accumulator, Board, Choosing, Coaching, Means, Memory, Network, Prover, Threat,
};
use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::{Advice, Day, Level, Rating};
use tic_tac_toe::rules::games::InARow;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Round};
use tic_tac_toe::strings;

use super::row_proofs::counter;
use crate::support::{OPEN_GAMES, written};

/// One step of the worker's, where Expert would get about a hundred.
const NODES: u32 = 8_000;

pub fn rows(position: Position) -> InARow {
    let Position::InARow(rows) = position else { panic!("{position:?}") };
    rows
}

pub fn choice(position: Position, level: Level, seed: u64) -> Move {
    let mut choosing = Choosing::new(&rows(position), level, seed);
    choosing.run(NODES);
    Move::place(choosing.best().0)
}

pub fn played(game: Game, levels: [Level; 2], rng: &mut Rng) -> Round {
    let mut round = Round::new(game, Mark::X);
    while round.outcome().is_none() {
        round.play(choice(round.last(), levels[round.len() % 2], rng.u64(..))).unwrap();
    }
    round
}

/// The unfinished positions of some rounds between the two lowest levels, which are full of threats.
fn positions(rounds: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(5);
    let rounds = OPEN_GAMES
        .repeat(rounds)
        .into_iter()
        .map(|game| played(game, [Level::Easy, Level::Medium], &mut rng));
    rounds.flat_map(|round| (0..round.len()).map(move |played| round.position(played))).collect()
}

fn rating(position: Position) -> Rating {
    let mut coaching = Coaching::for_review(&rows(position));
    while !coaching.run(NODES) {}
    coaching.rating()
}

#[test]
fn expert_does_not_search_again_what_it_remembers() {
    let win_in_six = challenge(Day::read("2027-02-07").unwrap()).round().unwrap();
    let (position, memory) = (rows(win_in_six.last()), Memory::default());
    let [first, second] = [(); 2].map(|()| {
        let mut choosing = Choosing::remembering(&position, Level::Expert, 1, Some(&memory));
        while !choosing.run(NODES) {}
        choosing.best()
    });
    assert_eq!(first.0, second.0);
    assert!(2 * second.1 < first.1, "{first:?} {second:?}");
}

#[test]
fn hard_learns_nothing_from_what_expert_has_found() {
    let memory = Memory::default();
    for seed in 0..20 {
        let position = rows(fair_start(Game::Gomoku, seed).round(Mark::X).last());
        let choose = |level, memory| {
            let mut choosing = Choosing::remembering(&position, level, seed, memory);
            choosing.run(NODES);
            choosing.best()
        };
        choose(Level::Expert, Some(&memory));
        assert_eq!(choose(Level::Hard, Some(&memory)), choose(Level::Hard, None));
    }
}

#[test]
fn the_same_marks_in_two_games_are_not_taken_for_one_position() {
    let hash =
        |game| Board::new(&rows(Round::read(game, Mark::X, b"c3,b2").unwrap().last())).hash();
    assert_eq!(HashSet::from(OPEN_GAMES.map(hash)).len(), OPEN_GAMES.len());
}

#[test]
fn a_board_that_is_played_on_and_taken_back_is_as_a_new_one() {
    let summary = |board: &Board| {
        let cell = |cell| (cell, board.mover().shapes(cell), board.waiter().shapes(cell));
        (board.hash(), Vec::from_iter(board.empty().map(cell)), Vec::from_iter(board.near()))
    };
    let mut rng = Rng::with_seed(1);
    for position in positions(3) {
        let (mut board, mv) =
            (Board::new(&rows(position)), rng.choice(position.legal_moves()).unwrap());
        let (cell, after) = (board.cell(mv.to), position.play(mv).unwrap());
        assert_eq!(board.mover().worth(cell).threat == Threat::Five, !after.lines().is_empty());
        board.play(cell);
        assert_eq!(summary(&board), summary(&Board::new(&rows(after))));
        board.undo();
        assert_eq!(summary(&board), summary(&Board::new(&rows(position))));
    }
}

#[test]
fn the_network_sees_the_same_whichever_way_it_came_to_a_position() {
    let opinion = |accumulator: &mut Accumulator, board: &Board| {
        let mut numbers = vec![accumulator.estimate(board)];
        accumulator.promises(board.empty(), |_, promise| numbers.push(promise));
        numbers
    };
    let mut all = positions(3);
    Rng::with_seed(1).shuffle(&mut all);
    for game in OPEN_GAMES {
        let network = Network::trained(game.layout().line_length());
        let mut follower = Accumulator::new(network, &Board::new(&rows(game.start(Mark::X))));
        for board in all.iter().filter(|it| it.game() == game).map(|&it| Board::new(&rows(it))) {
            let afresh = opinion(&mut Accumulator::new(network, &board), &board);
            assert_eq!(opinion(&mut follower, &board), afresh);
        }
    }
}

#[test]
fn the_prover_agrees_with_the_independent_search() {
    let mut wins = 0;
    let puzzles = Entry::all(PRACTICE).map(|entry| entry.puzzle.round().unwrap());
    let near_puzzles =
        puzzles.flat_map(|round| [1, 0].map(|back| round.position(round.len() - back)));
    for position in positions(4).into_iter().chain(near_puzzles) {
        let fewest = |means| Prover::new(Board::new(&rows(position)), means).fewest(4);
        let mut counter = counter(position);
        let truth = (1..=4).find(|&moves| counter.wins(moves));
        assert_eq!(fewest(Means::All), truth, "{position:?}");
        assert!(
            fewest(Means::Threats).is_none_or(|moves| truth.is_some_and(|truth| truth <= moves))
        );
        wins += usize::from(truth > Some(2));
    }
    assert!(wins > 80, "too dull: {wins}");
}

#[test]
fn what_the_coach_calls_proved_is_so_and_it_rates_only_a_few_cells() {
    let (mut won, mut lost) = (0, 0);
    for position in positions(2) {
        let rating = rating(position);
        assert!(rating.fits(position) && rating.lines().len() <= 6);
        assert!(rating.moves().all(|it| it.proof.is_some() == matches!(it.chance, 0 | 100)));
        if let (Some(Proof::Win), Some(moves @ ..=5)) =
            (rating.proof(), rating.best_line().own_moves())
        {
            assert!(
                counter(position).wins_by(rating.best().to.index(), moves as u8),
                "{position:?}"
            );
            won += 1;
        }
        if rating.proof() == Some(Proof::Loss) {
            let has_win = |mv| {
                Prover::new(Board::new(&rows(position.play(mv).unwrap())), Means::Threats)
                    .fewest(15)
            };
            assert!(position.legal_moves().into_iter().all(|mv| has_win(mv).is_some()));
            lost += 1;
        }
    }
    assert!(won > 5 && lost > 2, "too dull: {won}, {lost}");
}

#[test]
fn a_hint_names_the_threat_draws_it_and_calls_a_guess_a_guess() {
    let hint = |game, moves| {
        let position = written(game, moves).last();
        let advice = Advice::from_rating(position, &rating(position)).unwrap();
        let square = advice.hint.mv.notation(position.layout());
        (strings::advice(&advice, position.layout()).replace(&square, "_"), advice.hint.lines.len())
    };
    for (game, moves, words, lines) in [
        (Game::Gomoku, "", "My guess is _.", 0),
        (Game::Gomoku, "h8 a1 i8 a3 j8 a5 k8 a7", "_ wins now: it completes a line.", 1),
        (
            Game::Gomoku,
            "a1 b1 a15 c1 o15 d1 o1 e1",
            "Try _. It blocks a line that is one mark from winning.",
            1,
        ),
        (
            Game::Gomoku,
            "a1 h8 a15 i8 o15 j8",
            "My guess is _. It blocks 3 marks that had room at both ends.",
            1,
        ),
        (
            Game::Gomoku,
            "h8 a1 i8 a15 j8 o1",
            "_ wins in 2 moves, whatever the reply. It makes two threats at once.",
            2,
        ),
        (
            Game::Five,
            "e5 d5 f5 f3 g5 g3 h4 e3 h3 d4",
            "_ wins in 3 moves, whatever the reply. It makes two threats at once.",
            2,
        ),
    ] {
        assert_eq!(hint(game, moves), (words.into(), lines));
    }
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_stop_one() {
    let to_win = written(Game::Five, "a1 a2 b1 b2 c1 c2 d1 d2").last();
    let to_block = written(Game::Five, "a9 a1 c9 b1 e9 c1 i9 d1").last();
    let to_stop_three = written(Game::Five, "a1 d5 a9 e5 i9 f5").last();
    let share = |position: Position, level, cells: &[u8]| {
        (0..100).filter(|&seed| cells.contains(&choice(position, level, seed).to.0)).count()
    };
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    assert_eq!(levels.map(|level| share(to_win, level, &[4])), [100; 4]);
    assert!(matches!(levels.map(|level| share(to_block, level, &[4])), [20..=49, 100, 100, 100]));
    assert!(matches!(
        [0, 1, 2].map(|it| share(to_stop_three, levels[it], &[38, 42])),
        [..=25, 60..=95, 100]
    ));
}

#[test]
fn each_level_beats_the_one_below_and_openings_vary() {
    let mut rng = Rng::with_seed(3);
    for [lower, upper] in
        [[Level::Easy, Level::Medium], [Level::Medium, Level::Hard], [Level::Hard, Level::Expert]]
    {
        let rounds =
            Vec::from_iter((0..16).map(|_| played(Game::Gomoku, [upper, lower], &mut rng)));
        let wins =
            rounds.iter().filter(|round| round.outcome() == Some(Outcome::Win(Mark::X))).count();
        assert!(wins >= 12, "{upper:?} won {wins}");
        assert!(HashSet::<_>::from_iter(rounds.iter().map(|round| round.position(4))).len() >= 14);
    }
}

#[test]
fn a_challenge_is_the_same_in_every_release_and_harder_through_the_week() {
    let monday = Day::read("2027-02-01").unwrap();
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6].map(|days| challenge(Day(monday.0 + days)).goal),
        [3, 3, 4, 4, 5, 5, 6]
    );
    let year = HashSet::<_>::from_iter((0..366).map(|days| challenge(Day(monday.0 + days)).moves));
    assert_eq!(year.len(), 366);
    let checksum =
        CHALLENGES.bytes().fold(0u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(
        (checksum, challenge(monday).moves.as_str()),
        (604_813_456, "h8,g8,i9,h7,g7,j10,f6,e5,i6,i8,j6,f5,g6,h6,g5,h4,h5,j9")
    );
    assert!(
        [Day(i32::MIN), Day(-1), Day(i32::MAX)].iter().all(|&day| challenge(day).round().is_some())
    );
}

#[test]
fn the_defender_lasts_as_long_as_it_can_and_refutes_any_other_start() {
    for puzzle in (0..28).map(|day| challenge(Day(day))) {
        let mut round = puzzle.round().unwrap();
        let (answer, _) = solve(&rows(round.last()), puzzle.goal).unwrap();
        let other = choice(round.last(), Level::Medium, 1);
        if let Some(missed) = round.last().play(other).ok().filter(|_| other != answer) {
            let defence = defend(&rows(missed), puzzle.goal - 1);
            assert!(
                !defence.holds
                    && !counter(missed.play(defence.reply.unwrap()).unwrap()).wins(puzzle.goal - 1)
            );
        }
        for left in (0..puzzle.goal).rev() {
            round.play(solve(&rows(round.last()), left + 1).unwrap().0).unwrap();
            if left > 0 {
                let defence = defend(&rows(round.last()), left);
                assert!(defence.holds);
                round.play(defence.reply.unwrap()).unwrap();
            }
        }
        assert_eq!(round.outcome(), Some(Outcome::Win(Mark::X)));
    }
}
