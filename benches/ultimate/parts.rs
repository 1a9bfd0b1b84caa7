//! The parts of the benchmark, and the command line that picks one.

use std::time::Instant;

use tic_tac_toe::engine::Level;
use tic_tac_toe::rules::{Game, Mark, Position, Round};

use crate::contest::{Terms, contest};
use crate::players::{PEER_STRATEGIES, Player, think};
use crate::protocol::ULTIMATE;
use crate::referee::Match;
use crate::review;

const USAGE: &str = "\
usage: cargo bench --profile worker --bench ultimate -- [PART [GAMES [MILLIS [SEED]]]]
       cargo bench --profile worker --bench ultimate -- match|sprt GAMES MILLIS OURS THEIRS

  counts    move sequences to depth 8, checked against the known counts
  speed     simulations a second from the empty board
  ladder    each level against the one below, and Easy against simple players
  peers     the peer crate's alpha-beta against each of its other searchers
  strength  Expert against the peer crate's alpha-beta, the strongest of them
  chances   how rated positions end, in games that the odds were not fitted on
  blunders  how often the review marks a planted, proved blunder
  A:B       any two of: easy medium hard expert random beginner alpha-beta
            random-uct tactical-uct handcrafted-puct learned-puct
  match     two programs that speak as examples/ultimate.rs does
  sprt      the same, until it is sure whether the first is stronger

With no part: counts, speed, ladder and strength. The defaults are 100 games, 50 ms and seed 1.";

const LADDER: [&str; 5] =
    ["easy:random", "easy:beginner", "medium:easy", "hard:medium", "expert:hard"];

pub fn run() {
    // Cargo adds `--bench`. Without it this is `cargo test --all-targets`, which must stay quick.
    let (flags, words): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|w| w == "--bench");
    if flags.is_empty() {
        return;
    }
    let number = |at: usize, default: u32| match words.get(at) {
        Some(word) => word.parse().ok().filter(|&n| n > 0).unwrap_or_else(|| usage()),
        None => default,
    };
    if let [kind, _, _, ours, theirs] = &words[..]
        && (kind == "match" || kind == "sprt")
    {
        let (games, millis, is_sequential) = (number(1, 0).into(), number(2, 0), kind == "sprt");
        return Match { games, millis, commands: [ours, theirs], is_sequential }.play(&ULTIMATE);
    }
    let terms =
        Terms { games: number(1, 100) as usize, millis: number(2, 50), seed: number(3, 1).into() };
    match words.first() {
        Some(name) => part(name, terms),
        None => ["counts", "speed", "ladder", "strength"].iter().for_each(|name| part(name, terms)),
    }
}

fn part(name: &str, terms: Terms) {
    match name {
        "counts" => counts(),
        "speed" => speed(),
        "ladder" => LADDER.iter().for_each(|pair| part(pair, terms)),
        "peers" => {
            for strategy in PEER_STRATEGIES {
                contest([Player::PeerAlphaBeta, Player::PeerMcts(strategy)], terms);
            }
        }
        "strength" => part("expert:alpha-beta", terms),
        "chances" => review::chances(terms),
        "blunders" => review::blunders(terms),
        pair => {
            let (first, second) = pair.split_once(':').unwrap_or_else(|| usage());
            contest(
                [first, second].map(|name| Player::named(name).unwrap_or_else(|| usage())),
                terms,
            );
        }
    }
}

fn usage() -> ! {
    eprintln!("{USAGE}");
    std::process::exit(2)
}

fn counts() {
    fn walk(position: Position, counts: &mut [u64]) {
        let moves = position.legal_moves();
        counts[0] += moves.len() as u64;
        if counts.len() > 1 {
            moves.into_iter().for_each(|mv| walk(position.play(mv).unwrap(), &mut counts[1..]));
        }
    }
    let started = Instant::now();
    let mut counts = [0; 8];
    walk(Game::Ultimate.start(Mark::X), &mut counts);
    assert_eq!(counts, [81, 720, 6_336, 55_080, 473_256, 4_020_960, 33_782_544, 281_067_408]);
    println!("Counts by depth are right: {counts:?}, in {:.1?}", started.elapsed());
}

fn speed() {
    let empty = Round::new(Game::Ultimate, Mark::X);
    let mut rates = [1, 2, 3, 4, 5].map(|seed| {
        let started = Instant::now();
        let simulations = think(&empty, Level::Expert, 750, seed).simulations();
        (f64::from(simulations) / started.elapsed().as_secs_f64()) as u32
    });
    rates.sort_unstable();
    println!("{} simulations a second, the median of {rates:?}", rates[2]);
}
