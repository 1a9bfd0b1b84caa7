//! An unsolved game's review, from a rating of each position: who stood better, and which moves cost most.

use super::review::LEAST_COST;
use super::search::Proof;
use super::small_boards::{block, capture, captures, destinations};
use super::tactics::open_lines;
use super::threats::{Threats, open_threes};
use super::{Mistake, RatedMove, Rating, Slip};
use crate::rules::{Line, Mark, Move, Outcome, Position, Round};

const MOST_A_SIDE: usize = 3;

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

/// The few moves of each side that cost it most, in order, as far as the ratings go.
pub fn turning_points(round: &Round, ratings: &[Rating]) -> Vec<Mistake> {
    let mut falls = falls(round, ratings);
    falls.retain(|fall| fall.cost() >= LEAST_COST);
    let is_among_worst = |fall: &&Fall| {
        let own = falls.iter().filter(|other| other.before.turn() == fall.before.turn());
        own.filter(|other| other.weight() > fall.weight()).count() < MOST_A_SIDE
    };
    falls.iter().filter(is_among_worst).map(Fall::mistake).collect()
}

/// The move of `mark`'s that cost it most, however little, among those after the first `skipped`.
pub fn costliest(round: &Round, ratings: &[Rating], mark: Mark, skipped: usize) -> Option<Mistake> {
    let falls = falls(round, ratings);
    let own = falls.iter().filter(|fall| fall.before.turn() == mark && fall.number > skipped);
    own.max_by_key(|fall| fall.weight()).map(Fall::mistake)
}

fn falls(round: &Round, ratings: &[Rating]) -> Vec<Fall> {
    let ratings = fitting(round, ratings);
    (1..=round.len()).filter_map(|number| Fall::at(round, ratings, number)).collect()
}

/// The ratings up to the first that is not of its position.
fn fitting<'a>(round: &Round, ratings: &'a [Rating]) -> &'a [Rating] {
    let by_position = (0..=round.len()).zip(ratings);
    let fit = by_position.take_while(|&(played, rating)| rating.fits(round.position(played)));
    &ratings[..fit.count()]
}

/// A move that was rated below another.
struct Fall {
    number: usize,
    before: Position,
    played: RatedMove,
    better: RatedMove,
    /// The opponent's best reply, unless the move ended the round.
    reply: Option<RatedMove>,
}

impl Fall {
    fn at(round: &Round, ratings: &[Rating], number: usize) -> Option<Fall> {
        let (rating, next) = (ratings.get(number - 1)?, ratings.get(number));
        let mv = round.move_to(number)?;
        let mut played = rating.of(mv).unwrap_or(RatedMove { mv, chance: 0, proof: None });
        if played.proof.is_none() {
            // The next position's search gave all its time to this move, so it knows it better.
            let next = next?;
            played.chance = 100 - next.chance();
            played.proof = next.proof().map(|proof| -proof);
        }
        let others = rating.moves().iter().copied().filter(|other| other.mv != mv);
        let better =
            others.reduce(|best, other| if other.chance > best.chance { other } else { best })?;
        let (before, reply) = (round.position(number - 1), next.map(|next| next.moves()[0]));
        let fall = Fall { number, before, played, better, reply };
        (fall.cost() > 0).then_some(fall)
    }

    fn cost(&self) -> u8 {
        self.better.chance.saturating_sub(self.played.chance)
    }

    fn is_proved(&self) -> bool {
        self.played.proof.is_some() && self.better.proof > self.played.proof
    }

    /// A proved fall outweighs any estimate. Of two alike, the later had the last word.
    fn weight(&self) -> (bool, u8, usize) {
        (self.is_proved(), self.cost(), self.number)
    }

    fn mistake(&self) -> Mistake {
        let (slip, lines) = match (self.before, self.slip_in_the_round()) {
            (Position::InARow(_), plain) => self.slip_on_rows(plain),
            (_, plain) => plain.unwrap_or_else(|| self.slip_on_the_boards()),
        };
        Mistake {
            number: self.number,
            mark: self.before.turn(),
            played: self.played.mv,
            better: self.better.mv,
            cost: self.cost(),
            had_win: self.better.proof == Some(Proof::Win),
            proved: self.is_proved(),
            slip,
            lines,
        }
    }

    /// A win of the round that the move is proved to miss or to allow.
    fn slip_in_the_round(&self) -> Option<(Slip, Vec<Line>)> {
        let after = self.before.after(self.played.mv);
        let (missed, allowed) = (self.before.after(self.better.mv).strikes(), open_lines(after));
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
            self.is_proved().then(|| (Slip::MissedWin, lines_of(self.before, self.better.mv)))
        }
    }

    /// The threat behind a slip on an open board.
    fn slip_on_rows(&self, plain: Option<(Slip, Vec<Line>)>) -> (Slip, Vec<Line>) {
        let (after, missed) =
            (self.before.after(self.played.mv), Threats::of(self.before, self.better.mv));
        match plain {
            Some((Slip::AllowedWinAt(reply), _)) => {
                let (left, made) = (open_threes(after), Threats::of(after, reply));
                match made.are_two() {
                    true if !left.is_empty() => (Slip::LeftThreeOpen, left),
                    true => (Slip::AllowedFork(reply), made.lines()),
                    false => (Slip::AllowedWinAt(reply), made.lines()),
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
        let (before, played, better) = (self.before, self.played.mv, self.better.mv);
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
