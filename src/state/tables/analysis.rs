//! The analysis board, where the visitor moves for both sides and the engine comments.
//!
//! The history is the line that is being followed. Here are all the lines, that one among them.

use super::{HouseRules, Progress, Table, TableIntent, TableKind};
use crate::rules::{Game, Move, Round};
use crate::state::link::Link;
use crate::state::pasted::{self, BadMoves};
use crate::state::update::Update;
use crate::state::{
    Address, Allows, Command, Event, History, Intent, Notice, Place, Refusal, RoundSettings,
    Seating, State, Switch, Task,
};

pub const MAX_BRANCHES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// Each from the empty board to its end, as in a link, and with a comma after the last move too.
    /// None begins with another.
    branches: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnalysisIntent {
    /// Study the round on the board, from the move on view.
    Begin,
    /// One of the engine's lines, counted from the best.
    Choose(usize),
    /// Play the first move of the chosen line.
    Follow,
    OpenBranch(usize),
    DropBranch(usize),
    CopyMoves,
}

/// One line of the tree, as a list shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// How many moves it shares with an earlier line.
    pub shared: usize,
    /// The rest.
    pub moves: Vec<String>,
    pub is_current: bool,
}

fn path(round: &Round) -> String {
    round.notation() + if round.is_empty() { "" } else { "," }
}

fn shared_moves(one: &str, other: &str) -> usize {
    let alike = one.bytes().zip(other.bytes()).take_while(|(one, other)| one == other);
    alike.filter(|&(byte, _)| byte == b',').count()
}

impl Analysis {
    /// The whole line that `round` is the beginning of, which is added if it is new and there is room.
    fn line_through(&mut self, round: Round) -> Option<Round> {
        let new = path(&round);
        if let Some(known) = self.branches.iter().position(|branch| branch.starts_with(&new)) {
            return self.line(known, &round);
        }
        match self.branches.iter().position(|branch| new.starts_with(branch)) {
            Some(shorter) => self.branches[shorter] = new,
            None if self.branches.len() < MAX_BRANCHES => self.branches.push(new),
            None => return None,
        }
        Some(round)
    }

    /// `like` is any round of the same game, with the same first player.
    fn line(&self, index: usize, like: &Round) -> Option<Round> {
        Round::read(like.game(), like.first(), self.branches.get(index)?.as_bytes()).ok()
    }

    /// How many moves a line shares with any before it.
    fn fork_of(&self, index: usize) -> usize {
        let earlier = self.branches[..index].iter();
        earlier.map(|other| shared_moves(other, &self.branches[index])).max().unwrap_or(0)
    }

    /// In the order in which they were begun. One line alone is no list.
    pub fn branches(&self, followed: &Round) -> Vec<Branch> {
        let followed = path(followed);
        let branch = |(index, line): (usize, &String)| {
            let shared = self.fork_of(index);
            let moves = line.split_terminator(',').skip(shared).map(String::from).collect();
            Branch { shared, moves, is_current: *line == followed }
        };
        self.branches.iter().enumerate().filter(|_| self.branches.len() > 1).map(branch).collect()
    }
}

impl HouseRules for Analysis {
    fn seating(&self, game: Game, _: RoundSettings) -> Seating {
        let allows = Allows { travel: true, new_game: true, ..Allows::NOTHING };
        Seating::new(TableKind::Analysis, allows, game, None)
    }

    fn address(&self, state: &State) -> Option<Address> {
        let place = Place { branches: self.branches.clone(), ..state.place() };
        Some(Address::of(self.link_to_share(state)?, place))
    }

    fn as_left(&self, _: &State, place: &Place, round: &Round) -> Option<Table> {
        let is_ours = place.branches.contains(&path(round));
        is_ours.then(|| Table::Analysis(Analysis { branches: place.branches.clone() }))
    }

    fn link_to_share(&self, state: &State) -> Option<Link> {
        Some(Link::Analysis(state.round_on_view()))
    }

    fn task(&self, state: &State, _: bool) -> Option<Task> {
        let study = &state.turn.study;
        let goes_on = !study.is_done && !state.tab.is_hidden && state.standing().outcome.is_none();
        goes_on.then_some(Task::Study(study.slices))
    }

    fn hint(&self) -> Intent {
        AnalysisIntent::Follow.into()
    }
}

impl Table {
    pub fn analysis(&self) -> Option<&Analysis> {
        if let Table::Analysis(analysis) = self { Some(analysis) } else { None }
    }
}

