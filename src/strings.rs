//! Every word that a player sees or hears.

use crate::engine::{Hint, Level, Mistake, Reason, Slip, Value};
use crate::rules::{
    BadMove, Direction, DrawCause, Game, Illegal, Layout, Line, Mark, Move, Outcome, Position,
    Square, SquareSet, Zone,
};
use crate::state::link::BadLink;
use crate::state::saving::Loss;
use crate::state::{
    Action, BestOf, Cause, CellView, Delivery, Event, Mode, MoveClock, Notice, Player, Question,
    Refusal, Reminder, Setting, Starter, State, Status, Switch, Theme, Warning,
};

// The page

pub const TITLE: &str = "Tic Tac Toe";
pub const DESCRIPTION: &str = "Five hand-drawn games of tic-tac-toe, against a friend or the \
    computer, with a coach. Free, offline, and playable by keyboard or screen reader.";
pub const PREVIEW: &str = "A hand-drawn tic-tac-toe board on which X has won";
pub const LOADING: &str = "Opening your game…";
pub const NO_SCRIPT: &str = "This game needs JavaScript. Switch it on and reload the page.";
pub const NO_WASM: &str = "This game needs WebAssembly, which this browser lacks or has off.";
pub const NO_DOWNLOAD: &str = "The game failed to load. Check your connection and reload the page.";
pub const BYLINE: &str = "Made with Rust and Leptos by";
pub const SOURCE: &str = "Source code";
pub const FEEDBACK: &str = "Feedback";

pub const CONTROLS: &str = "Game settings";
pub const GAME: &str = "Game";
pub const MODE: &str = "Mode";
pub const DIFFICULTY: &str = "Difficulty";
pub const STARTER: &str = "Starting mark";
pub const PERSON: &str = "You play";
pub const MATCH: &str = "Match";
pub const CLOCK: &str = "Move clock";
pub const THEME: &str = "Theme";
pub const SETTINGS: &str = "Settings";
pub const SCORES: &str = "Scores";
pub const DRAWS: &str = "Draws";
pub const HISTORY: &str = "Move history";
pub const MOVES: &str = "Moves";
pub const ROUND: &str = "Round ";
pub const START: &str = "Start";
pub const SECONDS_LEFT: &str = "Seconds left";
pub const SHARE_LINK: &str = "Link to this position";

pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

pub fn action(action: Action) -> &'static str {
    match action {
        Action::NewGame => "New game",
        Action::Undo => "Undo",
        Action::Redo => "Redo",
        Action::Resume => "Play from here",
        Action::Help => "Help",
        Action::Settings => SETTINGS,
        Action::ResetEverything => "Reset everything",
        Action::ResetMatch => "Reset match",
        Action::Resign => "Resign",
        Action::OfferDraw => "Offer a draw",
        Action::Share => "Share",
        Action::LeaveShared => "Back to my game",
        Action::Hint => "Hint",
        Action::Retry => "Try again",
        Action::Announce => "Announce moves",
        Action::Update => "Update to the new version",
        Action::Confirm => "Confirm",
        Action::Cancel => "Cancel",
        Action::Close => "Close",
    }
}

/// The label of an option, a radio or a checkbox.
pub fn setting(setting: Setting) -> String {
    let label = match setting {
        Setting::Game(Game::Classic) => "Classic",
        Setting::Game(Game::Misere) => "Misère",
        Setting::Game(Game::Vanishing) => "Vanishing",
        Setting::Game(Game::Morris) => "Three men's morris",
        Setting::Game(Game::Ultimate) => "Ultimate",
        Setting::Mode(Mode::TwoPlayers) => "Two players",
        Setting::Mode(Mode::Computer) => "Play vs computer",
        Setting::Level(Level::Easy) => "Easy",
        Setting::Level(Level::Medium) => "Medium",
        Setting::Level(Level::Hard) => "Hard",
        Setting::Level(Level::Expert) => "Expert",
        Setting::Starter(Starter::Always(side)) | Setting::Person(side) => mark(side),
        Setting::Starter(Starter::Alternate) => "Alternate",
        Setting::BestOf(BestOf::OFF) | Setting::Clock(MoveClock::OFF) => "Off",
        Setting::BestOf(BestOf(rounds)) => return format!("Best of {rounds}"),
        Setting::Clock(MoveClock(seconds)) => return format!("{seconds} seconds"),
        Setting::Theme(Theme::System) => "System",
        Setting::Theme(Theme::Light) => "Light",
        Setting::Theme(Theme::Dark) => "Dark",
        Setting::Switch(Switch::Animations, _) => "Animations",
        Setting::Switch(Switch::Shortcuts, _) => "Keyboard shortcuts",
        Setting::Switch(Switch::Announce, _) => action(Action::Announce),
        Setting::Switch(Switch::Values, _) => "Show move values",
    };
    label.into()
}

