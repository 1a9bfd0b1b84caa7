//! Help. It is written into the page at build time and is not in the wasm.

use crate::rules::Game;

pub const HELP: &str = "How to play";
pub const KEYS: &str = "Keys";

pub const KEY_LIST: [(&str, &str); 10] = [
    ("Arrows", "Move around the board"),
    ("Home, End", "Go to the first or last cell"),
    ("Enter, Space", "Play the cell"),
    ("1–9", "Play that cell, while on the board"),
    ("Escape", "Put a piece back, or close a dialog"),
    ("N", "New game"),
    ("U", "Undo"),
    ("R", "Redo"),
    ("H", "Hint"),
    ("?", "Show or hide the keys"),
];

/// A heading and its paragraphs, each of which may start with a term.
pub type HelpSection = (&'static str, &'static [(&'static str, &'static str)]);

#[rustfmt::skip]
pub const HELP_SECTIONS: [HelpSection; 6] = [
    ("The games", &[
        ("Classic", "Take turns to mark a square. Three in a row wins: across, down or on a \
            diagonal."),
        ("Misère", "Take turns to mark a square, but three of your own in a row loses."),
        ("Vanishing", "You keep three marks. Place a fourth and your oldest, the dotted one, goes \
            before any row counts. The third time that a position comes up, or after 100 moves, it \
            is a draw."),
        ("Three men's morris", "Place three pieces each; the very first can't go in the centre. \
            Then tap or drag a piece one step along a line. Three in a row wins. The third time \
            that a position comes up, or after 100 moves, it is a draw."),
        ("Ultimate", "Nine small boards. The cell that you take sends your opponent to the board \
            in the same place; if that one is won or full, they choose. Hold a cell to see where it \
            sends them. Win three boards in a row. A drawn board counts for nobody."),
    ]),
    ("The controls", &[
        ("New game", "clears the board. If that swept away an unfinished round or match, Undo \
            brings it back until your next move, or until another round has counted."),
        ("Scores", "are kept apart for each game and each opponent, so you see other numbers when \
            you switch. Switch back and they are still there."),
        ("Stars", "are for each level that you beat in a game. Where Expert can't be beaten, a \
            draw earns its star."),
        ("Moves", "lists the round. Choose any move to see it, and play on from there. A round \
            scores only the first time that it ends."),
        ("Hint", "shows a good move and says why. After a round, Review steps through it, and Fix \
            my mistake takes you back to your last slip."),
        ("Share", "makes a link to the position. Send links back and forth to play by message."),
        ("A friend elsewhere,", "under your opponent's face, makes a link for a live game. Either of \
            you can close the page and come back. Where live play isn't set up, you play by message."),
        ("Pick a game,", "beside the title, also has today's puzzle, a lesson for each game and \
            your past rounds."),
        ("Settings", "has matches, a move clock, names, the theme, sound, spoken moves, and move \
            values: ▲ wins and ▼ loses in that many of your moves, and = draws. In Ultimate the \
            number is the computer's guess at your chances, out of 100."),
    ]),
    ("The levels", &[
        ("Easy", "plays at random, but takes a win."),
        ("Medium", "also stops you from winning at once, if it can. In Classic a fork beats it."),
        ("Hard", "plays most moves perfectly."),
        ("Expert", "is perfect, and sets traps."),
        ("", "In Ultimate the levels differ by how far they search, and none is perfect."),
    ]),
    ("What is stored", &[
        ("", "Your settings, names, scores, rounds and puzzle results are kept in this browser's \
            storage, and the game's own files in its cache, so that it works offline. Reset \
            everything, in Settings, wipes all but the settings, names and live games."),
        ("", "Only a live game sends anything: your moves and your name from Settings, encrypted, \
            through other people's servers. They can see your internet address, but can't read the game."),
        ("", "Safari deletes a site's storage if you use Safari for a week without visiting it. \
            To keep your scores on an iPhone or iPad, add the game to your Home Screen and play it \
            from there."),
    ]),
    ("Limits, and what may come", &[
        ("", "Scores stay in one browser, and the game is only in English. In Ultimate the coach \
            guesses, until it can prove a result. Translations may come."),
    ]),
    ("A little history", &[
        ("", "People have played three in a row for thousands of years; the Romans had a version \
            with three pieces each. In 1952 it became one of the first computer games, as OXO at \
            Cambridge."),
    ]),
];

pub const WIKIPEDIA: (&str, &str) =
    ("Tic-tac-toe on Wikipedia", "https://en.wikipedia.org/wiki/Tic-tac-toe");
pub const NEW_TAB: &str = " (opens in a new tab)";

pub(crate) const SHOW_SOLUTION: &str = "Who wins with best play?";

pub(crate) fn solution(game: Game) -> &'static str {
    match game {
        Game::Classic => {
            "It is a draw. To beat someone who slips, make a fork: two lines at once, so that they can't stop both."
        }
        Game::Misere => {
            "It is a draw, but only if the first move is in the centre. Any other start loses."
        }
        Game::Vanishing => "The first player wins, but only by starting on an edge.",
        Game::Morris => {
            "It is a draw if the first piece goes in a corner. Starting on an edge loses."
        }
        Game::Ultimate => {
            "This game is too big for the computer to solve, so even Expert can be beaten."
        }
    }
}
