use std::collections::HashSet;

use tic_tac_toe::engine::{Solution, symmetry_key};
use tic_tac_toe::lab::model::address::{GAMES, late_position};
use tic_tac_toe::lab::model::minimax::{Finding, Search, Shortcuts, Step, Verdict};
use tic_tac_toe::lab::words;
use tic_tac_toe::rules::{Game, Mark, Move, Outcome, Position, Square};

use crate::support::every_position;

const ALL_SHORTCUTS: [Shortcuts; 4] = [
    Shortcuts { skips: false, mirrors: false },
    Shortcuts { skips: false, mirrors: true },
    Shortcuts { skips: true, mirrors: false },
    Shortcuts { skips: true, mirrors: true },
];

fn finished(start: Position, shortcuts: Shortcuts) -> Search {
    let mut search = Search::new(start, shortcuts);
    while !search.is_done() {
        search.step();
    }
    search
}

fn solved(position: Position) -> Outcome {
    match Solution::of(position.game()).unwrap().value(&position).result() {
        1 => Outcome::Win(position.turn()),
        0 => Outcome::Draw,
        _ => Outcome::Win(position.turn().other()),
    }
}

/// The textbook's negamax with alpha-beta pruning.
fn textbook(position: Position, mut alpha: i8, beta: i8, boards: &mut u32) -> i8 {
    *boards += 1;
    if let Some(outcome) = position.outcome() {
        return outcome.winner().map_or(0, |winner| if winner == position.turn() { 1 } else { -1 });
    }
    for mv in position.legal_moves() {
        if alpha < beta {
            alpha = alpha.max(-textbook(position.play(mv).unwrap(), -beta, -alpha, boards));
        }
    }
    alpha
}

#[test]
fn the_counts_from_the_empty_board_are_the_known_ones() {
    let start = Game::Classic.start(Mark::X);
    let [plain, mirrors, skips, both] = ALL_SHORTCUTS.map(|it| finished(start, it).boards);
    let mut pruned = 0;
    textbook(start, -1, 1, &mut pruned);
    assert_eq!((plain, mirrors, skips), (549_946, 765, pruned));
    assert_eq!((skips, both), (16_811, 473));

    let positions = every_position(Game::Classic);
    let keys = HashSet::<_>::from_iter(positions.iter().map(|round| symmetry_key(&round.last())));
    assert_eq!((positions.len(), keys.len()), (5478, 765));
}

/// Every finding at or below a board is true of it.
fn check_tree(search: &Search, position: Position, path: &mut Vec<Square>) {
    let (Finding::Settled(worth) | Finding::Mirrored(worth)) = search.look_up(path).0 else {
        return assert_eq!(search.look_up(path).0, Finding::Skipped);
    };
    match worth.verdict() {
        Verdict::Exactly(outcome) => assert_eq!(outcome, solved(position)),
        Verdict::CannotLose(mark) => assert_ne!(Outcome::Win(mark.other()), solved(position)),
    }
    for mv in position.legal_moves() {
        path.push(mv.to);
        check_tree(search, position.play(mv).unwrap(), path);
        path.pop();
    }
}

#[test]
fn from_any_position_every_finding_and_the_best_move_agree_with_the_solver() {
    for game in GAMES {
        let (rounds, mut seen) = (every_position(game), HashSet::new());
        for start in rounds.iter().filter(|round| seen.insert(symmetry_key(&round.last()))) {
            // Without a shortcut, the first few trees are large and the test above has their kind.
            for shortcuts in ALL_SHORTCUTS.into_iter().skip(usize::from(start.len() < 3)) {
                let (position, search) = (start.last(), finished(start.last(), shortcuts));
                check_tree(&search, position, &mut Vec::new());
                let Some(Step::Finishes(_, verdict, best)) = search.last_step else { panic!() };
                assert_eq!(verdict, Verdict::Exactly(solved(position)));
                let after = best.map(|best| solved(position.play(Move::place(best)).unwrap()));
                assert_eq!(after, position.outcome().is_none().then(|| solved(position)));
            }
        }
    }
}

#[test]
fn each_shortcut_cuts_the_tree_that_the_lab_opens_on() {
    let start = late_position(Game::Classic).last();
    let [plain, mirrors, skips, _] = ALL_SHORTCUTS.map(|it| finished(start, it).boards);
    assert_eq!((plain, mirrors, skips), (16, 8, 11));
}

#[test]
fn the_steps_tell_the_search_in_order() {
    let mut search = Search::new(late_position(Game::Classic).last(), ALL_SHORTCUTS[2]);
    let mut told = Vec::new();
    while !search.is_done() {
        search.step();
        told.extend(search.last_step.map(words::step));
    }
    assert_eq!(told[0], "X tries a1, and the game goes on, so now we look at what O can do.");
    assert_eq!(told[2], "X tries c3, and that ends the game: a draw.");
    assert_eq!(told[told.len() - 2], "X has found a win here, so its other moves can't matter.");
    assert!(told[told.len() - 1].contains("X plays a3"), "{told:?}");
}
