//! The two players: their scores, their faces and the settings that they play under.

use strum::{IntoStaticStr, VariantArray};

use crate::engine::Level;
use crate::named::Named;
use crate::rules::{ByMark, Layout, Mark, Outcome, Position};
use crate::state::{
    Head, History, Live, Mode, MoveClock, Opening, Pairing, Preferences, Profile, Remark,
    RoundSettings, Scores, Seat, Seating, Setting, Settings, Standing, Table, TableKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScoreView {
    pub wins: ByMark<u32>,
    pub draws: u32,
    /// The number of the round on the board.
    pub round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub is_next: bool,
    pub face: Face,
    pub mood: Mood,
    /// Whether a star has just been won.
    pub is_starred: bool,
    /// In morris, how many pieces it has yet to place.
    pub pieces_in_hand: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Person(Head),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mood {
    Calm,
    Pondering,
    Glad,
    Sad,
}

impl Face {
    pub fn name(self) -> &'static str {
        match self {
            Face::Person(head) => head.name(),
            Face::Computer(level) => level.name(),
        }
    }
}

/// `settings` are those that are [shown](shown_settings).
pub fn score(
    scores: &Scores,
    settings: RoundSettings,
    history: &History,
    table: &Table,
    profile: &Profile,
) -> ScoreView {
    let mut wins = ByMark::default();
    if let Some(round) = table.live().and_then(Live::round) {
        let [x, draws, o] = round.score;
        (wins[Mark::X], wins[Mark::O]) = (x, o);
        return ScoreView { wins, draws, round: round.number };
    }
    if let Some(versus) = table.versus() {
        let [x, o, draws] = versus.results.map(u32::from);
        (wins[Mark::X], wins[Mark::O]) = (x, o);
        return ScoreView {
            wins,
            draws,
            round: (x + o + draws + u32::from(!versus.is_counted)).max(1),
        };
    }
    // Whoever plays a shared round here, its scores are those of this browser's pair.
    let (pairing, owner) = Pairing::of(settings, profile.names());
    let tally = scores.of(&pairing);
    (wins[owner], wins[owner.other()]) = (tally.wins, tally.losses);
    let round = (tally.rounds() + u32::from(history.counted.is_none())).max(1);
    ScoreView { wins, draws: tally.draws, round }
}

/// Whether a control's value means anything at this table.
pub fn applies(setting: Setting, seating: Seating) -> bool {
    match setting {
        Setting::Mode(_) => seating.allows.travel,
        Setting::Starter(_) => seating.kind == TableKind::Own,
        _ => true,
    }
}

/// The settings as the controls show them, which on a visit are those of the round on the board.
pub fn shown_settings(mut settings: Settings, seating: Seating) -> Settings {
    let round = &mut settings.round;
    round.game = seating.game;
    if seating.kind == TableKind::Live {
        round.opening = if seating.set_up > 0 { Opening::Fair } else { Opening::Free };
    }
    round.level = seating.level().unwrap_or(round.level);
    (round.mode, round.person) = match seating.computer() {
        Some(computer) => (Mode::Computer, computer.other()),
        None => (Mode::TwoPlayers, round.person),
    };
    settings
}

pub fn player(
    mark: Mark,
    standing: Standing,
    position: Position,
    profile: &Profile,
    table: &Table,
    remark: Option<Remark>,
) -> PlayerView {
    let person = table.live().and_then(|live| live.person(mark));
    let is_opponent = standing.seating.opponent().unwrap_or(Mark::O) == mark;
    let is_starred = !is_opponent && matches!(remark, Some(Remark::Star { .. }));
    PlayerView {
        is_next: standing.outcome.is_none() && standing.next == mark,
        face: match standing.seating.seat(mark) {
            Seat::Computer(level) => Face::Computer(level),
            Seat::Tutor => Face::Computer(Level::Hard),
            Seat::Person if !is_opponent => Face::Person(profile.my_head()),
            Seat::Person | Seat::Friend => Face::Person(person.map_or(Head::Friend, Head::of)),
        },
        mood: mood(mark, standing, is_starred),
        is_starred,
        pieces_in_hand: pieces_in_hand(position, mark),
    }
}

fn mood(mark: Mark, standing: Standing, is_starred: bool) -> Mood {
    match standing.outcome {
        Some(Outcome::Win(winner)) if winner == mark => Mood::Glad,
        Some(Outcome::Win(_)) => Mood::Sad,
        Some(Outcome::Draw) if is_starred => Mood::Glad,
        Some(Outcome::Draw) => Mood::Pondering,
        None if standing.next == mark && !standing.is_persons_turn() => Mood::Pondering,
        None => Mood::Calm,
    }
}

fn pieces_in_hand(position: Position, mark: Mark) -> usize {
    if position.layout() == Layout::Tracks { 3 - position.held_by(mark).count() } else { 0 }
}

/// The seconds for each move, if the round has a clock.
pub fn seconds_allowed(Preferences { clock, .. }: Preferences, seating: Seating) -> Option<u32> {
    (clock != MoveClock::Off && seating.allows.clock).then_some(clock as u32)
}
