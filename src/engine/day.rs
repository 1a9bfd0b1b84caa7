use std::fmt;

use time::{Date, Month};

/// The Julian day number of 1 January 1970.
const EPOCH: i32 = 2_440_588;

/// A date on the player's own calendar, as days since 1 January 1970.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Day(pub i32);

impl Day {
    /// Reads `2027-01-31`, if there is such a date.
    pub fn read(text: &str) -> Option<Day> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        Some(Day(date.to_julian_day() - EPOCH))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let date = self.date();
        write!(out, "{:04}-{:02}-{:02}", date.year(), u8::from(date.month()), date.day())
    }
}

/// For a calendar.
impl Day {
    fn date(self) -> Date {
        Date::from_julian_day(self.0.saturating_add(EPOCH)).unwrap_or(Date::MAX)
    }

    /// From 1.
    pub fn of_month(self) -> u8 {
        self.date().day()
    }

    /// From 0, which is Monday.
    pub fn of_week(self) -> u8 {
        self.date().weekday().number_days_from_monday()
    }

    /// Every day of its month.
    pub fn month(self) -> impl DoubleEndedIterator<Item = Day> {
        let (date, first) = (self.date(), self.0 + 1 - i32::from(self.of_month()));
        (first..first + i32::from(date.month().length(date.year()))).map(Day)
    }
}
