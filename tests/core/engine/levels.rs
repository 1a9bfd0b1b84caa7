use std::collections::BTreeSet;

use fastrand::Rng;
use tic_tac_toe::engine::{Level, Solution, Value, choose, choose_unaided, expert_moves};
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::{Game, Mark, Outcome, Round};

use super::minimax::{completions, grid};
use crate::support::{SMALL_GAMES, cells, every_position, random_round, round};

/// Expert's exact chances of winning and of losing against a uniformly random player.
fn chances(round: &Round, expert: Mark) -> (f64, f64) {
    match round.outcome().map(Outcome::winner) {
        Some(Some(winner)) if winner == expert => (1.0, 0.0),
        Some(Some(_)) => (0.0, 1.0),
        Some(None) => (0.0, 0.0),
        None => {
            let experts_turn = round.last().turn() == expert;
            let moves = if experts_turn { expert_moves(round) } else { round.legal_moves() };
            let share = 1.0 / moves.len() as f64;
            moves.into_iter().fold((0.0, 0.0), |sum, mv| {
                let (win, loss) = chances(&round.with(mv).unwrap(), expert);
                (sum.0 + win * share, sum.1 + loss * share)
            })
        }
    }
}

/// The share of the points that `level` takes from `rival` over seeded rounds in both seats.
fn points(game: Game, level: Level, rival: Level) -> f64 {
    const ROUNDS: usize = 1000;
    let mut rng = Rng::with_seed(7);
    let play = |index: usize| {
        let mut round = Round::new(game, Mark::BOTH[index % 2]);
        while round.outcome().is_none() {
            let mover = if round.last().turn() == Mark::X { level } else { rival };
            round.play(choose(&round, mover, &mut rng).unwrap()).unwrap();
        }
        round.outcome().unwrap().winner().map_or(0.5, |winner| f64::from(winner == Mark::X))
    };
    (0..ROUNDS).map(play).sum::<f64>() / ROUNDS as f64
}

#[test]
fn expert_never_loses_and_beats_a_random_player_nearly_always() {
    let start = Round::new(Game::Classic, Mark::X);
    let (first, second) = (chances(&start, Mark::X), chances(&start, Mark::O));
    println!("Expert's wins against a random player: {:.4} first, {:.4} second", first.0, second.0);
    assert_eq!((first.1, second.1), (0.0, 0.0));
    assert!(first.0 >= 0.985 && second.0 >= 0.90);
}

#[test]
fn each_level_outscores_the_one_below() {
    let levels: Vec<Level> = Level::all().collect();
    for game in SMALL_GAMES {
        for pair in levels.windows(2) {
            let share = points(game, pair[1], pair[0]);
            println!("{game:?}: {:?} takes {share:.3} from {:?}", pair[1], pair[0]);
            assert!(share > 0.5);
        }
    }
}

#[test]
fn expert_wins_soonest_loses_latest_and_avoids_the_fork() {
    let choices = |played| cells(expert_moves(&round(Game::Classic, played)));
    assert_eq!(choices(&[0, 1, 4, 2]), [8]);
    assert_eq!(choices(&[0, 1, 4]), [8]);
    assert_eq!(choices(&[0, 4, 8]), [1, 3, 5, 7]);
    assert_eq!(choices(&[]).len(), 9);
}

#[test]
fn every_level_takes_a_win_and_all_but_easy_block() {
    let mut rng = Rng::with_seed(5);
    for round in every_position(Game::Classic).iter().filter(|round| round.outcome().is_none()) {
        let (wins, blocks) = (completions(grid(round), 1), completions(grid(round), -1));
        for level in Level::all() {
            let cell = choose(round, level, &mut rng).unwrap().to.index();
            if !wins.is_empty() {
                assert!(wins.contains(&cell), "{level:?} {}", round.notation());
            } else if !blocks.is_empty() && level != Level::Easy {
                assert!(blocks.contains(&cell), "{level:?} {}", round.notation());
            }
        }
    }
}

#[test]
fn easy_and_medium_are_otherwise_random() {
    let mut rng = Rng::with_seed(9);
    let mut variety = |level, played| {
        let round = round(Game::Classic, played);
        (0..200)
            .map(|_| choose(&round, level, &mut rng).unwrap().to.0)
            .collect::<BTreeSet<_>>()
            .len()
    };
    assert_eq!(variety(Level::Easy, &[0, 4, 1]), 6);
    assert_eq!(variety(Level::Medium, &[0, 4, 8]), 6);
}

#[test]
fn in_misere_no_level_completes_a_line_while_it_has_another_move() {
    let mut rng = Rng::with_seed(11);
    for round in every_position(Game::Misere).iter().filter(|round| round.outcome().is_none()) {
        let fatal = completions(grid(round), 1);
        for level in Level::all() {
            let cell = choose(round, level, &mut rng).unwrap().to.index();
            assert!(!fatal.contains(&cell) || fatal.len() == round.legal_moves().len());
        }
    }
}

#[test]
fn expert_gets_the_best_result_that_it_was_ever_offered() {
    let mut rng = Rng::with_seed(13);
    for game in SMALL_GAMES {
        let solution = Solution::of(game).unwrap();
        for index in 0..1200 {
            let rival = Level::ALL[index / 2 % 4];
            let mut round = Round::new(game, Mark::BOTH[index % 2]);
            let mut owed = -1;
            while round.outcome().is_none() {
                let experts_turn = round.last().turn() == Mark::X;
                if experts_turn {
                    owed = owed.max(match solution.value(&round.last()) {
                        Value::Win(plies)
                            if round.len() + usize::from(plies) > round.game().move_limit() =>
                        {
                            0
                        }
                        value => value.result(),
                    });
                }
                let level = if experts_turn { Level::Expert } else { rival };
                round.play(choose(&round, level, &mut rng).unwrap()).unwrap();
            }
            let winner = round.outcome().unwrap().winner();
            let result = winner.map_or(0, |winner| if winner == Mark::X { 1 } else { -1 });
            assert!(result >= owed, "{game:?} {}", round.notation());
        }
    }
}

#[test]
fn the_unaided_choice_is_legal_and_takes_a_win() {
    let mut rng = Rng::with_seed(15);
    for _ in 0..50 {
        let whole = random_round(Game::Ultimate, &mut rng);
        let before = whole.up_to(whole.len() - 1);
        let after = before.with(choose_unaided(&before, &mut rng).unwrap()).unwrap();
        if whole.outcome() != Some(Outcome::Draw) {
            assert_eq!(after.outcome(), whole.outcome());
        }
        assert_eq!(choose_unaided(&whole, &mut rng), None);
    }
}
