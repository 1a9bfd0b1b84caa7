//! An unsolved game's review, from a rating of each position: who stood better, and which moves cost most.

use super::mistake::LEAST_COST;
use super::search::Proof;
use super::small_boards::{block, capture, captures, destinations};
use super::tactics::open_lines;
use super::threats::{Threats, open_threes};
use super::{Mistake, RatedLine, RatedMove, Rating, Slip, Variation};
use crate::rules::{Line, Mark, Move, Outcome, Position, Round};

const MOST_A_SIDE: usize = 3;
/// A move with less of a chance than this is no way out, though nothing has refuted it.
const LEAST_HOPE: u8 = 5;

/// X's chance after 0, 1, 2… moves, as far as the ratings go. O's is the rest of 100.
///
/// `ratings[n]` is of the position after `n` moves. A finished position needs none.
pub fn chances_for_x(round: &Round, ratings: &[Rating]) -> Vec<u8> {
    let ratings = fitting(round, ratings);
    let mut chances = Vec::new();
    for (played, rating) in ratings.iter().enumerate() {
        let is_x = round.position(played).turn() == Mark::X;
        chances.push(if is_x { rating.chance() } else { 100 - rating.chance() });
    }
    if ratings.len() == round.len() {
        chances.extend(round.outcome().map(|outcome| match outcome {
            Outcome::Win(Mark::X) => 100,
            Outcome::Draw => 50,
            Outcome::Win(Mark::O) => 0,
        }));
    }
    chances
}

/// The moves that are proved to worsen a result, and each side's few costliest, in order, as far as
/// the ratings go. With them are the move that lost the round for good, and the loser's last chance
/// to stop the winning threat.
///
/// Nobody is blamed for the first `skipped` moves.
pub fn turning_points(round: &Round, ratings: &[Rating], skipped: usize) -> Vec<Mistake> {
    let ratings = fitting(round, ratings);
    let (falls, lost) = (falls(round, ratings, skipped), lost_at_the_end(round, ratings));
    let doomed = || falls.iter().filter(|fall| lost.contains(&fall.number));
    let decisive = doomed().rfind(|fall| fall.had_way_out()).or(doomed().find(|fall| {
        Some(&fall.number) == lost.last() && fall.better.first.proof != Some(Proof::Loss)
    }));
    let [decisive, last_chance] = [decisive, doomed().next_back()].map(|it| Some(it?.number));

    let is_among_worst = |fall: &Fall| {
        let is_large = |fall: &&Fall| fall.cost() >= LEAST_COST;
        let own = falls.iter().filter(|other| other.before.turn() == fall.before.turn());
        let worse = own.filter(is_large).filter(|other| other.weight() > fall.weight());
        fall.is_proved() || is_large(&fall) && worse.count() < MOST_A_SIDE
    };
    let is_marked =
        |fall: &&Fall| [decisive, last_chance].contains(&Some(fall.number)) || is_among_worst(fall);
    falls.iter().filter(is_marked).map(|fall| fall.mistake(decisive == Some(fall.number))).collect()
}

/// The move of `mark`'s that cost it most, however little, among those after the first `skipped`.
pub fn costliest(round: &Round, ratings: &[Rating], mark: Mark, skipped: usize) -> Option<Mistake> {
    let falls = falls(round, fitting(round, ratings), skipped);
    let own = falls.iter().filter(|fall| fall.before.turn() == mark);
    own.max_by_key(|fall| fall.weight()).map(|fall| fall.mistake(false))
}

fn falls<'a>(round: &Round, ratings: &'a [Rating], skipped: usize) -> Vec<Fall<'a>> {
    (skipped + 1..=round.len()).filter_map(|number| Fall::at(round, ratings, number)).collect()
}

