use serde::Deserialize;
use serde_json::{Value, json};
use tic_tac_toe::live::protocol::Seat;
use tic_tac_toe::rules::{Game, Mark, Move};
use tic_tac_toe::state::live::{Act, Fault, LiveRound, Proposal};

pub const UNDO: Act = Act::Propose(Proposal::Undo);
pub const DRAW: Act = Act::Propose(Proposal::Draw);
pub const REMATCH: Act = Act::Propose(Proposal::Rematch);
pub const X_WINS: &str = "a1 a2 b1 b2 c1";

pub fn at(square: &str) -> Act {
    Act::Play(Move::read(square.as_bytes(), Game::Classic.layout()).unwrap().0)
}

pub fn tell(from: &Seat, to: &mut Seat) -> Result<(), Fault> {
    to.receive(from.round().mark, &from.message())
}

/// The host and the guest of a classic game, who have both seen these moves.
pub fn after(moves: &str) -> (Seat, Seat) {
    let mut x = Seat::new(Game::Classic, Mark::X, "Ann");
    let mut o = Seat::new(Game::Classic, Mark::O, "Bo");
    agree(&mut x, &mut o);
    for (played, square) in moves.split_whitespace().enumerate() {
        if played % 2 == 0 { &mut x } else { &mut o }.act(at(square));
        agree(&mut x, &mut o);
    }
    (x, o)
}

/// Lets one message each way cross, and returns the round that both then show.
pub fn agree(x: &mut Seat, o: &mut Seat) -> LiveRound {
    let x_before = x.clone();
    tell(o, x).unwrap();
    tell(&x_before, o).unwrap();
    assert_eq!(public(x.round()), public(o.round()));
    x.round()
}

/// The round without what differs from seat to seat.
pub fn public(round: LiveRound) -> LiveRound {
    LiveRound { mark: Mark::X, friend: None, declined: None, ..round }
}

/// A message of a classic game, written by hand.
pub fn written(score: [u16; 3], said: &str) -> String {
    json!({ "version": 1, "game": "classic", "name": [0, ""], "score": score, "said": said })
        .to_string()
}

pub fn load(stored: &str) -> serde_json::Result<Seat> {
    Seat::deserialize(&serde_json::from_str::<Value>(stored)?)
}

pub fn reloaded(seat: &Seat) -> Seat {
    load(&serde_json::to_string(seat).unwrap()).unwrap()
}
