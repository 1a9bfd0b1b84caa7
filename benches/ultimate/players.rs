//! Everyone who takes part: our levels, the peer crate's searchers and two simple players.

use std::time::Instant;

use ai_ultimate_tictactoe as peer;
use fastrand::Rng;
use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::search::Search;
use tic_tac_toe::named::Named;
use tic_tac_toe::rules::games::Ultimate;
use tic_tac_toe::rules::{Position, Round, Square};

pub const PEER_STRATEGIES: [peer::MctsStrategy; 4] = [
    peer::MctsStrategy::UctRandom,
    peer::MctsStrategy::UctTactical,
    peer::MctsStrategy::PuctHandcrafted,
    peer::MctsStrategy::PuctLearned,
];

/// As in `web/search-worker.js`.
const SIMULATIONS_PER_STEP: u32 = 500;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// Wins a small board when it can, else blocks one, and never looks where that sends the other.
    Beginner,
    Ours(Level),
    PeerAlphaBeta,
    PeerMcts(peer::MctsStrategy),
}

/// Chooses moves for the length of one game.
pub type Mind = Box<dyn FnMut(&Round, &mut Rng) -> Square>;

impl Player {
    pub fn named(name: &str) -> Option<Player> {
        let levels = Level::all().map(Player::Ours);
        let others = [Player::Random, Player::Beginner, Player::PeerAlphaBeta];
        let mut everyone = levels.chain(others).chain(PEER_STRATEGIES.map(Player::PeerMcts));
        everyone.find(|player| player.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Player::Random => "random",
            Player::Beginner => "beginner",
            Player::Ours(level) => level.name(),
            Player::PeerAlphaBeta => "alpha-beta",
            Player::PeerMcts(strategy) => strategy.name(),
        }
    }

    /// The peer's presets differ only in their limits, so all but the limit on time are lifted.
    pub fn mind(self, millis: u32) -> Mind {
        match self {
            Player::Random => Box::new(|round, rng| rng.choice(round.legal_moves()).unwrap().to),
            Player::Beginner => Box::new(beginner),
            Player::Ours(level) => {
                Box::new(move |round, rng| think(round, level, millis, rng.u64(..)).best())
            }
            Player::PeerAlphaBeta => {
                let mut searcher = peer::Searcher::new();
                let options = peer::SearchOptions {
                    max_depth: 81,
                    node_limit: u64::MAX,
                    soft_time_ms: millis,
                };
                Box::new(move |round, _| {
                    square(searcher.search(for_peer(round), options).best_move)
                })
            }
            Player::PeerMcts(strategy) => {
                let mut searcher = peer::MctsSearcher::new();
                Box::new(move |round, rng| {
                    let options = peer::MctsOptions {
                        max_simulations: u32::MAX,
                        soft_time_ms: millis,
                        seed: rng.u64(..),
                        strategy,
                        ..peer::MctsOptions::default()
                    };
                    square(searcher.search(for_peer(round), options).best_move)
                })
            }
        }
    }
}

/// Our search, run as the worker runs it. Only Expert is held to the time.
pub fn think(round: &Round, level: Level, millis: u32, seed: u64) -> Search<'static> {
    let started = Instant::now();
    let mut search = Search::new(&ultimate(round), level, seed).unwrap();
    let has_time = || level != Level::Expert || started.elapsed().as_millis() < millis.into();
    while !search.is_finished() && has_time() {
        search.run(SIMULATIONS_PER_STEP);
    }
    search
}

fn beginner(round: &Round, rng: &mut Rng) -> Square {
    let position = ultimate(round);
    let mover = round.last().turn();
    let mut moves = round.legal_moves();
    rng.shuffle(&mut moves);
    let appeal = |&square: &Square| {
        let (board, cell) = Ultimate::split(square);
        [mover, mover.other()].map(|mark| {
            let mut cells = position.cells(mark, board);
            cells.insert(cell);
            cells.has_line()
        })
    };
    moves.iter().map(|mv| mv.to).max_by_key(appeal).unwrap()
}

fn ultimate(round: &Round) -> Ultimate {
    let Position::Ultimate(position) = round.last() else { panic!("not a round of Ultimate") };
    position
}

fn for_peer(round: &Round) -> peer::Position {
    let places = round.moves().iter().map(|mv| Ultimate::split(mv.to));
    let moves: Vec<_> = places.map(|(board, cell)| peer::Move::new(board.0, cell.0)).collect();
    peer::Position::from_moves(&moves).unwrap()
}

fn square(mv: Option<peer::Move>) -> Square {
    let mv = mv.expect("the peer has a move in an unfinished round");
    Ultimate::join(Square(mv.board()), Square(mv.cell()))
}
