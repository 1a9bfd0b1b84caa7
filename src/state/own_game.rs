//! The player's own game: the one that is stored, and that every tab shows.

use std::cmp::Reverse;

use fastrand::Rng;

use super::{
    History, Kept, Millis, Opening, Preferences, Profile, Record, RoundId, RoundSettings, Series,
    Starter, name_key, shown_name,
};
use crate::engine::openings::fair_start;
use crate::named::Named;
use crate::rules::{Mark, Round, Start};

/// A round of the player's own, with everything needed to take it up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnGame {
    pub settings: RoundSettings,
    pub history: History,
    pub current_move: usize,
    pub series: Series,
    /// How many rounds in a row the person has lost to the computer under these settings.
    pub losses_running: u8,
    /// X's and O's names, once two players have begun it.
    pub players: Option<[String; 2]>,
    /// How many seconds of the clock the next move has used.
    pub spent: u8,
}

/// The parts of the player's own game that are not on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub series: Series,
    pub losses_running: u8,
    /// Its history and current move, while another table has the board.
    pub waiting: Option<(History, usize)>,
    /// What a new round swept away, for undo to bring back until the person's next move.
    pub replaced: Option<OwnGame>,
}

/// All that the save holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Saved {
    pub preferences: Preferences,
    pub profile: Profile,
    pub game: OwnGame,
    pub replaced: Option<OwnGame>,
}

impl OwnGame {
    pub fn new(settings: RoundSettings) -> OwnGame {
        let history = History::new(Round::new(settings.game, settings.opener()));
        OwnGame { settings, history, ..OwnGame::default() }
    }

    /// Its match's identity, or else its round's.
    pub fn id(&self) -> Option<RoundId> {
        self.series.id.or(self.history.id)
    }

    /// Takes `names` for its players, if it is between two who have begun and it has none.
    pub(super) fn played_by(mut self, names: &[String; 2]) -> OwnGame {
        let has_players = self.settings.computer().is_none() && self.id().is_some();
        self.players = has_players.then(|| self.players.take().unwrap_or_else(|| names.clone()));
        self
    }

    /// X's and O's, which are empty where there are none.
    pub fn names(&self) -> [String; 2] {
        self.players.clone().unwrap_or_default()
    }

    /// Whether the two differ at most in what the clock has used.
    pub(super) fn is_like(&self, other: &OwnGame) -> bool {
        *self == OwnGame { spent: self.spent, ..other.clone() }
    }

    /// The game after New game.
    pub(super) fn next(&self) -> OwnGame {
        let mut next =
            OwnGame { losses_running: self.losses_running, ..OwnGame::new(self.settings) };
        let History { round, counted, .. } = &self.history;
        let first = |swaps: bool| if swaps { round.first().other() } else { round.first() };
        if self.settings.starter == Starter::Alternate {
            let was_used = self.history.has_begun() || counted.is_some();
            next.history.round = Round::new(self.settings.game, first(was_used));
        }
        if self.has_open_match() {
            next.series = self.series.clone();
            // A fair start is played twice, so that each has both sides of it.
            if self.history.start().is_fair() && self.series.results().len() % 2 == 1 {
                next = next.begun_by(self.history.start(), first(counted.is_some()));
            }
        }
        next
    }

    /// The game with a round that nobody has played in yet.
    pub(super) fn begun_by(self, start: Start, first: Mark) -> OwnGame {
        OwnGame { history: History::starting(start, first), current_move: start.given(), ..self }
    }

    /// Gives a new round its fair start, if it is to have one.
    pub(super) fn opened(self, chance: u64) -> OwnGame {
        let History { round, id, .. } = &self.history;
        let is_fair = self.settings.opening == Opening::Fair && round.game().has_fair_start();
        if !is_fair || !round.is_empty() || id.is_some() {
            return self;
        }
        let (start, first) =
            (fair_start(round.game(), Rng::with_seed(chance).u64(..)), round.first());
        self.begun_by(start, first)
    }

    /// The game after New game, for a match whose players may not be the ones who are seated.
    pub(super) fn next_in_match(&self) -> OwnGame {
        OwnGame { players: self.players.clone(), ..self.next() }
    }

    pub(super) fn has_open_round(&self) -> bool {
        self.history.has_begun() && self.history.outcome().is_none()
    }

    pub fn has_open_match(&self) -> bool {
        self.series.is_unfinished(self.settings.best_of)
    }

    /// Whether there is anything to come back to.
    pub(super) fn is_under_way(&self) -> bool {
        self.has_open_match() || self.has_round_to_count()
    }

    /// Whether a person has moved in its round, which has yet to count.
    fn has_round_to_count(&self) -> bool {
        let History { round, counted, given, .. } = &self.history;
        let computers_opening = usize::from(self.settings.computer() == Some(round.first()));
        counted.is_none() && round.len() > given + computers_opening
    }

    /// What the journal needs for it to be taken up again. A round that has counted is there already.
    pub fn records(&self) -> Vec<Record> {
        let kept = || Box::new(Kept { game: self.clone(), seat: None, counts: false });
        let round = self.has_round_to_count().then(|| Record::Round(kept()));
        let series = self.series.id.map(|_| Record::Match(Box::new(self.clone())));
        round.into_iter().chain(series).collect()
    }

    /// Of two copies of a round, the greater holds: the one that ended first, or else the one in
    /// which more moves were made.
    pub(super) fn round_rank(&self) -> impl Ord + use<> {
        let History { round, counted, at, taken_back, .. } = &self.history;
        let moves = (round.len() as u32).saturating_add(*taken_back);
        let ended = counted.map(|_| (Reverse(*at), self.history.outcome().map(Named::name)));
        (ended, moves, *taken_back, self.named(), *at)
    }

    /// The game, given another copy of its round.
    pub(super) fn caught_up_with(self, copy: OwnGame) -> OwnGame {
        let is_replayed = self.history.counted.is_some_and(|counted| !counted.stands);
        let is_in_step = copy.series.id == self.series.id
            && copy.series.results().len() >= self.series.results().len();
        if is_replayed || copy.round_rank() <= self.round_rank() {
            self
        } else if self.has_open_match() && !is_in_step {
            // The round has gone on apart from the match.
            self.next_in_match()
        } else {
            copy
        }
    }

    /// Whether it is the same round as `other`, and is under way along another line of play.
    pub(super) fn parts_from(&self, other: &OwnGame) -> bool {
        let History { id, counted, round, .. } = &self.history;
        *id == other.history.id
            && counted.is_none()
            && !round.moves().starts_with(other.history.round.moves())
    }

    /// Gives its nameless players the names that another copy has for them.
    pub(super) fn named_by(mut self, copy: [String; 2]) -> OwnGame {
        let known = self.names().map(|name| name_key(&name));
        for (name, given) in self.players.iter_mut().flatten().zip(copy) {
            if name_key(name).is_empty() && !known.contains(&name_key(&given)) {
                *name = given;
            }
        }
        self
    }

    /// Of two copies of a match, the greater holds.
    pub(super) fn match_rank(&self) -> (impl Ord + use<>, bool, usize, Millis) {
        (self.series.rank(), self.has_round_to_count(), self.named(), self.history.at)
    }

    /// Whether its match has gone on from where `other` has it.
    pub(super) fn is_ahead_in_match(&self, other: &OwnGame) -> bool {
        let is_between_rounds = other.history.counted.is_some();
        (self.series.rank(), is_between_rounds && self.has_round_to_count())
            > (other.series.rank(), false)
    }

    /// How many of its players have a name.
    fn named(&self) -> usize {
        self.players.iter().flatten().filter_map(|name| shown_name(name)).count()
    }
}
