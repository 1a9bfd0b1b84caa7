//! One of the rounds that the journal has kept.

use super::{HouseRules, Table, TableKind};
use crate::rules::{Game, Mark, Round};
use crate::state::link::Link;
use crate::state::update::Update;
use crate::state::{
    Address, Allows, Command, Event, History, Kept, Place, Profile, RoundId, RoundSettings,
    Seating, State, shown_name,
};

impl HouseRules for Kept {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        let computer = self.game.settings.computers_seat();
        let seating = Seating::new(TableKind::Past, Allows::COACHING, game, computer);
        Seating { lent: self.seat.map(Mark::other), ..seating }
    }

    fn address(&self, state: &State) -> Option<Address> {
        Some(Address::of(Link::Past(self.game.history.id?), state.place()))
    }

    fn as_left(&self, state: &State, place: &Place, _: &Round) -> Option<Table> {
        place.puzzle.is_none().then(|| state.table.clone())
    }

    fn name(&self, mark: Mark, _: &Profile) -> Option<String> {
        shown_name(&self.game.names()[mark as usize])
    }
}

impl Update<'_> {
    /// The table is laid when the journal answers.
    pub(super) fn seek_past(&mut self, id: RoundId, place: Option<Place>) {
        self.state.errands.sought = Some((id, place));
        self.commands.push(Command::Consult);
    }

    pub(crate) fn open_listed_past(&mut self, index: usize) -> Option<()> {
        self.open_past(self.state.lists.past.get(index)?.clone());
        Some(())
    }

    pub(crate) fn open_past(&mut self, past: Kept) {
        let history = History { counted: None, ..past.game.history.clone() };
        self.sit_at(Table::Past(Box::new(past)), history);
        self.events.push(Event::Noticed);
    }
}