pub fn rule(game: Game) -> &'static str {
    match game {
        Game::Classic => "Three in a row wins.",
        Game::Misere => "Three in a row loses.",
        Game::Vanishing => "Three in a row wins, but your fourth mark wipes out your oldest.",
        Game::Morris => {
            "Place three pieces, then slide them along the lines to get three in a row."
        }
        Game::Ultimate => {
            "Win three boards in a row. The cell you take picks your opponent's board."
        }
    }
}

pub fn reminder(reminder: Reminder) -> &'static str {
    match reminder {
        Reminder::Rule(game) => rule(game),
        Reminder::HowToSlide => "Pick one of your pieces, then slide it along a line.",
        Reminder::HowToReply => "A shared round: after your move, press Share and send it back.",
        Reminder::ValuesLegend => "▲ wins and ▼ loses in that many moves; = draws.",
    }
}

/// A confirmation's heading and its text.
pub fn question(question: Question, resigner: Player) -> (&'static str, &'static str) {
    match (question, resigner) {
        (Question::Resign, Player::Mark(Mark::X)) => {
            ("Resign?", "X gives up, and O wins the round.")
        }
        (Question::Resign, Player::Mark(Mark::O)) => {
            ("Resign?", "O gives up, and X wins the round.")
        }
        (Question::Resign, _) => ("Resign?", "You give up, and the computer wins the round."),
        (Question::OfferDraw, _) => ("Agree a draw?", "If you both agree, the round is drawn."),
        (Question::ResetEverything, _) => {
            ("Reset everything?", "This wipes every score, the match and the board. Settings stay.")
        }
    }
}

/// The label of a confirmation's yes button.
pub fn consent(question: Question) -> &'static str {
    match question {
        Question::Resign => action(Action::Resign),
        Question::OfferDraw => "Agree",
        Question::ResetEverything => "Reset",
    }
}

// The status

pub fn status(status: Status) -> String {
    match status {
        Status::ToMove(side) => format!("{} to move", mark(side)),
        Status::YourTurn(side) => format!("Your turn — {}", mark(side)),
        Status::Thinking => "Computer is thinking…".into(),
        Status::RoundOver(None) => "It's a draw.".into(),
        Status::MatchOver(None) => "The match is drawn.".into(),
        Status::RoundOver(Some(winner)) => victory(winner, ""),
        Status::MatchOver(Some(winner)) => victory(winner, " the match"),
    }
}

fn victory(winner: Player, prize: &str) -> String {
    let (verb, stop) = match winner {
        Player::You => ("win", "!"),
        Player::Computer => ("wins", "."),
        Player::Mark(_) => ("wins", "!"),
    };
    format!("{} {verb}{prize}{stop}", player(winner))
}

fn player(player: Player) -> &'static str {
    match player {
        Player::You => "You",
        Player::Computer => "Computer",
        Player::Mark(side) => mark(side),
    }
}

pub fn tab_title(status: &str) -> String {
    format!("{status} · {TITLE}")
}

/// What "Announce moves" says of an event, with a space after it.
pub fn announcement(event: &Event, current_move: usize) -> String {
    match *event {
        Event::Moved { before, mv } => spoken_move(before, mv),
        Event::RoundStarted => "New round. ".into(),
        Event::PutBack => "Piece put back. ".into(),
        Event::Travelled if current_move == 0 => "At the start. ".into(),
        Event::Travelled => format!("At move {current_move}. "),
        _ => String::new(),
    }
}

