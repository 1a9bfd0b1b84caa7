//! Reads the coach's sentences as a child would, and checks each claim against the oracle.

use std::collections::HashSet;

use fastrand::Rng;
use tic_tac_toe::engine::{Mistake, Value, advise, exact_values, mistakes, move_values};
use tic_tac_toe::rules::{Game, Line, Mark, Move, Outcome, Position, Round};
use tic_tac_toe::strings;

use super::oracle::{Oracle, dawdling_round, forces_win};
use crate::support::{every_position, random_round, words_for};

const LINE_NAMES: [(&str, [u8; 3]); 8] = [
    ("the top row", [0, 1, 2]),
    ("the middle row", [3, 4, 5]),
    ("the bottom row", [6, 7, 8]),
    ("the left column", [0, 3, 6]),
    ("the middle column", [1, 4, 7]),
    ("the right column", [2, 5, 8]),
    ("the diagonal", [0, 4, 8]),
    ("the diagonal", [2, 4, 6]),
];

/// The moves with which the side to move wins at once.
fn wins(position: Position) -> Vec<Move> {
    let win = Some(Outcome::Win(position.turn()));
    let moves = position.legal_moves().into_iter();
    moves.filter(|&mv| position.play(mv).unwrap().outcome() == win).collect()
}

/// Whether each drawn line is made by one of the moves, and the words name the first.
fn shows(words: &str, lines: &[Line], position: Position, moves: &[Move]) -> bool {
    let is_made = |line| moves.iter().any(|&mv| position.play(mv).unwrap().lines().contains(line));
    let first = Vec::from_iter(lines[0].squares.iter().map(|square| square.0));
    let is_named = LINE_NAMES.iter().any(|&(name, cells)| first == cells && words.contains(name));
    lines.iter().all(is_made) && (is_named || !words.contains("the "))
}

/// Checks sentences, and keeps count of the kinds that it has met.
struct Reader {
    oracle: Oracle,
    met: HashSet<&'static str>,
}

impl Reader {
    fn of(game: Game) -> Reader {
        Reader { oracle: Oracle::of(game), met: HashSet::new() }
    }

