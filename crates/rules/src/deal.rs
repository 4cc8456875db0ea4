//! How the seeds are laid out at the start: as usual, at random, or in a start that is a proved draw.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};

use crate::{Bowl, Capture, Fault, Match, Position, Rules, Ruleset, Side};

/// With South to move, one to a line. The engine's example `fair_starts` writes them.
const FAIR: &str = include_str!("../../../assets/fair-starts/kalah.txt");
const FAIR_WITH_EMPTY_CAPTURE: &str =
    include_str!("../../../assets/fair-starts/kalah-empty-capture.txt");

const MOST_RANDOM_SEEDS: u8 = 5;

/// How the seeds are laid out at the start of a match.
///
/// ```
/// use mancala_rules::{Deal, Ruleset, Side};
///
/// let game = Deal::Random.start(Ruleset::default(), Side::South, 7)?;
/// assert_eq!(game.start().row(Side::South), game.start().row(Side::North));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Deal {
    /// The game's own opening.
    #[default]
    Usual,
    /// One to five seeds in each pit, the same for both sides.
    Random,
    /// A Kalah start near the usual one that is a draw with best play.
    Fair,
}

impl Deal {
    /// The deals that these rules allow, the usual one first.
    pub fn all_for(rules: &Ruleset) -> Vec<Self> {
        let random = (!rules.together).then_some(Self::Random);
        [Some(Self::Usual), random, fair_starts(rules).map(|_| Self::Fair)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// A match from this deal. The same random seed gives the same start.
    ///
    /// A random start is played for one round, as its seeds could not refill the board.
    pub fn start(self, rules: Ruleset, first: Side, random_seed: u64) -> Result<Match, Fault> {
        if !Self::all_for(&rules).contains(&self) {
            return Err(rules.not_offered(self.flag()));
        }
        let mut random = ChaCha8Rng::seed_from_u64(random_seed);
        Ok(match self {
            Self::Usual => Match::new(rules, first),
            Self::Random => {
                let rules = for_one_round(rules);
                let row: Vec<_> =
                    (0..rules.pits).map(|_| random.random_range(1..=MOST_RANDOM_SEEDS)).collect();
                let start = rules.opening(first).with_counts(|bowl| match bowl {
                    Bowl::Pit(pit) => row[usize::from(pit.index())],
                    Bowl::Store(_) => 0,
                });
                Match::starting_at(rules, start)
            }
            Self::Fair => {
                let starts: Vec<_> = fair_starts_for(&rules, first).collect();
                let start = *starts.choose(&mut random).expect("the rules have fair starts");
                Match::starting_at(rules, start)
            }
        })
    }

    /// The deal that can give this position, if any can.
    pub fn of(rules: &Ruleset, position: &Position) -> Option<Self> {
        let (first, row) = (position.to_move(), position.row(Side::South));
        let opening = rules.opening(first);
        let alike = opening.with_counts(|bowl| match bowl {
            Bowl::Pit(pit) => row[usize::from(pit.index())].clamp(1, MOST_RANDOM_SEEDS),
            Bowl::Store(_) => 0,
        });
        if *position == opening {
            Some(Self::Usual)
        } else if fair_starts_for(rules, first).any(|start| start == *position) {
            Some(Self::Fair)
        } else {
            (*position == alike).then_some(Self::Random)
        }
    }

    /// The flag that asks for it, less the dashes.
    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Usual => "start usual",
            Self::Random => "start random",
            Self::Fair => "start fair",
        }
    }
}

fn for_one_round(rules: Ruleset) -> Ruleset {
    let rounds = rules.rounds.map(|_| 1);
    Rules { rounds, ..rules.into() }.try_into().expect("a game with rounds can have just one")
}

/// The list that was proved under these rules.
fn fair_starts(rules: &Rules) -> Option<&'static str> {
    let (mechanics, kalah) = (rules.mechanics(), Ruleset::default().mechanics());
    let with_empty_capture = Rules { capture: Capture::FacingOrAlone, ..kalah.clone() };
    [(kalah, FAIR), (with_empty_capture, FAIR_WITH_EMPTY_CAPTURE)]
        .into_iter()
        .find_map(|(proved, list)| (proved == mechanics).then_some(list))
}

/// The board is turned round if North is to move first.
fn fair_starts_for(rules: &Ruleset, first: Side) -> impl Iterator<Item = Position> {
    fair_starts(rules).unwrap_or_default().lines().map(move |line| {
        let listed = rules.parse_position(line).expect("the tests read every start");
        let listed_side = |side| if side == first { Side::South } else { Side::North };
        rules.opening(first).with_counts(|bowl| match bowl {
            Bowl::Pit(pit) => listed.row(listed_side(pit.side()))[usize::from(pit.index())],
            Bowl::Store(side) => listed.score().of(listed_side(side)),
        })
    })
}