/// The numbers of the loser's last moves, latest first, for as long as each is proved to lose.
fn lost_at_the_end(round: &Round, ratings: &[Rating]) -> Vec<usize> {
    let end = round.len();
    let last = match (round.outcome(), ratings.get(end).and_then(Rating::proof)) {
        (Some(Outcome::Win(_)), _) | (_, Some(Proof::Loss)) => end.saturating_sub(1),
        (_, Some(Proof::Win)) => end,
        _ => 0,
    };
    let loses = |&number: &usize| ratings.get(number).and_then(Rating::proof) == Some(Proof::Win);
    (1..=last).rev().step_by(2).take_while(loses).collect()
}

/// The ratings up to the first that is not of its position.
fn fitting<'a>(round: &Round, ratings: &'a [Rating]) -> &'a [Rating] {
    let by_position = (0..=round.len()).zip(ratings);
    let fit = by_position.take_while(|&(played, rating)| rating.fits(round.position(played)));
    &ratings[..fit.count()]
}

/// A move that was rated below another, or that lost sooner.
struct Fall<'a> {
    number: usize,
    before: Position,
    played: RatedMove,
    better: &'a RatedLine,
    /// The opponent's best reply, unless the move ended the round.
    reply: Option<RatedMove>,
    /// How the opponent wins, if the move is proved to lose.
    refutation: &'a [Move],
    /// Whether the opponent's move before it is proved to win.
    was_doomed: bool,
}