    /// The words must make at least one of the claims, and each that they make must be true.
    fn check(&mut self, round: &Round, words: &str, claims: &[(&'static str, &dyn Fn() -> bool)]) {
        let context = format!("{words:?} in {:?} first, {}", round.first(), round.notation());
        let made: Vec<_> = claims.iter().filter(|(claim, _)| words.contains(claim)).collect();
        assert!(!made.is_empty() && words.chars().count() <= 95, "{context}");
        for (claim, is_true) in made {
            assert!(is_true(), "{claim:?} is untrue: {context}");
            self.met.insert(claim);
        }
    }

    fn read_advice(&mut self, round: &Round) {
        let advice = advise(round).unwrap();
        let (position, mv, lines) = (round.last(), advice.hint.mv, &advice.hint.lines);
        let (words, after) = (strings::advice(&advice, round.layout()), position.play(mv).unwrap());
        let value = self.oracle.value(round, mv);
        assert_eq!(value, self.oracle.best(round), "{}", round.notation());
        assert_eq!(advice.outlook.map(|proof| proof as i32), Some(value.result()));
        assert_eq!(
            words.contains("loses") || words.contains("lost"),
            value.result() < 0,
            "{words}"
        );
        assert!(words.contains(&mv.notation(round.layout())));

        let mut stopped = wins(position.passed());
        stopped.retain(|threat| threat.to == mv.to);
        let is_blocked = || {
            let blocked = &lines[..1];
            let words = if value.result() < 0 { "" } else { &words };
            shows(words, blocked, position.passed(), &stopped)
                && wins(after).iter().all(|reply| reply.to != mv.to)
        };
        let count = value.own_moves().unwrap_or(0);
        let claims: [(_, &dyn Fn() -> bool); _] = [
            ("wins now", &|| value == Value::Win(1) && shows(&words, lines, position, &[mv])),
            ("blocks a line", &is_blocked),
            ("a fork", &|| value == Value::Win(3) && wins(after.passed()).len() > 1),
            ("whatever the reply", &|| {
                value.result() > 0 && words.contains(&format!("wins in {count} move"))
            }),
            ("holds the draw", &|| value == Value::Draw),
            ("lasts longest", &|| value.plies() > Some(1)),
            ("as every move does", &|| value == Value::Loss(1) && !after.lines().is_empty()),
        ];
        self.check(round, &words, &claims);
    }

    fn read_review(&mut self, round: &Round) {
        let found = mistakes(round);
        let mut had_hope = HashSet::new();
        for (earlier, &played) in round.moves().iter().enumerate() {
            let before = round.up_to(earlier);
            let (best, value) = (self.oracle.best(&before), self.oracle.value(&before, played));
            had_hope.extend((best.result() >= 0).then_some(before.last().turn()));
            let hastened = !had_hope.contains(&before.last().turn())
                && value == Value::Loss(2)
                && best != value;
            let mistake = found.iter().find(|mistake| mistake.number == earlier + 1);
            let last =
                self.oracle.value(&round.up_to(round.len() - 1), round.moves()[round.len() - 1]);
            let stays_lost = last.result() == if (round.len() - earlier) % 2 == 1 { -1 } else { 1 };
            let is_best = |played: usize| {
                let before = round.up_to(played);
                self.oracle.value(&before, round.moves()[played]) == self.oracle.best(&before)
            };
            let is_last_chance =
                value < best && stays_lost && (earlier + 2..round.len()).step_by(2).all(is_best);
            let expected = hastened || value.result() < best.result() || is_last_chance;
            assert_eq!(mistake.is_some(), expected, "{} in {}", earlier + 1, round.notation());
            if let Some(mistake) = mistake {
                assert_eq!(self.oracle.value(&before, mistake.better), best);
                self.read_mistake(&before, mistake, best, value);
            }
        }
    }

    fn read_mistake(&mut self, before: &Round, mistake: &Mistake, best: Value, value: Value) {
        let (layout, position, lines) = (before.layout(), before.last(), &mistake.lines);
        let next = before.with(mistake.played).unwrap();
        let after = next.last();
        let entry: [(_, &dyn Fn() -> bool); _] = [
            ("Gave away the win", &|| best.result() > 0 && value.result() <= 0),
            ("Gave away the draw", &|| best == Value::Draw && value.result() < 0),
            ("Left a line open", &|| value == Value::Loss(2)),
            ("Made the losing line", &|| value == Value::Loss(1)),
            ("Lost sooner", &|| best.result() < 0 && value < best),
        ];
        let [in_history, on_view, in_retry] = words_for(mistake, layout);
        self.check(&next, &in_history, &entry);
        assert_eq!(i32::from(mistake.cost), 50 * (best.result() - value.result()));
        assert!(!in_retry.contains(&mistake.better.notation(layout)), "{in_retry}");

        for words in [on_view, in_retry] {
            let forks_and_wins = |&reply: &Move| {
                let forked = next.with(reply).unwrap();
                words.contains(&format!("fork at {}", reply.notation(layout)))
                    && wins(forked.last().passed()).len() > 1
                    && forces_win(&forked, after.turn(), 2)
            };
            let opponent = if after.turn() == Mark::X { "lets X" } else { "lets O" };
            let claims: [(_, &dyn Fn() -> bool); _] = [
                ("missed a win", &|| shows(&words, lines, position, &[mistake.better])),
                (" open", &|| value == Value::Loss(2) && shows(&words, lines, after, &wins(after))),
                ("made three", &|| {
                    value == Value::Loss(1) && shows(&words, lines, position, &[mistake.played])
                }),
                ("missed a fork", &|| {
                    let forked = position.play(mistake.better).unwrap();
                    best == Value::Win(3) && wins(forked.passed()).len() > 1
                }),
                ("fork at", &|| next.legal_moves().iter().any(forks_and_wins)),
                ("force a win", &|| {
                    value.result() < 0 && next.outcome().is_none() && words.contains(opponent)
                }),
                ("gave away a forced win", &|| best.result() > 0 && value == Value::Draw),
                ("loses too, but later", &|| best.result() < 0 && best > value),
                ("safe, for now", &|| value == Value::Loss(1) && best > value),
                ("last longer", &|| best.result() < 0 && best > value),
            ];
            self.check(&next, &words, &claims);
            assert_eq!(
                ["later", "longer", "for now"].iter().any(|it| words.contains(it)),
                best.result() < 0
            );
        }
    }

    fn read_every_position_and_move(&mut self, game: Game) {
        for round in every_position(game).iter().filter(|round| round.outcome().is_none()) {
            self.read_advice(round);
            round.legal_moves().iter().for_each(|&mv| self.read_review(&round.with(mv).unwrap()));
        }
    }

    /// Gives the number of positions in which the round's past changed some move's value.
    fn read_whole(&mut self, round: &Round) -> usize {
        self.read_review(round);
        let is_changed = |before: &Round| {
            self.read_advice(before);
            let values = exact_values(before);
            for &(mv, value) in &values {
                assert_eq!(value, self.oracle.value(before, mv), "{mv:?}: {}", before.notation());
            }
            values != move_values(before)
        };
        (0..round.len()).map(|played| round.up_to(played)).filter(is_changed).count()
    }

    fn has_met(&self, claims: &[&str]) {
        for claim in claims {
            assert!(self.met.contains(claim), "never said: {claim}");
        }
    }
}

#[test]
fn all_that_is_said_of_classic_is_true() {
    let mut reader = Reader::of(Game::Classic);
    reader.read_every_position_and_move(Game::Classic);
    reader.has_met(&["wins now", "blocks a line", "a fork", "missed a fork", "fork at"]);
}

#[test]
fn all_that_is_said_of_misere_is_true() {
    let mut reader = Reader::of(Game::Misere);
    reader.read_every_position_and_move(Game::Misere);
    reader.has_met(&["as every move does", "lasts longest", "made three", "force a win"]);
}

#[test]
fn all_that_is_said_of_morris_is_true_with_repetitions_and_the_move_limit() {
    let (mut reader, mut rng) = (Reader::of(Game::Morris), Rng::with_seed(1));
    reader.read_every_position_and_move(Game::Morris);
    let rounds = (0..40).map(|_| dawdling_round(Game::Morris, &mut rng));
    assert!(rounds.map(|round| reader.read_whole(&round)).sum::<usize>() > 100);
    reader.has_met(&["whatever the reply", "holds the draw", "gave away a forced win", " open"]);
}

#[test]
fn all_that_is_said_of_vanishing_is_true_with_repetitions_and_the_move_limit() {
    let (mut reader, mut rng) = (Reader::of(Game::Vanishing), Rng::with_seed(1));
    for _ in 0..300 {
        reader.read_whole(&random_round(Game::Vanishing, &mut rng));
    }
    let rounds = (0..8).map(|_| dawdling_round(Game::Vanishing, &mut rng));
    assert!(rounds.map(|round| reader.read_whole(&round)).sum::<usize>() > 10);
    reader.has_met(&["blocks a line", "missed a win", "Left a line open", "last longer"]);
}

/// The engine and the oracle both take a position seen twice for a draw. This assumes nothing.
#[test]
fn values_that_the_past_changes_hold_when_every_line_is_played_out() {
    const SIGHT: u8 = 7;
    let (mut rng, mut checked) = (Rng::with_seed(2), 0);
    for game in [Game::Morris, Game::Vanishing].repeat(15) {
        let round = dawdling_round(game, &mut rng);
        for before in (0..round.len()).map(|played| round.up_to(played)) {
            let (mover, solved) = (before.last().turn(), move_values(&before));
            for (mv, value) in exact_values(&before).into_iter().filter(|v| !solved.contains(v)) {
                let next = before.with(mv).unwrap();
                let soonest = |side| (1..=SIGHT).find(|plies| forces_win(&next, side, plies - 1));
                let found =
                    soonest(mover).map(Value::Win).or(soonest(mover.other()).map(Value::Loss));
                assert_eq!(found, value.plies().filter(|&plies| plies <= SIGHT).map(|_| value));
                checked += 1;
            }
        }
    }
    assert!(checked > 100, "{checked}");
}