fn spoken_move(before: Position, mv: Move) -> String {
    let place = |square| format!("row {}", row_and_column(before.layout(), square));
    let from = mv.from.map(|from| place(from) + " to ").unwrap_or_default();
    let mut text = format!("{}, {from}{}. ", mark(before.turn()), place(mv.to));
    if let Some(gone) = before.fading() {
        text += &format!("The mark at {} goes. ", place(gone));
    }
    if let (Some(played), Ok(after)) = (before.zone_of(mv.to), before.play(mv)) {
        let zones = after.zones();
        if let Some(&closed @ Zone::Closed(_)) = zones.get(usize::from(played)) {
            text += &zone(played, closed);
        }
        if let Some(next) = boards(Zone::in_play(&zones)) {
            text += &format!("Next: {next}. ");
        }
    }
    text
}

/// A line for the developer console.
pub fn log(event: &Event, state: &State) -> Option<String> {
    let round = &state.history.round;
    Some(match *event {
        Event::RoundStarted => {
            format!(
                "New round of {}: {} starts",
                setting(Setting::Game(round.game())),
                mark(round.first())
            )
        }
        Event::Moved { before, mv } => format!("Move {}", entry(state.current_move, before, mv)),
        Event::RoundEnded(outcome) => format!("Result: {}", result(outcome)),
        _ => return None,
    })
}

// The board

pub fn board(layout: Layout) -> &'static str {
    match layout {
        Layout::Cells | Layout::Tracks => "Tic tac toe board, 3 by 3",
        Layout::Nested => "Ultimate tic tac toe board, 9 by 9",
    }
}

pub fn cell_label(layout: Layout, square: Square, held: Option<Mark>) -> String {
    format!("Row {}, {}", row_and_column(layout, square), held.map_or("empty", mark))
}

fn row_and_column(layout: Layout, square: Square) -> String {
    format!("{}, column {}", layout.row(square) + 1, layout.column(square) + 1)
}

/// All that a cell shows besides its mark.
pub fn cell_description(cell: CellView) -> String {
    let mut text = cell.zone.map(|(index, state)| zone(index, state)).unwrap_or_default();
    if let Some(next) = boards(cell.sends_to) {
        text += &format!("Sends the opponent to {next}. ");
    }
    for (applies, words) in [
        (cell.fading, "Fading: this mark goes next. "),
        (cell.selected, "Picked. "),
        (cell.target, "Slide here. "),
        (cell.hinted, "Hint. "),
        (cell.winning, "In a completed line. "),
    ] {
        text += if applies { words } else { "" };
    }
    match cell.value.map(|value| (value, moves(value.own_moves().unwrap_or(0)))) {
        Some((Value::Win(_), moves)) => text += &format!("Wins in {moves}. "),
        Some((Value::Loss(_), moves)) => text += &format!("Loses in {moves}. "),
        Some((Value::Draw, _)) => text += "Draws. ",
        None => {}
    }
    text.pop();
    text
}

pub fn value_badge(value: Value) -> String {
    match (value, value.own_moves()) {
        (Value::Win(_), Some(moves)) => format!("▲ {moves}"),
        (_, Some(moves)) => format!("▼ {moves}"),
        (_, None) => "=".into(),
    }
}

fn moves(count: u8) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

fn zone(index: u8, state: Zone) -> String {
    let state = match state {
        Zone::InPlay => "in play",
        Zone::Waiting => "not in play",
        Zone::Closed(Outcome::Win(Mark::X)) => "won by X",
        Zone::Closed(Outcome::Win(Mark::O)) => "won by O",
        Zone::Closed(Outcome::Draw) => "drawn",
    };
    format!("The {} board is {state}. ", zone_name(index))
}

fn zone_name(index: u8) -> &'static str {
    const NAMES: [&str; 9] = [
        "top left",
        "top middle",
        "top right",
        "middle left",
        "centre",
        "middle right",
        "bottom left",
        "bottom middle",
        "bottom right",
    ];
    NAMES[usize::from(index) % 9]
}

fn boards(mut boards: SquareSet) -> Option<String> {
    let first = zone_name(boards.next()?.0);
    Some(if boards.is_empty() { format!("the {first} board") } else { "any open board".into() })
}

// Scores and history

pub fn score_label(side: Mark, holder: Player) -> String {
    match holder {
        Player::Mark(_) => mark(side).into(),
        _ => format!("{} · {}", player(holder), mark(side)),
    }
}

pub fn match_sign(outcome: Option<Outcome>) -> &'static str {
    outcome.map_or("", |outcome| outcome.winner().map_or("=", mark))
}

