use fastrand::Rng;
use tic_tac_toe::engine::Mistake;
use tic_tac_toe::engine::puzzles::{self, Puzzle};
use tic_tac_toe::rules::{Game, Layout, Mark, Move, Position, Round, Square};
use tic_tac_toe::state::{Lapse, Names, Player, Telling};
use tic_tac_toe::strings;

pub const SMALL_GAMES: [Game; 4] = [Game::Classic, Game::Misere, Game::Vanishing, Game::Morris];

pub const OPEN_GAMES: [Game; 3] = [Game::Four, Game::Five, Game::Gomoku];

pub fn place(cell: u8) -> Move {
    Move::place(Square(cell))
}

/// A round of placed marks, X first.
pub fn round(game: Game, cells: &[u8]) -> Round {
    let mut round = Round::new(game, Mark::X);
    for &cell in cells {
        round.play(place(cell)).unwrap();
    }
    round
}

/// A round in notation, X first.
pub fn written(game: Game, moves: &str) -> Round {
    Round::read(game, Mark::X, moves.as_bytes()).unwrap()
}

/// A round played at random to its end.
pub fn random_round(game: Game, rng: &mut Rng) -> Round {
    let mut round = Round::new(game, rng.choice(Mark::BOTH).unwrap());
    while let Some(mv) = rng.choice(round.legal_moves()) {
        round.play(mv).unwrap();
    }
    round
}

/// A shortest round, X first, to each position of a small game.
pub fn every_position(game: Game) -> Vec<Round> {
    let mut rounds = vec![Round::new(game, Mark::X)];
    let mut seen = std::collections::HashSet::<Position>::from([rounds[0].last()]);
    let mut visited = 0;
    while let Some(round) = rounds.get(visited).cloned() {
        let next = round.legal_moves().into_iter().map(|mv| round.with(mv).unwrap());
        rounds.extend(next.filter(|next| seen.insert(next.last())));
        visited += 1;
    }
    rounds
}

pub fn cells(moves: impl IntoIterator<Item = Move>) -> Vec<u8> {
    let mut cells: Vec<u8> = moves.into_iter().map(|mv| mv.to.0).collect();
    cells.sort_unstable();
    cells
}

/// A mistake's words in the history, on view and when it is tried again.
pub fn words_for(mistake: &Mistake, layout: Layout) -> [String; 3] {
    let told = |telling, mistake| {
        let lapse = Lapse { mistake, by: Player::You, telling };
        strings::lapse(&lapse, layout, &Names::default())
    };
    [
        strings::entry_mistake(mistake, layout, true),
        told(Telling::WithBetterMove, mistake.clone()),
        told(Telling::TryAgain, mistake.clone().without_clues()),
    ]
}

/// The practice puzzle for someone who has solved and skipped so many.
pub fn practice(solved: u32, skipped: u32) -> Puzzle {
    let (game, grade, number) = puzzles::practice(solved, skipped);
    puzzles::drill(game, grade, number)
}
