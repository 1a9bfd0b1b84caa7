//! The open boards, against what OpenSpiel says of the same moves.

use tic_tac_toe::named::Named;
use tic_tac_toe::rules::games::InARow;
use tic_tac_toe::rules::{Game, Line, Outcome, Round};

use crate::support::{OPEN_GAMES, round, written};

/// Each round with OpenSpiel's verdict. `benches/open_spiel_rounds.py` wrote them.
pub fn judged() -> Vec<(Round, Option<Outcome>)> {
    let read = |line: &str| {
        let [game, verdict, cells] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let cells: Vec<u8> = cells.split(',').map(|cell| cell.parse().unwrap()).collect();
        (round(Game::from_name(game).unwrap(), &cells), Outcome::from_name(verdict))
    };
    include_str!("../../fixtures/open-spiel-mnk.txt").lines().map(read).collect()
}

/// A round that fills the board.
pub fn full(game: Game) -> Round {
    judged()
        .into_iter()
        .map(|(round, _)| round)
        .find(|it| it.game() == game && it.len() == game.move_limit())
        .unwrap()
}

#[test]
fn every_round_ends_when_and_as_open_spiel_says() {
    let all = judged();
    for (round, verdict) in &all {
        assert_eq!(round.outcome(), *verdict, "{}", round.notation());
    }
    let has = |game, test: &dyn Fn(&Round) -> bool| {
        all.iter().any(|(it, _)| it.game() == game && test(it))
    };
    for game in OPEN_GAMES {
        let length = usize::from(game.layout().line_length());
        assert!(has(game, &|it| it.outcome() == Some(Outcome::Draw)), "a full board");
        assert!(has(game, &|it| it.outcome().is_none()), "a run that wraps");
        assert!(
            has(game, &|it| it.last().lines().iter().any(|line| line.squares.len() > length)),
            "a longer run"
        );
        for corner in [0, game.layout().last().0] {
            assert!(has(game, &|it| it
                .last()
                .lines()
                .iter()
                .any(|line| line.squares.iter().any(|at| at.0 == corner))));
        }
    }
    assert!(
        has(Game::Four, &|it| it.len() == 25 && it.outcome() != Some(Outcome::Draw)),
        "a win on the last cell"
    );
}

#[test]
fn the_boards_have_28_140_and_572_lines() {
    let lines = |game: Game| {
        let (layout, more) = (game.layout(), usize::from(game.layout().line_length() - 1));
        let starts = layout
            .squares()
            .flat_map(|start| InARow::DIRECTIONS.map(|way| layout.ray(start, way).count()));
        starts.filter(|&room| room >= more).count()
    };
    assert_eq!(OPEN_GAMES.map(lines), [28, 140, 572]);
}

#[test]
fn every_cell_of_every_completed_run_is_in_a_line() {
    let moves = "a10 o1 b10 o3 c10 o5 e10 o7 f10 m1 d11 m3 d12 m5 d13 m7 d14 k1 d10";
    let lines = written(Game::Gomoku, moves).last().lines();
    let names = |line: &Line| {
        Vec::from_iter(line.squares.iter().map(|&it| Game::Gomoku.layout().notation(it))).join(" ")
    };
    assert_eq!(
        Vec::from_iter(lines.iter().map(names)),
        ["a10 b10 c10 d10 e10 f10", "d10 d11 d12 d13 d14"]
    );
}
