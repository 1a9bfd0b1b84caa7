use strum::{IntoStaticStr, VariantArray};

use crate::engine::Level;
use crate::named::{Named, serde_by_name};
use crate::rules::{Game, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub round: RoundSettings,
    pub preferences: Preferences,
}

/// The settings that start a new round when they change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundSettings {
    pub game: Game,
    pub mode: Mode,
    pub level: Level,
    pub starter: Starter,
    /// The person's mark against the computer.
    pub person: Mark,
    pub best_of: BestOf,
    pub opening: Opening,
}

/// The settings that leave the round alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub clock: MoveClock,
    pub theme: Theme,
    switches: [bool; Switch::ALL.len()],
}

/// A new value for one setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Game(Game),
    Mode(Mode),
    Level(Level),
    Starter(Starter),
    Person(Mark),
    BestOf(BestOf),
    Opening(Opening),
    Clock(MoveClock),
    Theme(Theme),
    Switch(Switch, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mode {
    TwoPlayers,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Starter {
    X,
    O,
    Alternate,
}

/// It matters only in a game that has a fair start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opening {
    #[default]
    Free,
    Fair,
}

/// Its number is the most rounds that a match can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum BestOf {
    Off = 0,
    #[strum(serialize = "3")]
    Three = 3,
    #[strum(serialize = "5")]
    Five = 5,
    #[strum(serialize = "7")]
    Seven = 7,
}

/// Its number is the seconds allowed for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MoveClock {
    Off = 0,
    #[strum(serialize = "5")]
    Five = 5,
    #[strum(serialize = "15")]
    Fifteen = 15,
    #[strum(serialize = "30")]
    Thirty = 30,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Animations,
    Shortcuts,
    Announce,
    Values,
    Sound,
    /// These two are the analysis board's.
    Numbers,
    RowsFromBottom,
}

impl Settings {
    #[must_use]
    pub fn with(mut self, setting: Setting) -> Settings {
        match setting {
            Setting::Game(game) => self.round.game = game,
            Setting::Mode(mode) => self.round.mode = mode,
            Setting::Level(level) => self.round.level = level,
            Setting::Starter(starter) => self.round.starter = starter,
            Setting::Person(person) => self.round.person = person,
            Setting::BestOf(best_of) => self.round.best_of = best_of,
            Setting::Opening(opening) => self.round.opening = opening,
            Setting::Clock(clock) => self.preferences.clock = clock,
            Setting::Theme(theme) => self.preferences.theme = theme,
            Setting::Switch(switch, on) => self.preferences.set(switch, on),
        }
        self
    }

    /// Whether `setting` is the one in force.
    pub fn has(self, setting: Setting) -> bool {
        self.with(setting) == self
    }
}

impl Setting {
    pub fn is_preference(self) -> bool {
        matches!(self, Setting::Clock(_) | Setting::Theme(_) | Setting::Switch(..))
    }
}

impl Switch {
    pub fn is_for_analysis(self) -> bool {
        matches!(self, Switch::Numbers | Switch::RowsFromBottom)
    }
}

impl RoundSettings {
    pub fn computer(self) -> Option<Mark> {
        (self.mode == Mode::Computer).then_some(self.person.other())
    }

    /// Who opens the first round under these settings.
    pub fn opener(self) -> Mark {
        if self.starter == Starter::O { Mark::O } else { Mark::X }
    }
}

impl Preferences {
    pub fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }

    /// Takes from `other` each one that is as on a first visit here.
    pub(super) fn fill_from(&mut self, other: Preferences) {
        let first = Preferences::default();
        self.clock = if self.clock == first.clock { other.clock } else { self.clock };
        self.theme = if self.theme == first.theme { other.theme } else { self.theme };
        for switch in Switch::all() {
            if self.is_on(switch) == first.is_on(switch) {
                self.set(switch, other.is_on(switch));
            }
        }
    }
}

impl Default for RoundSettings {
    fn default() -> RoundSettings {
        RoundSettings {
            game: Game::Classic,
            mode: Mode::Computer,
            level: Level::Medium,
            starter: Starter::X,
            person: Mark::X,
            best_of: BestOf::Off,
            opening: Opening::Free,
        }
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        let mut preferences =
            Preferences { clock: MoveClock::Off, theme: Theme::System, switches: [false; _] };
        preferences.set(Switch::Animations, true);
        preferences.set(Switch::Shortcuts, true);
        preferences.set(Switch::Sound, true);
        preferences
    }
}

serde_by_name!(Mode, Starter, BestOf, Opening, MoveClock, Theme);
