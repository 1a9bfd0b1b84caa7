//! What a game's page says below the board. `tests/core/guide.rs` proves each claim about a position.

use crate::rules::{Game, Mark, Move, Round};
use crate::strings::text;

/// What is true of an idea's shaded moves, and of no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Claim {
    Wins,
    /// They don't lose.
    Saves,
    Loses,
}

/// Something that wins games, in a position with X to move.
pub struct Idea {
    pub title: &'static str,
    pub text: &'static str,
    pub round: Round,
    pub shaded: Vec<Move>,
    pub claim: Claim,
}

/// For search engines and chat apps, and the guide's first sentence.
pub fn description(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("page-about-classic"),
        Game::Misere => text!("page-about-misere"),
        Game::Vanishing => text!("page-about-vanishing"),
        Game::Morris => text!("page-about-morris"),
        Game::Ultimate => text!("page-about-ultimate"),
        Game::Four => text!("page-about-four"),
        Game::Five => text!("page-about-five"),
        Game::Gomoku => text!("page-about-gomoku"),
    }
}

/// Who wins with best play.
pub fn solution(game: Game) -> &'static str {
    match game {
        Game::Classic => text!("page-solution-classic"),
        Game::Misere => text!("page-solution-misere"),
        Game::Vanishing => text!("page-solution-vanishing"),
        Game::Morris => text!("page-solution-morris"),
        Game::Ultimate | Game::Five => text!("page-solution-unknown"),
        Game::Four => text!("page-solution-four"),
        Game::Gomoku => text!("page-solution-gomoku"),
    }
}

#[rustfmt::skip]
pub fn ideas(game: Game) -> Vec<Idea> {
    use Claim::{Loses, Saves, Wins};

    let open_three = (text!("page-open-three"), text!("page-open-three-text"));
    let four_three = (text!("page-four-three"), text!("page-four-three-text"));
    let written: &[_] = match game {
        Game::Classic => &[
            ((text!("page-fork"), text!("page-fork-text")), "b2,b1,a1,c3", Wins, "a2,a3"),
            ((text!("page-corner"), text!("page-corner-text")), "a1", Saves, "b2"),
            ((text!("page-centre"), text!("page-centre-text")), "b2", Saves, "a1,c1,a3,c3"),
            ((text!("page-attack"), text!("page-attack-text")), "a1,b2,c3", Saves, "b1,a2,c2,b3"),
        ],
        Game::Misere => &[
            ((text!("page-middle"), text!("page-middle-text")), "", Saves, "b2"),
            ((text!("page-mirror"), text!("page-mirror-text")), "b2,a1", Saves, "c3"),
            ((text!("page-last-safe"), text!("page-last-safe-text")), "a1,b1,c1,a2,a3,b2", Wins, "c3"),
        ],
        Game::Vanishing => &[
            ((text!("page-side"), text!("page-side-text")), "", Wins, "b1,a2,c2,b3"),
            ((text!("page-oldest"), text!("page-oldest-text")), "a1,b1,a2,c1,b2,c2", Saves, "c3"),
            ((text!("page-through"), text!("page-through-text")), "a1,b1,c1,c2,b2,a3", Wins, "b3"),
        ],
        Game::Morris => &[
            ((text!("page-first-piece"), text!("page-first-piece-text")), "", Saves, "a1,c1,a3,c3"),
            ((text!("page-hub"), text!("page-hub-text")), "b1", Wins, "b2"),
            ((text!("page-squeeze"), text!("page-squeeze-text")), "a1,b1,c1,a2,b3,b2", Wins, "b3-a3"),
        ],
        Game::Ultimate => &[
            ((text!("page-greed"), text!("page-greed-text")), "h2,f6,g9,c8,g5,c5,g6,c7,i1,h3,f9,i9,g7,c2,g4,c1,g3", Loses, "c9"),
            ((text!("page-free"), text!("page-free-text")), "h3,f8,i4,i2,g4,c3,h9,f7,h1,f3,i9,i7,h2,f4,h4", Loses, "f1,f2"),
            ((text!("page-send"), text!("page-send-text")), "d6,c9,h8,d4,a2,b4,d3,c7,g3,c8,h6,f7,h2,f4,i1,e4,f1,b6,e8,b5,e2,b2,g8,c3,i8", Wins, "i5"),
        ],
        Game::Four => &[
            ((text!("page-both-ends"), text!("page-both-ends-text")), "c3,c2,b3,d4", Wins, "d3"),
            ((text!("page-early"), text!("page-early-text")), "c3,b2,b3", Saves, "d3"),
            ((text!("page-diagonal"), text!("page-diagonal-text")), "c3", Saves, "b2,d2,b4,d4"),
        ],
        Game::Five => &[
            ((text!("page-open-four"), text!("page-open-four-text")), "e5,e4,d5,d6,f5,f4", Wins, "c5,g5"),
            (open_three, "e5,d4,e4,f6,e6", Saves, "e3,e7"),
            (four_three, "e5,d4,d5,e6,c5,b5,f4,d7,f3,g2", Wins, "f5"),
        ],
        Game::Gomoku => &[
            (open_three, "h8,h7,g8,i9,j8", Saves, "f8,i8,k8"),
            ((text!("page-two-threes"), text!("page-two-threes-text")), "h8,h9,g8,g7,i7,j6,i6,f10", Wins, "i8"),
            (four_three, "h8,g7,g8,h9,f8,e8,i7,g10,i6,j5", Wins, "i8"),
            ((text!("page-fours"), text!("page-fours-text")), "g8,d8,f8,h5,e8,l9,h7,g6,h6,f10,i9,j7,j9,e6,k9,j11", Wins, "h8,h9"),
        ],
    };
    let idea = |&((title, text), moves, claim, shaded): &(_, &str, _, &str)| {
        let first = if moves.split_terminator(',').count() % 2 == 0 { Mark::X } else { Mark::O };
        let round = Round::read(game, first, moves.as_bytes()).ok()?;
        let read = |mv: &str| Some(Move::read(mv.as_bytes(), game.layout()).ok()?.0);
        Some(Idea { title, text, round, claim, shaded: shaded.split(',').filter_map(read).collect() })
    };
    written.iter().filter_map(idea).collect()
}
