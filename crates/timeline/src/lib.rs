//! Turns a move's events into timed cues: which seed goes where and when, and what is heard.
//!
//! A seed is whatever the caller knows it by. Times are in seconds at normal speed.
//!
//! ```
//! use mancala_rules::{Ruleset, Side};
//! use mancala_timeline::{Chain, Cue, Piles, Timeline};
//!
//! let (rules, mut events) = (Ruleset::default(), Vec::new());
//! let before = rules.opening(Side::South);
//! rules.play_unchecked(&before, "A".parse()?, &mut events);
//! let mut piles = Piles::default();
//! for bowl in before.bowls() {
//!     piles.bowls[bowl] = (0..before.seeds(bowl)).map(|slot| (bowl, slot)).collect();
//! }
//!
//! let chain = Chain { earlier_moves: 0, by_person: true };
//! let mut timeline = Timeline::new(&events, chain, &before, piles);
//! timeline.advance(10.0);
//! let cues = std::iter::from_fn(|| timeline.next_due());
//! assert_eq!(cues.filter(|(cue, _)| matches!(cue, Cue::Land { .. })).count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cue;
mod pace;
mod piles;
mod script;
mod timeline;

pub use cue::{Cue, Moment};
pub use pace::Chain;
pub use piles::{ByBowl, Piles};
pub use timeline::Timeline;
