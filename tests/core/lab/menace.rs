use fastrand::Rng;
use tic_tac_toe::lab::model::menace::{BOXES, ByResult, Menace, Trainer, total};
use tic_tac_toe::lab::words;
use tic_tac_toe::rules::{Game, Mark, Position};

use crate::support::written;

const TRAINERS: [Trainer; 2] = [Trainer::Random, Trainer::Perfect];

fn after(moves: &str) -> Position {
    written(Game::Classic, moves).last()
}

fn counts(menace: &Menace, moves: &str) -> Vec<u16> {
    menace.beads(after(moves)).into_iter().map(|(_, count)| count).collect()
}

fn trained(trainer: Trainer, games: u32) -> Menace {
    let mut menace = Menace::default();
    menace.train(trainer, games, &mut Rng::with_seed(1961));
    menace
}

#[test]
fn it_has_michies_boxes_and_beads() {
    let with_marks = |marks| BOXES.iter().filter(|it| it.held_by(Mark::O).count() == marks).count();
    assert_eq!((BOXES.len(), [0, 1, 2, 3].map(with_marks)), (304, [1, 12, 108, 183]));
    let menace = Menace::default();
    assert_eq!(counts(&menace, ""), [4, 4, 4]);
    assert_eq!(counts(&menace, "b2,a1"), [3, 3, 3, 3]);
    assert_eq!(counts(&menace, "b2,a1,b1,b3"), [2; 5]);
}

#[test]
fn a_game_rewards_each_of_its_moves_whichever_way_the_board_is_turned() {
    let mut menace = Menace::default();
    menace.learn(&written(Game::Classic, "c3,b2,b3,a1,a3"));
    assert_eq!(counts(&menace, ""), [7, 4, 4]);
    assert_eq!(counts(&menace, "a1,b2"), [6, 3, 3, 3]);
    menace.learn(&written(Game::Classic, "a1,b2,b1,c1,a2,a3"));
    assert_eq!((counts(&menace, ""), counts(&menace, "a1,b2")), (vec![6, 4, 4], vec![5, 3, 3, 3]));
    assert_eq!(menace.results, ByResult { win: 1, draw: 0, loss: 1 });
}

#[test]
fn rewarded_for_losing_it_learns_to_lose() {
    for seed in 0..5 {
        let mut menace = Menace::default();
        (menace.rewards.win, menace.rewards.loss) = (-3, 3);
        menace.train(Trainer::Random, 1000, &mut Rng::with_seed(seed));
        let [now, at_first] =
            [menace, Menace::default()].map(|it| it.chance_of_losing(Trainer::Random));
        assert!(now > at_first + 0.1, "{now} from {at_first}");
    }
}

#[test]
fn no_rewards_can_leave_it_without_a_move() {
    for reward in [-5, 0, 5, i8::MAX] {
        let mut menace = Menace::default();
        menace.rewards = ByResult { win: reward, draw: reward, loss: reward };
        menace.train(Trainer::Random, 1500, &mut Rng::with_seed(1));
        assert_eq!(menace.games(), 1500);
        assert!(BOXES.iter().all(|&position| total(&menace.beads(position)) > 0));
    }
}

#[test]
fn the_exact_chance_is_how_often_it_loses() {
    for trainer in TRAINERS {
        let mut menace = trained(trainer, 100);
        (menace.rewards, menace.results) = Default::default();
        menace.train(trainer, 10_000, &mut Rng::with_seed(2));
        let (share, chance) =
            (f64::from(menace.results.loss) / 1e4, menace.chance_of_losing(trainer));
        assert!((share - chance).abs() < 0.015, "{share} against {chance}");
        assert!(trainer == Trainer::Random || menace.results.win == 0);
    }
}

#[test]
fn training_teaches_it() {
    for trainer in TRAINERS {
        let [before, after] =
            [0, 1000].map(|games| trained(trainer, games).chance_of_losing(trainer));
        assert!(after < before * 0.6, "{before} to {after}");
    }
}

#[test]
fn the_curve_keeps_its_start_and_stays_short() {
    let (mut menace, mut dice) = (Menace::default(), Rng::with_seed(3));
    for _ in 0..300 {
        menace.train(Trainer::Random, 7, &mut dice);
        menace.plot();
    }
    let games = Vec::from_iter(menace.curve.iter().map(|point| point.games));
    assert!((50..=130).contains(&games.len()) && games.is_sorted(), "{games:?}");
    assert_eq!((games[0], games[games.len() - 1]), (0, 2100));
}

#[test]
fn version_1_opens_whole_and_nothing_else_does() {
    let text = include_str!("../../fixtures/matchboxes-v1.json").trim();
    let menace = Menace::read(text).unwrap();
    assert_eq!(menace.write(), text);
    let stored = menace.curve.last().unwrap();
    assert_eq!(stored.games, 100);
    assert!((menace.chance_of_losing(Trainer::Random) as f32 - stored.to_random).abs() < 1e-6);
    for other in
        [&text[..text.len() / 2], "", "[]", &text.replace("\"version\":1", "\"version\":2")]
    {
        assert_eq!(Menace::read(other), None);
    }
}

#[test]
fn a_chance_reads_as_nothing_only_if_it_is() {
    assert_eq!(
        [0.0, 0.0004, 0.287, 1.0].map(words::percent),
        ["0.0%", "under 0.1%", "28.7%", "100.0%"]
    );
}
