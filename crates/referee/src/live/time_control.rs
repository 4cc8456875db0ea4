//! How much time each side gets.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Code, Refused};

const SECOND: f64 = 1_000.0;
const MINUTE: f64 = 60_000.0;
const INITIAL: RangeInclusive<f64> = 0.01 * MINUTE..=180.0 * MINUTE;
const INCREMENT: RangeInclusive<f64> = 0.0..=180.0 * SECOND;

/// Minutes for each side, then seconds added for each turn. It is written `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct TimeControl {
    initial: u64,
    increment: u64,
}

impl TimeControl {
    /// What each side begins with, in milliseconds.
    pub fn initial_ms(self) -> u64 {
        self.initial
    }

    /// What a side gains for each turn, in milliseconds.
    pub fn increment_ms(self) -> u64 {
        self.increment
    }
}

impl FromStr for TimeControl {
    type Err = Refused;

    fn from_str(text: &str) -> Result<Self, Refused> {
        let read = |number: &str, unit: f64, range: RangeInclusive<f64>| {
            let is_plain = number.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
            let time = (number.parse::<f64>().ok()? * unit).round();
            (is_plain && range.contains(&time)).then_some(time as u64)
        };
        let control = text.split_once('+').and_then(|(minutes, seconds)| {
            let initial = read(minutes, MINUTE, INITIAL)?;
            Some(Self { initial, increment: read(seconds, SECOND, INCREMENT)? })
        });
        let form = "a clock is minutes (0.01 to 180), `+`, and seconds (0 to 180), such as 5+3";
        control.ok_or_else(|| Code::BadClock.because(form))
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.initial as f64 / MINUTE, self.increment as f64 / SECOND)
    }
}

impl TryFrom<String> for TimeControl {
    type Error = Refused;

    fn try_from(text: String) -> Result<Self, Refused> {
        text.parse()
    }
}

impl From<TimeControl> for String {
    fn from(control: TimeControl) -> Self {
        control.to_string()
    }
}
