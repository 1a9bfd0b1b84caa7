//! The browser's one game, which every tab shows. It alone scores, and is saved.

use super::{HouseRules, Table, TableIntent, TableKind};
use crate::engine::Level;
use crate::rules::{Game, Mark, Outcome};
use crate::state::update::Update;
use crate::state::{
    Address, Allows, Ending, History, Intent, Mode, Opening, OwnGame, Pairing, Profile,
    RoundSettings, Seat, Seating, Setting, State, Task,
};

pub(super) struct Own;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnIntent {
    /// Come back to it from another table.
    Return,
    NewGame,
    /// A round of this game against this level, as the card has offered.
    Play(Game, Level),
    /// A round with a fair start, likewise.
    StartFair,
    Resign,
    AgreeDraw,
    ResetMatch,
    ResetEverything,
}

impl HouseRules for Own {
    fn seating(&self, game: Game, own: RoundSettings) -> Seating {
        let allows = Allows {
            scoring: true,
            clock: true,
            new_game: true,
            numbers: true,
            ..Allows::COACHING
        };
        Seating::new(TableKind::Own, allows, game, own.computers_seat())
    }

    fn address(&self, _: &State) -> Option<Address> {
        Some(Address::default())
    }

    fn task(&self, state: &State, is_due: bool) -> Option<Task> {
        state.hint_or_reply(is_due && !state.tab.follows)
    }

    fn name(&self, mark: Mark, profile: &Profile) -> Option<String> {
        profile.name(mark)
    }
}

impl OwnIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        let standing = state.standing();
        let may_end = state.table.is_own() && standing.is_under_way() && state.history.has_begun();
        match self {
            OwnIntent::Return => !state.table.is_own(),
            OwnIntent::NewGame => standing.seating.allows.new_game,
            OwnIntent::Resign => may_end,
            OwnIntent::AgreeDraw => may_end && standing.seating.computer().is_none(),
            OwnIntent::ResetMatch => standing.seating.shows_match(state.settings.round.best_of),
            OwnIntent::Play(..) | OwnIntent::StartFair | OwnIntent::ResetEverything => true,
        }
    }
}

impl From<OwnIntent> for Intent {
    fn from(intent: OwnIntent) -> Intent {
        Intent::Table(TableIntent::Own(intent))
    }
}

impl Update<'_> {
    pub(crate) fn do_at_own(&mut self, intent: OwnIntent) {
        match intent {
            OwnIntent::Return => {
                self.go_home();
                self.focus_board();
            }
            OwnIntent::NewGame => self.new_game(),
            OwnIntent::Play(game, level) => self.play_against(game, level),
            OwnIntent::StartFair => {
                self.change(Setting::Opening(Opening::Fair));
                self.focus_board();
            }
            OwnIntent::Resign => self.give_over(Ending::Resigned(self.state.standing().resigner())),
            OwnIntent::AgreeDraw => self.give_over(Ending::Agreed),
            OwnIntent::ResetMatch => self.reset_match(),
            OwnIntent::ResetEverything => self.reset_everything(),
        }
    }

    fn play_against(&mut self, game: Game, level: Level) {
        self.play_under(RoundSettings {
            game,
            level,
            mode: Mode::Computer,
            ..self.state.settings.round
        });
        // They were the settings already, and their last round is still on the board.
        if self.state.history.outcome().is_some() {
            self.new_game();
        }
        // Whoever comes from a lesson needs no offer of one.
        self.state.messages.remark = None;
        self.put_cursor(self.state.layout().centre());
    }

    fn give_over(&mut self, ending: Ending) {
        self.state.home.replaced = None;
        self.declare(ending);
    }
}

impl Table {
    pub fn is_own(&self) -> bool {
        matches!(self, Table::Own)
    }
}

impl RoundSettings {
    pub(super) fn computers_seat(self) -> Option<(Mark, Seat)> {
        self.computer().map(|mark| (mark, Seat::Computer(self.level)))
    }
}

impl State {
    /// The unfinished round or match that Undo would bring back.
    pub(crate) fn replaced(&self) -> Option<&OwnGame> {
        self.home.replaced.as_ref().filter(|_| self.table.is_own())
    }

    /// Whether there is a game of the player's own to go back to.
    pub fn has_played(&self) -> bool {
        let own = self.home.waiting.as_ref().map_or(&self.history, |(history, _)| history);
        !own.round.is_empty()
            || !self.scores.is_empty()
            || self.settings.round != RoundSettings::default()
    }

    /// The level to go on to after the win on view, and whether it has yet to be beaten.
    pub fn next_level(&self) -> Option<(Level, bool)> {
        let RoundSettings { game, level, best_of, person, .. } = self.settings.round;
        let has_won = self.seating().computer().is_some()
            && self.standing().outcome == Some(Outcome::Win(person));
        let tally = |level| self.scores.of(&Pairing::against(game, level));
        // Taking it would end a match.
        let is_ready =
            tally(level).wins >= tally(level).losses && !self.home.series.is_unfinished(best_of);
        let next = level.next().filter(|_| self.table.is_own() && has_won && is_ready)?;
        Some((next, tally(next).wins == 0 || tally(next).starred == 0))
    }

    /// Whether a person here has lost the round on the board by going second, as it may be.
    pub fn has_lost_going_second(&self) -> bool {
        let History { round, given, .. } = &self.history;
        round.game().has_fair_start()
            && *given == 0
            && self.history.outcome() == Some(Outcome::Win(round.first()))
            && self.seating().was_played_here(round.first().other())
    }

    /// Once, between two rounds, to a player who has something to lose.
    pub fn offers_install(&self) -> bool {
        let is_idle = self.table.is_own() && !self.history.has_begun() && self.replaced().is_none();
        is_idle
            && self.tab.can_install
            && !self.profile.was_offered_install()
            && self.has_something_to_lose()
    }
}
