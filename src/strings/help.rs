//! Help. It is written into the page at build time and is not in the wasm.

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
        ("Classic.", "Take turns to mark a square. Three in a row wins: across, down or on a \
            diagonal. With best play it is a draw. To win, make a fork: two lines at once, so that \
            your opponent can't stop both."),
        ("Misère.", "Three in a row loses. With best play it is a draw, but only if the first \
            move is in the centre."),
        ("Vanishing.", "You keep three marks. Place a fourth and your oldest, the faded one, goes \
            before any line counts. With best play the first player wins, by starting on an edge."),
        ("Three men's morris.", "Place three pieces each; the very first can't go in the centre. \
            Then pick a piece and slide it one step along a line. Three in a row wins. With best \
            play it is a draw, and starting on an edge loses."),
        ("Ultimate.", "Nine small boards. The cell that you take sends your opponent to the board \
            in the same place; if that one is won or full, they choose. Win three boards in a row. \
            A drawn board counts for nobody."),
        ("", "Vanishing and morris are drawn when a position comes up for the third time, or after \
            100 moves."),
    ]),
    ("The controls", &[
        ("New game", "clears the board and keeps the scores, as does changing the game or your \
            opponent. If that was a slip, press Undo before you move."),
        ("Moves", "lists the round. Choose any move to see it, and play on from there. A round \
            scores only the first time that it ends."),
        ("Hint", "shows a best move and says why. After a round, Moves marks each mistake, and Try \
            again takes you back to your last one."),
        ("Share", "makes a link to the position. Send links back and forth to play by message."),
        ("Settings", "has matches, a move clock, the theme, spoken moves, and move values: ▲ wins \
            and ▼ loses in that many of your moves, and = draws."),
    ]),
    ("The levels", &[
        ("Easy", "plays at random, but takes a win."),
        ("Medium", "also blocks you. A fork beats it."),
        ("Hard", "plays most moves perfectly."),
        ("Expert", "is perfect, and sets traps."),
        ("", "In Ultimate the levels differ by how far they search, and none is perfect."),
    ]),
    ("What is stored", &[
        ("", "Your settings, scores, match and round are kept in this browser's storage, and the \
            game's own files in its cache, so that it works offline. Nothing is sent anywhere. \
            Reset everything, in Settings, wipes the scores."),
    ]),
    ("Limits, and what may come", &[
        ("", "Scores stay in one browser, and the game is only in English. Ultimate has hints, but \
            no move values or review. The coach sees a draw by repetition only one move ahead. \
            Translations and a way to move scores between devices may come."),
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
