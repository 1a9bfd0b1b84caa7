//! "Show me how": for each game, one scripted round in which the player makes a few of X's moves.

use super::{HouseRules, Table, TableIntent, TableKind};
use crate::rules::{Game, Mark, Move, Round, Square};
use crate::state::link::Link;
use crate::state::update::Update;
use crate::state::{
    Address, Allows, Event, History, Intent, Notice, Place, PuzzleId, PuzzleRecord, Refusal,
    RoundSettings, Seat, Seating, Standing, State, Task,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub steps: Vec<LessonStep>,
    /// The puzzle that the player came from.
    pub origin: Option<PuzzleId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// The round as the step begins. It may have run on since the last step's reply.
    pub round: Round,
    /// The one move that the player must make.
    pub mv: Move,
    /// O's answer, unless the move ends the round.
    pub reply: Option<Move>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonIntent {
    /// Open the lesson of the game on the board.
    Begin,
    /// Go to the start of a step, counted from zero.
    Step(usize),
}

impl Lesson {
    pub fn of(game: Game) -> Lesson {
        let (moves, stops) = script(game);
        let whole = Round::read(game, Mark::X, moves.as_bytes());
        let step = |&played: &usize| {
            let whole = whole.as_ref().ok()?;
            let (mv, reply) = (whole.move_to(played + 1)?, whole.move_to(played + 2));
            Some(LessonStep { round: whole.up_to(played), mv, reply })
        };
        Lesson { steps: stops.iter().filter_map(step).collect(), origin: None }
    }

    /// Whether the script leads to this round.
    fn passes_through(&self, round: &Round) -> bool {
        let LessonStep { round: start, mv, reply } = &self.steps[self.step_at(round.len())];
        [start.moves(), &[*mv], reply.as_slice()].concat().starts_with(round.moves())
    }

    /// Which step a round of so many moves has reached, counted from zero.
    pub fn step_at(&self, played: usize) -> usize {
        self.steps.iter().rposition(|step| step.round.len() <= played).unwrap_or(0)
    }
}

impl HouseRules for Lesson {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        Seating::new(TableKind::Lesson, Allows::NOTHING, game, Some((Mark::O, Seat::Tutor)))
    }

    fn address(&self, state: &State) -> Option<Address> {
        Some(Address::of(
            Link::Lesson(state.game()),
            Place { origin: self.origin, ..state.place() },
        ))
    }

    fn as_left(&self, _: &State, place: &Place, round: &Round) -> Option<Table> {
        let left = Lesson { origin: place.origin, ..self.clone() };
        (place.puzzle.is_none() && self.passes_through(round)).then_some(Table::Lesson(left))
    }

    fn link_to_share(&self, state: &State) -> Option<Link> {
        Some(Link::Lesson(state.game()))
    }

    fn refusal(&self, state: &State, square: Square) -> Option<Refusal> {
        let step = self.step_at(state.current_move);
        let asked = self.steps[step].mv;
        let is_asked =
            asked.from == Some(square) || asked == Move { from: state.turn.picked, to: square };
        (state.standing().is_persons_turn() && !is_asked)
            .then_some(Refusal::OffLesson(state.game(), step))
    }

    fn only_move(&self, played: usize) -> Option<Move> {
        Some(self.steps[self.step_at(played)].mv)
    }

    fn task(&self, state: &State, is_due: bool) -> Option<Task> {
        let reply = self.steps[self.step_at(state.current_move)].reply;
        reply.filter(|_| is_due && state.standing().mover() == Some(Seat::Tutor)).map(Task::Recite)
    }

    fn comments(
        &self,
        round: &Round,
        standing: Standing,
        _: &PuzzleRecord,
        _: Option<Notice>,
    ) -> Vec<Notice> {
        let step = standing.outcome.is_none().then(|| self.step_at(standing.played));
        vec![match standing.is_at_end {
            true => Notice::Lesson(round.game(), step),
            false => Notice::Refused(Refusal::LookingBack),
        }]
    }
}

impl LessonIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        match (self, &state.table) {
            (LessonIntent::Begin, _) => true,
            (LessonIntent::Step(index), Table::Lesson(lesson)) => {
                lesson.steps.get(index).is_some_and(|step| step.round != state.history.round)
            }
            _ => false,
        }
    }
}

impl From<LessonIntent> for Intent {
    fn from(intent: LessonIntent) -> Intent {
        Intent::Table(TableIntent::Lesson(intent))
    }
}

impl Update<'_> {
    pub(super) fn do_at_lesson(&mut self, intent: LessonIntent) {
        match (intent, &self.state.table) {
            (LessonIntent::Step(index), Table::Lesson(lesson)) => {
                self.set_up(lesson.steps[index].round.clone())
            }
            (_, table) => {
                self.open_lesson(self.state.game(), table.attempt().map(|attempt| attempt.id));
                self.put_cursor(self.state.layout().centre());
            }
        }
    }

    pub(super) fn open_lesson(&mut self, game: Game, origin: Option<PuzzleId>) {
        let lesson = Lesson { origin, ..Lesson::of(game) };
        self.sit_at(Table::Lesson(lesson), History::new(Round::new(game, Mark::X)));
        self.events.push(Event::Noticed);
    }

    /// Plays the tutor's reply, and goes on to where the next step begins.
    pub(crate) fn continue_lesson(&mut self, reply: Move) {
        let Table::Lesson(lesson) = &self.state.table else { return };
        let next = lesson.steps.get(lesson.step_at(self.state.current_move) + 1).cloned();
        if let (Ok(()), Some(next)) = (self.play(reply), next) {
            self.set_up(next.round);
        }
    }
}

/// The whole round, and how many of its moves have been played as each step begins.
fn script(game: Game) -> (&'static str, &'static [usize]) {
    match game {
        Game::Classic => ("b2 b1 a3 c1 a1 c3 a2", &[0, 2, 4, 6]),
        Game::Misere => ("b2 a1 c3 b1 b3 a2 c2 c1", &[0, 2, 4, 6]),
        Game::Vanishing => ("b1 a1 b2 b3 a2 c2 a3 c1 a1", &[0, 2, 4, 6, 8]),
        Game::Morris => ("a1 a2 b2 c3 a3 b3 a1-b1 c3-c2 b1-c1", &[0, 2, 4, 6, 8]),
        Game::Ultimate => ("f4 h2 d4 b2 e4 e2 c8 g6 a8 a6 b8 i7 g1 c1 g2 c4 g3", &[0, 2, 4, 6, 16]),
        Game::Four => ("c3 c2 b3 d2 d3 e3 a3", &[0, 2, 4, 6]),
        Game::Five => ("e5 d5 f5 f3 g5 g3 h4 e3 h3 d4 h5 i5 h6 h7 h2", &[0, 8, 10, 12, 14]),
        Game::Gomoku => ("h8 g8 i8 i6 j8 j6 k7 h6 k6 g7 k8 l8 k9 k10 k5", &[0, 8, 10, 12, 14]),
    }
}
