//! What the lessons say: a sentence for each step of `state::Lesson`.

use crate::rules::Game;

/// What to do in a step, counted from zero, and why. It is empty if there is no such step.
pub fn lesson_step(game: Game, index: usize) -> &'static str {
    steps(game).get(index).copied().unwrap_or_default()
}

fn steps(game: Game) -> &'static [&'static str] {
    match game {
        Game::Classic => &[
            "Three in a row wins, so take the centre square, which is on the most lines.",
            "Take the bottom left square to make two in a row, so that O has to block you.",
            "Take the top left square to block O's row and give yourself two ways to win.",
            "O could block only one way, so take the middle left square for three in a row.",
        ],
        Game::Misere => &[
            "Three in a row loses this game, and the only safe start is the centre square.",
            "Stay safe by playing opposite O: take the bottom right square.",
            "Play opposite O again, which makes no line: take the bottom middle square.",
            "Bottom left would give you three in a row and lose, so take the middle right square.",
        ],
        Game::Vanishing => &[
            "Three in a row wins, so start a line in the top middle square.",
            "Take the centre square to make two in a row, so that O has to block you.",
            "Take the middle left square for your third mark, the most that you can keep.",
            "Take the bottom left square, and your oldest mark, at the top middle, will vanish.",
            "O's oldest mark has vanished too, so take the top left square for three in a row.",
        ],
        Game::Morris => &[
            "The first piece can't go in the centre, so put yours on the top left square.",
            "Put your second piece on the centre square, because it joins all the others.",
            "You have only three pieces, so put your last one on the bottom left square.",
            "Now pieces slide one step: pick your top left piece, then the top middle square.",
            "Slide your top middle piece to the top right square to make three in a row.",
        ],
        Game::Ultimate => &[
            "Take the centre board's top right square, which sends O to the top right board.",
            "O took a centre square, which sends you to the centre board: take its top left square.",
            "Three in a row wins a small board, so take the centre board's top middle square.",
            "O sent you to a won board, so pick any: take the bottom left board's middle right square.",
            "Later on, take the top right board's bottom left square to win three boards in a row.",
        ],
    }
}

pub fn lesson_done(game: Game) -> &'static str {
    match game {
        Game::Classic => "You win! Two ways to win at once is called a fork, so look out for one.",
        Game::Misere => "You win! O had to make three in a row, because no safe square was left.",
        Game::Vanishing => "You win! Always check which mark goes next, as it can't be in a line.",
        Game::Morris => "You win! Place three pieces, then slide them until they make a row.",
        Game::Ultimate => "You win! Before each move, think about which board it sends O to.",
    }
}
