//! What a client can set.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use mancala_engine::Engine;

use crate::output::quoted;

/// An option that is a whole number.
struct Spin {
    name: &'static str,
    default: usize,
    range: RangeInclusive<usize>,
}

const THREADS: Spin = Spin { name: "Threads", default: 1, range: 1..=256 };
/// In MiB.
const HASH: Spin = Spin { name: "Hash", default: 16, range: 1..=32_768 };
const LINES: Spin = Spin { name: "MultiPV", default: 1, range: 1..=256 };

impl Spin {
    fn declaration(&self) -> String {
        let (Self { name, default, .. }, min, max) = (self, self.range.start(), self.range.end());
        format!("option name {name} type spin default {default} min {min} max {max}")
    }

    fn parse(&self, value: &str) -> Result<usize> {
        let (name, min, max) = (self.name, self.range.start(), self.range.end());
        value.parse().ok().filter(|number| self.range.contains(number)).with_context(|| {
            format!("`{name}` needs a whole number from {min} to {max}, not {}", quoted(value))
        })
    }
}

/// The lines that tell a client of the options. `Ponder` only says that it may ask for that.
pub fn declarations() -> [String; 4] {
    let ponder = "option name Ponder type check default true".into();
    [THREADS.declaration(), HASH.declaration(), LINES.declaration(), ponder]
}

/// What a search is made with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options {
    threads: usize,
    hash: usize,
    /// Counts `ucinewgame`.
    games: u64,
    pub lines: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { threads: THREADS.default, hash: HASH.default, games: 0, lines: LINES.default }
    }
}

impl Options {
    /// An unknown name is no error: Aualé sets `OwnBook` on every engine.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if name.eq_ignore_ascii_case(THREADS.name) {
            self.threads = THREADS.parse(value)?;
        } else if name.eq_ignore_ascii_case(HASH.name) {
            self.hash = HASH.parse(value)?;
        } else if name.eq_ignore_ascii_case(LINES.name) {
            self.lines = LINES.parse(value)?;
        }
        Ok(())
    }

    pub fn begin_game(&mut self) {
        self.games += 1;
    }

    /// Whether searches with these and those can share an engine, and so its table.
    pub fn share_an_engine(self, other: Self) -> bool {
        Self { lines: other.lines, ..self } == other
    }

    pub fn engine(self) -> Engine {
        let bytes = self.hash.saturating_mul(1 << 20);
        Engine::new(bytes, self.threads).with_analysis_table(bytes)
    }
}
