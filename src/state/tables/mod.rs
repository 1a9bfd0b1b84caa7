//! Where the player is. Each table has a module here for what it does, and one in `screen/` for
//! what it shows.

mod analysis;
mod lesson;
mod live;
mod own;
mod past;
mod puzzle;
mod shared;

pub use analysis::{Analysis, AnalysisIntent, Branch, MAX_BRANCHES};
pub use lesson::{Lesson, LessonIntent, LessonStep};
pub use live::{Asked, Live, LiveIntent};
use own::Own;
pub use own::OwnIntent;
pub use puzzle::{Attempt, Progress, PuzzleIntent};
pub use shared::{Shared, SharedIntent, Versus};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use super::link::{BadLink, Link};
use super::live::{Act, Order};
use super::update::Update;
use super::{
    Address, Intent, Kept, Notice, Place, Profile, PuzzleRecord, Refusal, RoundIntent,
    RoundSettings, Seating, Standing, State, Task, Warning,
};
use crate::rules::{Game, Mark, Move, Outcome, Round, Square};

/// What is on the board. Every table but the first belongs to one tab, and has an address. The name
/// of its kind is the page's `data-table`.
#[derive(Clone, Debug, Default, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(
    name(TableKind),
    derive(IntoStaticStr, VariantArray),
    strum(serialize_all = "kebab-case")
)]
pub enum Table {
    #[default]
    Own,
    Shared(Shared),
    Live(Box<Live>),
    Puzzle(Attempt),
    Lesson(Lesson),
    Past(Box<Kept>),
    Analysis(Analysis),
}

/// What a table's own buttons do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableIntent {
    Own(OwnIntent),
    Shared(SharedIntent),
    Live(LiveIntent),
    Puzzle(PuzzleIntent),
    Lesson(LessonIntent),
    Analysis(AnalysisIntent),
}

/// All that the rest of the state asks of a table.
pub(crate) trait HouseRules {
    /// Who holds each mark, and what they may do. `own` are the settings of the player's own game.
    fn seating(&self, game: Game, own: RoundSettings) -> Seating;

    fn address(&self, state: &State) -> Option<Address>;

    /// This table as it was left at an address, unless `place` and its `round` don't fit it.
    fn as_left(&self, _state: &State, _place: &Place, _round: &Round) -> Option<Table> {
        None
    }

    fn link_to_share(&self, state: &State) -> Option<Link> {
        Some(Link::Round { history: state.history_up_to(state.current_move), vs: None })
    }

    /// Why a tap on a square is not taken, whatever the game's rules say.
    fn refusal(&self, _state: &State, _square: Square) -> Option<Refusal> {
        None
    }

    /// The one move that may follow so many.
    fn only_move(&self, _played: usize) -> Option<Move> {
        None
    }

    /// What it asks of the engine. `is_due` is whether play may go on by itself.
    fn task(&self, state: &State, is_due: bool) -> Option<Task> {
        state.hint_or_reply(is_due)
    }

    /// What stands to be said. `coach` is what the coach would say of the move on view.
    fn comments(
        &self,
        _round: &Round,
        _standing: Standing,
        _record: &PuzzleRecord,
        coach: Option<Notice>,
    ) -> Vec<Notice> {
        Vec::from_iter(coach)
    }

    /// The name of the person who holds a mark.
    fn name(&self, _mark: Mark, _profile: &Profile) -> Option<String> {
        None
    }

    /// What the key for Undo does.
    fn undo(&self) -> Intent {
        RoundIntent::Undo.into()
    }

    /// What the key for Hint does.
    fn hint(&self) -> Intent {
        RoundIntent::Hint.into()
    }
}

impl Table {
    pub(crate) fn rules(&self) -> &dyn HouseRules {
        match self {
            Table::Own => &Own,
            Table::Shared(shared) => shared,
            Table::Live(live) => &**live,
            Table::Puzzle(attempt) => attempt,
            Table::Lesson(lesson) => lesson,
            Table::Past(past) => &**past,
            Table::Analysis(analysis) => analysis,
        }
    }

    pub fn seating(&self, game: Game, own: RoundSettings) -> Seating {
        self.rules().seating(game, own)
    }
}

impl TableIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        match self {
            TableIntent::Own(intent) => intent.applies(state),
            TableIntent::Shared(intent) => intent.applies(state),
            TableIntent::Live(intent) => intent.applies(state),
            TableIntent::Puzzle(intent) => intent.applies(state),
            TableIntent::Lesson(intent) => intent.applies(state),
            TableIntent::Analysis(intent) => intent.applies(state),
        }
    }
}

impl Update<'_> {
    pub(crate) fn do_at_table(&mut self, intent: TableIntent) {
        match intent {
            TableIntent::Own(intent) => self.do_at_own(intent),
            TableIntent::Shared(intent) => self.do_at_shared(intent),
            TableIntent::Live(intent) => self.do_at_live(intent),
            TableIntent::Puzzle(intent) => self.do_at_puzzle(intent),
            TableIntent::Lesson(intent) => self.do_at_lesson(intent),
            TableIntent::Analysis(intent) => self.do_at_analysis(intent),
        }
    }

    /// A person's move, which the rules allow.
    pub(crate) fn move_at_table(&mut self, mv: Move) -> Result<(), Refusal> {
        match self.state.table {
            Table::Live(_) => self.order(Order::Act(Act::Play(mv))),
            Table::Analysis(_) => self.explore(mv)?,
            _ => self.make(mv).map_err(Refusal::Illegal)?,
        }
        Ok(())
    }

    pub(crate) fn end_at_table(&mut self, outcome: Outcome) {
        match &self.state.table {
            Table::Own if self.state.history.counted.is_none() => self.score(outcome),
            Table::Shared(_) => self.end_shared(outcome),
            Table::Puzzle(_) => self.end_puzzle(outcome),
            _ => {}
        }
    }

    /// Lays the table that an address names.
    pub(crate) fn visit(&mut self, link: Result<Option<Link>, BadLink>, place: Option<Place>) {
        self.state.errands.sought = None;
        self.arrive(place.clone(), |update| match link {
            Ok(None) => update.go_home(),
            Ok(Some(Link::Round { history, vs })) => update.open_shared(history, vs),
            Ok(Some(Link::Analysis(round))) => update.open_analysis(round),
            Ok(Some(Link::Puzzle(id))) => update.open_puzzle(id),
            Ok(Some(Link::Lesson(game))) => update.open_lesson(game, None),
            Ok(Some(Link::Live(invitation))) => update.open_live(invitation),
            Ok(Some(Link::Past(id))) => update.seek_past(id, place),
            Err(cause) => update.warn(Warning::BadLink(cause)),
        });
    }
}
