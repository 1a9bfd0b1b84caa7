use crate::engine::Level;
use crate::named::{Named, serde_by_name};
use crate::rules::{Game, Mark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub round: RoundSettings,
    pub preferences: Preferences,
}

/// The settings that start a new round when they change. Each tab has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundSettings {
    pub game: Game,
    pub mode: Mode,
    pub level: Level,
    pub starter: Starter,
    /// The person's mark against the computer.
    pub person: Mark,
    pub best_of: BestOf,
}

/// The settings that leave the round alone. All tabs share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub clock: MoveClock,
    pub theme: Theme,
    switches: [bool; Switch::NAMES.len()],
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
    Clock(MoveClock),
    Theme(Theme),
    Switch(Switch, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    TwoPlayers,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starter {
    Always(Mark),
    Alternate,
}

/// The most rounds that a match can have; zero for no match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestOf(pub u8);

/// The seconds allowed for a move; zero for no clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveClock(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Animations,
    Shortcuts,
    Announce,
    Values,
    Sound,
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

impl RoundSettings {
    pub fn computer(self) -> Option<Mark> {
        (self.mode == Mode::Computer).then_some(self.person.other())
    }

    /// Who opens the first round under these settings.
    pub fn opener(self) -> Mark {
        match self.starter {
            Starter::Always(mark) => mark,
            Starter::Alternate => Mark::X,
        }
    }
}

impl Preferences {
    pub fn is_on(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn set(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = on;
    }
}

impl Default for RoundSettings {
    fn default() -> RoundSettings {
        RoundSettings {
            game: Game::Classic,
            mode: Mode::Computer,
            level: Level::Medium,
            starter: Starter::Always(Mark::X),
            person: Mark::X,
            best_of: BestOf::OFF,
        }
    }
}

impl Default for Preferences {
    fn default() -> Preferences {
        let mut preferences =
            Preferences { clock: MoveClock::OFF, theme: Theme::System, switches: [false; _] };
        preferences.set(Switch::Animations, true);
        preferences.set(Switch::Shortcuts, true);
        preferences.set(Switch::Sound, true);
        preferences
    }
}

impl BestOf {
    pub const OFF: BestOf = BestOf(0);
    pub const LONGEST: BestOf = BestOf(7);
}

impl MoveClock {
    pub const OFF: MoveClock = MoveClock(0);
}

impl Named for Mode {
    const NAMES: &[(Self, &str)] =
        &[(Mode::TwoPlayers, "two-players"), (Mode::Computer, "computer")];
}

impl Named for Starter {
    const NAMES: &[(Self, &str)] = &[
        (Starter::Always(Mark::X), "x"),
        (Starter::Always(Mark::O), "o"),
        (Starter::Alternate, "alternate"),
    ];
}

impl Named for BestOf {
    const NAMES: &[(Self, &str)] =
        &[(BestOf::OFF, "off"), (BestOf(3), "3"), (BestOf(5), "5"), (BestOf::LONGEST, "7")];
}

impl Named for MoveClock {
    const NAMES: &[(Self, &str)] = &[
        (MoveClock::OFF, "off"),
        (MoveClock(5), "5"),
        (MoveClock(15), "15"),
        (MoveClock(30), "30"),
    ];
}

impl Named for Theme {
    const NAMES: &[(Self, &str)] =
        &[(Theme::System, "system"), (Theme::Light, "light"), (Theme::Dark, "dark")];
}

impl Named for Switch {
    const NAMES: &[(Self, &str)] = &[
        (Switch::Animations, "animations"),
        (Switch::Shortcuts, "shortcuts"),
        (Switch::Announce, "announce"),
        (Switch::Values, "values"),
        (Switch::Sound, "sound"),
    ];
}

serde_by_name!(Mode, Starter, BestOf, MoveClock, Theme);
