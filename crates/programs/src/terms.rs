//! What a program is given, and what it is held to.

use std::{str::FromStr, time::Duration};

use crate::Cause;

/// A program may pass a limit on nodes by as many again, and by this many.
const SPARE_NODES: u64 = 100_000;

/// The limits of each `go`, and how closely a program is watched.
#[derive(Clone, Debug)]
pub struct Terms {
    /// In milliseconds.
    pub movetime: Option<u32>,
    /// In moves.
    pub depth: Option<u32>,
    /// In positions.
    pub nodes: Option<u64>,
    /// How late any answer may be.
    pub timeout: Duration,
    /// How late a move with a `movetime` may be, if that is less.
    pub grace: Option<Duration>,
    /// Set each time that the program starts.
    pub settings: Vec<Setting>,
    /// Whether it sees the opponent's hidden choice, and may write without limit.
    pub is_trusted: bool,
    /// Whether its standard error is kept for a [`Failure`](crate::Failure), and not shown.
    pub keeps_errors: bool,
}

impl Default for Terms {
    fn default() -> Self {
        Self {
            movetime: Some(100),
            depth: None,
            nodes: None,
            timeout: Duration::from_secs(10),
            grace: None,
            settings: Vec::new(),
            is_trusted: false,
            keeps_errors: false,
        }
    }
}

impl Terms {
    pub(crate) fn go(&self) -> String {
        // Aalina does not know `nodes`, and would read it as part of any number before it.
        let limits = [
            self.nodes.map(|nodes| format!(" nodes {nodes}")),
            self.depth.map(|depth| format!(" depth {depth}")),
            self.movetime.map(|time| format!(" movetime {time}")),
        ];
        format!("go{}", String::from_iter(limits.into_iter().flatten()))
    }

    pub(crate) fn time_for_a_move(&self) -> Duration {
        let with_grace =
            |ms: u32| Duration::from_millis(ms.into()) + self.grace.unwrap_or(self.timeout);
        self.movetime.map_or(self.timeout, with_grace)
    }

    /// Fails if nothing but `nodes` limits a search, and its count shows that that did not.
    pub(crate) fn check_nodes(&self, searched: Option<u64>) -> Result<(), Cause> {
        let is_alone = self.depth.is_none() && self.movetime.is_none();
        let Some(limit) = self.nodes.filter(|_| is_alone) else { return Ok(()) };
        match searched {
            None => Err(Cause::IgnoresNodes("counts no nodes".into())),
            Some(nodes) if nodes > limit.saturating_mul(2).saturating_add(SPARE_NODES) => {
                Err(Cause::IgnoresNodes(format!("searched {nodes} nodes")))
            }
            Some(_) => Ok(()),
        }
    }
}

/// A value for one of a program's options, written `NAME=VALUE`.
#[derive(Clone, Debug)]
pub struct Setting {
    pub(crate) name: String,
    pub(crate) value: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let halves = text.split_once('=').filter(|_| !text.contains(char::is_control));
        let (name, value) = halves.ok_or("it must be NAME=VALUE on one line, such as Hash=64")?;
        Ok(Self { name: name.trim().into(), value: value.trim().into() })
    }
}
