//! Days and times as a wall clock shows them, with no time zone.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A year, a month and a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Date(pub u16, pub u8, pub u8);

/// A date, and the minutes since its midnight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub Date, pub u16);

impl Date {
    /// Reads `2027-01-31`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.trim().splitn(3, '-');
        let date = Self(
            parts.next()?.parse().ok()?,
            parts.next()?.parse().ok()?,
            parts.next()?.parse().ok()?,
        );
        date.exists().then_some(date)
    }

    /// The day after.
    pub fn next(self) -> Self {
        let Self(year, month, day) = self;
        let days = [Self(year, month, day + 1), Self(year, month + 1, 1)];
        days.into_iter().find(|date| date.exists()).unwrap_or(Self(year + 1, 1, 1))
    }

    /// Whether the calendar has this day.
    pub fn exists(self) -> bool {
        let Self(year, month, day) = self;
        let leap =
            year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
        let days = match month {
            2 => 28 + u8::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        year <= 9999 && (1..=12).contains(&month) && (1..=days).contains(&day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.0, self.1, self.2)
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:02}:{:02}", self.0, self.1 / 60, self.1 % 60)
    }
}
