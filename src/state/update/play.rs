//! A person's moves, and the cursor.

use super::Update;
use crate::rules::{Illegal, Move, Position, Square};
use crate::state::{Command, Event, Notice, Refusal, Seat, Sound, Step, Switch};

impl Update<'_> {
    pub(crate) fn activate(&mut self, square: Square) {
        if !self.state.layout().contains(square) {
            return;
        }
        self.put_cursor(square);
        if self.try_better_move(square).is_some() {
            return;
        }
        if let Err(refusal) = self.pick_or_play(square) {
            let refusals = self.state.turn.refused.map_or(1, |(_, count)| count.wrapping_add(1));
            self.state.turn.refused = Some((square, refusals));
            self.sound(Sound::Refusal);
            self.tell(Notice::Refused(refusal));
        }
    }

    pub(crate) fn aim(&mut self, square: Square) {
        let (standing, position) = (self.state.standing(), self.state.position());
        let is_open = standing.is_persons_turn() && position.play(Move::place(square)).is_ok();
        if self.state.turn.aimed.take() == Some(square) || !is_open {
            return self.activate(square);
        }
        self.state.turn.aimed = Some(square);
        self.put_cursor(square);
        self.tell(Notice::Aimed(square));
    }

    pub(crate) fn activate_key(&mut self, n: u8) {
        if n < 9 && !self.state.layout().is_open() {
            self.activate(self.state.position().keyed_square(n, self.state.cursor.0));
        }
    }

    pub(crate) fn move_cursor(&mut self, step: Step) {
        let (layout, cursor) = (self.state.layout(), self.state.cursor.0);
        self.put_cursor(match step {
            Step::Up => layout.step(cursor, -1, 0),
            Step::Down => layout.step(cursor, 1, 0),
            Step::Left => layout.step(cursor, 0, -1),
            Step::Right => layout.step(cursor, 0, 1),
            Step::First => Square(0),
            Step::Last => layout.last(),
            Step::LatestMove => {
                self.state.history.round.move_to(self.state.current_move).map_or(cursor, |mv| mv.to)
            }
        });
    }

    pub(crate) fn put_cursor(&mut self, square: Square) {
        self.state.cursor.0 = square;
        self.focus_board();
    }

    pub(crate) fn focus_board(&mut self) {
        self.commands.push(Command::Focus(self.state.cursor.0));
    }

    pub(crate) fn drop_on(&mut self, square: Square) {
        // The piece may have been put back, or the board changed, while it was being carried.
        if self.state.turn.picked.is_none() || !self.state.layout().contains(square) {
            return;
        }
        if self.state.position().mark_at(square).is_some() {
            return self.drop_pick();
        }
        self.activate(square);
        self.state.turn.was_dragged |=
            self.events.iter().any(|event| matches!(event, Event::Moved { .. }));
    }

    pub(crate) fn drop_pick(&mut self) {
        if self.state.turn.aimed.take().is_some() {
            self.state.messages.notice = None;
        }
        if self.state.turn.picked.take().is_some() {
            self.state.messages.notice = None;
            self.events.push(Event::PutBack);
        }
    }

    fn pick_or_play(&mut self, square: Square) -> Result<(), Refusal> {
        let state = &mut *self.state;
        let standing = state.standing();
        if standing.outcome.is_some() {
            return Err(Refusal::Illegal(Illegal::RoundOver));
        } else if standing.is_reviewing {
            return Err(Refusal::Reviewing);
        } else if standing.computer_waits() {
            return Err(Refusal::ComputerWaiting);
        } else if standing.mover().is_none() {
            return Err(Refusal::LookingBack);
        } else if let Some(refusal) = state.table.rules().refusal(state, square) {
            return Err(refusal);
        } else if standing.mover() == Some(Seat::Friend) {
            return Err(Refusal::FriendsTurn);
        } else if !standing.is_persons_turn() {
            return Err(Refusal::ComputerThinking);
        }
        let position = state.position();
        let legal = position.legal_moves();
        if state.turn.picked == Some(square) {
            self.drop_pick();
        } else if legal.iter().any(|mv| mv.from == Some(square)) {
            state.turn.picked = Some(square);
            self.tell(Notice::Picked(square));
        } else if position.is_sliding() && position.mark_at(square) == Some(position.turn()) {
            return Err(Refusal::PieceStuck);
        } else if position.is_sliding() && state.turn.picked.is_none() {
            return Err(Refusal::Illegal(Illegal::MustSlide));
        } else {
            let mv = Move { from: state.turn.picked, to: square };
            position.play(mv).map_err(Refusal::Illegal)?;
            self.move_at_table(mv)?;
        }
        Ok(())
    }

    /// A person's move, at a table where it takes the place of any later ones.
    pub(crate) fn make(&mut self, mv: Move) -> Result<(), Illegal> {
        let is_second_try = self.is_mending();
        let state = &mut *self.state;
        state.history.helped |= state.settings.preferences.is_on(Switch::Values);
        if state.table.is_own() {
            state.home.replaced = None;
            state.clock.arm();
        }
        self.play(mv)?;
        self.state.turn.awaits_verdict = is_second_try;
        Ok(())
    }

    /// Plays from the move on view, dropping any later ones.
    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        let state = &mut *self.state;
        let before = state.position();
        state.history.branch(state.round_on_view().with(mv)?);
        if state.table.is_own() {
            state.clock.refill(state.settings.preferences.clock);
        }
        self.stamp_round();
        self.show(self.state.history.round.len());
        self.note_move(before, mv);
        self.end_if_over();
        Ok(())
    }

    pub(crate) fn note_move(&mut self, before: Position, mv: Move) {
        self.events.push(Event::Moved { before, mv });
        self.sound(if mv.from.is_some() { Sound::Slide } else { Sound::Stroke(before.turn()) });
    }
}