impl AnalysisIntent {
    pub(super) fn applies(self, state: &State) -> bool {
        let is_over = state.history.outcome().is_some();
        match (self, &state.table) {
            (AnalysisIntent::Begin, Table::Live(_)) => is_over,
            (AnalysisIntent::Begin, Table::Puzzle(attempt)) => {
                is_over && matches!(attempt.progress, Progress::Solved | Progress::Shown)
            }
            (AnalysisIntent::Begin, Table::Lesson(_) | Table::Analysis(_)) => false,
            (AnalysisIntent::Begin, _) => true,
            (AnalysisIntent::Choose(rank), _) => rank < state.turn.study.lines().len(),
            (AnalysisIntent::Follow, _) => state.turn.study.chosen().is_some(),
            (AnalysisIntent::CopyMoves, table) => {
                table.analysis().is_some() && state.current_move > 0
            }
            (AnalysisIntent::OpenBranch(index) | AnalysisIntent::DropBranch(index), table) => {
                table.analysis().is_some_and(|it| it.branches.len() > index.max(1))
            }
        }
    }
}

impl From<AnalysisIntent> for Intent {
    fn from(intent: AnalysisIntent) -> Intent {
        Intent::Table(TableIntent::Analysis(intent))
    }
}

impl Update<'_> {
    pub(crate) fn do_at_analysis(&mut self, intent: AnalysisIntent) {
        let study = &mut self.state.turn.study;
        match intent {
            AnalysisIntent::Begin => self.analyse(self.state.current_move),
            AnalysisIntent::Choose(rank) => study.choose(rank),
            AnalysisIntent::Follow => {
                if let Some(mv) = study.chosen().map(|line| line.first.mv)
                    && let Err(refusal) = self.explore(mv)
                {
                    self.tell(Notice::Refused(refusal));
                }
            }
            AnalysisIntent::OpenBranch(index) => _ = self.open_branch(index),
            AnalysisIntent::DropBranch(index) => _ = self.drop_branch(index),
            AnalysisIntent::CopyMoves => {
                let from_bottom = self.state.settings.preferences.is_on(Switch::RowsFromBottom);
                let text = pasted::write(&self.state.round_on_view(), from_bottom);
                self.state.messages.link = Some(text.clone());
                self.commands.push(Command::Copy(text));
            }
        }
    }

    /// Takes the round on the board to the analysis board, with so many moves on view.
    pub(crate) fn analyse(&mut self, played: usize) {
        let history = &mut self.state.history;
        history.helped |= history.outcome().is_none() && history.has_begun();
        self.open_analysis(self.state.history.round.clone());
        self.show(played);
    }

    pub(super) fn open_analysis(&mut self, round: Round) {
        let analysis = Analysis { branches: vec![path(&round)] };
        self.sit_at(Table::Analysis(analysis), History::new(round));
        self.events.push(Event::Noticed);
    }

    /// Plays a move from the position on view, and keeps all that followed it before.
    pub(crate) fn explore(&mut self, mv: Move) -> Result<(), Refusal> {
        let before = self.state.position();
        self.go_along(self.state.round_on_view().with(mv).map_err(Refusal::Illegal)?)?;
        self.note_move(before, mv);
        Ok(())
    }

    /// Pasted moves are one more branch, unless they are of another game.
    pub(crate) fn paste(&mut self, moves: Result<Round, BadMoves>) {
        match moves {
            Err(fault) => self.tell(Notice::BadMoves(fault)),
            Ok(round) if round.position(0) != self.state.history.round.position(0) => {
                self.open_analysis(round)
            }
            Ok(round) => match self.go_along(round) {
                Ok(()) => self.events.push(Event::Travelled),
                Err(refusal) => self.tell(Notice::Refused(refusal)),
            },
        }
    }

    /// Shows the end of `round`, on a line that goes through it.
    fn go_along(&mut self, round: Round) -> Result<(), Refusal> {
        let (State { table, history, .. }, played) = (&mut *self.state, round.len());
        if let Table::Analysis(analysis) = table
            && !history.round.moves().starts_with(round.moves())
        {
            *history = History::new(analysis.line_through(round).ok_or(Refusal::TooManyBranches)?);
        }
        self.show(played);
        Ok(())
    }

    /// Goes to the move at which it parts from the line that was being followed.
    fn open_branch(&mut self, index: usize) -> Option<()> {
        let (analysis, followed) = (self.state.table.analysis()?, &self.state.history.round);
        let line = analysis.line(index, followed)?;
        let shared = match line == *followed {
            true => analysis.fork_of(index),
            false => shared_moves(&path(&line), &path(followed)),
        };
        let played = line.len().min(shared + 1);
        self.state.history = History::new(line);
        self.show(played);
        self.events.push(Event::Travelled);
        Some(())
    }

    fn drop_branch(&mut self, index: usize) -> Option<()> {
        let Table::Analysis(analysis) = &mut self.state.table else { return None };
        let dropped = analysis.branches.remove(index);
        if dropped == path(&self.state.history.round) {
            let shared =
                analysis.branches.iter().map(|other| shared_moves(other, &dropped)).max()?;
            let line = analysis.line_through(self.state.history.round.up_to(shared))?;
            self.state.history = History::new(line);
            self.show(shared.min(self.state.current_move));
        }
        Some(())
    }
}
