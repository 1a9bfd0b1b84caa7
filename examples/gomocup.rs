//! Gomoku's Expert as a Gomocup engine, so that it can be matched against any other.
//!
//! `cargo run --profile worker --example gomocup` plays freestyle on 15×15 or 9×9. It reads
//! commands from standard input, and counts squares from 0 as `column,row`. Piskvork and
//! other managers use this protocol only with a program whose name begins with `pbrain-`.

use std::io::stdin;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use tic_tac_toe::engine::Level;
use tic_tac_toe::engine::rows::{Choosing, Memory};
use tic_tac_toe::rules::{Game, Mark, Move, Position};

/// As in the page's worker.
const NODES_PER_STEP: u32 = 8_000;
/// Kept back from a turn's limit, for the last step and the pipe.
const MARGIN: Duration = Duration::from_millis(25);

/// The engine is X, whoever begins.
struct Brain {
    position: Position,
    memory: Memory,
    turn_limit: Duration,
    time_left: Duration,
    /// `INFO` may not be answered, so other rules are refused when a move is asked for.
    is_freestyle: bool,
}

impl Default for Brain {
    fn default() -> Brain {
        let (position, turn_limit) = (Game::Gomoku.start(Mark::X), Duration::from_secs(1));
        let (memory, time_left) = (Memory::default(), Duration::MAX);
        Brain { position, memory, turn_limit, time_left, is_freestyle: true }
    }
}

fn main() {
    let mut brain = Brain::default();
    let mut lines = stdin().lines().map_while(Result::ok).map(|line| line.trim().to_uppercase());
    while let Some(line) = lines.next() {
        let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let answer = match (command, rest.trim()) {
            ("START", "15") => brain.start(Game::Gomoku),
            ("START", "9") => brain.start(Game::Five),
            ("START", _) => Err("the board must be 15 or 9 wide"),
            ("RESTART", _) => brain.start(brain.position.game()),
            ("BEGIN", _) => brain.reply(),
            ("TURN", square) => brain.place(square, Mark::O).and_then(|()| brain.reply()),
            ("BOARD", _) => {
                brain.set_up(lines.by_ref().take_while(|line| line != "DONE").collect())
            }
            ("ABOUT", _) => {
                Ok(format!("name=\"tic-tac-toe\", version=\"{}\"", env!("CARGO_PKG_VERSION")))
            }
            ("INFO", setting) => {
                brain.note(setting);
                continue;
            }
            ("", _) => continue,
            ("END", _) => return,
            _ => Ok("UNKNOWN command".into()),
        };
        println!("{}", answer.unwrap_or_else(|cause| format!("ERROR {cause}")));
    }
}

impl Brain {
    fn start(&mut self, game: Game) -> Result<String, &'static str> {
        (self.position, self.memory) = (game.start(Mark::X), Memory::default());
        Ok("OK".into())
    }

    fn note(&mut self, setting: &str) {
        let (key, value) = setting.split_once(' ').unwrap_or_default();
        // A manager counts on below zero once the time has run out.
        let millis = |number: i64| Duration::from_millis(number.try_into().unwrap_or(0));
        match (key, value.trim().parse()) {
            ("TIMEOUT_TURN", Ok(number)) => self.turn_limit = millis(number),
            ("TIME_LEFT", Ok(number)) => self.time_left = millis(number),
            ("RULE", rule) => self.is_freestyle = rule == Ok(0),
            _ => {}
        }
    }

    fn set_up(&mut self, marks: Vec<String>) -> Result<String, &'static str> {
        self.position = self.position.game().start(Mark::X);
        for line in marks.iter().filter(|line| !line.is_empty()) {
            let (square, owner) = line.rsplit_once(',').ok_or("a mark is column,row,owner")?;
            self.place(square, if owner.trim() == "1" { Mark::X } else { Mark::O })?;
        }
        self.reply()
    }

    fn with_turn(&self, mark: Mark) -> Position {
        if self.position.turn() == mark { self.position } else { self.position.passed() }
    }

    fn place(&mut self, text: &str, mark: Mark) -> Result<(), &'static str> {
        let square = text.split_once(',').and_then(|(column, row)| {
            self.position.layout().square(row.trim().parse().ok()?, column.trim().parse().ok()?)
        });
        let mv = Move::place(square.ok_or("no such square")?);
        self.position = self.with_turn(mark).play(mv).or(Err("that square can't be played"))?;
        Ok(())
    }

    fn reply(&mut self) -> Result<String, &'static str> {
        if !self.is_freestyle {
            return Err("only freestyle is played, which is rule 0");
        }
        let deadline =
            Instant::now() + self.turn_limit.min(self.time_left / 15).saturating_sub(MARGIN);
        let (Position::InARow(position), None) = (self.with_turn(Mark::X), self.position.outcome())
        else {
            return Err("the round is over");
        };
        let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
        let mut choosing =
            Choosing::remembering(&position, Level::Expert, seed.into(), Some(&self.memory));
        while !choosing.run(NODES_PER_STEP) && Instant::now() < deadline {}
        let ((square, nodes), layout) = (choosing.best(), self.position.layout());
        println!("MESSAGE nodes {nodes}");
        let text = format!("{},{}", layout.column(square), layout.row(square));
        self.place(&text, Mark::X).map(|()| text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_plays_only_while_the_rule_is_freestyle() {
        let mut brain = Brain::default();
        brain.note("RULE 4");
        assert_eq!(brain.reply(), Err("only freestyle is played, which is rule 0"));
        brain.note("RULE 0");
        assert!(brain.reply().is_ok());
    }

    #[test]
    fn time_that_has_run_out_is_none() {
        let mut brain = Brain::default();
        brain.note("TIME_LEFT -250");
        assert_eq!(brain.time_left, Duration::ZERO);
    }
}
