// tempest:if dates
//! Calendar dates.

use std::fmt;
use std::time::{SystemTime, UNIX_EPOCH};

use crate::error::or_bubble;
use crate::Result;

/// A day in the proleptic Gregorian calendar, with no time or zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: i32,
    month: i32,
    day: i32,
}

fn days_in(year: i32, month: i32) -> i32 {
    match month {
        2 => 28 + i32::from(year % 4 == 0 && (year % 100 != 0 || year % 400 == 0)),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl Date {
    /// Bubbles unless the day exists.
    pub fn new(year: i32, month: i32, day: i32) -> Result<Self> {
        let exists = (1..=days_in(year, month)).contains(&day);
        or_bubble(exists.then_some(Self { year, month, day }))
    }

    /// In UTC.
    pub fn today() -> Self {
        let elapsed = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        let (mut year, mut month, mut day) = (1970, 1, 1 + (elapsed.as_secs() / 86_400) as i32);
        while day > days_in(year, month) {
            day -= days_in(year, month);
            year += month / 12;
            month = month % 12 + 1;
        }
        Self { year, month, day }
    }

    pub fn year(&self) -> i32 {
        self.year
    }

    pub fn month(&self) -> i32 {
        self.month
    }

    pub fn day(&self) -> i32 {
        self.day
    }

    pub(crate) fn rank(&self) -> i64 {
        i64::from(self.year) * 512 + i64::from(self.month * 32 + self.day)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.year < 0 { "-" } else { "" };
        write!(
            out,
            "{sign}{:04}-{:02}-{:02}",
            self.year.unsigned_abs(),
            self.month,
            self.day
        )
    }
}
