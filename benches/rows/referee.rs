//! Gomoku between two Gomocup programs, from scattered openings that each plays from both seats.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use fastrand::Rng;
use tic_tac_toe::rules::{Game, Mark, Move, Round, Square};

use crate::{on_two_threads, points, summary};

const OPENING_MARKS: usize = 4;

struct Program {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    /// How long each move took, and the nodes that it reported.
    millis: Vec<f64>,
    nodes: f64,
}

pub fn run(rounds: u64, millis: u64, paths: [&str; 2]) {
    let results = on_two_threads(rounds, |number| {
        let mut programs = paths.map(|path| Program::start(path, millis));
        let mut round = opening(number);
        while round.outcome().is_none() {
            let mv = programs[round.last().turn() as usize].reply(&round);
            round.play(mv).expect("a legal move");
        }
        (points(&round), programs.map(Program::finish), round)
    });
    println!("{}", summary(&Vec::from_iter(results.iter().map(|result| result.0))));
    for (side, path) in paths.iter().enumerate() {
        let mut times = Vec::from_iter(results.iter().flat_map(|result| result.1[side].0.clone()));
        times.sort_by(f64::total_cmp);
        let (total, nodes) =
            (times.iter().sum::<f64>(), results.iter().map(|it| it.1[side].1).sum::<f64>());
        let (mean, median, worst) =
            (total / times.len() as f64, times[times.len() / 2], times[times.len() - 1]);
        println!(
            "{path}: ms a move, mean {mean:.0}, median {median:.0}, worst {worst:.0}; {:.0} nodes a ms",
            nodes / total
        );
    }
    if let Some((.., longest)) = results.iter().max_by_key(|result| result.2.len()) {
        println!("The longest: {}", longest.notation());
    }
}

/// Anywhere but within two cells of an edge.
fn opening(number: u64) -> Round {
    let (mut round, mut rng) =
        (Round::new(Game::Gomoku, Mark::BOTH[number as usize % 2]), Rng::with_seed(number / 2));
    while round.len() < OPENING_MARKS {
        _ = round.play(Move::place(Square(15 * rng.u8(2..13) + rng.u8(2..13))));
    }
    round
}

impl Program {
    fn start(path: &str, millis: u64) -> Program {
        let mut process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the program starts");
        let answers = BufReader::new(process.stdout.take().expect("a pipe")).lines();
        let mut program = Program { process, answers, millis: Vec::new(), nodes: 0.0 };
        assert_eq!(program.ask("START 15"), "OK");
        program.tell(&format!("INFO rule 0\nINFO timeout_turn {millis}\nINFO timeout_match 100000000\nINFO time_left 100000000"));
        program
    }

    fn tell(&mut self, text: &str) {
        writeln!(self.process.stdin.as_mut().expect("a pipe"), "{text}").expect("it listens");
    }

    fn ask(&mut self, text: &str) -> String {
        self.tell(text);
        loop {
            let line = self.answers.next().and_then(Result::ok).expect("it answers");
            self.nodes +=
                line.strip_prefix("MESSAGE nodes ").and_then(|it| it.parse().ok()).unwrap_or(0.0);
            if !line.starts_with("MESSAGE") && !line.starts_with("DEBUG") {
                return line.trim().into();
            }
        }
    }

    fn reply(&mut self, round: &Round) -> Move {
        let mark = |(played, mv): (usize, &Move)| {
            format!("{},{},{}\n", mv.to.0 % 15, mv.to.0 / 15, 1 + (round.len() - played) % 2)
        };
        let (marks, start): (String, _) =
            (round.moves().iter().enumerate().map(mark).collect(), Instant::now());
        let answer = self.ask(&format!("BOARD\n{marks}DONE"));
        self.millis.push(start.elapsed().as_secs_f64() * 1000.0);
        let square = answer.split_once(',').and_then(|(column, row)| {
            round.layout().square(row.parse().ok()?, column.parse().ok()?)
        });
        Move::place(square.unwrap_or_else(|| panic!("{answer} is no square")))
    }

    fn finish(mut self) -> (Vec<f64>, f64) {
        self.tell("END");
        self.process.wait().expect("it ends");
        (self.millis, self.nodes)
    }
}
