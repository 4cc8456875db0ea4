//! Who moves for a side, and what they are called.

use mancala_engine::Level;
use mancala_rules::{Fault, Ruleset, Side};

/// Levels that match one another, weakest first. Every ladder has one of each pair.
const LANDMARKS: [[&str; 2]; 4] =
    [["easy", "gentle"], ["standard", "steady"], ["hard", "sharp"], ["expert", "master"]];

/// Who moves for a side.
#[derive(Clone, Debug, PartialEq)]
pub enum Seat {
    /// Someone at this device.
    Person,
    /// The engine.
    Computer(Level),
    /// Replies that are written down or worked out elsewhere, as in a lesson.
    Script,
    /// Someone far away, in a live match.
    Remote,
    /// Another program, by the name that it gave. A seat never holds a command.
    Program(String),
}

/// How the player of a side is spoken of.
#[derive(Clone, Debug, PartialEq)]
pub enum Who {
    /// The only person at this device.
    You,
    /// The level with this id. It has its side too when it faces the same level.
    Level(String, Option<Side>),
    /// That person's opponent in a lesson or a puzzle, which is no level.
    Computer,
    /// That person's opponent far away, who gave no name.
    Friend,
    /// A program, or someone named in a record. The name can be of any length, and hold any character.
    Named(String),
    /// Anyone else goes by their side.
    Side(Side),
}

impl Seat {
    const PERSON: &str = "human";
    const SCRIPT: &str = "script";
    const REMOTE: &str = "remote";
    const PROGRAM: &str = "program:";

    /// The seat that flags call by this name. They can seat no script, no program, and nobody
    /// far away.
    pub fn named(name: &str, rules: &Ruleset) -> Result<Self, Fault> {
        if name.eq_ignore_ascii_case(Self::PERSON) {
            return Ok(Self::Person);
        }
        Level::find(rules, name).map(Self::Computer)
    }

    /// The seat that saves call by this name.
    pub(crate) fn saved_as(name: &str, rules: &Ruleset) -> Result<Self, Fault> {
        match Self::program_in(name) {
            Some(program) => Ok(Self::Program(program.into())),
            None if name == Self::REMOTE => Ok(Self::Remote),
            None => Self::named(name, rules),
        }
    }

    /// The program's own name, if this is what saves call a program's seat.
    pub(crate) fn program_in(name: &str) -> Option<&str> {
        name.strip_prefix(Self::PROGRAM)
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Person => Self::PERSON.into(),
            Self::Computer(level) => level.id().into(),
            Self::Script => Self::SCRIPT.into(),
            Self::Remote => Self::REMOTE.into(),
            Self::Program(name) => [Self::PROGRAM, name].concat(),
        }
    }

    /// Standard or Steady: the opponent where none is named.
    pub fn usual_opponent(rules: &Ruleset) -> Self {
        let [_, usual, ..] = landmarks(&Level::ladder(rules));
        Self::at_rung(rules, Some(usual))
    }

    /// Two levels to watch: the one below this one on the ladder, and this one. The lowest meets
    /// the one above it. The weaker gets South, which usually opens.
    pub fn with_a_neighbour(&self, rules: &Ruleset) -> [Self; 2] {
        let stronger = self.rung(rules).unwrap_or_default().max(1);
        [stronger - 1, stronger].map(|rung| Self::at_rung(rules, Some(rung)))
    }

    /// The top of the game's ladder.
    pub fn strongest(rules: &Ruleset) -> Self {
        Self::at_rung(rules, Some(usize::MAX))
    }

    /// The level at that place on the game's ladder (or its top), and a person for `None`.
    pub fn at_rung(rules: &Ruleset, rung: Option<usize>) -> Self {
        let up_to = |rung: usize| Level::ladder(rules).into_iter().take(rung.saturating_add(1));
        rung.and_then(|rung| up_to(rung).next_back()).map_or(Self::Person, Self::Computer)
    }

    /// Who would sit here in a match under other rules: a person again, the same level, or one at a
    /// comparable place on that ladder. A script or a program gives way to the usual opponent.
    pub fn carried_to(&self, from: &Ruleset, to: &Ruleset) -> Self {
        match self {
            Self::Script | Self::Program(_) => Self::usual_opponent(to),
            Self::Person | Self::Remote => Self::Person,
            Self::Computer(level) if level.fixed_depth().is_some() => self.clone(),
            Self::Computer(_) => {
                let comparable = || self.rung(from).map_or(usize::MAX, |it| carried(it, from, to));
                Self::at_rung(to, Some(self.rung(to).unwrap_or_else(comparable)))
            }
        }
    }

    /// A level's place on the game's ladder.
    pub fn rung(&self, rules: &Ruleset) -> Option<usize> {
        let level = self.level()?;
        Level::ladder(rules).iter().position(|rung| rung.id() == level.id())
    }

    /// The level, if the computer sits here.
    pub fn level(&self) -> Option<&Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }

    /// Whether someone at this device sits here.
    pub fn is_person(&self) -> bool {
        *self == Self::Person
    }
}

/// The rungs of the [`LANDMARKS`].
fn landmarks(ladder: &[Level]) -> [usize; 4] {
    LANDMARKS.map(|ids| {
        let rung = ladder.iter().position(|level| ids.contains(&level.id()));
        rung.expect("every ladder has the landmarks")
    })
}

/// The comparable rung of `to`, but none below a weaker level that both ladders have.
fn carried(rung: usize, from: &Ruleset, to: &Ruleset) -> usize {
    let weaker = Level::ladder(from).into_iter().take(rung);
    let shared = weaker.filter_map(|level| Seat::Computer(level).rung(to));
    shared.fold(comparable(rung, from, to), usize::max)
}

/// The rung of `to` that lies as far between two landmarks as `rung` does in `from`.
fn comparable(rung: usize, from: &Ruleset, to: &Ruleset) -> usize {
    let [from, to] = [from, to].map(|rules| landmarks(&Level::ladder(rules)));
    let Some(next) = from.iter().position(|&landmark| landmark >= rung) else { return usize::MAX };
    let stretch = |marks: [usize; 4]| marks[next] - next.checked_sub(1).map_or(0, |it| marks[it]);
    let steps_below = (from[next] - rung) * stretch(to);
    // Rounds towards the weaker level.
    to[next] - steps_below.div_ceil(stretch(from).max(1))
}
