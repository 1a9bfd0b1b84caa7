//! A round from a link: between two people who pass it back and forth, or against a level.

use serde::{Deserialize, Serialize};

use super::{HouseRules, Table, TableIntent, TableKind};
use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome, Round};
use crate::state::link::Link;
use crate::state::update::{Route, Update};
use crate::state::{
    Address, Allows, History, Intent, Notice, Place, Remark, RoundSettings, Seat, Seating, State,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shared {
    pub versus: Option<Versus>,
}

/// The computer's part in a shared round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Versus {
    pub level: Level,
    pub mark: Mark,
    /// How many moves someone else made, to set a position for the player.
    pub set_up: usize,
    /// Those moves, which the history loses if the player goes back before them.
    #[serde(default)]
    pub start: String,
    /// How its rounds from there have ended, as X's wins, O's wins and draws.
    #[serde(default)]
    pub results: [u16; 3],
    /// Whether the round on the board is among them.
    #[serde(default)]
    pub is_counted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedIntent {
    Rematch,
}

impl Shared {
    fn link(&self, state: &State, played: usize) -> Link {
        let history = state.history_up_to(played);
        let is_visitors_turn = |versus: &&Versus| {
            history.outcome().is_none() && history.round.last().turn() != versus.mark
        };
        let vs = self.versus.as_ref().filter(is_visitors_turn).map(|versus| versus.level);
        Link::Round { history, vs }
    }
}

impl HouseRules for Shared {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        let allows = Allows { new_game: true, ..Allows::COACHING };
        let versus = self.versus.as_ref();
        let computer = versus.map(|versus| (versus.mark, Seat::Computer(versus.level)));
        let set_up = versus.map_or(0, |versus| versus.set_up);
        Seating { set_up, ..Seating::new(TableKind::Shared, allows, game, computer) }
    }

    fn address(&self, state: &State) -> Option<Address> {
        let (history, end) = (&state.history, state.history.round.len());
        // Whoever opens a link takes the side to move, so it waits for the computer's reply.
        let is_due = |versus: &Versus| {
            history.outcome().is_none() && history.round.last().turn() == versus.mark
        };
        let link =
            self.link(state, end.saturating_sub(self.versus.as_ref().is_some_and(is_due).into()));
        // Like any link, it opens at its last move, unless the coach is going over it.
        let view = if history.review.is_off() { end } else { state.current_move };
        Some(Address::of(link, Place { view, versus: self.versus.clone(), ..state.place() }))
    }

    fn as_left(&self, _: &State, place: &Place, _: &Round) -> Option<Table> {
        place.puzzle.is_none().then_some(Table::Shared(Shared { versus: place.versus.clone() }))
    }

    fn link_to_share(&self, state: &State) -> Option<Link> {
        Some(self.link(state, state.current_move))
    }
}

impl Table {
    pub fn versus(&self) -> Option<&Versus> {
        if let Table::Shared(shared) = self { shared.versus.as_ref() } else { None }
    }
}

impl State {
    /// Whether an opponent who is chosen now takes up the position on view.
    pub fn can_be_played_on(&self) -> bool {
        let is_set = match self.table {
            Table::Shared(_) => self.current_move > 0,
            Table::Analysis(_) => true,
            _ => false,
        };
        is_set && self.standing().outcome.is_none()
    }
}

impl SharedIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        matches!(state.table, Table::Shared(_)) && state.standing().outcome.is_some()
    }
}

impl From<SharedIntent> for Intent {
    fn from(intent: SharedIntent) -> Intent {
        Intent::Table(TableIntent::Shared(intent))
    }
}

impl Update<'_> {
    pub(super) fn do_at_shared(&mut self, SharedIntent::Rematch: SharedIntent) {
        let (game, first) = (self.state.game(), self.state.history.round.first());
        let Some(versus) = self.state.table.versus().cloned() else {
            return self.start_shared(Round::new(game, first.other()));
        };
        let first = if versus.start.is_empty() { versus.mark.other() } else { first };
        if let Ok(round) = Round::read(game, first, versus.start.as_bytes()) {
            let given = self.state.history.given.min(round.len());
            let versus = Some(Versus { is_counted: false, ..versus });
            self.sit_at(Table::Shared(Shared { versus }), History { given, ..History::new(round) });
            // The score is in the history entry, so Back must not lead to an older one.
            self.route = Route::Follows;
            self.focus_board();
        }
    }

    /// Against a level, the visitor takes the side to move.
    pub(super) fn open_shared(&mut self, history: History, vs: Option<Level>) {
        let mark = history.round.last().turn().other();
        // A finished round sets no position: its moves are the players' own.
        let set_up = if history.outcome().is_some() { 0 } else { history.round.len() };
        let (start, is_counted) =
            (history.round.up_to(set_up).notation(), history.outcome().is_some());
        let versus =
            vs.map(|level| Versus { level, mark, set_up, start, results: [0; 3], is_counted });
        self.sit_at(Table::Shared(Shared { versus }), history);
        if vs.is_none() && self.state.history.outcome().is_none() {
            self.tell(Notice::LinkOpened(self.state.game()));
        }
    }

    /// Plays the position on view against a level, or between two people.
    pub(crate) fn play_on(&mut self, level: Option<Level>) {
        match (&mut self.state.table, level) {
            (Table::Shared(Shared { versus: Some(versus) }), Some(level)) => {
                if std::mem::replace(&mut versus.level, level) != level {
                    versus.results = [0; 3];
                }
            }
            _ => self.open_shared(self.state.history_up_to(self.state.current_move), level),
        }
        self.focus_board();
    }

    pub(super) fn start_shared(&mut self, round: Round) {
        self.open_shared(History::new(round), None);
        self.put_cursor(self.state.layout().centre());
    }

    pub(super) fn end_shared(&mut self, outcome: Outcome) {
        let Table::Shared(Shared { versus: Some(versus) }) = &mut self.state.table else {
            self.state.messages.remark = Some(Remark::Unsent);
            return;
        };
        if !std::mem::replace(&mut versus.is_counted, true) {
            let count = &mut versus.results[outcome.winner().map_or(2, |winner| winner as usize)];
            *count = count.saturating_add(1);
        }
    }
}
