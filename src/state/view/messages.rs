use crate::engine::{self, Mistake};
use crate::rules::{Mark, Outcome};
use crate::state::{Cause, Ending, Notice, Reminder, State};

/// Whoever holds a mark, as the page names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    You,
    Computer,
    Mark(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    ToMove(Mark),
    YourTurn(Mark),
    Thinking,
    /// No winner means a draw.
    RoundOver(Option<Player>),
    MatchOver(Option<Player>),
}

impl State {
    pub fn player(&self, mark: Mark) -> Player {
        match self.computer() {
            None => Player::Mark(mark),
            Some(computer) if computer == mark => Player::Computer,
            Some(_) => Player::You,
        }
    }

    /// The status, given who has won on the board, whether it is drawn and who is next.
    pub fn status(&self, winner: Option<Mark>, is_draw: bool, next: Mark) -> Status {
        let on_board = winner.map(Outcome::Win).or(is_draw.then_some(Outcome::Draw));
        let name = |outcome: Outcome| outcome.winner().map(|mark| self.player(mark));
        // Resigning, the clock and repetition end a round without the squares showing it.
        let Some(outcome) = on_board.or(self.outcome()) else {
            return match self.player(next) {
                Player::You => Status::YourTurn(next),
                Player::Computer if self.is_at_end() => Status::Thinking,
                _ => Status::ToMove(next),
            };
        };
        let scored_here = self.history.counted.is_some_and(|counted| counted.stands);
        match self.session.series.outcome(self.settings.round.best_of) {
            Some(of_match) if scored_here => Status::MatchOver(name(of_match)),
            _ => Status::RoundOver(name(outcome)),
        }
    }

    /// The last thing that the player was told, or else what there is to say of the move on view.
    pub fn notice(&self, mistakes: &[Mistake]) -> Option<Notice> {
        if self.session.notice.is_some() {
            self.session.notice.clone()
        } else if self.outcome().is_some() {
            Some(self.end_notice(mistakes))
        } else {
            let on_view = mistakes.iter().find(|mistake| mistake.number == self.current_move);
            on_view.cloned().map(Notice::Mistake)
        }
    }

    pub fn reminder(&self) -> Reminder {
        if self.shows_values() {
            Reminder::ValuesLegend
        } else if self.is_shared() {
            Reminder::HowToReply
        } else if self.is_sliding() {
            Reminder::HowToSlide
        } else {
            Reminder::Rule(self.history.round.game())
        }
    }

    fn end_notice(&self, mistakes: &[Mistake]) -> Notice {
        let round = &self.history.round;
        let lines = round.last().strikes();
        let cause = match (self.history.ending, round.draw_cause(), lines.first()) {
            (Some(Ending::Resigned(mark)), ..) => Cause::Resigned(self.player(mark)),
            (Some(Ending::TimedOut(mark)), ..) => Cause::TimedOut(self.player(mark)),
            (Some(Ending::Agreed), ..) => Cause::Agreed,
            (_, Some(cause), _) => Cause::Rule(cause),
            (.., Some(line)) => Cause::Line {
                maker: self.player(line.mark),
                count: lines.len(),
                loses: self.is_losing_line(),
            },
            _ => Cause::NoRoom,
        };
        let judged = engine::is_solved(round.game()) && self.history.ending.is_none();
        let only_computers = mistakes.iter().all(|mistake| self.computer() == Some(mistake.mark));
        let flawless = judged && only_computers;
        let already_counted = self.history.counted.is_some_and(|counted| !counted.stands);
        Notice::RoundOver { cause, already_counted, flawless }
    }
}
