//! Who sits on a side.

use mancala_engine::{Level, UnknownLevel};
use mancala_rules::Ruleset;

#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    Human,
    Computer(Level),
}

impl Player {
    const HUMAN: &str = "human";

    /// The player that flags and saves call by this name.
    pub fn named(name: &str, rules: &Ruleset) -> Result<Self, UnknownLevel> {
        if name.eq_ignore_ascii_case(Self::HUMAN) {
            return Ok(Self::Human);
        }
        Level::find(rules, name).map(Self::Computer)
    }

    pub fn id(&self) -> &str {
        self.level().map_or(Self::HUMAN, Level::id)
    }

    /// The second level, which a new player meets.
    pub fn usual_opponent(rules: &Ruleset) -> Self {
        Self::at_rung(rules, Some(1))
    }

    pub fn strongest(rules: &Ruleset) -> Self {
        Level::ladder(rules).pop().map_or(Self::Human, Self::Computer)
    }

    /// The level at that place on the game's ladder (or its top), and a person for `None`.
    pub fn at_rung(rules: &Ruleset, rung: Option<usize>) -> Self {
        rung.and_then(|rung| Level::ladder(rules).into_iter().take(rung + 1).next_back())
            .map_or(Self::Human, Self::Computer)
    }

    /// This player's place on the game's ladder.
    pub fn rung(&self, rules: &Ruleset) -> Option<usize> {
        let level = self.level()?;
        Level::ladder(rules).iter().position(|rung| rung.id() == level.id())
    }

    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    pub fn is_human(&self) -> bool {
        matches!(self, Self::Human)
    }
}
