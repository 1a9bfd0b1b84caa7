use tic_tac_toe::engine::search::Proof;
use tic_tac_toe::engine::{Hint, Reason, Slip, advise, mistakes, move_values};
use tic_tac_toe::rules::{Game, Line, Mark, Round, Square};

use super::minimax::{self, completions, empty, grid, score};
use crate::support::{every_position, place, round, written};

fn unfinished() -> Vec<Round> {
    let mut rounds = every_position(Game::Classic);
    rounds.retain(|round| round.outcome().is_none());
    assert_eq!(rounds.len(), 4520);
    rounds
}

#[test]
fn every_value_and_distance_matches_minimax() {
    for round in unfinished() {
        let grid = grid(&round);
        let expected =
            empty(grid).map(|cell| (place(cell as u8), minimax::value(score(grid, cell))));
        assert_eq!(move_values(&round), expected.collect::<Vec<_>>(), "{}", round.notation());
    }
}

#[test]
fn every_hint_is_a_best_move_with_the_first_true_reason_and_its_lines() {
    for round in unfinished() {
        let Hint { mv, reason, lines } = advise(&round).unwrap().hint;
        let (grid, cell) = (grid(&round), mv.to.index());
        let best = empty(grid).map(|cell| score(grid, cell)).max().unwrap();
        assert_eq!(score(grid, cell), best, "{}", round.notation());

        let mut after = grid;
        after[cell] = 1;
        let (blocks, forks) =
            (completions(grid, -1).contains(&cell), completions(after, 1).len() > 1);
        // The reason, and what its lines add up to before the move: 2 is a win, −2 a block.
        let (expected, sums): (_, &[i8]) = match best {
            9 => (Reason::WinsNow, &[2]),
            // A fork is no use when the opponent wins first.
            0.. if blocks && forks => (Reason::BlocksAndForks, &[-2, 1]),
            _ if blocks => (Reason::Blocks, &[-2]),
            _ if forks => (Reason::Forks, &[1]),
            1.. => (Reason::WinsIn((11 - best as u8) / 2), &[]),
            0 => (Reason::HoldsDraw, &[]),
            _ => (Reason::LastsLongest, &[]),
        };
        assert_eq!(reason, expected, "{}", round.notation());
        assert!(lines.iter().all(|line| line.squares.contains(&mv.to)));
        let sum = |line: &Line| line.squares.iter().map(|square| grid[square.index()]).sum();
        let mut found: Vec<i8> = lines.iter().map(sum).collect();
        assert_ne!(found.iter().filter(|&&sum| sum == 1).count(), 1, "a fork has two lines");
        found.dedup();
        assert_eq!(found, sums);
    }
}

#[test]
fn a_last_move_is_a_mistake_exactly_when_it_worsens_the_result_or_loses_sooner() {
    for round in unfinished() {
        let grid = grid(&round);
        let best = empty(grid).map(|cell| score(grid, cell)).max().unwrap();
        for cell in empty(grid) {
            let next = round.with(place(cell as u8)).unwrap();
            let found = mistakes(&next).pop().filter(|mistake| mistake.number == next.len());
            let own = score(grid, cell);
            let expected =
                (own.signum() < best.signum() || own < best.min(0)).then_some((best > 0, best));
            let found =
                found.map(|mistake| (mistake.had_win(), score(grid, mistake.better.to.index())));
            assert_eq!(found, expected, "{}", next.notation());
        }
    }
}

#[test]
fn the_corner_that_allows_a_fork_is_the_only_mistake() {
    // X . O
    // O O .
    // X X X
    let found = mistakes(&round(Game::Classic, &[0, 4, 8, 2, 6, 3, 7]));
    let [mistake] = &found[..] else { panic!("{found:?}") };
    assert_eq!((mistake.number, mistake.mark, mistake.played), (4, Mark::O, place(2)));
    assert!([1, 3, 5, 7].contains(&mistake.better.to.0));
    assert_eq!((mistake.slip, mistake.lines.len()), (Slip::AllowedFork(place(6)), 2));
}

#[test]
fn simple_slips_are_named() {
    let last_slip = |cells| mistakes(&round(Game::Classic, cells)).pop().unwrap().slip;
    assert_eq!(last_slip(&[0, 4, 1, 8]), Slip::LeftLineOpen);
    assert_eq!(last_slip(&[0, 3, 1, 4, 8]), Slip::MissedLine);
    assert_eq!(last_slip(&[0, 4, 8, 2, 1]), Slip::LeftLineOpen);
    assert_eq!(last_slip(&[0, 1, 4, 8, 2]), Slip::MissedFork);
    assert_eq!(last_slip(&[0, 1]), Slip::AllowedWin);
    assert_eq!(last_slip(&[0, 1, 2]), Slip::MissedWin);
}

#[test]
fn a_morris_hint_is_a_slide() {
    // X X .
    // O O X
    // . . O
    let hint = advise(&written(Game::Morris, "a1 b2 b1 a2 c2 c3")).unwrap().hint;
    assert_eq!(
        (hint.mv.from, hint.mv.to, hint.reason),
        (Some(Square(5)), Square(2), Reason::WinsNow)
    );
}

#[test]
fn a_search_hint_claims_only_what_was_proved() {
    let reason =
        |proved| Hint::from_search(Game::Ultimate.start(Mark::X), place(40), proved).reason;
    assert_eq!(
        [None, Some(Proof::Win), Some(Proof::Draw), Some(Proof::Loss)].map(reason),
        [Reason::Suggested, Reason::ForcesWin, Reason::HoldsDraw, Reason::BestTry]
    );
}
