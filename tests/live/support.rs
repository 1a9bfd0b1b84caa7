use serde_json::{Value, json};
use tic_tac_toe::live::json::{Json, parse};
use tic_tac_toe::live::protocol::{Message, Notary, Party, Seat};
use tic_tac_toe::rules::{Game, Mark, Move, Start};
use tic_tac_toe::state::live::{Act, Fault, LiveRound, LiveTable, Proposal};

pub const UNDO: Act = Act::Propose(Proposal::Undo);
pub const DRAW: Act = Act::Propose(Proposal::Draw);
pub const AGAIN: Proposal = Proposal::Rematch(Start::free(Game::Classic));
pub const REMATCH: Act = Act::Propose(AGAIN);
pub const X_WINS: &str = "a1 a2 b1 b2 c1";
pub const HOST: &str = "host";

pub fn at(square: &str) -> Act {
    Act::Play(Move::read(square.as_bytes(), Game::Classic.layout()).unwrap().0)
}

/// Says yes or no to whatever is being asked.
pub fn answer(seat: &mut Seat, is_yes: bool) {
    seat.act(Act::Answer(seat.round().proposal.unwrap().0, is_yes)).unwrap();
}

pub fn stored(value: &impl serde::Serialize) -> Value {
    serde_json::to_value(value).unwrap()
}

/// The same, as the module reads it back.
pub fn reread(value: &impl serde::Serialize) -> Json {
    parse(&serde_json::to_string(value).unwrap())
}

pub fn mark(seat: &Seat) -> Mark {
    serde_json::from_value(stored(seat)["mark"].take()).unwrap()
}

pub fn tell(from: &Seat, to: &mut Seat) -> Result<(), Fault> {
    to.receive(mark(from), &Message::read(&reread(&from.message()))?)
}

/// The host and the guest of a classic game, who have both seen these moves.
pub fn after(moves: &str) -> (Seat, Seat) {
    let [mut x, mut o] = Mark::BOTH.map(|mark| Seat::new(Game::Classic, mark));
    for (played, square) in moves.split_whitespace().enumerate() {
        if played % 2 == 0 { &mut x } else { &mut o }.act(at(square)).unwrap();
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
    LiveRound { answered: None, has_friend_left: false, ..round }
}

/// A message of a classic game that no seat wrote.
pub fn written(score: [u16; 3], said: &str) -> Result<Message, Fault> {
    Message::read(&reread(&json!({ "game": "classic", "score": score, "said": said })))
}

pub fn reloaded(seat: &Seat) -> Seat {
    Seat::read(&reread(seat)).unwrap()
}

/// Stands in for a key pair: only code that uses a key's own pen makes its signatures.
#[derive(Clone)]
pub struct Pen(pub String);

impl Notary for Pen {
    fn key(&self) -> &str {
        &self.0
    }

    fn sign(&self, text: &str) -> String {
        let sum =
            text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(1_000_003) ^ u64::from(byte));
        format!("{}/{sum:x}", self.0)
    }

    fn has_signed(&self, key: &str, text: &str, signature: &str) -> bool {
        Pen(key.into()).sign(text) == signature
    }
}

/// Someone who has opened the link. A clone is another tab.
#[derive(Clone)]
pub struct Browser {
    pub pen: Pen,
    pub party: Party,
}

impl Browser {
    /// The key is the person's name too.
    pub fn new(game: Game, key: &str) -> Browser {
        let mut browser = Browser { pen: Pen(key.into()), party: Party::new(game, HOST, key) };
        browser.party.rename(&(key.into(), 0));
        browser.party.admit(&browser.pen);
        browser
    }

    pub fn table(&self) -> LiveTable {
        self.party.table(String::new())
    }

    pub fn read(&mut self, from: &str, letter: &str) -> Result<(), Fault> {
        let result = self.party.receive(from, letter, &self.pen);
        self.party.admit(&self.pen);
        result
    }

    pub fn rule(&mut self, is_accepted: bool, now: u64) {
        self.party.rule(self.table().claim.unwrap().0, is_accepted, now, &self.pen);
    }

    pub fn reload(&mut self) {
        let kept = reread(&self.party);
        self.party = self.party.blank();
        self.party.merge(&kept);
    }
}