pub fn match_round(number: u8, outcome: Option<Outcome>) -> String {
    format!("{ROUND}{number}: {}", outcome.map_or("not played", result))
}

pub fn entry(number: usize, before: Position, mv: Move) -> String {
    format!("{number}. {} {}", mark(before.turn()), mv.notation(before.layout()))
}

/// `round` is the round's number, which one from a link doesn't have.
pub fn entry_result(round: Option<u32>, outcome: Outcome) -> String {
    match round {
        Some(number) => format!("{ROUND}{number}: {}", result(outcome)),
        None => format!("Shared round: {}", result(outcome)),
    }
}

fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(Mark::X) => "X won",
        Outcome::Win(Mark::O) => "O won",
        Outcome::Draw => "a draw",
    }
}

pub fn entry_mistake(mistake: &Mistake, layout: Layout) -> String {
    let lost = if mistake.had_win { "win" } else { "draw" };
    format!("Gave away the {lost} · try {}", mistake.better.notation(layout))
}

// Notices. Each must fit two lines of a small phone: about 95 characters.

pub fn notice(notice: &Notice, layout: Layout) -> String {
    let text = match notice {
        Notice::Refused(Refusal::Illegal(cause)) => return illegal(*cause),
        Notice::Refused(Refusal::PieceStuck) => "That piece has nowhere to slide.",
        Notice::Refused(Refusal::ComputerThinking) => "Wait: it's the computer's turn.",
        Notice::Refused(Refusal::ComputerWaiting) => {
            "It's the computer's turn here. \"Play from here\" lets it move."
        }
        Notice::Picked(square) => {
            return format!("{} is picked. Now choose where it slides.", layout.notation(*square));
        }
        Notice::Rule(game) => rule(*game),
        Notice::BroughtBack => "Your unfinished game is back.",
        Notice::LinkOpened(game) => return format!("A shared round. {}", rule(*game)),
        Notice::OwnGame(game) => {
            return format!("Back to your own game: {}.", setting(Setting::Game(*game)));
        }
        Notice::LinkShared(Delivery::Copied) => "Link copied.",
        Notice::LinkShared(Delivery::ByHand) => {
            "The clipboard isn't available. Copy the link from its field."
        }
        Notice::Warning(cause) => return warning(*cause),
        Notice::Searching => "Looking for a good move…",
        Notice::Hint(given) => return hint(given, layout),
        Notice::Mistake(mistake) => {
            return format!(
                "{} {} was better.",
                slip(mistake, layout),
                mistake.better.notation(layout)
            );
        }
        Notice::Retrying(mistake) => return slip(mistake, layout) + " Try another move.",
        Notice::RoundOver { cause, already_counted, flawless } => {
            return ending(*cause, layout)
                + if *already_counted { " This round was already counted." } else { "" }
                + if *flawless { " Flawless play!" } else { "" };
        }
    };
    text.into()
}

fn illegal(cause: Illegal) -> String {
    let text = match cause {
        Illegal::Unreadable => "It can't be read as a square.",
        Illegal::OffBoard => "That square is not on the board.",
        Illegal::RoundOver => "The round is already over.",
        Illegal::Occupied => "That square is already taken.",
        Illegal::CentreOpening => "The first piece can't go in the centre.",
        Illegal::MustPlace => "A mark must be placed here, not slid.",
        Illegal::MustSlide => "All pieces are placed: pick one of your own to slide.",
        Illegal::NotYourPiece => "The mover has no piece there.",
        Illegal::NotAdjacent => "A piece slides one step along a line.",
        Illegal::ClosedBoard => "That board is already won or full.",
        Illegal::WrongBoard(index) => {
            return format!("The last move sent play to the {} board.", zone_name(index));
        }
    };
    text.into()
}

fn ending(cause: Cause, layout: Layout) -> String {
    let (who, what) = match cause {
        Cause::Line { maker, loses: true, .. } => {
            (player(maker), " made three in a row, and that loses.")
        }
        Cause::Line { maker, .. } if layout == Layout::Nested => {
            (player(maker), " won three boards in a row.")
        }
        Cause::Line { maker, count: 1, .. } => (player(maker), " made three in a row."),
        Cause::Line { maker, .. } => (player(maker), " made two lines at once."),
        Cause::NoRoom => ("", "No moves are left, and no line was made."),
        Cause::Rule(DrawCause::Repetition) => {
            ("", "Drawn by repetition: one position, three times.")
        }
        Cause::Rule(DrawCause::MoveLimit) => ("", "Drawn after 100 moves."),
        Cause::Resigned(loser) => (player(loser), " resigned."),
        Cause::TimedOut(loser) => (player(loser), " ran out of time."),
        Cause::Agreed => ("", "You agreed a draw."),
    };
    String::from(who) + what
}