impl<'a> Fall<'a> {
    fn at(round: &Round, ratings: &'a [Rating], number: usize) -> Option<Fall<'a>> {
        let (rating, next) = (ratings.get(number - 1)?, ratings.get(number));
        let (before, mv) = (round.position(number - 1), round.move_to(number)?);
        let mut played = rating.of(mv).unwrap_or(RatedMove { mv, chance: 0, proof: None });
        if played.proof.is_none() {
            // The next position's search gave all its time to this move, so it knows it better.
            let next = next?;
            played.chance = 100 - next.chance();
            played.proof = next.proof().map(|proof| -proof);
        }
        let own_line = rating.lines().iter().find(|line| line.first.mv == mv);
        let refutation = match next.filter(|next| next.proof() == Some(Proof::Win)) {
            Some(next) => &next.best_line().moves,
            None if played.proof == Some(Proof::Loss) => &own_line?.moves[1..],
            None => &[][..],
        };
        let is_better = |line: &&RatedLine| {
            line.first.mv != mv
                && (line.first.chance > played.chance || stops(before, line, refutation))
        };
        let earlier = || ratings.get(number.checked_sub(2)?)?.of(round.move_to(number - 1)?)?.proof;
        Some(Fall {
            number,
            before,
            played,
            better: rating.lines().iter().find(is_better)?,
            reply: next.map(|next| next.best_line().first),
            refutation,
            was_doomed: earlier() == Some(Proof::Win),
        })
    }

    fn cost(&self) -> u8 {
        self.better.first.chance.saturating_sub(self.played.chance)
    }

    fn is_proved(&self) -> bool {
        self.played.proof.is_some() && self.better.first.proof > self.played.proof
    }

    fn had_way_out(&self) -> bool {
        self.better.first.chance >= LEAST_HOPE && !self.was_doomed
    }

    /// A proved fall outweighs any estimate. Of two alike, the later had the last word.
    fn weight(&self) -> (bool, u8, usize) {
        (self.is_proved(), self.cost(), self.number)
    }

    fn mistake(&self, is_decisive: bool) -> Mistake {
        let (slip, lines) = match (self.before, self.slip_in_the_round()) {
            (Position::InARow(_), plain) => self.slip_on_rows(plain),
            (_, plain) => plain.unwrap_or_else(|| self.slip_on_the_boards()),
        };
        let (mark, RatedLine { first: better, moves: missed }) = (self.before.turn(), self.better);
        let win = match self.refutation {
            [] => (better.proof == Some(Proof::Win))
                .then(|| Variation { first: mark, moves: missed.clone() }),
            moves => Some(Variation { first: mark.other(), moves: moves.to_vec() }),
        };
        Mistake {
            number: self.number,
            mark,
            played: self.played.mv,
            better: better.mv,
            prospect: better.chance,
            cost: self.cost(),
            could_have: better.proof,
            got: self.played.proof,
            is_decisive,
            slip,
            lines,
            win,
        }
    }

    /// A win of the round that the move is proved to miss or to allow.
    fn slip_in_the_round(&self) -> Option<(Slip, Vec<Line>)> {
        let after = self.before.after(self.played.mv);
        let (missed, allowed) =
            (self.before.after(self.better.first.mv).strikes(), open_lines(after));
        let lines_of = |position, mv: Move| capture(position, mv).map_or(Vec::new(), |c| c.lines);
        if !missed.is_empty() {
            Some((Slip::MissedLine, missed))
        } else if !allowed.is_empty() {
            Some((Slip::LeftLineOpen, allowed))
        } else if let Some(reply) = self.reply.filter(|reply| reply.proof == Some(Proof::Win)) {
            Some((Slip::AllowedWinAt(reply.mv), lines_of(after, reply.mv)))
        } else if self.played.proof == Some(Proof::Loss) {
            Some((Slip::AllowedWin, Vec::new()))
        } else {
            self.is_proved().then(|| (Slip::MissedWin, lines_of(self.before, self.better.first.mv)))
        }
    }

    /// The threat behind a slip on an open board.
    fn slip_on_rows(&self, plain: Option<(Slip, Vec<Line>)>) -> (Slip, Vec<Line>) {
        let (after, missed) =
            (self.before.after(self.played.mv), Threats::of(self.before, self.better.first.mv));
        match plain {
            Some((Slip::AllowedWinAt(reply), _)) => {
                let (left, made) = (open_threes(after), Threats::of(after, reply));
                match made.are_two() {
                    true if !left.is_empty() => (Slip::LeftThreeOpen, left),
                    true => (Slip::AllowedFork(reply), made.lines()),
                    // The win is drawn in numbers, and needn't use the first threat's line.
                    false => (Slip::AllowedWinAt(reply), Vec::new()),
                }
            }
            Some(plain) => plain,
            None if missed.are_two() && !Threats::of(self.before, self.played.mv).are_two() => {
                (Slip::MissedFork, missed.lines())
            }
            None => (Slip::LostGround, missed.lines()),
        }
    }

    /// The plainest thing on the board that sets the move apart from the better one.
    fn slip_on_the_boards(&self) -> (Slip, Vec<Line>) {
        let (before, played, better) = (self.before, self.played.mv, self.better.first.mv);
        let (after, instead) = (before.after(played), before.after(better));
        let given_anyway = captures(instead);
        let mut given = captures(after);
        // Last in the list is first to be named.
        given.extend(self.reply.and_then(|reply| capture(after, reply.mv)));
        given.retain(|gift| given_anyway.iter().all(|other| other.board != gift.board));

        if let Some(gift) = given.pop() {
            return (Slip::GaveBoard(gift.board), gift.lines);
        }
        if let (Some(missed), None) = (capture(before, better), capture(before, played)) {
            return (Slip::MissedBoard(missed.board), missed.lines);
        }
        let (mut sent_to, sent_instead) = (destinations(after), destinations(instead));
        if sent_to.len() > 1 && sent_instead.len() == 1 {
            return (Slip::GaveFreeChoice, Vec::new());
        }
        if let (Some(missed), None) = (block(before, better), block(before, played)) {
            return (Slip::MissedBlock(missed.board), missed.lines);
        }
        let only_board = (sent_to.len() == 1 && sent_to != sent_instead).then(|| sent_to.next());
        (only_board.flatten().map_or(Slip::LostGround, |board| Slip::SentTo(board.0)), Vec::new())
    }
}

/// Whether a line that loses too at least stops the threat that `refutation` carries out.
fn stops(before: Position, line: &RatedLine, refutation: &[Move]) -> bool {
    let lasts_longer = line.moves.len() > refutation.len() + 1;
    match refutation.len() {
        1 => lasts_longer,
        // Only these are sure to be the quickest wins. A four of one's own merely puts one off.
        3 | 5 if before.layout().is_open() => {
            lasts_longer && Threats::of(before, line.first.mv).fours.is_empty()
        }
        _ => false,
    }
}
