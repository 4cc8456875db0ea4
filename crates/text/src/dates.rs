//! Days of the calendar.

use chrono::{DateTime, Datelike, NaiveDate};

use crate::{Words, say};

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

impl Words<'_> {
    /// Such as "26 December 2026".
    pub fn date(self, days_since_1970: u32) -> String {
        let midnight = DateTime::from_timestamp(i64::from(days_since_1970) * SECONDS_A_DAY, 0);
        let date = midnight.map_or(NaiveDate::MAX, |midnight| midnight.date_naive());
        say!(self, "calendar-date", day = date.day(), month = date.month(), year = date.year())
    }
}
