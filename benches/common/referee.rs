//! A match between two programs, from level openings that each plays from both seats.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::time::Instant;

use tic_tac_toe::rules::{Mark, Move, Round, Square};

use crate::statistics::{Verdict, points, summary, verdict};
use crate::threads::in_halves;

/// How the programs of one game are spoken to.
pub struct Protocol {
    pub opening: fn(number: u64) -> Round,
    pub begin: fn(&mut Program, millis: u32),
    /// The program's move. It has been told of so many of the round's.
    pub reply: fn(&mut Program, &Round, told: usize, millis: u32) -> Square,
}

#[derive(Clone, Copy)]
pub struct Match<'a> {
    pub games: u64,
    pub millis: u32,
    /// Each is a program and its arguments, with spaces between.
    pub commands: [&'a str; 2],
    /// Whether it ends as soon as it is sure that the first is, or isn't, the stronger.
    pub is_sequential: bool,
}

pub struct Program {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
    /// How long each move took.
    millis: Vec<f64>,
}

impl Match<'_> {
    /// Plays two games at a time, and prints the first program's result.
    pub fn play(self, protocol: &Protocol) {
        let points = Mutex::new(Vec::new());
        let table = |half: u64| {
            let mut programs = self.commands.map(Program::start);
            for number in (half..self.games / 2).step_by(2) {
                let opening = (protocol.opening)(number);
                let pair =
                    Mark::BOTH.map(|seat| self.game(protocol, &mut programs, &opening, seat));
                let mut points = points.lock().expect("no game has failed");
                points.extend(pair);
                if self.is_sequential && verdict(&points) != Verdict::Unsure {
                    break;
                }
            }
            programs.map(Program::finish)
        };
        let [one, other] = in_halves(table);
        let points = points.into_inner().expect("no game has failed");
        println!("{}", summary(&points));
        if self.is_sequential {
            println!("Sequential test: {:?}", verdict(&points));
        }
        for ((command, mut times), more) in self.commands.iter().zip(one).zip(other) {
            times.extend(more);
            times.sort_by(f64::total_cmp);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
            println!("{command}: ms a move, mean {mean:.1}, median {median:.1}, worst {worst:.0}");
        }
    }

    /// The points of the first program, which has `seat`.
    fn game(
        self,
        protocol: &Protocol,
        programs: &mut [Program; 2],
        from: &Round,
        seat: Mark,
    ) -> f64 {
        let (mut round, mut told) = (from.clone(), [0; 2]);
        programs.iter_mut().for_each(|program| (protocol.begin)(program, self.millis));
        while round.outcome().is_none() {
            let (mover, started) = (usize::from(round.last().turn() != seat), Instant::now());
            let square = (protocol.reply)(&mut programs[mover], &round, told[mover], self.millis);
            programs[mover].millis.push(started.elapsed().as_secs_f64() * 1000.0);
            round.play(Move::place(square)).expect("a legal move");
            told[mover] = round.len();
        }
        points(round.outcome(), seat)
    }
}

impl Program {
    fn start(command: &str) -> Program {
        let mut words = command.split_whitespace();
        let mut process = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|cause| panic!("{command} doesn't start: {cause}"));
        let answers = BufReader::new(process.stdout.take().expect("a pipe")).lines();
        Program { process, answers, millis: Vec::new() }
    }

    pub fn tell(&mut self, text: &str) {
        writeln!(self.process.stdin.as_mut().expect("a pipe"), "{text}").expect("it listens");
    }

    pub fn ask(&mut self, text: &str) -> String {
        self.tell(text);
        let is_answer = |line: &String| !line.starts_with("MESSAGE") && !line.starts_with("DEBUG");
        let answer = self.answers.by_ref().map_while(Result::ok).find(is_answer);
        answer.expect("it answers").trim().into()
    }

    fn finish(mut self) -> Vec<f64> {
        self.process.kill().and_then(|()| self.process.wait()).expect("it ends");
        self.millis
    }
}