fn warning(warning: Warning) -> String {
    let text = match warning {
        Warning::BadLink(BadLink::TooLong) => {
            "This link is too long: the limit is 4,096 characters."
        }
        Warning::BadLink(BadLink::UnknownGame) => "This link names an unknown game.",
        Warning::BadLink(BadLink::UnknownFirst) => {
            "This link's first player is unknown: it must be x or o."
        }
        Warning::BadLink(BadLink::Move(BadMove { number, cause })) => {
            return format!("This link fails at move {number}. {}", illegal(cause));
        }
        Warning::CannotSave => {
            "Storage is blocked or full. You can play on, but the game won't be saved."
        }
        Warning::NewerSave => {
            "Your save is from a newer version, so it is left alone and this game isn't saved."
        }
        Warning::SearchFailed => "The computer's search failed, so it chose a quick move instead.",
        Warning::DamagedSave(loss) => return damage(loss),
    };
    text.into()
}

fn damage(Loss { scores, settings, round }: Loss) -> String {
    let parts = [(round, "the round"), (scores, "scores"), (settings, "settings")];
    let lost: Vec<_> = parts.into_iter().filter_map(|(lost, part)| lost.then_some(part)).collect();
    let lost = if lost.is_empty() { "nothing".into() } else { lost.join(", ") };
    format!("Your saved game was damaged. Lost: {lost}.")
}

fn hint(hint: &Hint, layout: Layout) -> String {
    let name = hint.mv.notation(layout);
    let why = match hint.reason {
        Reason::WinsNow if layout == Layout::Nested => "wins now.",
        Reason::WinsNow => return format!("{name} wins now: it completes {}.", line(&hint.lines)),
        Reason::BlocksAndForks => "blocks a line and makes a fork: two lines at once.",
        Reason::Blocks => return format!("{name} blocks a line: {}.", line(&hint.lines)),
        Reason::Forks => "makes a fork: two lines at once, and only one can be stopped.",
        Reason::WinsIn(count) => {
            return format!("{name} wins in {}, whatever the reply.", moves(count));
        }
        Reason::ForcesWin => "wins with best play.",
        Reason::HoldsDraw => "is safe: it holds the draw.",
        Reason::LastsLongest => "lasts longest, though every move loses to best play.",
        Reason::BestTry => "is worth a try, though every move loses to best play.",
        Reason::Suggested => return format!("Suggestion: try {name}."),
    };
    format!("{name} {why}")
}

fn slip(mistake: &Mistake, layout: Layout) -> String {
    let opponent = mark(mistake.mark.other());
    let what = match mistake.slip {
        Slip::MissedLine => format!("missed a win on {}", line(&mistake.lines)),
        Slip::LeftLineOpen => format!("left {} open", line(&mistake.lines)),
        Slip::MissedFork => "missed a fork: two lines at once".into(),
        Slip::AllowedFork(fork) => {
            format!("lets {opponent} fork at {}: two lines at once", fork.notation(layout))
        }
        Slip::AllowedWin => format!("lets {opponent} force a win"),
        Slip::MissedWin => "gave away a forced win".into(),
    };
    format!("{} {what}.", mistake.played.notation(layout))
}

/// The name of the first of some lines.
fn line(lines: &[Line]) -> &'static str {
    match lines.first().map(|line| line.direction()) {
        Some(Direction::Row(0)) => "the top row",
        Some(Direction::Row(1)) => "the middle row",
        Some(Direction::Row(_)) => "the bottom row",
        Some(Direction::Column(0)) => "the left column",
        Some(Direction::Column(1)) => "the middle column",
        Some(Direction::Column(_)) => "the right column",
        Some(Direction::Diagonal) => "the diagonal",
        None => "a line",
    }
}

// Help. It is written into the page at build time and is not in the wasm.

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
